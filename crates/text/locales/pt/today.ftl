today_liar_puzzle = O Mentiroso
today_to_play = falta jogar
today_under_way = em curso
today_won = vitória
today_lost = derrota
today_streak = Sequência: { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}.
today_wait_minutes = Novos enigmas em { $minutes ->
    [0] { $minutes } minutos
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}.
today_wait_hours = Novos enigmas em { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}.
today_wait = Novos enigmas em { $hours } h { $minutes } min.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork: O Mentiroso
   *[no] Guesswork: { $game }
}
today_card_name = { $title } nº { $number }
today_card_heading = { $name }, { $date }
today_card_day = Enigmas vencidos: { $won } de { $played }
today_card_streak = Sequência diária: { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
