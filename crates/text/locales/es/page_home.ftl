page_home_locale = es-ES
page_home_title = Guesswork
page_home_description =
    Cuatro juegos de adivinar, con retos diarios y tus propias listas de palabras. Sin cuenta y sin
    enviar nada a ningún sitio.
page_home_app_description =
    Cuatro juegos de adivinar, con retos diarios y tus propias listas de palabras
page_home_starting =
    Guesswork se está iniciando. Si no empieza, ábrelo en un navegador reciente, con JavaScript
    activado.
page_home_old_browser =
    Este navegador es demasiado antiguo para Guesswork, que necesita Chrome 120, Firefox 126, o
    Safari o iOS 17.2.
page_home_crashed =
    Lo sentimos, Guesswork se detuvo. Tus rondas terminadas están a salvo: recarga la página para
    seguir.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = Inicio
page_home_go_back = Volver
page_home_close = Cerrar
page_home_cancel = Cancelar
page_home_close_notice = Cerrar este mensaje
page_home_copied = Copiado. Pégalo donde quieras.
page_home_text_to_copy = Texto para copiar
page_home_copy_this = Copia esto

page_home_games = Juegos
page_home_learn = Aprende palabras
page_home_study = Estudiar
page_home_words_due = { $count ->
    [one] { $count } palabra por repasar
   *[other] { $count } palabras por repasar
}
page_home_lists = Listas de palabras
page_home_lists_about = Pega o abre las tuyas
page_home_homework = Tareas
page_home_homework_about = Asigna palabras a una clase, o imprímelas
page_home_game_options = Más formas de jugar a «{ $title }»
page_home_options = Más formas de jugar
page_home_play = Jugar

page_home_today = Retos de hoy
page_home_your_day = Tu día
page_home_next_puzzle = Siguiente: { $title }
page_home_word_of_day = Palabra de hoy
page_home_liar_of_day = Mentiroso de hoy
page_home_more_puzzles = Más retos
page_home_streak = { $count ->
    [one] { $count } día de racha
   *[other] { $count } días de racha
}

page_home_more_packs = Más colecciones
