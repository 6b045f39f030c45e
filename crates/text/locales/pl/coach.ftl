coach_percent = { $percent }%
coach_about_percent = ok. { $percent }%
coach_over_99 = ponad 99%
coach_under_1 = niespełna 1%
coach_chance_with_cases = { $chance } ({ $wins } z { $of })

coach_title = Okiem trenera:
coach_hit_in_one = Trafienie za pierwszym razem, i to spośród { $count } { $noun ->
    [letter] liter
    [word] słów
   *[number] liczb
}. Ale szczęście!
coach_turning_point = Najważniejszy był ruch { $number } ({ $guess ->
    [hint] podpowiedź
    [giving_up] poddanie się
   *[other] { $guess }
}): { $slight ->
    [yes] twoja szansa trochę spadła
   *[no] twoja szansa spadła z { $before } do { $after }
}. Lepszy wybór: { $best ->
    [between] dowolna od { $best } do { $last }
    [letter] każda nowa litera
    [number] każda nowa liczba
   *[other] { $best }
}.
coach_unlucky = Pechowa przegrana: żaden ruch nie zmniejszył twojej szansy.
coach_perfect = Gra idealna: same najlepsze ruchy.
coach_well_played = Dobra gra: żaden ruch nie zmniejszył twojej szansy.
coach_well_played_by = Dobra gra: żaden ruch nie zmniejszył twojej szansy, a wybór najbardziej
    zawęziło sprawdzenie: { $guesses }.
coach_well_played_often = Dobra gra: żaden ruch nie zmniejszył twojej szansy, a { $count } z nich
    { $count ->
    [one] zawęził
    [few] zawęziły
   *[many] zawęziło
} wybór najbardziej, jak się dało.
coach_also_fitted = Przed { $guess ->
    [hint] podpowiedzią
    [giving_up] poddaniem się
   *[other] ruchem { $guess }
} { $count ->
    [one] pasowało
    [few] pasowały
   *[many] pasowały
} też: { $words }.
coach_skill_label = Spryt:
coach_skill = { STRESS($label) } { $skill } na 100.
coach_luck_label = Szczęście:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = dopisało. Trafienie, choć do wyboru { $count ->
    [one] była
    [few] były
   *[many] było
} jeszcze { $noun ->
    [letter] { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
    [word] { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
   *[number] { $count ->
        [one] { $count } liczba
        [few] { $count } liczby
       *[many] { $count } liczb
    }
}.
coach_luck_good = dopisało. Wygrana przy szansie { $chance }.
coach_luck_not_needed = nie było potrzebne.
coach_luck_no_help = { $guess ->
    [hint] nie mogło już pomóc po podpowiedzi.
    [giving_up] nie mogło już pomóc po poddaniu się.
   *[other] nie mogło już pomóc po ruchu { $guess }.
}
coach_luck_none = nie dopisało. Szansa w ostatnim ruchu: { $chance }.

coach_verdict = { $with_count ->
    [yes] Do wyboru { $noun ->
        [letter] { $count ->
            [one] { $count } litera
            [few] { $count } litery
           *[many] { $count } liter
        }
        [word] { $count ->
            [one] { $count } słowo
            [few] { $count } słowa
           *[many] { $count } słów
        }
       *[number] { $count ->
            [one] { $count } liczba
            [few] { $count } liczby
           *[many] { $count } liczb
        }
    }:{ " " }
   *[no] { "" }
}{ $guess ->
    [hint] podpowiedź
    [giving_up] poddanie się
   *[other] { $guess }
} { $change ->
    [drops] zmniejsza twoją szansę z { $before } do { $after }. Lepszy wybór: { $best ->
        [between] dowolna od { $best } do { $last }
        [letter] każda nowa litera
        [number] każda nowa liczba
       *[other] { $best }
    }.
    [lifts] zwiększa twoją szansę z { $before } do { $after }. To lepiej niż { $best }.
   *[keeps] utrzymuje twoją szansę: { $after }.
}
coach_narrows_most = Ten ruch najbardziej zawęża wybór!
coach_best_guess = Lepiej się nie da!
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
    [word] { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
   *[number] { $count ->
        [one] { $count } liczba
        [few] { $count } liczby
       *[many] { $count } liczb
    }
}
coach_count_left = jeszcze { $noun ->
    [letter] { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
    [word] { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
   *[number] { $count ->
        [one] { $count } liczba
        [few] { $count } liczby
       *[many] { $count } liczb
    }
}

coach_column_guess = Próba
coach_column_left = Do wyboru
coach_column_chance = Szansa
coach_column_verdict = Ocena
coach_move = { $name ->
    [hint] podpowiedź
    [giving_up] poddanie się
    [between] dowolna od { $name } do { $last }
    [letter] każda nowa litera
    [number] każda nowa liczba
   *[other] { $name }
}
coach_whole_word = „{ $word }”
coach_remark_better = lepiej: { $best }
coach_remark_narrows_most = ★ zawęża wybór
coach_remark_best = ★ najlepiej
coach_remark_sound = dobrze

coach_halving = Sztuczka to dzielenie na pół: celuj w środek tego, co zostało. Każda odpowiedź
    usuwa połowę, więc z 1000 możliwości po zaledwie 10 próbach zostaje jedna.
coach_no_hints = Gdy słyszysz tylko „tak” albo „nie”, każda nowa próba jest równie dobra. Z
    podpowiedziami można celować w środek i od razu odrzucać połowę.
coach_leaning = Sztuczka to celowanie obok środka: w stronę, po której jest więcej wątpliwości, i
    tym dalej, im mniej masz prób. Tak sprawdzasz stare odpowiedzi i zdobywasz nowe.
coach_estimates = Początkowe szanse poniżej 100% to szacunki, oparte na mojej własnej strategii.
coach_evil = Te szanse dotyczą sekretu, który stoi w miejscu. Mój ucieka, więc wygraną daje tylko
    szansa 100%.
coach_shared_letters = Pomyśl, jakie słowa pasują, i wybierz literę, która jest w wielu z nich.
coach_basis_known = Te szanse mówią, jak często komputer wygrywa na { $sample ->
    [yes] próbce znanych słów
   *[no] znanych słowach
} pasujących do planszy, łącznie z twoim.
coach_basis_category = Te szanse mówią, jak często komputer wygrywa na { $sample ->
    [yes] próbce słów
   *[no] słowach
} z kategorii { $category } pasujących do planszy, łącznie z twoim.
coach_clue_told = Zakładam, że od ostatniej pomyłki znasz już słowo dzięki wskazówce.
coach_clue_ignored = Nie uwzględniają wskazówki.

coach_secret = Sekret: { $secret }.
coach_lie_was = Kłamstwem była odpowiedź nr { $number }.
coach_no_lie = Wszystkie odpowiedzi były prawdziwe.
coach_column_answer = Odpowiedź
coach_answer = { $answer ->
    [right] trafione
    [low] za nisko
    [high] za wysoko
   *[wrong] pudło
}
coach_answer_lie = { $answer }: kłamstwo
coach_told = { $lie ->
    [yes] Moja odpowiedź „{ $answer }” była kłamstwem.
   *[no] Moja odpowiedź: „{ $answer }”.
}
