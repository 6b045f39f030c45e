letter_about = Adivina mi letra en cinco intentos
letter_rules = Estoy pensando en una letra entre la a y la z, sin la ñ. Tienes { $tries } intentos.
letter_rules_hints = Si fallas, te digo si tu letra va antes o después de la mía.

number_about = Prueba suerte del 1 al 10
number_rules = { $tries ->
    [one] Estoy pensando en un número del 1 al { $top }. Tienes { $tries } intento.
   *[other] Estoy pensando en un número del 1 al { $top }. Tienes { $tries } intentos.
}
number_rules_hints = { $hints ->
    [yes] Si fallas, te digo si tienes que subir o bajar.
   *[no] Solo te digo si aciertas o no.
}
number_rules_daily = Hoy el número es el mismo para todos.
number_rules_series = Tras un número viene otro, hasta que salgas.
number_new = Ya tengo otro número.
number_think_again = Piensa otro número.
number_no_guesses = No hubo ningún intento.
number_score = Intentos acertados: { $right } de { $guesses } ({ $percent },{ $tenth }%).
number_hints = Pistas
number_hints_off = No
number_hints_off_about = solo acierto o fallo
number_hints_on = Sí
number_hints_on_about = muy bajo o muy alto
number_max = Número máximo
number_max_question = ¿Hasta qué número?
number_tries = Intentos
number_tries_question = ¿Cuántos intentos?

level_about = De 100 a medio millón
level_rules = Adivina mi número antes de quedarte sin intentos y sube de nivel.
level_rules_climb = Yo te digo si es mayor o menor. Cada nivel tiene más números; supera el décimo y
    dominarás el juego.
level_heading = Nivel { $level }: 1-{ $top }, { $tries } intentos
level_liar_heading = El Mentiroso: 1-{ $top }, { $tries } intentos
level_tip = Consejo: apunta al centro.
level_welcome_back = ¡Hola de nuevo! Escribe /continue para seguir desde el nivel { $level }.
    .page = ¡Hola de nuevo! Pulsa «Continuar» para seguir desde el nivel { $level }.
level_under_way = Esta ronda ya empezó. Para adelantarte, empieza con --level { $level }.
    .page = Esta ronda ya empezó. Para adelantarte, elige el nivel { $level } en «Más formas de
        jugar».
level_again = ¿Repites este nivel?
level_next = ¿Pasas al siguiente nivel?
level_mastery = ¡Dominas el juego! Encontraste un número entre medio millón.
level_last = Ese era el último nivel: ¡no cabe otro más grande en 64 bits!
level_reached = Nivel alcanzado: { $level }
level_found = { $count ->
    [0] Números acertados: ninguno
   *[other] Números acertados: { $numbers }
}
level_label = Nivel
level_question = ¿En qué nivel empiezas?

letter_title = Letra oculta
number_title = Número oculto
level_title = Sube de nivel
hangman_title = Ahorcado
