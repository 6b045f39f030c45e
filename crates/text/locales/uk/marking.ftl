marking_slip_accents = перевір значки над літерами
marking_slip_kana = перевір, де хірагана, а де катакана
marking_slip_article = бракує артикля
marking_slip_article_and_accents = бракує артикля, а ще перевір значки над літерами
marking_slip_forms = бракує деяких форм

marking_wrong_article = Тут артикль «{ $article }», а не «{ $typed }».
marking_wrong_form = Форма { $number } — «{ $form }», а не «{ $typed }».
marking_forms_order = Форми стоять не в тому порядку.
marking_all_forms = { $count ->
    [2] Потрібні обидві форми, по порядку.
   *[other] Потрібні всі форми ({ $count }), по порядку.
}
marking_final_letter = { $is_final ->
    [yes] Наприкінці слова пишемо кінцеву форму «{ $letter }», а не «{ $typed }».
   *[no] «{ $typed }» буває лише наприкінці слова. Тут має бути «{ $letter }».
}
