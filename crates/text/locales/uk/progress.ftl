progress_review_empty = Повторювати поки нічого. Сюди повертатимуться слова з помилками.
progress_review_next = Зараз повторювати нічого. Наступне слово — { $days ->
    [1] завтра
    [one] через { $days } день
    [few] через { $days } дні
   *[many] через { $days } днів
}, { $date }.
progress_review_due = Лишилося повторити { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}: повертайся, коли захочеш.
progress_nothing_due = Повторювати поки нічого
progress_due = Час повторити { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}
progress_outlook_none = Пройди урок, і його слова повертатимуться саме тоді, коли почнуть
    забуватися.
progress_outlook_next = Наступне слово — { $days ->
    [1] завтра
    [one] через { $days } день
    [few] через { $days } дні
   *[many] через { $days } днів
}, { $date }.
progress_outlook_due = Кожне слово, яке ти пригадаєш, відпочиватиме довше.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = Інші слова
progress_counts = нові — { $new }, вчу — { $learning }, знаю — { $known }
progress_list = { $name }: { $counts }.
progress_section = Розділ «{ $name }»: { $counts }.
progress_column_known = знаю
progress_column_learning = вчу
progress_column_new = нові
progress_key = █ знаю  ▒ вчу  · нові

progress_week_heading = Повторення на найближчий тиждень
progress_week = Слова для повторення на найближчий тиждень: { $days }.
progress_week_day = { $day } — { $count }
progress_today = Сьогодні
progress_weekday = { $number ->
    [1] Понеділок
    [2] Вівторок
    [3] Середа
    [4] Четвер
    [5] П’ятниця
    [6] Субота
   *[7] Неділя
}
progress_weekday_short = { $number ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Нд
}

progress_hardest_heading = Найважчі слова
progress_hard_word = Важке слово: { $word }, { $misses }.
progress_misses = { $count ->
    [one] { $count } помилка
    [few] { $count } помилки
   *[many] { $count } помилок
}
progress_misses_typed = { $count ->
    [one] { $count } помилка
    [few] { $count } помилки
   *[many] { $count } помилок
}; у тебе було { $typed }
