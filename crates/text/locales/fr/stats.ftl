stats_heading = Statistiques pour { $player }
stats_no_rounds = Pas encore de partie
stats_no_rounds_plain = Pas encore de partie.

stats_plain_figure = { $label } : { $value }.
stats_number = { STRESS($number) }
stats_rounds = Parties
stats_wins = Victoires
stats_wins_value = { STRESS($won) } ({ $percent } %)
stats_streak = Série gagnante
stats_streak_value = { STRESS($streak) } (record { $best })
stats_daily_streak = Série de jours
stats_daily_streak_value = { $count ->
    [one] { STRESS($count) } jour
   *[other] { STRESS($count) } jours
}
stats_fewest_guesses = Minimum d’essais
stats_best_level = Meilleur niveau
stats_points = Points
stats_best_round = Meilleure partie
stats_best_round_value = { $points ->
    [one] { STRESS($points) } point
   *[other] { STRESS($points) } points
}
stats_words_due = Mots à revoir
stats_words_due_value = { STRESS($due) } ({ $later } plus tard)
stats_words_learned = Mots appris
stats_mode_wins = { $mode ->
    [coach] Victoires (coach)
    [evil] Victoires (diabolique)
    [liar] Victoires (menteur)
    [reverse] Victoires de l’ordi
   *[two_player] Victoires à deux
}
stats_mode_wins_value = { STRESS($won) } sur { $played }

stats_histogram = Victoires par nombre d’essais
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = { $most ->
    [one] Victoires en { $guesses } essai : { $wins }.
   *[other] Victoires en { $guesses } essais : { $wins }.
}

stats_calendar = Énigmes du jour
stats_calendar_plain = { $won ->
    [one] { $date } : { $won } victoire sur { $played }.
   *[other] { $date } : { $won } victoires sur { $played }.
}
stats_calendar_key = ● tout gagné  ◐ un peu  ○ rien
stats_weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Me
    [4] Je
    [5] Ve
    [6] Sa
   *[7] Di
}

stats_players = Joueurs sur cet ordinateur
stats_player_plain = { $name } : { $played ->
    [one] { $played } partie
   *[other] { $played } parties
}, { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $points ->
    [one] { $points } point
   *[other] { $points } points
}.

stats_record_level = Nouveau record : niveau { $level } réussi !
stats_record_points = Nouveau record : { $points } points !
stats_record_guesses = { $count ->
    [one] Nouveau record : { $count } essai !
   *[other] Nouveau record : { $count } essais !
}
stats_record_streak = Nouveau record : { $count } victoires de suite !
stats_right_guesses = Essais justes
stats_right_value = { STRESS($percent) },{ $tenth } % sur { $guesses }
