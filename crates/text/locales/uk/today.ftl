today_liar_puzzle = Брехун
today_to_play = чекає
today_under_way = триває
today_won = виграно
today_lost = програно
today_streak = Серія: { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}.
today_wait_minutes = Нові загадки через { $minutes ->
    [one] { $minutes } хвилину
    [few] { $minutes } хвилини
   *[many] { $minutes } хвилин
}.
today_wait_hours = Нові загадки через { $hours ->
    [one] { $hours } годину
    [few] { $hours } години
   *[many] { $hours } годин
}.
today_wait = Нові загадки через { $hours } год { $minutes } хв.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork: Брехун
   *[no] Guesswork: { $game }
}
today_card_name = { $title } №{ $number }
today_card_heading = { $name }, { $date }
today_card_day = Розгадано загадок: { $won } з { $played }
today_card_streak = Серія: { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
} поспіль
