today_liar_puzzle = Kłamczuch
today_to_play = czeka
today_under_way = w toku
today_won = wygrana
today_lost = przegrana
today_streak = { $count ->
    [one] Seria: { $count } dzień.
    [few] Seria: { $count } dni.
   *[many] Seria: { $count } dni.
}
today_wait_minutes = { $minutes ->
    [one] Nowe zagadki za { $minutes } minutę.
    [few] Nowe zagadki za { $minutes } minuty.
   *[many] Nowe zagadki za { $minutes } minut.
}
today_wait_hours = { $hours ->
    [one] Nowe zagadki za { $hours } godzinę.
    [few] Nowe zagadki za { $hours } godziny.
   *[many] Nowe zagadki za { $hours } godzin.
}
today_wait = Nowe zagadki za { $hours } godz. { $minutes } min.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork: Kłamczuch
   *[no] Guesswork: { $game }
}
today_card_name = { $title } nr { $number }
today_card_heading = { $name }, { $date }
today_card_day = Wygrane zagadki: { $won } z { $played }
today_card_streak = { $count ->
    [one] Seria: { $count } dzień
    [few] Seria: { $count } dni
   *[many] Seria: { $count } dni
}
