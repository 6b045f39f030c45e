text_list = { $first }, { $next }
text_list_and = { $first } und { $last }
text_list_or = { $first } oder { $last }
text_sentences = { $first } { $next }
text_date = { $day }.{ $month }.{ $year }
text_days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}

text_language = Deutsch
text_direction = ltr
