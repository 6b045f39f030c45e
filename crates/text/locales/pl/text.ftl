text_list = { $first }, { $next }
text_list_and = { $first } i { $last }
text_list_or = { $first } lub { $last }
text_sentences = { $first } { $next }
text_date = { $day }.{ $month }.{ $year }
text_days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
   *[many] { $count } dni
}

text_language = Polski
text_direction = ltr
