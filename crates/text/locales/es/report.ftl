report_unreadable_file = No se puede leer { $file }: { $cause }.
report_file_too_large = Se supera el límite de { $most } MiB con { $file }. Divídelo en partes.
report_file_too_large_unpacked = Se supera el límite de { $most } MiB al descomprimir { $file }.
    Divídelo en partes.
report_too_many = Con { $file } se supera lo que cabe en un informe: { $codes } códigos,
    { $homeworks } tareas, { $answers } respuestas o { $most } MiB. Añade menos cada vez.
report_no_code = No hay ningún código de resultado en { $file }. Los códigos empiezan por GW1-.
report_more_problems = Y { $count } más por el estilo.
report_place = { $file }, línea { $line }
report_code_cut_short = El código { $start }… ({ $place }) está incompleto.
report_code_altered = El código { $start }… ({ $place }) está dañado: una parte falta o cambió.
report_code_too_large = El código { $start }… ({ $place }) supera el límite de 1 MiB al
    descomprimirse.
report_code_later_version = El código { $start }… ({ $place }) es de una versión más reciente de
    Guesswork. Actualiza Guesswork o pide a quien lo envió que use tu copia.
report_ask_named_pupil = Parece de { $pupil }: pídele otra vez el código entero.
report_ask_pupil = Pide otra vez el código entero a quien lo envió.
report_added = { $count ->
    [one] Se añadió { $count } resultado.
   *[other] Se añadieron { $count } resultados.
}
report_here_already = { $count ->
    [one] { $count } ya estaba aquí.
   *[other] { $count } ya estaban aquí.
}

report_numbered_title = { $title } ({ $number })
report_about = { $pupils ->
    [one] { $about }. { $pupils } estudiante, con un { $percent }% de aciertos en el primer intento.
   *[other] { $about }. { $pupils } estudiantes, con un { $percent }% de aciertos en el primer
        intento.
}
report_no_results = { $about }. Aún no hay resultados.
report_missing_count = { $count ->
    [one] Falta { $count } entrega.
   *[other] Faltan { $count } entregas.
}
report_missing = Sin entregar: { STRESS($names) }.
report_strangers = No figuran en la lista: { STRESS($names) }.
report_reminder = Recordatorio para { $names }: falta entregar «{ $title }».
report_separator = { "; " }

report_by_pupil = Por estudiante:
report_go = intento { $go }
report_result = { $go ->
    [0] { $pupil }: acertó { $right } de { $total } el { $date }.
   *[other] { $pupil }, intento { $go }: acertó { $right } de { $total } el { $date }.
}
report_missed = Fallos: { $words }.
report_miss_typed = { $word } (escribió { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, intento { $go }
}
report_grid_score = { $right } de { $total }
report_grid_legend = · bien, ~ casi, ✗ mal. Las palabras están numeradas abajo.
report_grid_cut = Solo caben las primeras { $count }.

report_by_word = Por palabra, de más a menos fallos:
report_word_number = { $number }.{ " " }
report_missed_by = { $missed ->
    [one] la falló { $missed } de { $pupils }
   *[other] la fallaron { $missed } de { $pupils }
}
report_word = { STRESS($word) }: { $missed ->
    [one] la falló
   *[other] la fallaron
} { $missed } de { $pupils }.
report_word_typed = { STRESS($word) }: { $missed ->
    [one] la falló
   *[other] la fallaron
} { $missed } de { $pupils }. Respuestas: { $answers }.
report_answer = { $times ->
    [1] { $typed }
   *[other] { $typed } ({ $times } veces)
}
report_nobody_missed = Sin ningún fallo: { STRESS($words) }.

report_term = El trimestre, de menos a más aciertos
report_revision_title = Repaso
report_pupil = { $pupil }: { $about }
report_pupil_about = { $count ->
    [one] { $percent }% de aciertos en el primer intento.
   *[other] { $percent }% de aciertos en el primer intento, en { $done } de { $count } tareas.
}
report_pupil_absent = Sin entregas.
report_keeps_missing = Sigue fallando: { $words }.
report_sender = { $count ->
    [one] Un resultado como { $name }, el { $date }
   *[other] { $count } resultados como { $name }, desde el { $date }
}

report_register_empty = La lista de clase no tiene nombres. Escribe uno por línea.
report_register_too_large = Una lista de clase admite hasta { $most } nombres.
report_register_long_name = La línea { $line } de la lista de clase tiene más de { $most }
    caracteres. Escribe un nombre por línea.
report_register_unreadable = No se puede leer la lista de clase: { $cause }.
report_register_not_text = La lista de clase no es texto UTF-8. Guárdala en ese formato, con un
    nombre por línea.
report_class_needs_name = Ponle a la clase un nombre de { $most } caracteres como máximo.
report_class_name_taken = Ya hay una clase llamada { $name }.
