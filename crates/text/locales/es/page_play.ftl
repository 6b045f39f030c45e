page_play_hint = Ayuda
page_play_solve = Resolver
page_play_undo = Deshacer
page_play_coach = Análisis
page_play_new = Nueva
page_play_give_up = Me rindo
page_play_give_up_question = ¿Te rindes en el reto de hoy?
page_play_give_up_detail = Verás la respuesta, y contará como perdido.
page_play_forfeit_question = ¿Te rindes con esta palabra?
page_play_forfeit_detail = No sumas puntos por ella, y pasa el turno.
page_play_learn = Aprenderla
page_play_quit = Salir

page_play_whole_word = La palabra entera
page_play_type_letter = Escribe una letra
page_play_or_type = O usa el teclado
page_play_guess = Probar
page_play_ok = Listo
page_play_yes = Sí
page_play_no = No
page_play_pause = Pausa
page_play_go_on = Seguir
page_play_continue = Continuar

page_play_again = Otra ronda
page_play_share = Compartir

page_play_help_command = { $button } { $effect }
page_play_skill = Habilidad { $skill } de 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Cada intento
page_play_review_move = Jugada
page_play_review_left = Quedan
page_play_review_chance = Prob.

page_play_keys = Teclas
page_play_key = { $state ->
    [hit] { $key }, está en la palabra
    [miss] { $key }, no está en la palabra
    [tried] { $key }, ya se probó
    [ruled-out] { $key }, ya se descartó
    [doubted] { $key }, posible si hubo una mentira
    [secret] { $key }, el secreto
   *[other] { $key }
}

page_play_new_word = Otra palabra
page_play_tap_places = Toca cada lugar donde va.
page_play_position = Posición { $position }
page_play_points = Puntos: { $points }
page_play_lives = Vidas: { $left } de { $lives }

page_play_guesses = Intentos
page_play_number_pad = Teclado numérico
page_play_erase = Borrar
page_play_tries_left = { $count ->
    [one] Queda { $count } intento
   *[other] Quedan { $count } intentos
}
page_play_new_secret = { $kind ->
    [letter] Otra letra
   *[number] Otro número
}
page_play_last_found = { $kind ->
    [letter] Letra anterior: acertada
   *[number] Número anterior: acertado
}
page_play_last_secret = { $kind ->
    [letter] Letra anterior: { $secret }
   *[number] Número anterior: { $secret }
}
page_play_last_none = { $kind ->
    [letter] Letra anterior: ninguna
   *[number] Número anterior: ninguno
}
page_play_guess_answer = { $answer ->
    [right] { $guess }: acierto
    [low] { $guess }: muy bajo
    [high] { $guess }: muy alto
   *[wrong] { $guess }: fallo
}
page_play_guess_lie = { $answer ->
    [right] { $guess }: acierto, era mentira
    [low] { $guess }: muy bajo, era mentira
    [high] { $guess }: muy alto, era mentira
   *[wrong] { $guess }: fallo, era mentira
}
page_play_lie = mentira
