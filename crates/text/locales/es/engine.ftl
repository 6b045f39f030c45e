engine_welcome = ¡Vamos a jugar a «{ $title }»!
engine_welcome_commands = Escribe /help para ver los comandos o /quit para salir.
engine_good_luck = ¡Suerte, { $name }!
engine_name_prompt = Tu nombre (Enter: { $name })
engine_name_taken = Aquí ya juega alguien que se llama { $name }. Elige otro nombre.
engine_round_heading = Ronda { $number }
engine_play_again = ¿Otra ronda?
engine_finish = Pulsa Enter para terminar
engine_thanks = ¡Gracias por jugar!
engine_thanks_by_name = ¡Gracias por jugar, { $name }!
engine_tally_player = { $played ->
    [0] No jugaste ninguna ronda.
    [one] Ganaste { $won } de { $played } ronda.
   *[other] Ganaste { $won } de { $played } rondas.
}
engine_tally_computer = { $played ->
    [0] No jugué ninguna ronda.
    [one] Gané { $won } de { $played } ronda.
   *[other] Gané { $won } de { $played } rondas.
}
engine_tally_named = { $played ->
    [0] { $name } no jugó ninguna ronda.
    [one] { $name } ganó { $won } de { $played } ronda.
   *[other] { $name } ganó { $won } de { $played } rondas.
}

engine_daily_heading = Ronda 1
    .page = Reto de hoy
engine_daily_had = Ya jugaste el reto de hoy. Mañana habrá otro.
engine_daily_saved = Tu reto está guardado. Vuelve hoy para terminarlo.
    .page = Vuelve hoy para terminar tu reto.
engine_daily_resumed = ¡Hola de nuevo! El reto está como lo dejaste.
engine_daily_moved_elsewhere = Este reto siguió en otra ventana. Así va ahora.

engine_help_heading = Cómo se juega
engine_help_hint = te da un empujoncito.
engine_help_new = abandona esta ronda y empieza otra.
engine_help_why = comenta tu última ronda, jugada a jugada.
engine_help_help = muestra esto otra vez.
engine_help_quit = sale del juego, igual que Ctrl-D.
engine_coach_heading = Entrenador

engine_why_needs_round = /why necesita una ronda terminada en la que te tocara adivinar.
engine_why_no_review = El entrenador no tiene un análisis de esa ronda.
engine_unknown_command = Aquí no existe /{ $name }. Escribe /help para ver los comandos.
engine_missing_slash = Para usar el comando, escribe /{ $name }, con la barra.
engine_needs_round = Ese comando solo sirve durante una ronda.
engine_yes_or_no = Escribe s o n, por favor.
engine_control_keys = Las flechas y las teclas de función o de control no cuentan como intentos.
engine_line_too_long = Esa línea es demasiado larga para ser una respuesta.
engine_line_not_text = Eso no es texto UTF-8, así que no puedo leerlo.
engine_wrong_secret = --secret '{ $text }' no es válido. { $cause }
    .page = «{ $text }» no puede ser el secreto. { $cause }

engine_yes_words = sí, s, si
engine_no_words = no, n

engine_unnamed_player = Detective
