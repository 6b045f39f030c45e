## Why an answer is only nearly right. Each follows a colon.

marking_slip_accents = check the accents
marking_slip_kana = check which kana are hiragana and which katakana
marking_slip_article = the article is missing
marking_slip_article_and_accents = the article is missing, and check the accents
marking_slip_forms = some of the forms are missing

## Why an answer is wrong, where its letters alone would not say

marking_wrong_article = The article is "{ $article }", not "{ $typed }".
marking_wrong_form = Form { $number } is "{ $form }", not "{ $typed }".
marking_forms_order = The forms are in the wrong order.
marking_all_forms = { $count ->
    [2] Both forms are asked for, in order.
   *[other] All { $count } forms are asked for, in order.
}
marking_final_letter = { $is_final ->
    [yes] A word ends with the final form "{ $letter }", not "{ $typed }".
   *[no] Only the end of a word has "{ $typed }". Here it is "{ $letter }".
}
