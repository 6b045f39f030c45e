today_liar_puzzle = The Liar
today_to_play = to play
today_under_way = under way
today_won = won
today_lost = lost
today_streak = { $count ->
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
today_wait_minutes = { $minutes ->
    [one] New puzzles in { $minutes } minute.
   *[other] New puzzles in { $minutes } minutes.
}
today_wait_hours = { $hours ->
    [one] New puzzles in { $hours } hour.
   *[other] New puzzles in { $hours } hours.
}
today_wait = New puzzles in { $hours } h { $minutes } min.

## The card to share

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork Liar
   *[no] Guesswork { $game }
}
today_card_name = { $title } #{ $number }
today_card_heading = { $name }, { $date }
today_card_day = Puzzles won: { $won } of { $played }
today_card_streak = { $count ->
    [one] Daily streak: { $count } day
   *[other] Daily streak: { $count } days
}
