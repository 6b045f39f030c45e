marking_slip_accents = Achte auf Akzente und Umlaute
marking_slip_kana = Achte darauf, was Hiragana und was Katakana ist
marking_slip_article = Der Artikel fehlt
marking_slip_article_and_accents = Der Artikel fehlt. Achte auch auf Akzente und Umlaute
marking_slip_forms = Es fehlen noch Formen

marking_wrong_article = Der Artikel ist „{ $article }“, nicht „{ $typed }“.
marking_wrong_form = Die { $number }. Form ist „{ $form }“, nicht „{ $typed }“.
marking_forms_order = Die Formen stehen in der falschen Reihenfolge.
marking_all_forms = { $count ->
    [2] Gefragt sind beide Formen, der Reihe nach.
   *[other] Gefragt sind alle { $count } Formen, der Reihe nach.
}
marking_final_letter = { $is_final ->
    [yes] Am Wortende steht die Endform „{ $letter }“, nicht „{ $typed }“.
   *[no] „{ $typed }“ steht nur am Wortende. Hier kommt „{ $letter }“.
}
