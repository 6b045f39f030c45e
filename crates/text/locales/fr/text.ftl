text_list = { $first }, { $next }
text_list_and = { $first } et { $last }
text_list_or = { $first } ou { $last }
text_sentences = { $first } { $next }
text_date = { $day }/{ $month }/{ $year }
text_days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}

text_language = Français
text_direction = ltr
