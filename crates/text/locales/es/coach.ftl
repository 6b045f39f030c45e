coach_percent = { $percent }%
coach_about_percent = aprox. { $percent }%
coach_over_99 = más de 99%
coach_under_1 = menos de 1%
coach_chance_with_cases = { $chance } ({ $wins } de { $of })

coach_title = El análisis del entrenador:
coach_hit_in_one = { $noun ->
    [letter] A la primera, entre { $count } letras: ¡qué suerte!
    [word] A la primera, entre { $count } palabras: ¡qué suerte!
   *[number] A la primera, entre { $count } números: ¡qué suerte!
}
coach_turning_point = La jugada { $number } ({ $guess ->
    [hint] pedir ayuda
    [giving_up] rendirte
   *[other] { $guess }
}) fue la clave: { $slight ->
    [yes] bajó un poco tu probabilidad
   *[no] bajó tu probabilidad de { $before } a { $after }
}. Con { $best ->
    [between] cualquiera entre { $best } y { $last }
    [letter] cualquier letra sin probar
    [number] cualquier número sin probar
   *[other] { $best }
} la habrías mantenido.
coach_unlucky = Fue mala suerte: ninguna jugada bajó tu probabilidad.
coach_perfect = Ronda perfecta: no se podía jugar mejor.
coach_well_played = Bien jugado: ninguna jugada bajó tu probabilidad.
coach_well_played_by = Bien jugado: ninguna jugada bajó tu probabilidad, y con { $guesses }
    descartaste todo lo posible.
coach_well_played_often = Bien jugado: ninguna jugada bajó tu probabilidad, y en { $count } de
    ellas descartaste todo lo posible.
coach_also_fitted = Antes de { $guess ->
    [hint] pedir ayuda
    [giving_up] rendirte
   *[other] probar { $guess }
}, { $count ->
    [one] también encajaba: { $words }.
   *[other] también encajaban: { $words }.
}
coach_skill_label = Habilidad:
coach_skill = { STRESS($label) } { $skill } de 100.
coach_luck_label = Suerte:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = { $noun ->
    [letter] buena. Acertaste cuando aún quedaban { $count } letras posibles.
    [word] buena. Acertaste cuando aún quedaban { $count } palabras posibles.
   *[number] buena. Acertaste cuando aún quedaban { $count } números posibles.
}
coach_luck_good = buena. Ganaste con una probabilidad de { $chance }.
coach_luck_not_needed = no te hizo falta.
coach_luck_no_help = ya no podía salvarte después de { $guess ->
    [hint] pedir ayuda
    [giving_up] rendirte
   *[other] probar { $guess }
}.
coach_luck_none = no llegó. Tu última jugada tenía una probabilidad de { $chance }.

coach_verdict = { $with_count ->
    [yes] { $noun ->
        [letter] { $count ->
            [one] Con { $count } letra posible,{ " " }
           *[other] Con { $count } letras posibles,{ " " }
        }
        [word] { $count ->
            [one] Con { $count } palabra posible,{ " " }
           *[other] Con { $count } palabras posibles,{ " " }
        }
       *[number] { $count ->
            [one] Con { $count } número posible,{ " " }
           *[other] Con { $count } números posibles,{ " " }
        }
    }
   *[no] { "" }
}{ $guess ->
    [hint] pedir ayuda
    [giving_up] rendirte
   *[other] probar { $guess }
} { $change ->
    [drops] baja tu probabilidad de { $before } a { $after }; con { $best ->
        [between] cualquiera entre { $best } y { $last }
        [letter] cualquier letra sin probar
        [number] cualquier número sin probar
       *[other] { $best }
    } la habrías mantenido.
    [lifts] sube tu probabilidad de { $before } a { $after }: es mejor que { $best }.
   *[keeps] mantiene tu probabilidad en { $after }.
}
coach_narrows_most = ¡Es lo que más descarta!
coach_best_guess = ¡No había jugada mejor!
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
    [word] { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
   *[number] { $count ->
        [one] { $count } número
       *[other] { $count } números
    }
}
coach_count_left = { $noun ->
    [letter] { $count ->
        [one] queda { $count } letra
       *[other] quedan { $count } letras
    }
    [word] { $count ->
        [one] queda { $count } palabra
       *[other] quedan { $count } palabras
    }
   *[number] { $count ->
        [one] queda { $count } número
       *[other] quedan { $count } números
    }
}

coach_column_guess = Intento
coach_column_left = Quedaban
coach_column_chance = Probabilidad
coach_column_verdict = Valoración
coach_move = { $name ->
    [hint] pedir ayuda
    [giving_up] rendirte
    [between] entre { $name } y { $last }
    [letter] una letra sin probar
    [number] un número sin probar
   *[other] { $name }
}
coach_whole_word = «{ $word }»
coach_remark_better = mejor: { $best }
coach_remark_narrows_most = ★ descarta más
coach_remark_best = ★ ideal
coach_remark_sound = bien

coach_halving = El truco es partir por la mitad: prueba el centro de lo que queda. Sea cual sea la
    respuesta, descartas la mitad, y 1000 opciones se quedan en una en solo 10 intentos.
coach_no_hints = Si solo sabes si aciertas o no, cualquier intento nuevo vale lo mismo. Con las
    pistas activadas, podrías probar el centro y descartar la mitad cada vez.
coach_leaning = El truco es desviarse del centro hacia el lado con más dudas, y tanto más cuantos
    menos intentos te queden. Así compruebas respuestas anteriores mientras consigues otras nuevas.
coach_estimates = Las primeras probabilidades, si no llegan al 100%, las estimo jugando con mi
    propia estrategia.
coach_evil = Estas probabilidades son para un secreto que no se mueve. El mío se escapa, así que
    solo se gana con el 100%.
coach_shared_letters = Piensa en palabras que encajen y prueba una letra que esté en muchas.
coach_basis_known = Estas probabilidades indican con qué frecuencia gana el programa con { $sample ->
    [yes] una muestra de las palabras conocidas
   *[no] las palabras conocidas
} que encajan en el tablero, incluida la tuya.
coach_basis_category = Estas probabilidades indican con qué frecuencia gana el programa con { $sample ->
    [yes] una muestra de las palabras de «{ $category }»
   *[no] las palabras de «{ $category }»
} que encajan en el tablero, incluida la tuya.
coach_clue_told = Desde que dejaste de fallar, supongo que la pista te reveló la palabra.
coach_clue_ignored = No tienen en cuenta la pista.

coach_secret = El secreto: { $secret }.
coach_lie_was = La mentira fue la respuesta { $number }.
coach_no_lie = Todas las respuestas eran verdad.
coach_column_answer = Respuesta
coach_answer = { $answer ->
    [right] acierto
    [low] muy bajo
    [high] muy alto
   *[wrong] fallo
}
coach_answer_lie = { $answer }: la mentira
coach_told = { $lie ->
    [yes] Dije «{ $answer }», y esa fue la mentira.
   *[no] Dije «{ $answer }».
}
