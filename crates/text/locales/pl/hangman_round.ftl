hangman_round_category = Kategoria: { $category }
hangman_round_letters = Litery: { $count }
hangman_round_clue = Wskazówka: { $clue }
hangman_round_note = Notatka: { $note }
hangman_round_word = Słowo: { $blanks }
hangman_round_lives = Życia: { $count }
hangman_round_tried = Sprawdzone: { $letters }
hangman_round_points = Punkty: { $count }
hangman_round_found = Trafione { STRESS($letters) }
hangman_round_missed = Pudła { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = Nie wiesz? Klawisz ? da wskazówkę.

hangman_round_letter_prompt = Twoja litera
hangman_round_solve_argument = SŁOWO
hangman_round_hit = { $count ->
    [one] Tak, „{ $letter }” jest na miejscu { $positions }.
    [few] Tak, „{ $letter }” jest na miejscach { $positions }.
   *[many] Tak, „{ $letter }” jest na miejscach { $positions }.
}
hangman_round_miss = W tym słowie nie ma „{ $letter }”.
hangman_round_wrong_word = Nie, to nie „{ $word }”.
hangman_round_clue_bought = Wskazówka za połowę punktów z tej rundy.
hangman_round_letter_bought = { $count ->
    [one] Za jedno życie: „{ $letter }” jest na miejscu { $positions }.
    [few] Za jedno życie: „{ $letter }” jest na miejscach { $positions }.
   *[many] Za jedno życie: „{ $letter }” jest na miejscach { $positions }.
}
hangman_round_won = Brawo! To { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points } pkt
hangman_round_lost = Koniec gry. Szukane słowo to { $word }.
hangman_round_word_was = Szukane słowo to { $word }.

hangman_round_typed_nothing = Nic nie wpisano.
hangman_round_not_a_letter = To nie jest litera.
hangman_round_more_than_a_letter = To więcej niż jedna litera.
hangman_round_wrong_length = { $typed ->
    [one] Twoje słowo ma { $typed } literę, a szukane ma { $blanks }.
    [few] Twoje słowo ma { $typed } litery, a szukane ma { $blanks }.
   *[many] Twoje słowo ma { $typed } liter, a szukane ma { $blanks }.
}
hangman_round_try_a_letter = Wpisz jedną literę albo /solve SŁOWO.
    .page = Wybierz jedną literę albo naciśnij „Rozwiąż”.
hangman_round_letter_again = Litera „{ $letter }” już była. Wybierz inną.
hangman_round_word_again = Słowo „{ $word }” już było.
hangman_round_other_script = Znak „{ $letter }” jest z innego alfabetu niż to słowo. Sprawdź
    klawiaturę.
hangman_round_solve_needs_word = Po poleceniu wpisz całe słowo, np. /solve kot.
    .page = Wpisz całe słowo, żeby je odgadnąć.
hangman_round_no_clue = Wskazówka nie jest odkryta. Wpisz /hint.
    .page = Wskazówka nie jest odkryta. Naciśnij „Podpowiedź”.
hangman_round_last_life = Podpowiedź zabrałaby ci ostatnie życie. Dasz radę!
hangman_round_last_letter = Została tylko jedna litera. Odgadnij ją samodzielnie!

hangman_round_miss_words = nie, n, nie ma, brak, 0, -
hangman_round_length_prompt = Ile liter?
hangman_round_length_advice = Wpisz liczbę liter, np. 5, albo 3 4 dla dwóch słów.
hangman_round_length_refused = Podaj liczbę od 1 do { $most } albo osobną liczbę dla każdego
    słowa, np. 3 4.
hangman_round_length_taken = Licz miejsca od 1, tylko litery.
hangman_round_positions_prompt = Czy jest „{ $letter }”? (miejsca albo „nie”)
    .page = Czy jest „{ $letter }”?
hangman_round_positions_advice = Podaj miejsca, np. 2 5, albo odpowiedz „nie”.
hangman_round_positions_refused = Podaj miejsca litery „{ $letter }”, od 1 do { $last }, albo
    odpowiedz „nie”.
hangman_round_position_taken = Na miejscu { $position } nie może być „{ $letter }”, bo według
    ciebie jest tam „{ $other }”.
hangman_round_i_guessed = { $count ->
    [0] Zgaduję „{ $letter }”: pudło.
    [one] Zgaduję „{ $letter }”: jest na miejscu { $positions }.
    [few] Zgaduję „{ $letter }”: jest na miejscach { $positions }.
   *[many] Zgaduję „{ $letter }”: jest na miejscach { $positions }.
}
hangman_round_by_spelling = Nie pasuje żadne znane mi słowo, więc kieruję się pisownią.
hangman_round_i_won = Już wiem: { $word }!
hangman_round_i_lost = Wygrywasz ze mną!
hangman_round_word_prompt = Co to było za słowo?
hangman_round_word_length_clash = { $length ->
    [one] To słowo ma { $length } literę, a miało mieć { $said }. Enter zachowa twój sekret.
    [few] To słowo ma { $length } litery, a miało mieć { $said }. Enter zachowa twój sekret.
   *[many] To słowo ma { $length } liter, a miało mieć { $said }. Enter zachowa twój sekret.
}
hangman_round_word_clash = { $count ->
    [0] To niemożliwe, bo według ciebie nie ma tam „{ $letter }”.
    [one] To niemożliwe, bo według ciebie „{ $letter }” jest na miejscu { $positions }.
    [few] To niemożliwe, bo według ciebie „{ $letter }” jest na miejscach { $positions }.
   *[many] To niemożliwe, bo według ciebie „{ $letter }” jest na miejscach { $positions }.
}
hangman_round_word_kept = Niech to zostanie sekretem. Dobra gra!
hangman_round_word_fits = Wszystko się zgadza. Dobra gra!
hangman_round_answer_taken_back = Cofnięto odpowiedź o literze „{ $letter }”.
hangman_round_length_taken_back = Cofnięto liczbę liter.

hangman_round_share_won = Wygrana, życia: { $left } z { $lives }{ $hints ->
    [0] { "" }
    [one] , z { $hints } podpowiedzią
    [few] , z { $hints } podpowiedziami
   *[many] , z { $hints } podpowiedziami
}
hangman_round_share_lost = Przegrana po { $turns ->
    [one] { $turns } ruchu
    [few] { $turns } ruchach
   *[many] { $turns } ruchach
}{ $hints ->
    [0] { "" }
    [one] , z { $hints } podpowiedzią
    [few] , z { $hints } podpowiedziami
   *[many] , z { $hints } podpowiedziami
}
hangman_round_share_given_up = Runda poddana
hangman_round_share_unfinished = Runda niedokończona

hangman_round_score = Wynik: { $first } – { $first_points }, { $second } – { $second_points }.
hangman_round_turn_to_come = { STRESS($score) } { $name } ma jeszcze swoją kolejkę.
hangman_round_match_drawn = { $turns ->
    [one] Po { $turns } kolejce mecz kończy się remisem, { $points } do { $points }.
    [few] Po { $turns } kolejkach mecz kończy się remisem, { $points } do { $points }.
   *[many] Po { $turns } kolejkach mecz kończy się remisem, { $points } do { $points }.
}
hangman_round_match_won = { $turns ->
    [one] Po { $turns } kolejce { $name } wygrywa mecz { $most } do { $fewest }!
    [few] Po { $turns } kolejkach { $name } wygrywa mecz { $most } do { $fewest }!
   *[many] Po { $turns } kolejkach { $name } wygrywa mecz { $most } do { $fewest }!
}
