paper_too_many_words = Drucken lassen sich höchstens { $most } Wörter. { homework_choose_fewer }
paper_name = Name
paper_date = Datum
paper_key = Lösungsblatt
paper_forms = ({ $count } Formen)

paper_test = Test
paper_test_read_out = Lesen Sie jedes Wort ohne Hinweis vom Lösungsblatt vor.
paper_test_task_dictation = Schreibe jedes Wort auf, das du hörst.
paper_test_task_clues = Schreibe zu jedem Hinweis das passende Wort.
paper_test_listen = Hör zu
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } von { $total }

paper_cards = Karten
paper_cards_backs = Rückseiten
paper_cards_advice = Beidseitig drucken, über die lange Kante wenden und an den Linien schneiden.
paper_cards_too_long = Weggelassen: { $word }. Der Text ist zu lang für eine Karte.

paper_search = { $count ->
    [1] Wortgitter
   *[other] Wortgitter { $number } von { $count }
}
paper_search_key = { $count ->
    [1] Lösungsblatt
   *[other] Lösungsblatt { $number } von { $count }
}
paper_search_task = Finde jedes Wort einmal: waagerecht, senkrecht oder schräg. Leerzeichen fallen
    weg.
paper_search_letters = Buchstaben
paper_search_lines = Eine Linie durch jedes Wort
paper_search_nothing_fits = Keines dieser Wörter passt in ein Wortgitter. Möglich sind 2 bis
    { $most } Buchstaben.
paper_search_one_letter = Weggelassen: { $word }. Das Wort hat nur einen Buchstaben.
paper_search_same_letters = Weggelassen: { $word }. Ein anderes Wort hat dieselben Buchstaben.
paper_search_too_long = Weggelassen: { $word }. Das Wort hat mehr als { $most } Buchstaben.
paper_search_no_place = Weggelassen: { $word }. Das Wort ließ sich nicht genau einmal verstecken,
    weil es in einem anderen steckt oder keinen Platz hat.
