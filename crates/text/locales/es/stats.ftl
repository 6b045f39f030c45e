stats_heading = Estadísticas de { $player }
stats_no_rounds = Aún no hay rondas
stats_no_rounds_plain = Aún no hay rondas.

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = Rondas
stats_wins = Victorias
stats_wins_value = { STRESS($won) } ({ $percent }%)
stats_streak = Racha ganadora
stats_streak_value = { STRESS($streak) } (récord: { $best })
stats_daily_streak = Racha diaria
stats_daily_streak_value = { $count ->
    [one] { STRESS($count) } día
   *[other] { STRESS($count) } días
}
stats_fewest_guesses = Mínimo de intentos
stats_best_level = Mejor nivel
stats_points = Puntos
stats_best_round = Mejor ronda
stats_best_round_value = { STRESS($points) } puntos
stats_words_due = Por repasar
stats_words_due_value = { STRESS($due) } ({ $later } más adelante)
stats_words_learned = Aprendidas
stats_mode_wins = { $mode ->
    [coach] Ganadas con entrenador
    [evil] Ganadas al malvado
    [liar] Ganadas al mentiroso
    [reverse] Ganó la máquina
   *[two_player] Ganadas a tu rival
}
stats_mode_wins_value = { STRESS($won) } de { $played }

stats_histogram = Victorias según los intentos
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = { $most ->
    [one] Victorias en { $guesses } intento: { $wins }.
   *[other] Victorias en { $guesses } intentos: { $wins }.
}

stats_calendar = Retos diarios
stats_calendar_plain = { $date }: ganaste { $won } de { $played }.
stats_calendar_key = Ganados: ● todos ◐ alguno ○ ninguno
stats_weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Mi
    [4] Ju
    [5] Vi
    [6] Sá
   *[7] Do
}

stats_players = Jugadores de este equipo
stats_player_plain = { $name }: { $played ->
    [one] { $played } ronda
   *[other] { $played } rondas
}, { $won ->
    [one] { $won } victoria
   *[other] { $won } victorias
}, { $points } puntos.

stats_record_level = ¡Nuevo récord: nivel { $level } superado!
stats_record_points = ¡Nuevo récord: { $points } puntos!
stats_record_guesses = { $count ->
    [one] ¡Nuevo récord: { $count } intento!
   *[other] ¡Nuevo récord: { $count } intentos!
}
stats_record_streak = ¡Nuevo récord: { $count } victorias seguidas!
stats_right_guesses = Aciertos
stats_right_value = { STRESS($percent) },{ $tenth }% de { $guesses }
