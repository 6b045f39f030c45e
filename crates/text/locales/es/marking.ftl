marking_slip_accents = revisa los acentos
marking_slip_kana = revisa qué kana van en hiragana y cuáles en katakana
marking_slip_article = falta el artículo
marking_slip_article_and_accents = falta el artículo; revisa también los acentos
marking_slip_forms = faltan algunas formas

marking_wrong_article = El artículo es «{ $article }», no «{ $typed }».
marking_wrong_form = La forma { $number } es «{ $form }», no «{ $typed }».
marking_forms_order = Las formas no están en orden.
marking_all_forms = { $count ->
    [2] Hay que escribir las dos formas, en orden.
   *[other] Hay que escribir las { $count } formas, en orden.
}
marking_final_letter = { $is_final ->
    [yes] Al final de una palabra se escribe «{ $letter }», no «{ $typed }».
   *[no] «{ $typed }» solo va al final de una palabra. Aquí va «{ $letter }».
}
