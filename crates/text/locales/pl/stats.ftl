stats_heading = Statystyki: { $player }
stats_no_rounds = Nie ma jeszcze rund
stats_no_rounds_plain = Nie ma jeszcze rund.

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = Rundy
stats_wins = Wygrane
stats_wins_value = { STRESS($won) } ({ $percent }%)
stats_streak = Seria wygranych
stats_streak_value = { STRESS($streak) } (rekord { $best })
stats_daily_streak = Seria dni
stats_daily_streak_value = { $count ->
    [one] { STRESS($count) } dzień
    [few] { STRESS($count) } dni
   *[many] { STRESS($count) } dni
}
stats_fewest_guesses = Najmniej prób
stats_best_level = Najwyższy poziom
stats_points = Punkty
stats_best_round = Najlepsza runda
stats_best_round_value = { STRESS($points) } pkt
stats_words_due = Do powtórki
stats_words_due_value = { STRESS($due) } ({ $later } później)
stats_words_learned = Opanowane słowa
stats_mode_wins = { $mode ->
    [coach] Wygrane z Trenerem
    [evil] Wygrane z Chochlikiem
    [liar] Wygrane z Kłamczuchem
    [reverse] Wygrane komputera
   *[two_player] Wygrane w dwie osoby
}
stats_mode_wins_value = { STRESS($won) } z { $played }

stats_histogram = Wygrane według liczby prób
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = { $most ->
    [one] Wygrane w { $guesses } próbie: { $wins }.
    [few] Wygrane w { $guesses } próbach: { $wins }.
   *[many] Wygrane w { $guesses } próbach: { $wins }.
}

stats_calendar = Zagadki dnia
stats_calendar_plain = { $date }: wygrane { $won } z { $played }.
stats_calendar_key = Wygrane: ● wszystkie ◐ część ○ żadna
stats_weekday = { $day ->
    [1] Pn
    [2] Wt
    [3] Śr
    [4] Cz
    [5] Pt
    [6] Sb
   *[7] Nd
}

stats_players = Gracze na tym komputerze
stats_player_plain = { $name }: { $played ->
    [one] { $played } runda
    [few] { $played } rundy
   *[many] { $played } rund
}, { $won ->
    [one] { $won } wygrana
    [few] { $won } wygrane
   *[many] { $won } wygranych
}, { $points } pkt.

stats_record_level = Nowy rekord: poziom { $level } zaliczony!
stats_record_points = { $points ->
    [one] Nowy rekord: { $points } punkt!
    [few] Nowy rekord: { $points } punkty!
   *[many] Nowy rekord: { $points } punktów!
}
stats_record_guesses = { $count ->
    [one] Nowy rekord: { $count } próba!
    [few] Nowy rekord: { $count } próby!
   *[many] Nowy rekord: { $count } prób!
}
stats_record_streak = { $count ->
    [one] Nowy rekord: { $count } wygrana z rzędu!
    [few] Nowy rekord: { $count } wygrane z rzędu!
   *[many] Nowy rekord: { $count } wygranych z rzędu!
}
stats_right_guesses = Trafione próby
stats_right_value = { STRESS($percent) },{ $tenth }% z { $guesses }
