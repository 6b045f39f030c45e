paper_too_many_words = { $most ->
    [one] Wydruk mieści najwyżej { $most } słowo. { homework_choose_fewer }
    [few] Wydruk mieści najwyżej { $most } słowa. { homework_choose_fewer }
   *[many] Wydruk mieści najwyżej { $most } słów. { homework_choose_fewer }
}
paper_name = Imię i nazwisko
paper_date = Data
paper_key = Klucz odpowiedzi
paper_forms = { $count ->
    [one] ({ $count } forma)
    [few] ({ $count } formy)
   *[many] ({ $count } form)
}

paper_test = Test
paper_test_read_out = Słowa bez wskazówek należy odczytać na głos z klucza.
paper_test_task_dictation = Zapisz każde słowo, które usłyszysz.
paper_test_task_clues = Do każdej wskazówki dopisz słowo.
paper_test_listen = Posłuchaj
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } z { $total }

paper_cards = Fiszki
paper_cards_backs = Druga strona
paper_cards_advice = Wydrukuj dwustronnie, z odwracaniem wzdłuż długiej krawędzi, i potnij wzdłuż
    linii.
paper_cards_too_long = Pominięto „{ $word }”: tekst nie mieści się na fiszce.

paper_search = { $count ->
    [1] Wykreślanka
   *[other] Wykreślanka { $number } z { $count }
}
paper_search_key = { $count ->
    [1] Klucz odpowiedzi
   *[other] Klucz odpowiedzi { $number } z { $count }
}
paper_search_task = Znajdź każde słowo raz: poziomo, pionowo lub po skosie. Spacje są pominięte.
paper_search_letters = Litery
paper_search_lines = Linia przez każde słowo
paper_search_nothing_fits = Żadne z tych słów nie pasuje do wykreślanki: słowo musi mieć od 2 do
    { $most } liter.
paper_search_one_letter = Pominięto „{ $word }”: ma tylko jedną literę.
paper_search_same_letters = Pominięto „{ $word }”: ma te same litery co inne słowo.
paper_search_too_long = { $most ->
    [one] Pominięto „{ $word }”: ma więcej niż { $most } literę.
    [few] Pominięto „{ $word }”: ma więcej niż { $most } litery.
   *[many] Pominięto „{ $word }”: ma więcej niż { $most } liter.
}
paper_search_no_place = Pominięto „{ $word }”: nie dało się go ukryć dokładnie raz, bo jest
    częścią innego słowa albo zabrakło miejsca.
