range_rule_reverse = { $noun ->
    [letter] Piensa una letra entre las que ves, y yo la adivino.
   *[number] Piensa un número entre los que ves, y yo lo adivino.
}
range_rule_reverse_liar = Puedes mentir una vez sobre la dirección, pero nunca si acierto.
range_rule_reverse_answers = { $noun ->
    [letter] Tras cada intento, dime cómo voy con tu letra. Basta la inicial de la respuesta.
   *[number] Tras cada intento, dime cómo voy con tu número. «Sí» y «no» se abrevian con s y n;
        «mayor» y «menor», con + y -.
}
    .page = { $noun ->
        [letter] Tras cada intento, dime cómo voy con tu letra.
       *[number] Tras cada intento, dime cómo voy con tu número.
    }
range_rule_undo = Escribe /undo para retirar una respuesta.
    .page = Pulsa «Deshacer» para retirar una respuesta.
range_rule_liar = Una de mis respuestas puede ser mentira y mandarte al lado contrario.
    { $noun ->
    [letter] Si aciertas, siempre ganas. Una letra se descarta con dos respuestas en contra.
   *[number] Si aciertas, siempre ganas. Un número se descarta con dos respuestas en contra.
}
range_rule_liar_repeat = Puedes repetir un intento para comprobar su respuesta.
range_rule_evil = { $liar ->
    [yes] { $noun ->
        [letter] Modo malvado: mi letra va cambiando, pero miento una vez como mucho. ¡Atrápala!
       *[number] Modo malvado: mi número va cambiando, pero miento una vez como mucho. ¡Atrápalo!
    }
   *[no] { $noun ->
        [letter] Modo malvado: mi letra va cambiando, pero nunca miento. ¡Atrápala!
       *[number] Modo malvado: mi número va cambiando, pero nunca miento. ¡Atrápalo!
    }
}

range_typed_nothing = No escribiste nada.
range_not_a_number = Eso no es un número.
range_not_whole = Eso no es un número entero.
range_out_of_range = Eso se sale de los límites.
range_pick_number = Elige un número del 1 al { $top }.
range_several_letters = Eso es más de una letra.
range_not_a_letter = Eso no está en mi alfabeto.
range_pick_letter = Elige una letra entre la a y la z, sin ñ ni acentos.
range_already_tried = Ya probaste «{ $guess }». Prueba otra cosa.

range_guess_prompt = Intento { $number }
range_number_verdict = { $answer ->
    [low] ¡Muy bajo!
    [high] ¡Muy alto!
   *[wrong] No es mi número.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } El mío es mayor que { $guess }.
    [high] { STRESS($verdict) } El mío es menor que { $guess }.
    [wrong] { STRESS($verdict) } Descarta el { $guess }.
   *[right] ¡Sí, el { $guess }!
}
range_letter_verdict = { $answer ->
    [low] Va antes que mi letra.
   *[high] Va después de mi letra.
}
range_letter_reply = { $answer ->
    [low] Elegiste la { $guess }. { STRESS($verdict) }
    [high] Elegiste la { $guess }. { STRESS($verdict) }
   *[other] Elegiste la { $guess }.
}
range_ruled_out_before = Ojo: eso ya estaba descartado.
range_won = { $count ->
    [one] ¡Felicidades! Acertaste en { $count } intento.
   *[other] ¡Felicidades! Acertaste en { $count } intentos.
}
range_lost = No quedan intentos. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] La letra era la { $secret }.
   *[number] El número era el { $secret }.
}
range_hint = { $why ->
    [last] Prueba «{ $guess }»: no queda nada más.
    [any] Prueba «{ $guess }»: es tan buena opción como cualquier otra.
    [middle] Prueba «{ $guess }»: es el centro de lo que queda.
    [safe] Prueba «{ $guess }»: así tienes la victoria asegurada, con mentira o sin ella.
   *[unsure] Prueba «{ $guess }»: ya no hay victoria segura, pero es lo que yo jugaría.
} Esta ronda ya no cuenta para los récords.

range_no_lie = Esta vez no hubo mentira.
range_my_lie = { $answer ->
    [high] { $noun ->
        [letter] La mentira fue la respuesta { $number }: mi letra no va antes de la { $guess }.
       *[number] La mentira fue la respuesta { $number }: mi número no es menor que { $guess }.
    }
   *[low] { $noun ->
        [letter] La mentira fue la respuesta { $number }: mi letra no va después de la { $guess }.
       *[number] La mentira fue la respuesta { $number }: mi número no es mayor que { $guess }.
    }
}
range_your_lie = { $answer ->
    [high] { $noun ->
        [letter] La mentira fue la respuesta { $number }: tu letra no va antes de la { $guess }.
       *[number] La mentira fue la respuesta { $number }: tu número no es menor que { $guess }.
    }
   *[low] { $noun ->
        [letter] La mentira fue la respuesta { $number }: tu letra no va después de la { $guess }.
       *[number] La mentira fue la respuesta { $number }: tu número no es mayor que { $guess }.
    }
}

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] antes, a, anterior, va antes, menor, <, -
       *[number] menor, menos, más bajo, mas bajo, abajo, muy alto, <, -
    }
    [low] { $noun ->
        [letter] después, d, despues, posterior, va después, va despues, mayor, >, +
       *[number] mayor, más, mas, más alto, mas alto, arriba, muy bajo, >, +
    }
    [wrong] no, n, fallo
   *[right] sí, s, si, correcto, acierto, y, yes, =
}
range_is_it = ¿Es «{ $guess }»? ({ $answers })
    .page = ¿Es «{ $guess }»?
range_unknown_answer = Responde con una de estas: { $answers }.
range_i_guessed = { $noun ->
    [letter] Probé la { $guess }: tu letra { $answer ->
        [high] va antes de la { $guess }
        [low] va después de la { $guess }
        [wrong] no es la { $guess }
       *[right] es la { $guess }
    }.
   *[number] Probé el { $guess }: tu número { $answer ->
        [high] es menor que { $guess }
        [low] es mayor que { $guess }
        [wrong] no es el { $guess }
       *[right] es el { $guess }
    }.
}
range_i_guessed_doubting = { $answer ->
    [high] { $noun ->
        [letter] Probé la { $guess }: dices que tu letra va antes de la { $guess }.
       *[number] Probé el { $guess }: dices que tu número es menor que { $guess }.
    }
   *[low] { $noun ->
        [letter] Probé la { $guess }: dices que tu letra va después de la { $guess }.
       *[number] Probé el { $guess }: dices que tu número es mayor que { $guess }.
    }
}
range_i_won = { $count ->
    [one] ¡Acerté en { $count } intento!
   *[other] ¡Acerté en { $count } intentos!
}
range_i_lost = No me quedan intentos. ¡Me ganaste!
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] «antes de la { $guess }»
       *[number] «menor que { $guess }»
    }
    [low] { $noun ->
        [letter] «después de la { $guess }»
       *[number] «mayor que { $guess }»
    }
    [wrong] «no es { $guess }»
   *[right] «{ $guess }»
}
range_clash_with_answer = { $answer ->
    [high] { $noun ->
        [letter] { $quoted } no puede ser: dijiste que va antes de la { $guess }.
       *[number] { $quoted } no puede ser: dijiste que es menor que { $guess }.
    }
    [low] { $noun ->
        [letter] { $quoted } no puede ser: dijiste que va después de la { $guess }.
       *[number] { $quoted } no puede ser: dijiste que es mayor que { $guess }.
    }
   *[wrong] { $quoted } no puede ser: dijiste que no a todo lo demás.
}
range_clash_with_range = { $quoted } no puede ser: jugamos entre { $first } y { $last }.
range_second_lie = { $noun ->
    [letter] No puede ser, ni con una mentira: ninguna letra de la { $first } a la { $last } encaja
        con { $quoted }.
   *[number] No puede ser, ni con una mentira: ningún número del { $first } al { $last } encaja con
        { $quoted }.
}
range_answer_again = Responde otra vez o escribe /undo.
    .page = Responde otra vez o pulsa «Deshacer».
range_taken_back = Borré tu respuesta: { $quoted }.
range_nothing_to_undo = No hay ninguna respuesta que retirar.
range_no_hints_in_reverse = Aquí no hay ayudas: ¡el secreto lo sabes tú!
range_start_afresh = Muy bien, empecemos de nuevo.

range_span = { $first }–{ $last }
range_only = solo { $value }
range_count = { $noun ->
    [letter] { $count ->
        [one] ({ $count } letra)
       *[other] ({ $count } letras)
    }
   *[number] { $count ->
        [one] ({ $count } número)
       *[other] ({ $count } números)
    }
}
range_possible = { $detail ->
    [count] Aún puede ser: { STRESS($values) } { STRESS($count) }
    [tried] Aún puede ser: { STRESS($values) }, pero no { $tried }
   *[none] Aún puede ser: { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, pero no { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Aún puede ser: { STRESS($trusted) } si todo era verdad;
    { STRESS($doubted) } si hubo una mentira
range_possible_after_lie = Aún puede ser: { STRESS($doubted) }, porque ya hubo una mentira
range_plain_state = { $count ->
    [one] { $possible }. Queda { $count } intento.
   *[other] { $possible }. Quedan { $count } intentos.
}

range_tries_left = { $count ->
    [one] Queda { $count } intento
   *[other] Quedan { $count } intentos
}
range_key_lie_told = Ya hubo mentira: el resto es verdad.
range_key_possible = Posible: { STRESS($values) }
range_key_trusted = Sin mentira: { STRESS($values) }
range_key_doubted = Con mentira: { STRESS($values) }
range_zoomed_in = ampliado
range_lie_mark = ¡mentira!
range_last_round = { $narrow ->
    [yes] Última:
   *[no] Ronda anterior:
}
range_last_secret = Era { $secret }

range_share_level = Nivel { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
   *[number] { $count ->
        [one] { $count } número
       *[other] { $count } números
    }
}
range_share_won = { $extra ->
    [hint] { $puzzle }: gané en { $guesses } de { $tries } intentos, con ayuda
    [skill] { $puzzle }: gané en { $guesses } de { $tries } intentos, habilidad { $skill }
   *[none] { $puzzle }: gané en { $guesses } de { $tries } intentos
}
range_share_lost = { $extra ->
    [hint] { $puzzle }: no acerté en { $tries } intentos, con ayuda
    [skill] { $puzzle }: no acerté en { $tries } intentos, habilidad { $skill }
   *[none] { $puzzle }: no acerté en { $tries } intentos
}
range_share_given_up = { $puzzle }: me rendí
range_share_unfinished = { $puzzle }: sin terminar
