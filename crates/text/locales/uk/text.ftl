text_list = { $first }, { $next }
text_list_and = { $first } та { $last }
text_list_or = { $first } чи { $last }
text_sentences = { $first } { $next }
text_date = { $day }.{ $month }.{ $year }
text_days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}

text_language = Українська
text_direction = ltr
