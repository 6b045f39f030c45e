progress_review_empty = Nichts ist fällig. Wörter, die du falsch hast, kommen hier wieder dran.
progress_review_next = Gerade ist nichts fällig. Das nächste Wort kommt { $days ->
    [1] morgen
   *[other] in { $days } Tagen
} dran, am { $date }.
progress_review_due = { $count ->
    [one] { $count } Wort ist noch fällig. Wiederhole es, wenn du so weit bist.
   *[other] { $count } Wörter sind noch fällig. Wiederhole sie, wenn du so weit bist.
}
progress_nothing_due = Nichts ist fällig
progress_due = { $count ->
    [one] { $count } Wort ist fällig
   *[other] { $count } Wörter sind fällig
}
progress_outlook_none = Mach eine Lektion. Ihre Wörter kommen wieder, kurz bevor du sie vergisst.
progress_outlook_next = { $days ->
    [1] Das nächste Wort ist morgen fällig, am { $date }.
   *[other] Das nächste Wort ist in { $days } Tagen fällig, am { $date }.
}
progress_outlook_due = Jedes Wort, das du weißt, macht danach länger Pause.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = Andere Wörter
progress_counts = { $new } neu, { $learning } geübt, { $known } sicher
progress_list = { $name }: { $counts }.
progress_section = Abschnitt { $name }: { $counts }.
progress_column_known = sicher
progress_column_learning = geübt
progress_column_new = neu
progress_key = █ sicher  ▒ geübt  · neu

progress_week_heading = Fällig in den nächsten 7 Tagen
progress_week = Fällige Wörter in den nächsten 7 Tagen: { $days }.
progress_week_day = { $day } { $count }
progress_today = Heute
progress_weekday = { $number ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
progress_weekday_short = { $number ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}

progress_hardest_heading = Schwerste Wörter
progress_hard_word = Schweres Wort: { $word }, { $misses }.
progress_misses = { $count } Fehler
progress_misses_typed = { $count } Fehler; du hast { $typed } geschrieben
