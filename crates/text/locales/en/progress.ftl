## What is due

progress_review_empty = Nothing is due. Words that you miss will come back here.
progress_review_next = { $days ->
    [1] Nothing is due now. The next word is due tomorrow, on { $date }.
   *[other] Nothing is due now. The next word is due in { $days } days, on { $date }.
}
progress_review_due = { $count ->
    [one] { $count } word is still due: review again when you are ready.
   *[other] { $count } words are still due: review again when you are ready.
}
progress_nothing_due = Nothing is due
progress_due = { $count ->
    [one] { $count } word is due
   *[other] { $count } words are due
}
progress_outlook_none = Take a lesson, and its words come back just before you would forget them.
progress_outlook_next = { $days ->
    [1] The next word is due tomorrow, on { $date }.
   *[other] The next word is due in { $days } days, on { $date }.
}
progress_outlook_due = Each one that you know rests for longer.
# The headline, and then the outlook.
progress_opening = { STRESS($headline) }. { $outlook }

## Lists and sections

# For words that came from no list.
progress_other_words = Other words
progress_counts = { $new } new, { $learning } learning, { $known } known
progress_list = { $name }: { $counts }.
progress_section = Section { $name }: { $counts }.
progress_column_known = known
progress_column_learning = learning
progress_column_new = new
progress_key = █ known  ▒ learning  · new

## The coming week

progress_week_heading = Due in the coming week
progress_week = Words due in the coming week: { $days }.
progress_week_day = { $day } { $count }
progress_today = Today
progress_weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
progress_weekday_short = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## The hardest words

progress_hardest_heading = Hardest words
progress_hard_word = Hard word: { $word }, { $misses }.
progress_misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
progress_misses_typed = { $count ->
    [one] { $count } miss; you typed { $typed }
   *[other] { $count } misses; you typed { $typed }
}
