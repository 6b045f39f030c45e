marking_slip_accents = vérifie les accents
marking_slip_kana = vérifie ce qui s’écrit en hiragana ou en katakana
marking_slip_article = il manque l’article
marking_slip_article_and_accents = il manque l’article, et attention aux accents
marking_slip_forms = il manque des formes

marking_wrong_article = L’article est « { $article } », pas « { $typed } ».
marking_wrong_form = La forme { $number } est « { $form } », pas « { $typed } ».
marking_forms_order = Les formes ne sont pas dans le bon ordre.
marking_all_forms = { $count ->
    [2] Il faut les deux formes, dans l’ordre.
   *[other] Il faut les { $count } formes, dans l’ordre.
}
marking_final_letter = { $is_final ->
    [yes] En fin de mot, on écrit « { $letter } », pas « { $typed } ».
   *[no] « { $typed } » ne s’écrit qu’en fin de mot. Ici, c’est « { $letter } ».
}
