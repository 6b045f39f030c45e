page_home_locale = pt-BR
page_home_title = Guesswork
page_home_description = Quatro jogos de adivinhar, com enigmas diários e as suas listas de
    palavras. Sem conta e sem enviar nada a ninguém.
page_home_app_description = Quatro jogos de adivinhar, com enigmas diários e as suas listas de
    palavras
page_home_starting = O Guesswork está abrindo. Se não abrir, use um navegador recente, com o
    JavaScript ativado.
page_home_old_browser = Este navegador é antigo demais para o Guesswork, que precisa do Chrome 120,
    do Firefox 126, ou do Safari ou iOS 17.2.
page_home_crashed = Desculpe, o Guesswork parou. As rodadas terminadas estão guardadas: recarregue
    a página para continuar.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = Início
page_home_go_back = Voltar
page_home_close = Fechar
page_home_cancel = Cancelar
page_home_close_notice = Fechar esta mensagem
page_home_copied = Copiado. Cole onde quiser.
page_home_text_to_copy = Texto para copiar
page_home_copy_this = Copie isto

page_home_games = Jogos
page_home_learn = Aprender palavras
page_home_study = Estudo
page_home_words_due = { $count ->
    [0] { $count } palavras para rever
    [one] { $count } palavra para rever
   *[other] { $count } palavras para rever
}
page_home_lists = Listas de palavras
page_home_lists_about = Cole ou abra as suas
page_home_homework = Tarefas
page_home_homework_about = Passe palavras à turma ou imprima
page_home_game_options = Mais formas de jogar { $title }
page_home_options = Mais formas de jogar
page_home_play = Jogar

page_home_today = Enigmas de hoje
page_home_your_day = Seu dia
page_home_next_puzzle = A seguir: { $title }
page_home_word_of_day = Palavra do dia
page_home_liar_of_day = Mentiroso do dia
page_home_more_puzzles = Mais enigmas
page_home_streak = { $count ->
    [0] { $count } dias seguidos
    [one] Sequência de { $count } dia
   *[other] { $count } dias seguidos
}

page_home_more_packs = Mais pacotes
