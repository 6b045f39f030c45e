menu_main = Menu principal
menu_today = Enigmas de hoje
menu_today_about = Iguais para todos, uma vez por dia
menu_statistics_about = Sequências, recordes e palavras
menu_settings = Ajustes
menu_settings_about = Jogador, som e idioma
menu_more = Mais formas de jogar
menu_more_about = Modos, pacotes, suas listas, revisão
menu_more_advice = Jogue com treinador, contra um mentiroso ou um segredo malvado, ou ao contrário.
menu_quit = Sair
menu_back = Voltar
menu_thanks = Obrigado por jogar Guesswork!
menu_answer_help = Digite a resposta, ou aperte só Enter para pular.

menu_player = Jogador
menu_who = Quem vai jogar?
menu_sound = Som
menu_sound_state = { $on ->
    [yes] ligado
   *[no] desligado
}

menu_play = Jogar
menu_not_set = a definir
menu_chosen = em uso
menu_list_number = { $number } para { $name }
menu_list_numbers = Digite { $offers }.
menu_write_offer = Para criar ou mudar uma lista no seu editor, digite /write e um nome.
menu_write_name = Minhas palavras
menu_write_how = Uma palavra por linha. Depois dela pode vir uma pista, assim:  cat = gato
menu_write_end = Salve e feche para voltar ao Guesswork.

menu_due = { $due } para rever
menu_review = Revisão
menu_review_about = O que há para rever nas suas listas
menu_go_on = Continuar esta lista
menu_other_words = Outras palavras
menu_other_words_about = Um pacote ou lista, e como perguntar
menu_progress = Progresso
menu_progress_about = Novas, em curso e as que você já sabe

menu_today_label = Hoje:
menu_today_standing = { $puzzle } ({ $standing })
menu_today_sentence = Hoje: { $standings }.
menu_next_up = A seguir: { $puzzle }.
menu_all_done = Por hoje é só!
menu_card = Cartão do dia
menu_card_about = Seus resultados, para enviar
menu_card_heading = Cartão de hoje

menu_rename = Renomear
menu_rename_about = corrija o nome sem perder o histórico
menu_rename_question = Seu novo nome

menu_language = Idioma
