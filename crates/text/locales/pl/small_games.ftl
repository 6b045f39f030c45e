letter_about = Odgadnij moją literę w pięciu próbach
letter_rules = { $tries ->
    [one] Myślę o literze od a do z, bez polskich znaków. Masz { $tries } próbę.
    [few] Myślę o literze od a do z, bez polskich znaków. Masz { $tries } próby.
   *[many] Myślę o literze od a do z, bez polskich znaków. Masz { $tries } prób.
}
letter_rules_hints = Po każdym pudle powiem, czy twoja litera jest przed moją, czy po niej.

number_about = Od 1 do 10: spróbuj szczęścia
number_rules = { $tries ->
    [one] Myślę o liczbie od 1 do { $top }. Masz { $tries } próbę.
    [few] Myślę o liczbie od 1 do { $top }. Masz { $tries } próby.
   *[many] Myślę o liczbie od 1 do { $top }. Masz { $tries } prób.
}
number_rules_hints = { $hints ->
    [yes] Po każdym pudle powiem, w którą stronę szukać.
   *[no] Mówię tylko, czy to ta liczba, czy nie.
}
number_rules_daily = Dziś wszyscy mają tę samą liczbę.
number_rules_series = Gramy liczba za liczbą, dopóki nie wyjdziesz.
number_new = Mam nową liczbę.
number_think_again = Wymyśl nową liczbę.
number_no_guesses = Nie było żadnej próby.
number_score = Trafione próby: { $right } z { $guesses } ({ $percent },{ $tenth }%).
number_hints = Podpowiedzi
number_hints_off = Nie
number_hints_off_about = tylko trafione albo pudło
number_hints_on = Tak
number_hints_on_about = za mało albo za dużo
number_max = Największa liczba
number_max_question = Do jakiej liczby?
number_tries = Próby
number_tries_question = Ile prób?

level_about = Wspinaj się od 100 do pół miliona
level_rules = Odgadnij moją liczbę, zanim skończą się próby, i wejdź na wyższy poziom.
level_rules_climb = Mówię, w którą stronę szukać. Na każdym poziomie liczb jest więcej. Przejdź
    dziesiąty, a zdobędziesz mistrzostwo.
level_heading = { $tries ->
    [one] Poziom { $level }: 1-{ $top }, { $tries } próba
    [few] Poziom { $level }: 1-{ $top }, { $tries } próby
   *[many] Poziom { $level }: 1-{ $top }, { $tries } prób
}
level_liar_heading = { $tries ->
    [one] Kłamczuch: 1-{ $top }, { $tries } próba
    [few] Kłamczuch: 1-{ $top }, { $tries } próby
   *[many] Kłamczuch: 1-{ $top }, { $tries } prób
}
level_tip = Rada: celuj w środek.
level_welcome_back = Witaj ponownie! Wpisz /continue, by grać od poziomu { $level }.
    .page = Witaj ponownie! Naciśnij „Dalej”, by grać od poziomu { $level }.
level_under_way = Ta runda już trwa. Aby przeskoczyć dalej, uruchom grę z --level { $level }.
    .page = Ta runda już trwa. Aby przeskoczyć dalej, otwórz „Inne sposoby gry” i wybierz poziom
        { $level }.
level_again = Powtórzyć ten poziom?
level_next = Idziemy na następny poziom?
level_mastery = Mistrzostwo! Udało ci się znaleźć jedną liczbę spośród pół miliona.
level_last = To był ostatni poziom: większy nie zmieści się w 64 bitach!
level_reached = Osiągnięty poziom: { $level }
level_found = { $count ->
    [0] Odgadnięte liczby: brak
   *[other] Odgadnięte liczby: { $numbers }
}
level_label = Poziom
level_question = Od którego poziomu zacząć?

letter_title = Zgadnij literę
number_title = Zgadnij liczbę
level_title = Coraz wyżej
hangman_title = Wisielec
