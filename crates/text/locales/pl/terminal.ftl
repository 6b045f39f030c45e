terminal_key_yes = Enter tak
terminal_key_skip = Sam Enter pomija
terminal_key_faster = Spacja szybciej
terminal_key_quit = Ctrl-D wyjdź
terminal_key_hint = ? podpowiedź
terminal_key_back = Esc wróć
terminal_key_more = Enter więcej
terminal_key_scroll = ↑↓ przewiń
terminal_key_move = ↑↓ ruch
terminal_key_unfold = → więcej
terminal_key_pick = Enter wybierz
terminal_key_pick_by_digit = Enter/cyfra wybierz
terminal_key_close = Esc zamknij
terminal_key_continue = Enter dalej

terminal_yes_no_question = { $question } (t/n)
terminal_pasted = Wklejony tekst się nie liczy. Naciskaj klawisze pojedynczo.
terminal_escape_gives_up = Naciśnij Esc jeszcze raz, by poddać rundę i wyjść.
terminal_escape_leaves = Naciśnij Esc jeszcze raz, by wyjść.

terminal_menu_prompt = Wpisz numer lub nazwę
terminal_not_on_menu = Tego nie ma w menu. Wpisz numer od 1 do { $count }, „wróć” albo /quit.
terminal_too_low = Okno jest za niskie.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = Statystyki

terminal_failure = { $program }: { $cause }
terminal_stream_failed = błąd wejścia lub wyjścia: { $cause }
terminal_not_for_stats = nie można łączyć --{ $option } z poleceniem stats, które pokazuje
    wszystkie rundy gracza
terminal_wrong_now = GUESSWORK_NOW musi mieć postać 2026-03-08T09:00:00Z: { $cause }
terminal_editor_failed = Edytor nie zadziałał: { $cause }. Wskaż inny w zmiennej EDITOR.
terminal_no_home = brak katalogu domowego, ustaw więc GUESSWORK_HOME
terminal_is_folder = to folder; wskaż jeden z jego plików
