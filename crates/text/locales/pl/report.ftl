report_unreadable_file = { $file }: nie można odczytać: { $cause }.
report_file_too_large = { $file }: przekroczono limit { $most } MiB. Podziel dane na części.
report_file_too_large_unpacked = { $file }: po rozpakowaniu przekroczono limit { $most } MiB.
    Podziel dane na części.
report_too_many = { $file }: to już więcej, niż mieści jeden raport (kody: { $codes }, zadania:
    { $homeworks }, odpowiedzi: { $answers }, rozmiar: { $most } MiB). Dodaj mniej naraz.
report_no_code = { $file }: nie znaleziono kodu wyniku. Kod zaczyna się od GW1-.
report_more_problems = { $count ->
    [one] I jeszcze { $count } podobny problem.
    [few] I jeszcze { $count } podobne problemy.
   *[many] I jeszcze { $count } podobnych problemów.
}
report_place = { $file }, wiersz { $line }
report_code_cut_short = Kod { $start }… ({ $place }) jest uszkodzony: został ucięty.
report_code_altered = Kod { $start }… ({ $place }) jest uszkodzony: część usunięto lub zmieniono.
report_code_too_large = Kod { $start }… ({ $place }) po rozpakowaniu przekracza limit 1 MiB.
report_code_later_version = Kod { $start }… ({ $place }) pochodzi z nowszej wersji Guesswork.
    Zaktualizuj Guesswork albo poproś ucznia o użycie twojej kopii.
report_ask_named_pupil = Nadawca to prawdopodobnie { $pupil }: poproś ponownie o cały kod.
report_ask_pupil = Poproś ucznia ponownie o cały kod.
report_added = { $count ->
    [one] Dodano { $count } wynik.
    [few] Dodano { $count } wyniki.
   *[many] Dodano { $count } wyników.
}
report_here_already = { $count ->
    [one] { $count } wynik już tu był.
    [few] { $count } wyniki już tu były.
   *[many] { $count } wyników już tu było.
}

report_numbered_title = { $title } ({ $number })
report_about = { $about }. { $pupils ->
    [one] { $pupils } osoba
    [few] { $pupils } osoby
   *[many] { $pupils } osób
}, { $percent }% dobrych odpowiedzi w pierwszym podejściu.
report_no_results = { $about }. Nie ma jeszcze wyników.
report_missing_count = { $count ->
    [one] Brakuje jeszcze { $count } pracy.
    [few] Brakuje jeszcze { $count } prac.
   *[many] Brakuje jeszcze { $count } prac.
}
report_missing = Brak pracy: { STRESS($names) }.
report_strangers = Spoza listy uczniów: { STRESS($names) }.
report_reminder = Proszę o oddanie zadania „{ $title }”: { $names }.
report_separator = { "; " }

report_by_pupil = Według uczniów:
report_go = podejście { $go }
report_result = { $go ->
    [0] { $pupil }: { $right } z { $total } dobrze ({ $date }).
   *[other] { $pupil }, podejście { $go }: { $right } z { $total } dobrze ({ $date }).
}
report_missed = Błędy: { $words }.
report_miss_typed = { $word } (wpisano { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, { $go }. raz
}
report_grid_score = { $right } z { $total }
report_grid_legend = · dobrze, ~ prawie, ✗ źle. Numery słów są poniżej.
report_grid_cut = Mieszczą się tylko słowa do nr { $count }.

report_by_word = Według słów, od najczęściej mylonych:
report_word_number = { $number }.{ " " }
report_missed_by = błąd u { $missed } z { $pupils }
report_word = { STRESS($word) }: błąd u { $missed } z { $pupils }.
report_word_typed = { STRESS($word) }: błąd u { $missed } z { $pupils }. Wpisano: { $answers }.
report_answer = { $times ->
    [1] { $typed }
   *[other] { $typed } ({ $times } razy)
}
report_nobody_missed = Bez błędów: { STRESS($words) }.

report_term = Semestr, od najsłabszych wyników
report_revision_title = Powtórzenie
report_pupil = { $pupil }: { $about }
report_pupil_about = { $percent }% dobrych odpowiedzi w pierwszym podejściu{ $count ->
    [1] { "" }
   *[other] , w { $done } z { $count } zadań
}.
report_pupil_absent = Nic nie oddano.
report_keeps_missing = Często myli: { $words }.
report_sender = { $count ->
    [one] Jeden wynik jako { $name }, z { $date }
    [few] { $count } wyniki jako { $name }, od { $date }
   *[many] { $count } wyników jako { $name }, od { $date }
}

report_register_empty = Lista uczniów jest pusta. Wpisz po jednej osobie w wierszu.
report_register_too_large = { $most ->
    [one] Lista uczniów może liczyć najwyżej { $most } osobę.
    [few] Lista uczniów może liczyć najwyżej { $most } osoby.
   *[many] Lista uczniów może liczyć najwyżej { $most } osób.
}
report_register_long_name = Wiersz { $line } listy uczniów ma ponad { $most ->
    [one] { $most } znak
    [few] { $most } znaki
   *[many] { $most } znaków
}. Wpisz po jednej osobie w wierszu.
report_register_unreadable = Nie można odczytać listy uczniów: { $cause }.
report_register_not_text = Lista uczniów nie jest tekstem w UTF-8. Zapisz ją w tym kodowaniu, po
    jednej osobie w wierszu.
report_class_needs_name = { $most ->
    [one] Nadaj klasie nazwę (najwyżej { $most } znak).
    [few] Nadaj klasie nazwę (najwyżej { $most } znaki).
   *[many] Nadaj klasie nazwę (najwyżej { $most } znaków).
}
report_class_name_taken = Klasa o nazwie { $name } już istnieje.
