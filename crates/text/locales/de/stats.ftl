stats_heading = Statistik für { $player }
stats_no_rounds = Noch keine Runden
stats_no_rounds_plain = Noch keine Runden.

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = Runden
stats_wins = Siege
stats_wins_value = { STRESS($won) } ({ $percent } %)
stats_streak = Siegesserie
stats_streak_value = { STRESS($streak) } (Rekord { $best })
stats_daily_streak = Tagesserie
stats_daily_streak_value = { $count ->
    [one] { STRESS($count) } Tag
   *[other] { STRESS($count) } Tage
}
stats_fewest_guesses = Wenigste Versuche
stats_best_level = Bestes Level
stats_points = Punkte
stats_best_round = Beste Runde
stats_best_round_value = { STRESS($points) } Punkte
stats_words_due = Fällige Wörter
stats_words_due_value = { STRESS($due) } ({ $later } später)
stats_words_learned = Gelernte Wörter
stats_mode_wins = { $mode ->
    [coach] Siege mit Coach
    [evil] Siege bei „Fies“
    [liar] Siege bei „Lügner“
    [reverse] Computer-Siege
   *[two_player] Siege zu zweit
}
stats_mode_wins_value = { STRESS($won) } von { $played }

stats_histogram = Siege nach Zahl der Versuche
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = { $most ->
    [one] Siege in { $guesses } Versuch: { $wins }.
   *[other] Siege in { $guesses } Versuchen: { $wins }.
}

stats_calendar = Tagesrätsel
stats_calendar_plain = { $date }: { $won } von { $played } gewonnen.
stats_calendar_key = Gewonnen: ● alle  ◐ einige  ○ keins
stats_weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}

stats_players = Profile auf diesem Computer
stats_player_plain = { $name }: { $played ->
    [one] { $played } Runde
   *[other] { $played } Runden
}, { $won ->
    [one] { $won } Sieg
   *[other] { $won } Siege
}, { $points } Punkte.

stats_record_level = Neuer Rekord: Level { $level } geschafft!
stats_record_points = Neuer Rekord: { $points } Punkte!
stats_record_guesses = { $count ->
    [one] Neuer Rekord: { $count } Versuch!
   *[other] Neuer Rekord: { $count } Versuche!
}
stats_record_streak = Neuer Rekord: { $count } Siege in Folge!
stats_right_guesses = Treffer
stats_right_value = { STRESS($percent) },{ $tenth } % von { $guesses }
