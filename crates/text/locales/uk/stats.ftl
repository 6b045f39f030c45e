stats_heading = Статистика: { $player }
stats_no_rounds = Раундів ще не було
stats_no_rounds_plain = Раундів ще не було.

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = Раунди
stats_wins = Перемоги
stats_wins_value = { STRESS($won) } ({ $percent }%)
stats_streak = Серія перемог
stats_streak_value = { STRESS($streak) } (рекорд { $best })
stats_daily_streak = Серія днів
stats_daily_streak_value = { $count ->
    [one] { STRESS($count) } день
    [few] { STRESS($count) } дні
   *[many] { STRESS($count) } днів
}
stats_fewest_guesses = Найменше спроб
stats_best_level = Найвищий рівень
stats_points = Бали
stats_best_round = Найкращий раунд
stats_best_round_value = { $points ->
    [one] { STRESS($points) } бал
    [few] { STRESS($points) } бали
   *[many] { STRESS($points) } балів
}
stats_words_due = На повторення
stats_words_due_value = { STRESS($due) } (ще { $later } згодом)
stats_words_learned = Вивчено слів
stats_mode_wins = { $mode ->
    [coach] Перемоги з тренером
    [evil] Перемоги над хитруном
    [liar] Перемоги над брехуном
    [reverse] Перемоги комп’ютера
   *[two_player] Перемоги у грі вдвох
}
stats_mode_wins_value = { STRESS($won) } з { $played }

stats_histogram = Перемоги за кількістю спроб
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = Перемог за { $guesses } { $most ->
    [one] спробу
    [few] спроби
   *[many] спроб
}: { $wins }.

stats_calendar = Загадки дня
stats_calendar_plain = { $date }: виграно { $won } з { $played }.
stats_calendar_key = Виграно: ● усі  ◐ деякі  ○ жодної
stats_weekday = { $day ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Нд
}

stats_players = Гравці на цьому комп’ютері
stats_player_plain = { $name }: { $played ->
    [one] { $played } раунд
    [few] { $played } раунди
   *[many] { $played } раундів
}, { $won ->
    [one] { $won } перемога
    [few] { $won } перемоги
   *[many] { $won } перемог
}, { $points ->
    [one] { $points } бал
    [few] { $points } бали
   *[many] { $points } балів
}.

stats_record_level = Новий рекорд: пройдено рівень { $level }!
stats_record_points = Новий рекорд: { $points ->
    [one] { $points } бал
    [few] { $points } бали
   *[many] { $points } балів
}!
stats_record_guesses = Новий рекорд: { $count ->
    [one] { $count } спроба
    [few] { $count } спроби
   *[many] { $count } спроб
}!
stats_record_streak = Новий рекорд: { $count ->
    [one] { $count } перемога
    [few] { $count } перемоги
   *[many] { $count } перемог
} поспіль!
stats_right_guesses = Влучні спроби
stats_right_value = { STRESS($percent) },{ $tenth }% з { $guesses }
