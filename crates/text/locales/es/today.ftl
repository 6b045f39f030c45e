today_liar_puzzle = El Mentiroso
today_to_play = por jugar
today_under_way = en curso
today_won = ganado
today_lost = perdido
today_streak = { $count ->
    [one] Racha: { $count } día.
   *[other] Racha: { $count } días.
}
today_wait_minutes = { $minutes ->
    [one] Nuevos retos en { $minutes } minuto.
   *[other] Nuevos retos en { $minutes } minutos.
}
today_wait_hours = { $hours ->
    [one] Nuevos retos en { $hours } hora.
   *[other] Nuevos retos en { $hours } horas.
}
today_wait = Nuevos retos en { $hours } h { $minutes } min.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork: El Mentiroso
   *[no] Guesswork: { $game }
}
today_card_name = { $title } n.º { $number }
today_card_heading = { $name }, { $date }
today_card_day = Retos ganados: { $won } de { $played }
today_card_streak = { $count ->
    [one] Racha diaria: { $count } día
   *[other] Racha diaria: { $count } días
}
