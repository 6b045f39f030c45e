progress_review_empty = Nie ma nic do powtórki. Tutaj wrócą słowa, w których się pomylisz.
progress_review_next = { $days ->
    [one] Teraz nie ma nic do powtórki. Następne słowo wróci jutro, { $date }.
    [few] Teraz nie ma nic do powtórki. Następne słowo wróci za { $days } dni, { $date }.
   *[many] Teraz nie ma nic do powtórki. Następne słowo wróci za { $days } dni, { $date }.
}
progress_review_due = { $count ->
    [one] Do powtórki zostało { $count } słowo: wróć, kiedy zechcesz.
    [few] Do powtórki zostały { $count } słowa: wróć, kiedy zechcesz.
   *[many] Do powtórki zostało { $count } słów: wróć, kiedy zechcesz.
}
progress_nothing_due = Nie ma nic do powtórki
progress_due = { $count ->
    [one] { $count } słowo do powtórki
    [few] { $count } słowa do powtórki
   *[many] { $count } słów do powtórki
}
progress_outlook_none = Zrób lekcję, a jej słowa wrócą tuż przed tym, jak zaczną ci umykać.
progress_outlook_next = { $days ->
    [one] Następne słowo wróci jutro, { $date }.
    [few] Następne słowo wróci za { $days } dni, { $date }.
   *[many] Następne słowo wróci za { $days } dni, { $date }.
}
progress_outlook_due = Każde słowo, które pamiętasz, odpoczywa potem dłużej.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = Inne słowa
progress_counts = nowe { $new }, w nauce { $learning }, znane { $known }
progress_list = { $name }: { $counts }.
progress_section = Dział { $name }: { $counts }.
progress_column_known = znane
progress_column_learning = w nauce
progress_column_new = nowe
progress_key = █ znane  ▒ w nauce  · nowe

progress_week_heading = Powtórki w najbliższym tygodniu
progress_week = Słowa do powtórki w najbliższym tygodniu: { $days }.
progress_week_day = { $day } { $count }
progress_today = Dziś
progress_weekday = { $number ->
    [1] Poniedziałek
    [2] Wtorek
    [3] Środa
    [4] Czwartek
    [5] Piątek
    [6] Sobota
   *[7] Niedziela
}
progress_weekday_short = { $number ->
    [1] Pn
    [2] Wt
    [3] Śr
    [4] Cz
    [5] Pt
    [6] Sb
   *[7] Nd
}

progress_hardest_heading = Najtrudniejsze słowa
progress_hard_word = Trudne słowo: { $word }, { $misses }.
progress_misses = { $count ->
    [one] { $count } błąd
    [few] { $count } błędy
   *[many] { $count } błędów
}
progress_misses_typed = { $count ->
    [one] { $count } błąd; wpisano: { $typed }
    [few] { $count } błędy; wpisano: { $typed }
   *[many] { $count } błędów; wpisano: { $typed }
}
