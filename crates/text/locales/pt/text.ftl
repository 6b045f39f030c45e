text_list = { $first }, { $next }
text_list_and = { $first } e { $last }
text_list_or = { $first } ou { $last }
text_sentences = { $first } { $next }
text_date = { $day }/{ $month }/{ $year }
text_days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}

text_language = Português
text_direction = ltr
