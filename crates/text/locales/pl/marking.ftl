marking_slip_accents = sprawdź znaki nad i pod literami
marking_slip_kana = sprawdź, gdzie jest hiragana, a gdzie katakana
marking_slip_article = brakuje rodzajnika
marking_slip_article_and_accents = brakuje rodzajnika; sprawdź też znaki nad i pod literami
marking_slip_forms = brakuje niektórych form

marking_wrong_article = Rodzajnik to „{ $article }”, a nie „{ $typed }”.
marking_wrong_form = Forma nr { $number } to „{ $form }”, a nie „{ $typed }”.
marking_forms_order = Formy są w złej kolejności.
marking_all_forms = { $count ->
    [2] Trzeba podać po kolei obie formy.
    [one] Trzeba podać po kolei { $count } formę.
    [few] Trzeba podać po kolei wszystkie { $count } formy.
   *[many] Trzeba podać po kolei wszystkie { $count } form.
}
marking_final_letter = { $is_final ->
    [yes] Na końcu słowa pisze się „{ $letter }”, a nie „{ $typed }”.
   *[no] „{ $typed }” pisze się tylko na końcu słowa. Tutaj ma być „{ $letter }”.
}
