engine_welcome = Witaj w grze „{ $title }”!
engine_welcome_commands = Wpisz /help, by poznać polecenia, albo /quit, by wyjść.
engine_good_luck = { $name }, powodzenia!
engine_name_prompt = Twoje imię (Enter: { $name })
engine_name_taken = Ktoś już tu gra jako { $name }. Wybierz inne imię.
engine_round_heading = Runda { $number }
engine_play_again = Gramy jeszcze raz?
engine_finish = Naciśnij Enter, by zakończyć
engine_thanks = Dzięki za grę!
engine_thanks_by_name = { $name }, dzięki za grę!
engine_tally_player = { $played ->
    [0] Tym razem bez żadnej rundy.
   *[other] Twoje wygrane rundy: { $won } z { $played }.
}
engine_tally_computer = { $played ->
    [0] Moje rozegrane rundy: 0.
   *[other] Moje wygrane rundy: { $won } z { $played }.
}
engine_tally_named = { $played ->
    [0] { $name } – rozegrane rundy: 0.
   *[other] { $name } – wygrane rundy: { $won } z { $played }.
}

engine_daily_heading = Runda 1
    .page = Zagadka dnia
engine_daily_had = Dzisiejsza zagadka już za tobą. Jutro będzie nowa.
engine_daily_saved = Zagadka zapisana. Wróć dziś, by ją dokończyć.
    .page = Wróć dziś, by dokończyć zagadkę.
engine_daily_resumed = Witaj ponownie! Zagadka czeka w tym samym miejscu.
engine_daily_moved_elsewhere = Gra toczyła się dalej w innym oknie. Tak wygląda teraz.

engine_help_heading = Jak grać
engine_help_hint = trochę ci pomaga.
engine_help_new = poddaje tę rundę i zaczyna nową.
engine_help_why = omawia ostatnią rundę, ruch po ruchu.
engine_help_help = pokazuje znów tę pomoc.
engine_help_quit = kończy grę, tak jak Ctrl-D.
engine_coach_heading = Trener

engine_why_needs_round = /why działa po skończonej rundzie, w której to ty zgadujesz.
engine_why_no_review = Trener nie ma omówienia tej rundy.
engine_unknown_command = Nie ma tu polecenia /{ $name }. Listę poleceń pokaże /help.
engine_missing_slash = Jeśli chodzi o polecenie, wpisz /{ $name }, z ukośnikiem.
engine_needs_round = To polecenie działa tylko w trakcie rundy.
engine_yes_or_no = Wpisz t albo n.
engine_control_keys = Strzałkami ani klawiszami specjalnymi się nie zgaduje.
engine_line_too_long = To za długie jak na odpowiedź.
engine_line_not_text = To nie jest tekst w UTF-8, więc go nie odczytam.
engine_wrong_secret = nieprawidłowa wartość --secret „{ $text }”. { $cause }
    .page = „{ $text }” nie może być sekretem. { $cause }

engine_yes_words = tak, t
engine_no_words = nie, n

engine_unnamed_player = Gracz
