app_packs = Pacotes
app_none = Nada
app_own_list = Lista própria
app_own_list_question = Qual arquivo?
app_language = Idioma
app_language_question = Qual idioma (por exemplo, en)?
app_sections = Seções
app_all_sections = Todas
app_section = { $name }
    .page = { $name } ({ $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    })
app_words = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
app_direction = Sentido
app_as_listed = Como na lista
app_as_listed_about = adivinhe as palavras
app_flipped = Invertido
app_flipped_about = adivinhe as pistas
app_list_name = { $flipped ->
    [yes] { $name }, sentido invertido
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = { $count ->
    [one] { $count } linha de { $file } foi ignorada
   *[other] { $count } linhas de { $file } foram ignoradas
}; `hangman check` explica o motivo.
    .page = { $count ->
        [one] { $count } linha de { $file } foi ignorada
       *[other] { $count } linhas de { $file } foram ignoradas
    }; a prévia em Listas de palavras explica o motivo.
app_first_words = Estas são as primeiras { $shown } de { $count } palavras.
app_lines_without_word = { $count ->
    [one] { $count } linha não tinha palavra para aprender.
   *[other] { $count } linhas não tinham palavra para aprender.
}

app_study_about = Aprenda de vez, em minutos por dia
app_no_pack_about = a sua lista, ou tudo o que há para rever
app_ask = Perguntas
app_learn = Aprender
app_learn_about = primeiro ensino as palavras novas
app_hangman_about = uma letra de cada vez
app_recall = Lembrar
app_recall_about = a partir da pista
app_spell = Ditado
app_spell_about = depois de ouvir ou de olhar
app_lesson = Lição
app_lesson_about = a revisão, depois palavras novas
app_test = Teste
app_test_about = cada palavra uma vez, correção no fim
app_marking = Correção
app_kind = Flexível
app_kind_about = faltou acento ou artigo? Tente de novo
app_strict = Rigorosa
app_strict_about = maiúsculas, acentos e artigos contam
app_new_words = Palavras novas
app_new_words_question = Quantas palavras novas por dia?

app_entries = { $count ->
    [0] { $count } itens
    [one] { $count } item
   *[other] { $count } itens
}
app_section_count = { $count ->
    [0] { $count } seções
    [one] { $count } seção
   *[other] { $count } seções
}
app_more_entries = { $count ->
    [one] E mais { $count } item.
   *[other] E mais { $count } itens.
}
app_column = Coluna { $number }
app_no_clues = Sem pistas
app_all_sheets = Todas
app_yes = Sim
app_no = Não
app_western = Europa Ocidental
app_central = Europa Central
app_cyrillic = Cirílico
app_japanese = Japonês

app_left_out = Aviso: { $file } não é texto UTF-8 e ficou de fora.
app_nothing_new = Não havia nada de novo para importar.
app_imported = A importação trouxe { $news }.
app_records = { $count ->
    [one] { $count } registro
   *[other] { $count } registros
}
app_lists = { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
app_deletions = { $count ->
    [one] a exclusão de { $count } lista
   *[other] a exclusão de { $count } listas
}
app_the_settings = os ajustes
app_imported_names = A importação trouxe nomes novos.
app_imported_for = Os registros são de { $names }, e você está jogando como { $player }.

app_in_list = { $list }: { $problem }
app_storage = não é possível usar os dados salvos: { $cause }
    .page = Não é possível usar os dados salvos: { $cause }.
app_no_such_game = Não há jogo nem página com o nome "{ $name }". Escolha uma opção aqui.
app_no_such_list = Não há nenhuma lista chamada { $name }.
app_no_list_name = Dê um nome à lista.
app_list_name_taken = Já existe uma lista chamada { $name }. Escolha outro nome.
app_list_is_not_text = { $name } não é texto UTF-8.
app_not_saving = isso não funciona com --no-save, pois nada ficaria guardado
    .page = Nada está sendo salvo, então não é possível guardar isso.
app_no_words_chosen = indique uma lista com --words ARQUIVO ou --pack NOME
    .page = Escolha uma lista ou um pacote.
app_no_pack_in_language = não há pacote para esse --lang; indique uma lista com --words ARQUIVO
    .page = Não há pacote nesse idioma. Escolha uma lista sua.
app_no_difficulty = --difficulty não funciona aqui: { $has_packs ->
    [yes] esses pacotes não têm palavras assim
   *[no] só os pacotes incluídos têm dificuldade
}
    .page = { $has_packs ->
        [yes] Esses pacotes não têm palavras dessa dificuldade.
       *[no] Só os pacotes incluídos têm dificuldade.
    }
app_pack_cannot_flip = --flip precisa de um pacote de idioma ou de uma lista sua
    .page = Só é possível inverter um pacote de idioma ou uma lista sua.
app_nothing_to_flip = --flip precisa de uma lista: use --words ARQUIVO ou --pack NOME
    .page = Escolha uma lista ou um pacote para inverter.
app_two_languages = estas listas têm idiomas diferentes ({ $one } e { $other }); use um de cada vez
app_not_in_list = --only '{ $word }' não está na lista; `hangman check` mostra as palavras dela
app_not_for_daily = --daily não funciona com --{ $option }: o enigma é igual para todos
    .page = O enigma de hoje é igual para todos, por isso não aceita a opção “{ $option }”.
app_not_for_homework = --homework já traz as próprias palavras e ajustes
    .page = A tarefa já traz as próprias palavras e ajustes.
app_not_for_hangman = Não dá para jogar forca com esta palavra.
app_not_an_export = nada foi importado: o arquivo não é uma exportação do Guesswork
    .page = Nada foi importado: o arquivo não é uma exportação do Guesswork.
app_later_export = nada foi importado: o arquivo é de uma versão mais nova do Guesswork. Abra-o
    nessa versão
    .page = Nada foi importado: o arquivo é de uma versão mais nova do Guesswork. Abra-o nessa
        versão.
app_damaged_export = nada foi importado: o arquivo está incompleto ou danificado. Exporte-o de novo
    .page = Nada foi importado: o arquivo está incompleto ou danificado. Exporte-o de novo.
app_large_export = nada foi importado: o arquivo passa do limite de { $most } MiB
    .page = Nada foi importado: o arquivo passa do limite de { $most } MiB.
app_many_lists = nada foi importado: o arquivo passa do limite de { $most } listas
    .page = Nada foi importado: o arquivo passa do limite de { $most } listas.
app_import_stopped = a importação parou: { $cause }. Pode tentar de novo sem risco
    .page = A importação parou: { $cause }. Pode tentar de novo sem risco.
