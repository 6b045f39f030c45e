lesson_task_learn = Te enseño cada palabra nueva paso a paso, y luego la escribes de memoria.
lesson_task_recall = Escribe cada palabra de memoria.
lesson_task_spell = Escucha o mira cada palabra, y luego escríbela.
lesson_task_hangman = Adivina cada palabra, letra a letra.
lesson_rule_repeats = Las palabras que falles volverán hasta que las aciertes. Las que sepas
    tardarán cada vez más en volver.
lesson_rule_test = Es una prueba: cada palabra sale una vez.
lesson_rule_test_verdicts = Verás la corrección al final.
lesson_rule_strict = Cuentan las mayúsculas, los acentos y los artículos.
lesson_rule_strict_hangman = Los acentos cuentan: la e no descubre la é.
lesson_rule_practice = Es solo práctica: no sigue tu plan de repaso ni lo cambia.

lesson_help_know = se salta los pasos de una palabra que ya sabes.
lesson_help_mute = apaga mi voz, o la enciende otra vez.
lesson_help_right = indica que tu respuesta también vale, ahora y en adelante.
lesson_help_typo = indica que la sabías, pero se te fue el dedo.
lesson_help_forget = quita la palabra de tu plan de repaso.
lesson_help_hint = convierte la palabra en una ronda de ahorcado.
lesson_help_say = dice la palabra otra vez.
lesson_help_look = muestra la palabra si no puedes oírla.
lesson_help_solve = prueba la palabra entera. Fallar cuesta una vida.
lesson_help_clue = repite la pista.
lesson_help_letter = muestra una letra, y la palabra cuenta como fallada.
lesson_help_new = da la palabra por perdida.
lesson_help_help = muestra esto otra vez.
lesson_help_quit = sale, igual que Ctrl-D. No se pierde ninguna respuesta.
    .page = cierra la lección. No se pierde ninguna respuesta.

lesson_key_accept = aceptar
lesson_key_again = repetir
lesson_key_know = ya la sé
lesson_key_pass = pasar
lesson_key_reveal = mostrar
lesson_key_skip = saltar
lesson_key_word = PALABRA

lesson_heading = Palabra { $number } de { $total }
lesson_heading_again = Palabra { $number } de { $total }, otra vez
lesson_caption = { $list } · { $section }
lesson_new = Nueva
lesson_clue = Pista: { $clue }
lesson_note = Nota: { $note }
lesson_spell = Escribe: { $word }
lesson_instruction_heard = Escribe la palabra que oyes.
lesson_instruction_shown = Mírala bien. Luego se tapa.
lesson_instruction_covered = Ahora escríbela de memoria.
lesson_instruction_forms = Escribe { $count } formas, en orden.
lesson_prompt_answer = Tu respuesta
lesson_prompt_retry = Otra vez
lesson_prompt_copy = Escríbela para seguir
lesson_prompt_cover = Pulsa Enter para taparla
lesson_prompt_go_on = Pulsa Enter para seguir

lesson_new_word = Palabra nueva: { $word }
lesson_meaning = Significado: { $clue }
lesson_reading = Se lee: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = Elige la palabra para: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Forma la palabra para: { $clue }
   *[no] Forma una de tus palabras nuevas.
}
lesson_letters = Letras: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = ¿Qué palabra es?
lesson_instruction_build = Ponla en orden.
lesson_prompt_choose = Su número
lesson_prompt_build = La palabra
lesson_choose_one = Escribe un número del 1 al { $count }, o la palabra.
lesson_step_passed = Sí: { STRESS($word) }
lesson_step_missed = Es { STRESS($word) }. No pasa nada: la veremos otra vez.
lesson_hint_when_met = La palabra está a la vista. Mírala bien y sigue.
lesson_know_refused = Ya te estoy preguntando esta palabra.
lesson_muted = { $is_muted ->
    [yes] No leeré las palabras en voz alta, salvo que me lo pidas.
   *[no] Volveré a leer las palabras en voz alta.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = Correcto: { STRESS($word) }
lesson_correct_with_note = Correcto: { STRESS($word) } ({ $note })
lesson_nearly = Casi: { $slip }.
lesson_another_word = Otra palabra: { $typed } también encaja, pero busco una distinta.
lesson_word_was = La palabra era { $word }.
lesson_you_typed = Escribiste { $typed }.
lesson_if_you_knew = Si la sabías, escribe /right o /typo.
    .page = Si la sabías, pulsa «Estaba bien» o «Tecleé mal».
lesson_copied = Eso es. Volverá a salir.
lesson_copy_nearly = Por poco: { $slip }.
lesson_copy_wrong = Aún no. Escribe { $word }, o /new para saltarla.
    .page = Aún no. Escribe { $word } o pulsa «Saltar».

lesson_row_typed = Pusiste
lesson_row_answer = Es
lesson_fault_wrong = { $space ->
    [typed] Error: va «{ $answer }» y no un espacio.
    [answer] Error: va un espacio y no «{ $typed }».
   *[neither] Error: va «{ $answer }» y no «{ $typed }».
}
lesson_fault_wrong_first = { $space ->
    [typed] Error: al principio va «{ $answer }» y no un espacio.
    [answer] Error: al principio va un espacio y no «{ $typed }».
   *[neither] Error: al principio va «{ $answer }» y no «{ $typed }».
}
lesson_fault_wrong_after = { $space ->
    [typed] Error: después de «{ $before }» va «{ $answer }» y no un espacio.
    [answer] Error: después de «{ $before }» va un espacio y no «{ $typed }».
   *[neither] Error: después de «{ $before }» va «{ $answer }» y no «{ $typed }».
}
lesson_fault_missing_first = Falta «{ $answer }» al principio.
lesson_fault_missing_after = { $space ->
    [answer] Falta un espacio después de «{ $before }».
   *[neither] Falta «{ $answer }» después de «{ $before }».
}
lesson_fault_extra_first = Sobra «{ $typed }» al principio.
lesson_fault_extra_after = { $space ->
    [typed] Sobra un espacio después de «{ $before }».
   *[neither] Sobra «{ $typed }» después de «{ $before }».
}
lesson_fault_swapped = Al revés: va «{ $answer }» y no «{ $typed }».

lesson_hint = Adivínala letra a letra. Volverá a salir.
lesson_hint_in_test = En una prueba no hay ayudas.
lesson_hint_on_show = La palabra está a la vista. Escríbela para seguir.
lesson_look = A partir de ahora te mostraré las palabras.
lesson_look_refused = /look es para las palabras que tienes que escuchar.
    .page = «Ver palabras» es para las que tienes que escuchar.
lesson_say_no_voice = Aquí no hay ninguna voz para esta palabra.
lesson_say_refused = Eso sería decirte la respuesta.
lesson_overruled = Cuenta como acierto.
lesson_accepted = Cuenta como acierto. A partir de ahora, { $typed } también vale.
lesson_overrule_refused = Eso solo sirve justo después de que te marque un fallo.
lesson_forgotten = { $word } ya no está en tu plan de repaso.
lesson_typed_nothing = No escribiste nada. Escribe la palabra, o /new para pasar.
    .page = No escribiste nada. Escribe la palabra o pulsa «Pasar».
lesson_control_keys = Las flechas y las teclas de función o de control no son letras.

lesson_gone_heading = Tu lista cambió
lesson_gone_word = «{ $word }»
lesson_gone = { $count ->
    [one] { $words } ya no está en tu lista.
   *[other] { $words } ya no están en tu lista.
}
lesson_gone_and_more = { $more ->
    [one] { $words } y { $more } palabra más ya no están en tu lista.
   *[other] { $words } y { $more } palabras más ya no están en tu lista.
}
lesson_gone_prompt = { $count ->
    [one] ¿La olvido? (s/n)
   *[other] ¿Las olvido? (s/n)
}
    .page = { $count ->
        [one] ¿La olvido?
       *[other] ¿Las olvido?
    }
lesson_gone_forgotten = Listo, olvidado.
lesson_gone_kept = Lo dejo como está. No volveré a preguntar.

lesson_score_none = No respondiste ninguna palabra.
lesson_score_all = Acertaste { $right } de { $asked }. ¡Muy bien!
lesson_score = { $nearly ->
    [0] Acertaste { $right } de { $asked }.
   *[other] Acertaste { $right } de { $asked }, y casi aciertas { $nearly } más.
}
lesson_test_nearly = Casi: { $word }.
lesson_test_slip = Escribiste { $typed }: { $slip }.
lesson_to_practise = Palabras para practicar:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = { $count ->
    [one] Queda { $count } palabra para la próxima vez.
   *[other] Quedan { $count } palabras para la próxima vez.
}
lesson_nothing_due = No hay nada que repasar.
lesson_learnt = { $count ->
    [one] Aprendiste { $count } palabra: { $words }.
   *[other] Aprendiste { $count } palabras: { $words }.
}
lesson_more_wait = { $count ->
    [one] Hoy te espera { $count } palabra más.
   *[other] Hoy te esperan { $count } palabras más.
}
lesson_tomorrow = { $count ->
    [one] Mañana vuelve { $count } palabra.
   *[other] Mañana vuelven { $count } palabras.
}
lesson_over = Lección terminada
lesson_another = ¿Otra lección?
lesson_choose_a_list = Para empezar, elige una lista o una colección, como first-words.
lesson_none_waiting = Ninguna de estas palabras está pendiente de estudiar.
lesson_come_back_tomorrow = { $count ->
    [one] Vuelve mañana, { $date }, para repasar { $count } palabra.
   *[other] Vuelve mañana, { $date }, para repasar { $count } palabras.
}
lesson_come_back = { $count ->
    [one] Vuelve en { $days } días, el { $date }, para repasar { $count } palabra.
   *[other] Vuelve en { $days } días, el { $date }, para repasar { $count } palabras.
}
