marking_slip_accents = confira os acentos
marking_slip_kana = confira o que é hiragana e o que é katakana
marking_slip_article = falta o artigo
marking_slip_article_and_accents = falta o artigo, e confira os acentos
marking_slip_forms = faltam algumas formas

marking_wrong_article = O artigo é "{ $article }", não "{ $typed }".
marking_wrong_form = A forma { $number } é "{ $form }", não "{ $typed }".
marking_forms_order = As formas estão fora de ordem.
marking_all_forms = { $count ->
    [2] Escreva as duas formas, na ordem.
   *[other] Escreva as { $count } formas, na ordem.
}
marking_final_letter = { $is_final ->
    [yes] No fim da palavra, usa-se a forma final "{ $letter }", não "{ $typed }".
   *[no] "{ $typed }" só aparece no fim da palavra. Aqui é "{ $letter }".
}
