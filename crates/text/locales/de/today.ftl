today_liar_puzzle = Der Lügner
today_to_play = offen
today_under_way = begonnen
today_won = gewonnen
today_lost = verloren
today_streak = { $count ->
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
}
today_wait_minutes = { $minutes ->
    [one] Neue Rätsel in { $minutes } Minute.
   *[other] Neue Rätsel in { $minutes } Minuten.
}
today_wait_hours = { $hours ->
    [one] Neue Rätsel in { $hours } Stunde.
   *[other] Neue Rätsel in { $hours } Stunden.
}
today_wait = Neue Rätsel in { $hours } Std. { $minutes } Min.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork Lügner
   *[no] Guesswork { $game }
}
today_card_name = { $title } #{ $number }
today_card_heading = { $name }, { $date }
today_card_day = Rätsel gewonnen: { $won } von { $played }
today_card_streak = { $count ->
    [one] Tagesserie: { $count } Tag
   *[other] Tagesserie: { $count } Tage
}
