progress_review_empty = No hay nada que repasar. Las palabras que falles volverán aquí.
progress_review_next = { $days ->
    [1] Ahora no hay nada que repasar. La próxima palabra toca mañana, { $date }.
   *[other] Ahora no hay nada que repasar. La próxima palabra toca en { $days } días, el { $date }.
}
progress_review_due = { $count ->
    [one] Aún queda { $count } palabra por repasar: sigue cuando quieras.
   *[other] Aún quedan { $count } palabras por repasar: sigue cuando quieras.
}
progress_nothing_due = Nada que repasar
progress_due = { $count ->
    [one] { $count } palabra por repasar
   *[other] { $count } palabras por repasar
}
progress_outlook_none = Haz una lección, y sus palabras volverán justo antes de que se te olviden.
progress_outlook_next = { $days ->
    [1] La próxima palabra toca mañana, { $date }.
   *[other] La próxima palabra toca en { $days } días, el { $date }.
}
progress_outlook_due = Cada una que aciertes tardará más en volver.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = Otras palabras
progress_counts = { $new ->
    [one] { $new } nueva
   *[other] { $new } nuevas
}, { $learning } en curso, { $known ->
    [one] { $known } sabida
   *[other] { $known } sabidas
}
progress_list = { $name }: { $counts }.
progress_section = Sección { $name }: { $counts }.
progress_column_known = sabida
progress_column_learning = en curso
progress_column_new = nueva
progress_key = █ sabida  ▒ en curso  · nueva

progress_week_heading = Repasos de los próximos 7 días
progress_week = Palabras por repasar en los próximos 7 días: { $days }.
progress_week_day = { $day } { $count }
progress_today = Hoy
progress_weekday = { $number ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}
progress_weekday_short = { $number ->
    [1] Lun
    [2] Mar
    [3] Mié
    [4] Jue
    [5] Vie
    [6] Sáb
   *[7] Dom
}

progress_hardest_heading = Las más difíciles
progress_hard_word = Palabra difícil: { $word }, { $misses }.
progress_misses = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
progress_misses_typed = { $count ->
    [one] { $count } fallo; escribiste { $typed }
   *[other] { $count } fallos; escribiste { $typed }
}
