terminal_key_yes = Enter ja
terminal_key_skip = Nur Enter: auslassen
terminal_key_faster = Leertaste schneller
terminal_key_quit = Strg-D Ende
terminal_key_hint = ? Tipp
terminal_key_back = Esc zurück
terminal_key_more = Enter mehr
terminal_key_scroll = ↑↓ blättern
terminal_key_move = ↑↓ bewegen
terminal_key_unfold = → mehr
terminal_key_pick = Enter wählen
terminal_key_pick_by_digit = Enter/Ziffer wählen
terminal_key_close = Esc schließen
terminal_key_continue = Enter weiter

terminal_yes_no_question = { $question } (j/n)
terminal_pasted = Eingefügter Text zählt nicht. Drück eine Taste nach der anderen.
terminal_escape_gives_up = Drück noch mal Esc, um die Runde aufzugeben und aufzuhören.
terminal_escape_leaves = Drück noch mal Esc, um aufzuhören.

terminal_menu_prompt = Nummer oder Namen eingeben
terminal_not_on_menu = Das steht nicht im Menü. Wähle 1 bis { $count }, zurück oder /quit.
terminal_too_low = Bitte das Fenster höher ziehen.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = Statistik

terminal_failure = { $program }: { $cause }
terminal_stream_failed = Ein- oder Ausgabe fehlgeschlagen: { $cause }
terminal_not_for_stats = --{ $option } geht nicht mit stats, das alle Runden eines Profils zeigt
terminal_wrong_now = GUESSWORK_NOW muss die Form 2026-03-08T09:00:00Z haben: { $cause }
terminal_editor_failed = Dein Editor hat nicht funktioniert: { $cause }. Mit EDITOR wählst du einen
    anderen.
terminal_no_home = es gibt keinen Benutzerordner; bitte GUESSWORK_HOME setzen
terminal_is_folder = das ist ein Ordner; bitte eine Datei darin angeben
