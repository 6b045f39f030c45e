hangman_round_category = Categoría: { $category }
hangman_round_letters = Letras: { $count }
hangman_round_clue = Pista: { $clue }
hangman_round_note = Nota: { $note }
hangman_round_word = Palabra: { $blanks }
hangman_round_lives = Vidas: { $count }
hangman_round_tried = Probadas: { $letters }
hangman_round_points = Puntos: { $count }
hangman_round_found = Aciertos { STRESS($letters) }
hangman_round_missed = Fallos { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = ¿No sale? Pulsa ? y verás una pista.

hangman_round_letter_prompt = Tu letra
hangman_round_solve_argument = PALABRA
hangman_round_hit = { $count ->
    [one] Sí, la { $letter } está en la posición { $positions }.
   *[other] Sí, la { $letter } está en las posiciones { $positions }.
}
hangman_round_miss = La { $letter } no está en la palabra.
hangman_round_wrong_word = No, no es «{ $word }».
hangman_round_clue_bought = Una pista, por la mitad de los puntos de esta ronda.
hangman_round_letter_bought = { $count ->
    [one] Por una vida: la { $letter } está en la posición { $positions }.
   *[other] Por una vida: la { $letter } está en las posiciones { $positions }.
}
hangman_round_won = ¡Felicidades! Es { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points } puntos
hangman_round_lost = Se acabó. La palabra era { $word }.
hangman_round_word_was = La palabra era { $word }.

hangman_round_typed_nothing = No escribiste nada.
hangman_round_not_a_letter = Eso no es una letra.
hangman_round_more_than_a_letter = Eso es más de una letra.
hangman_round_wrong_length = Eso tiene { $typed } letras y la palabra tiene { $blanks }.
hangman_round_try_a_letter = Prueba una letra o /solve PALABRA.
    .page = Prueba una letra o pulsa «Resolver».
hangman_round_letter_again = Ya probaste la { $letter }. Elige otra.
hangman_round_word_again = Ya probaste «{ $word }».
hangman_round_other_script = La palabra no usa el alfabeto de { $letter }. Revisa tu teclado.
hangman_round_solve_needs_word = Escribe la palabra entera después del comando: /solve gato.
    .page = Escribe la palabra entera para resolver.
hangman_round_no_clue = No hay ninguna pista a la vista. Prueba /hint.
    .page = No hay ninguna pista a la vista. Pulsa «Ayuda».
hangman_round_last_life = La ayuda te costaría tu última vida. ¡Tú puedes!
hangman_round_last_letter = Solo falta una letra, y esa te toca a ti.

hangman_round_miss_words = no, n, ninguna, ninguno, 0, -
hangman_round_length_prompt = ¿Cuántas letras?
hangman_round_length_advice = Escribe cuántas letras tiene: 5, o 3 4 si son dos palabras.
hangman_round_length_refused = Escribe un número hasta { $most }, o uno por palabra, como 3 4.
hangman_round_length_taken = Cuenta las posiciones desde 1, solo las letras.
hangman_round_positions_prompt = ¿Hay alguna { $letter }? (posiciones o no)
    .page = ¿Hay alguna { $letter }?
hangman_round_positions_advice = Responde con las posiciones, como 2 5, o di que no.
hangman_round_positions_refused = Dime las posiciones de la { $letter }, de 1 a { $last }, o di que
    no.
hangman_round_position_taken = En la posición { $position } no puede ir la { $letter }: dijiste que
    va la { $other }.
hangman_round_i_guessed = { $count ->
    [0] Probé la { $letter }: fallé.
    [one] Probé la { $letter }: está en la posición { $positions }.
   *[other] Probé la { $letter }: está en las posiciones { $positions }.
}
hangman_round_by_spelling = No conozco ninguna palabra que encaje, así que me guío por la
    ortografía.
hangman_round_i_won = ¡La tengo: { $word }!
hangman_round_i_lost = ¡Me ganaste!
hangman_round_word_prompt = ¿Cuál era tu palabra?
hangman_round_word_length_clash = Eso tiene { $length ->
    [one] { $length } letra
   *[other] { $length } letras
}, pero dijiste { $said }. Pulsa Enter para guardarte el secreto.
hangman_round_word_clash = { $count ->
    [0] No puede ser: dijiste que no hay ninguna { $letter }.
    [one] No puede ser: dijiste que la { $letter } está en la posición { $positions }.
   *[other] No puede ser: dijiste que la { $letter } está en las posiciones { $positions }.
}
hangman_round_word_kept = Seguirá siendo un secreto. ¡Bien jugado!
hangman_round_word_fits = Todas las respuestas encajan. ¡Bien jugado!
hangman_round_answer_taken_back = Borré tu respuesta sobre la { $letter }.
hangman_round_length_taken_back = Borré el número de letras.

hangman_round_share_won = { $hints ->
    [0] Gané con { $left } de { $lives } vidas
    [one] Gané con { $left } de { $lives } vidas y { $hints } ayuda
   *[other] Gané con { $left } de { $lives } vidas y { $hints } ayudas
}
hangman_round_share_lost = { $turns ->
    [one] Perdí tras { $turns } turno
   *[other] Perdí tras { $turns } turnos
}{ $hints ->
    [0] { "" }
    [one] , con { $hints } ayuda
   *[other] , con { $hints } ayudas
}
hangman_round_share_given_up = Me rendí
hangman_round_share_unfinished = Sin terminar

hangman_round_score = Marcador: { $first }, { $first_points }; { $second }, { $second_points }.
hangman_round_turn_to_come = { STRESS($score) } A { $name } le falta un turno.
hangman_round_match_drawn = { $turns ->
    [one] Tras { $turns } turno por persona, ¡empate a { $points }!
   *[other] Tras { $turns } turnos por persona, ¡empate a { $points }!
}
hangman_round_match_won = { $turns ->
    [one] Tras { $turns } turno por persona, ¡{ $name } gana por { $most } a { $fewest }!
   *[other] Tras { $turns } turnos por persona, ¡{ $name } gana por { $most } a { $fewest }!
}
