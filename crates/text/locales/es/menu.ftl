menu_main = Menú principal
menu_today = Retos de hoy
menu_today_about = Iguales para todos, una vez al día
menu_statistics_about = Rachas, récords y palabras aprendidas
menu_settings = Ajustes
menu_settings_about = Jugador, sonido e idioma
menu_more = Más formas de jugar
menu_more_about = Modos, colecciones, tus listas, repaso
menu_more_advice = Juega con entrenador, contra un mentiroso o un secreto malvado, o al revés.
menu_quit = Salir
menu_back = Volver
menu_thanks = ¡Gracias por jugar a Guesswork!
menu_answer_help = Escribe tu respuesta, o pulsa solo Enter para saltar.

menu_player = Jugador
menu_who = ¿Quién juega?
menu_sound = Sonido
menu_sound_state = { $on ->
    [yes] sí
   *[no] no
}

menu_play = Jugar
menu_not_set = sin elegir
menu_chosen = sí
menu_list_number = { $number } para { $name }
menu_list_numbers = Escribe { $offers }.
menu_write_offer = Para crear o cambiar una lista en tu editor, escribe /write y un nombre.
menu_write_name = Mis palabras
menu_write_how = Una palabra por línea. Puede llevar una pista, así:  fern = helecho
menu_write_end = Guarda y cierra esto para volver a Guesswork.

menu_due = { $due } por repasar
menu_review = Repasar
menu_review_about = Lo que toca, de todas tus listas
menu_go_on = Seguir con esta lista
menu_other_words = Otras palabras
menu_other_words_about = Elige colección o lista, y actividad
menu_progress = Progreso
menu_progress_about = Nuevas, en curso y sabidas

menu_today_label = Hoy:
menu_today_standing = { $puzzle } ({ $standing })
menu_today_sentence = Hoy: { $standings }.
menu_next_up = Siguiente: { $puzzle }.
menu_all_done = ¡Eso es todo por hoy!
menu_card = Tarjeta del día
menu_card_about = Tus resultados, para compartir
menu_card_heading = Tarjeta de hoy

menu_rename = Cambiar nombre
menu_rename_about = corrígelo sin perder tu historial
menu_rename_question = Tu nuevo nombre

menu_language = Idioma
