page_study_title = Estudo
page_study_start = Começar
page_study_options = Mais formas de estudar
page_study_lists = Suas listas
page_study_week = Próximos sete dias
page_study_begin = Começar uma lista
page_study_sections = Seções
page_study_own_list = Uma lista sua
page_study_add_list = Nova lista
page_study_add_list_about = Cole as palavras ou abra um arquivo
page_study_forget = Esquecer
page_study_forget_detail = Ela sai do seu plano de estudo. Se ainda estiver na lista, volta a ser
    uma palavra nova.
page_study_button = Estudar
page_study_list_button = Estudar { $name }
page_study_list_options = Mais formas de estudar { $name }
page_study_forget_word = Esquecer { $word }
page_study_forget_question = Esquecer { $word }?
page_study_stage_count = { $stage ->
    [known] já sei: { $number }
    [learning] em curso: { $number }
   *[new] novas: { $number }
}
page_study_see_progress = Ver o progresso

page_study_accents = Letras com acento
page_study_skip = Pular
page_study_show_me = Mostrar
page_study_cover = Esconder
page_study_was_right = Eu acertei
page_study_typo = Digitei mal
page_study_show_words = Ver palavras
page_study_hear = Ouvir
page_study_hear_again = Ouvir de novo
page_study_pass = Passar

page_study_got_it = Entendi
page_study_know = Já sei
page_study_mute = Silenciar
page_study_unmute = Ativar voz
page_study_type_number = Ou o número
page_study_built = Sua palavra
page_study_tiles = Peças
page_study_as_hangman = Como forca
