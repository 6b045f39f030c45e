today_liar_puzzle = Le Menteur
today_to_play = à jouer
today_under_way = en cours
today_won = gagné
today_lost = perdu
today_streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
today_wait_minutes = { $minutes ->
    [one] Nouvelles énigmes dans { $minutes } minute.
   *[other] Nouvelles énigmes dans { $minutes } minutes.
}
today_wait_hours = { $hours ->
    [one] Nouvelles énigmes dans { $hours } heure.
   *[other] Nouvelles énigmes dans { $hours } heures.
}
today_wait = Nouvelles énigmes dans { $hours } h { $minutes } min.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork Menteur
   *[no] Guesswork { $game }
}
today_card_name = { $title } n° { $number }
today_card_heading = { $name }, { $date }
today_card_day = Énigmes gagnées : { $won } sur { $played }
today_card_streak = { $count ->
    [one] Série : { $count } jour de suite
   *[other] Série : { $count } jours de suite
}
