text_list = { $first }, { $next }
text_list_and = { $first } y { $last }
text_list_or = { $first } o { $last }
text_sentences = { $first } { $next }
text_date = { $day }/{ $month }/{ $year }
text_days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}

text_language = Español
text_direction = ltr
