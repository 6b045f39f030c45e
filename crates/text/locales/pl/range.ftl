range_rule_reverse = { $noun ->
    [letter] Wybierz w myślach literę z podanego zakresu, a ja ją odgadnę.
   *[number] Wybierz w myślach liczbę z podanego zakresu, a ja ją odgadnę.
}
range_rule_reverse_liar = Możesz raz skłamać co do kierunku, ale nigdy wtedy, gdy trafię.
range_rule_reverse_answers = Po każdej próbie powiedz, gdzie jest twoja { $noun ->
    [letter] litera
   *[number] liczba
}. Wystarczy pierwsza litera odpowiedzi.
    .page = { $noun ->
        [letter] Po każdej próbie powiedz, gdzie jest twoja litera.
       *[number] Po każdej próbie powiedz, gdzie jest twoja liczba.
    }
range_rule_undo = Wpisz /undo, by cofnąć odpowiedź.
    .page = Naciśnij „Cofnij”, by wycofać odpowiedź.
range_rule_liar = Raz mogę skłamać i wskazać zły kierunek. Trafienie zawsze wygrywa, a { $noun ->
    [letter] litera
   *[number] liczba
} odpada, gdy przeczą jej dwie odpowiedzi.
range_rule_liar_repeat = Możesz powtórzyć próbę, by sprawdzić odpowiedź.
range_rule_evil = Tryb Chochlik: moja { $noun ->
    [letter] litera
   *[number] liczba
} ciągle ucieka, ale { $liar ->
    [yes] kłamię najwyżej raz
   *[no] nigdy nie kłamię
}. Złap ją!

range_typed_nothing = Nic nie wpisano.
range_not_a_number = To nie jest liczba.
range_not_whole = To nie jest liczba całkowita.
range_out_of_range = To poza zakresem.
range_pick_number = Wybierz liczbę od 1 do { $top }.
range_several_letters = To więcej niż jedna litera.
range_not_a_letter = Tego nie ma w moim alfabecie.
range_pick_letter = Wybierz jedną literę od a do z, bez polskich znaków.
range_already_tried = „{ $guess }” już było. Wybierz coś innego.

range_guess_prompt = Próba { $number }
range_number_verdict = { $answer ->
    [low] Za mało!
    [high] Za dużo!
   *[wrong] To nie moja liczba.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } Moja jest większa niż { $guess }.
    [high] { STRESS($verdict) } Moja jest mniejsza niż { $guess }.
    [wrong] { STRESS($verdict) } { $guess } odpada.
   *[right] Tak, { $guess }!
}
range_letter_verdict = { $answer ->
    [low] Ta litera jest przed moją.
   *[high] Ta litera jest po mojej.
}
range_letter_reply = { $answer ->
    [low] Twój wybór: { $guess }. { STRESS($verdict) }
    [high] Twój wybór: { $guess }. { STRESS($verdict) }
   *[other] Twój wybór: { $guess }.
}
range_ruled_out_before = Rada: ta możliwość odpadła już wcześniej.
range_won = { $count ->
    [one] Brawo! Udało ci się w { $count } próbie.
    [few] Brawo! Udało ci się w { $count } próbach.
   *[many] Brawo! Udało ci się w { $count } próbach.
}
range_lost = Koniec prób. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] Szukana litera to { $secret }.
   *[number] Szukana liczba to { $secret }.
}
range_hint = Wybierz { $guess }: { $why ->
    [last] nic innego nie zostało.
    [any] to ruch dobry jak każdy inny.
    [middle] to środek tego, co zostało.
    [safe] wygrana pozostanie pewna, nawet jeśli kłamię.
   *[unsure] wygrana nie jest już pewna, ale to byłby mój ruch.
} Ta runda nie liczy się już do rekordów.

range_no_lie = Tym razem nie było kłamstwa.
range_my_lie = Kłamstwem była odpowiedź nr { $number }: moja { $answer ->
    [high] { $noun ->
        [letter] litera nie jest przed „{ $guess }”.
       *[number] liczba nie jest mniejsza niż { $guess }.
    }
   *[low] { $noun ->
        [letter] litera nie jest po „{ $guess }”.
       *[number] liczba nie jest większa niż { $guess }.
    }
}
range_your_lie = Kłamstwem była odpowiedź nr { $number }: twoja { $answer ->
    [high] { $noun ->
        [letter] litera nie jest przed „{ $guess }”.
       *[number] liczba nie jest mniejsza niż { $guess }.
    }
   *[low] { $noun ->
        [letter] litera nie jest po „{ $guess }”.
       *[number] liczba nie jest większa niż { $guess }.
    }
}

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] wcześniej, w, wczesniej, przed, niżej, nizej, <, -
       *[number] mniej, m, mniejsza, niżej, nizej, za dużo, za duzo, <, -
    }
    [low] { $noun ->
        [letter] później, p, pozniej, po, dalej, wyżej, wyzej, >, +
       *[number] więcej, w, wiecej, większa, wieksza, wyżej, wyzej, za mało, za malo, >, +
    }
    [wrong] nie, n, pudło, pudlo
   *[right] tak, t, y, yes, dobrze, trafione, =
}
range_is_it = Czy to { $guess }? ({ $answers })
    .page = Czy to { $guess }?
range_unknown_answer = Wybierz jedną z odpowiedzi: { $answers }.
range_i_guessed = Zgaduję { $guess }: { $noun ->
    [letter] { $answer ->
        [high] twoja litera jest przed „{ $guess }”.
        [low] twoja litera jest po „{ $guess }”.
        [wrong] twoja litera to nie „{ $guess }”.
       *[right] twoja litera to „{ $guess }”.
    }
   *[number] { $answer ->
        [high] twoja liczba jest mniejsza niż { $guess }.
        [low] twoja liczba jest większa niż { $guess }.
        [wrong] twoja liczba to nie { $guess }.
       *[right] twoja liczba to { $guess }.
    }
}
range_i_guessed_doubting = Zgaduję { $guess }: mówisz, że { $answer ->
    [high] { $noun ->
        [letter] twoja litera jest przed „{ $guess }”.
       *[number] twoja liczba jest mniejsza niż { $guess }.
    }
   *[low] { $noun ->
        [letter] twoja litera jest po „{ $guess }”.
       *[number] twoja liczba jest większa niż { $guess }.
    }
}
range_i_won = { $count ->
    [one] Udało mi się w { $count } próbie!
    [few] Udało mi się w { $count } próbach!
   *[many] Udało mi się w { $count } próbach!
}
range_i_lost = Nie mam już prób. Wygrywasz!
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] „wcześniej niż { $guess }”
       *[number] „mniej niż { $guess }”
    }
    [low] { $noun ->
        [letter] „później niż { $guess }”
       *[number] „więcej niż { $guess }”
    }
    [wrong] „nie { $guess }”
   *[right] „{ $guess }”
}
range_clash_with_answer = Odpowiedź { $quoted } nie może być prawdą, bo według ciebie { $answer ->
    [high] { $noun ->
        [letter] litera jest przed „{ $guess }”.
       *[number] liczba jest mniejsza niż { $guess }.
    }
    [low] { $noun ->
        [letter] litera jest po „{ $guess }”.
       *[number] liczba jest większa niż { $guess }.
    }
   *[wrong] wszystkie inne już odpadły.
}
range_clash_with_range = Odpowiedź { $quoted } nie może być prawdą, bo zakres jest od { $first }
    do { $last }.
range_second_lie = To niemożliwe nawet z jednym kłamstwem: żadna { $noun ->
    [letter] litera
   *[number] liczba
} od { $first } do { $last } nie pasuje do odpowiedzi { $quoted }.
range_answer_again = Odpowiedz jeszcze raz albo wpisz /undo.
    .page = Odpowiedz jeszcze raz albo naciśnij „Cofnij”.
range_taken_back = Cofnięto: { $quoted }.
range_nothing_to_undo = Nie ma odpowiedzi do cofnięcia.
range_no_hints_in_reverse = Tu nie ma podpowiedzi: to ty znasz sekret!
range_start_afresh = Dobrze, zacznijmy od nowa.

range_span = od { $first } do { $last }
range_only = tylko { $value }
range_count = ({ $noun ->
    [letter] { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
   *[number] { $count ->
        [one] { $count } liczba
        [few] { $count } liczby
       *[many] { $count } liczb
    }
})
range_possible = { $detail ->
    [count] Możliwe: { STRESS($values) } { STRESS($count) }
    [tried] Możliwe: { STRESS($values) }, ale nie { $tried }
   *[none] Możliwe: { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, nie { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Możliwe: { STRESS($trusted) }, jeśli wszystkie odpowiedzi były
    prawdziwe; { STRESS($doubted) }, jeśli jedna była kłamstwem
range_possible_after_lie = Możliwe: { STRESS($doubted) }, bo kłamstwo już padło
range_plain_state = { $count ->
    [one] { $possible }. Została { $count } próba.
    [few] { $possible }. Zostały { $count } próby.
   *[many] { $possible }. Zostało { $count } prób.
}

range_tries_left = { $count ->
    [one] Została { $count } próba
    [few] Zostały { $count } próby
   *[many] Zostało { $count } prób
}
range_key_lie_told = Kłamstwo już było: reszta to prawda.
range_key_possible = Możliwe: { STRESS($values) }
range_key_trusted = Bez kłamstwa: { STRESS($values) }
range_key_doubted = Z kłamstwem: { STRESS($values) }
range_zoomed_in = zbliżenie
range_lie_mark = fałsz!
range_last_round = { $narrow ->
    [yes] Ost.:
   *[no] Ostatnio:
}
range_last_secret = Sekret: { $secret }

range_share_level = Poziom { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
   *[number] { $count ->
        [one] { $count } liczba
        [few] { $count } liczby
       *[many] { $count } liczb
    }
}
range_share_won = { $extra ->
    [hint] { $puzzle }: wygrana, próby: { $guesses } z { $tries }, z podpowiedzią
    [skill] { $puzzle }: wygrana, próby: { $guesses } z { $tries }, spryt { $skill }
   *[none] { $puzzle }: wygrana, próby: { $guesses } z { $tries }
}
range_share_lost = { $puzzle }: bez trafienia w { $tries ->
    [one] { $tries } próbie
    [few] { $tries } próbach
   *[many] { $tries } próbach
}{ $extra ->
    [hint] , z podpowiedzią
    [skill] , spryt { $skill }
   *[none] { "" }
}
range_share_given_up = { $puzzle }: runda poddana
range_share_unfinished = { $puzzle }: runda niedokończona
