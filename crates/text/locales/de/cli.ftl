cli_only_for_hangman = --{ $option } gilt beim Spielen von hangman, nicht für diesen Befehl
cli_unreadable = { $file }: nicht lesbar: { $cause }
cli_cannot_write = Schreiben in { $folder } nicht möglich: { $cause }
cli_no_such_program = es gibt kein Programm '{ $name }'; `launcher --help` zeigt die Spiele

cli_check_needs_list = check braucht eine DATEI oder --pack NAME
cli_list_summary = { $list }: { $summary }

cli_wrong_word = ungültiges Wort '{ $text }'. { $cause }
cli_not_text = Das ist kein UTF-8-Text.
cli_skipped_line = Zeile { $number } übersprungen. { $cause }

cli_not_in_schedule = „{ $word }“ steht nicht in deinem Lernplan.
cli_forgotten = { $has_clue ->
    [yes] { STRESS($word) } ({ $clue }) steht nicht mehr in deinem Lernplan.
   *[no] { STRESS($word) } steht nicht mehr in deinem Lernplan.
}

cli_lives_not_for_homework = --lives gilt nur beim Spielen; Hausaufgaben haben die üblichen Leben
cli_homework_set = { $title } ({ $about }). Zum Ausprobieren:
    `hangman study --no-save --homework LINK`.
cli_page_unreadable = { $page }: nicht lesbar: { $cause }. --as file braucht die index.html der
    Webseite
cli_not_the_page = { $page }: Das ist nicht die Guesswork-Webseite. --as file braucht deren
    index.html
cli_standard_input = Standardeingabe
cli_no_results = es gibt kein Ergebnis zum Auswerten
cli_nobody_missed = Niemand hatte ein Wort falsch.

cli_switch_player = Ab jetzt als { $name } spielen?
cli_switched_player = Du spielst jetzt als { $name }.
cli_how_to_switch = Um sie zu sehen, wähle das Profil { $name } in den Einstellungen von launcher
    oder mit --player.
