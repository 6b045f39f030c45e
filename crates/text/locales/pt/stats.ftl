stats_heading = Estatísticas de { $player }
stats_no_rounds = Ainda sem rodadas
stats_no_rounds_plain = Ainda sem rodadas.

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = Rodadas
stats_wins = Vitórias
stats_wins_value = { STRESS($won) } ({ $percent }%)
stats_streak = Vitórias seguidas
stats_streak_value = { STRESS($streak) } (recorde: { $best })
stats_daily_streak = Sequência diária
stats_daily_streak_value = { $count ->
    [0] { STRESS($count) } dias
    [one] { STRESS($count) } dia
   *[other] { STRESS($count) } dias
}
stats_fewest_guesses = Mínimo de palpites
stats_best_level = Melhor nível
stats_points = Pontos
stats_best_round = Melhor rodada
stats_best_round_value = { STRESS($points) } pontos
stats_words_due = Para rever
stats_words_due_value = { STRESS($due) } ({ $later } para depois)
stats_words_learned = Já aprendidas
stats_mode_wins = { $mode ->
    [coach] Vitórias: Treinador
    [evil] Vitórias: Malvado
    [liar] Vitórias: Mentiroso
    [reverse] Computador venceu
   *[two_player] Vitórias a dois
}
stats_mode_wins_value = { STRESS($won) } de { $played }

stats_histogram = Vitórias por número de palpites
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = { $most ->
    [one] Vitórias em { $guesses } palpite: { $wins }.
   *[other] Vitórias em { $guesses } palpites: { $wins }.
}

stats_calendar = Enigmas diários
stats_calendar_plain = { $date }: venceu { $won } de { $played }.
stats_calendar_key = Venceu: ● todos  ◐ alguns  ○ nenhum
stats_weekday = { $day ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
}

stats_players = Jogadores neste computador
stats_player_plain = { $name }: { $played ->
    [0] { $played } rodadas
    [one] { $played } rodada
   *[other] { $played } rodadas
}, { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
}, { $points } pontos.

stats_record_level = Novo recorde: nível { $level } vencido!
stats_record_points = Novo recorde: { $points } pontos!
stats_record_guesses = Novo recorde: { $count ->
    [one] { $count } palpite
   *[other] { $count } palpites
}!
stats_record_streak = Novo recorde: { $count } vitórias seguidas!
stats_right_guesses = Palpites certos
stats_right_value = { STRESS($percent) },{ $tenth }% de { $guesses }
