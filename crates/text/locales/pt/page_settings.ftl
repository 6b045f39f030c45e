page_settings_title = Ajustes
page_settings_player = Jogador
page_settings_who = Quem vai jogar?
page_settings_save = Salvar
page_settings_sound = Som
page_settings_play_sounds = Tocar sons
page_settings_data = Seus dados
page_settings_data_about = As suas rodadas, lições, listas e ajustes, e as tarefas com os
    resultados dos alunos, ficam só neste navegador. Exporte tudo por segurança, ou para levar a
    outro aparelho ou ao terminal. A importação acrescenta ao que já está aqui.
page_settings_export = Exportar
page_settings_credits = Créditos e licenças
page_settings_import = Importar
page_settings_rename_about = Outro nome é outro jogador. Para corrigir o seu sem perder o
    histórico, aperte Renomear.
page_settings_renamed = Agora você se chama { $name }.
page_settings_playing_as = Jogando como { $name }.
page_settings_import_too_big = Esse arquivo passa de { $most } MiB, o máximo de uma exportação.

page_settings_voices = Vozes
page_settings_voices_about = As lições dizem as palavras com as vozes deste aparelho.
page_settings_no_voices = Este aparelho não tem voz própria, então as lições mostram as palavras.
page_settings_voice_language = Idioma
page_settings_voice = Voz
page_settings_voice_best = A melhor para cada lista
page_settings_voice_none = Nenhuma: mostrar as palavras
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Ouvir
page_settings_voice_missing = Este aparelho não conseguiu dizer a palavra. Talvez seja preciso
    instalar a voz.
page_settings_voice_silent = Essa voz não emitiu som. Talvez seja preciso instalá-la nos ajustes do
    aparelho.

page_settings_lasts_safari = O Safari apaga tudo isto após sete dias de uso sem uma visita a esta
    página. Se ela estiver na tela de início, nada se apaga, mas o armazenamento é separado:
    exporte aqui e importe lá.
page_settings_lasts_home_screen = Na tela de início, isto fica guardado até você remover o
    Guesswork. O armazenamento do Safari é separado: para trazer o que fez nele, exporte lá e
    importe aqui.
page_settings_lasts_until_cleared = Este navegador aceitou guardar tudo isto até você limpar os
    dados dele.
page_settings_lasts_until_full = Este navegador pode apagar tudo isto se faltar espaço no aparelho
    ou se você limpar os dados dele.
page_settings_play_as = Jogar como { $name }
