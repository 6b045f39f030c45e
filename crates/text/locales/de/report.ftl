report_unreadable_file = { $file } ist nicht lesbar: { $cause }.
report_file_too_large = { $file } ist größer als die erlaubten { $most } MiB. Bitte aufteilen.
report_file_too_large_unpacked = { $file } ist entpackt größer als die erlaubten { $most } MiB. Bitte
    aufteilen.
report_too_many = { $file }: Damit wird es zu viel für eine Auswertung. Möglich sind { $codes } Codes,
    { $homeworks } Hausaufgaben, { $answers } Antworten und { $most } MiB. Nehmen Sie weniger auf
    einmal.
report_no_code = { $file } enthält keinen Ergebniscode. Ein Code beginnt mit GW1-.
report_more_problems = Und noch { $count } dieser Art.
report_place = { $file }, Zeile { $line }
report_code_cut_short = { $place }: Der Code { $start }… ist beschädigt. Er ist abgeschnitten.
report_code_altered = { $place }: Der Code { $start }… ist beschädigt. Ein Teil fehlt oder wurde
    verändert.
report_code_too_large = { $place }: Der Code { $start }… überschreitet entpackt die Grenze von 1 MiB.
report_code_later_version = { $place }: Der Code { $start }… stammt aus einer neueren
    Guesswork-Version. Aktualisieren Sie Guesswork oder lassen Sie die Aufgabe mit Ihrer Version
    bearbeiten.
report_ask_named_pupil = Er stammt wohl von { $pupil }: Bitten Sie noch einmal um den ganzen Code.
report_ask_pupil = Bitten Sie noch einmal um den ganzen Code.
report_added = { $count ->
    [one] { $count } Ergebnis eingetragen.
   *[other] { $count } Ergebnisse eingetragen.
}
report_here_already = { $count ->
    [one] { $count } war schon vorhanden.
   *[other] { $count } waren schon vorhanden.
}

report_numbered_title = { $title } ({ $number })
report_about = { $pupils ->
    [one] { $about }. { $pupils } Person, { $percent } % richtig im ersten Durchgang.
   *[other] { $about }. { $pupils } Personen, { $percent } % richtig im ersten Durchgang.
}
report_no_results = { $about }. Noch keine Ergebnisse.
report_missing_count = Noch ausstehend: { $count }.
report_missing = Nicht abgegeben: { STRESS($names) }.
report_strangers = Nicht auf der Klassenliste: { STRESS($names) }.
report_reminder = Bitte „{ $title }“ noch abgeben: { $names }.
report_separator = { "; " }

report_by_pupil = Nach Person:
report_go = Durchgang { $go }
report_result = { $go ->
    [0] { $pupil }: { $right } von { $total } richtig am { $date }.
   *[other] { $pupil }, Durchgang { $go }: { $right } von { $total } richtig am { $date }.
}
report_missed = Fehler: { $words }.
report_miss_typed = { $word } (Eingabe: { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, { $go }. Mal
}
report_grid_score = { $right } von { $total }
report_grid_legend = · richtig, ~ fast, ✗ falsch. Die Wörter sind unten nummeriert.
report_grid_cut = Nur die ersten { $count } passen hinein.

report_by_word = Nach Wort, häufigste Fehler zuerst:
report_word_number = { $number }.{ " " }
report_missed_by = falsch bei { $missed } von { $pupils }
report_word = { STRESS($word) }: falsch bei { $missed } von { $pupils }.
report_word_typed = { STRESS($word) }: falsch bei { $missed } von { $pupils }. Eingaben: { $answers }.
report_answer = { $times ->
    [1] { $typed }
   *[other] { $typed } ({ $times }-mal)
}
report_nobody_missed = Bei allen richtig: { STRESS($words) }.

report_term = Das Halbjahr, Schwächste zuerst
report_revision_title = Wiederholung
report_pupil = { $pupil }: { $about }
report_pupil_about = { $count ->
    [one] { $percent } % richtig im ersten Durchgang.
   *[other] { $percent } % richtig im ersten Durchgang, bei { $done } von { $count } Hausaufgaben.
}
report_pupil_absent = Nichts abgegeben.
report_keeps_missing = Immer wieder falsch: { $words }.
report_sender = { $count ->
    [one] Ein Ergebnis als { $name }, am { $date }
   *[other] { $count } Ergebnisse als { $name }, seit dem { $date }
}

report_register_empty = Die Klassenliste ist leer. Geben Sie einen Namen pro Zeile an.
report_register_too_large = Eine Klassenliste darf höchstens { $most } Namen haben.
report_register_long_name = Zeile { $line } der Klassenliste hat über { $most } Zeichen. Geben Sie
    einen Namen pro Zeile an.
report_register_unreadable = Die Klassenliste ist nicht lesbar: { $cause }.
report_register_not_text = Die Klassenliste ist kein UTF-8-Text. Speichern Sie sie als UTF-8, mit
    einem Namen pro Zeile.
report_class_needs_name = Geben Sie der Klasse einen Namen mit höchstens { $most } Zeichen.
report_class_name_taken = Es gibt schon eine Klasse namens { $name }.
