## Lists, dates, and one sentence after another

text_list = { $first }, { $next }
text_list_and = { $first } and { $last }
text_list_or = { $first } or { $last }
text_sentences = { $first } { $next }
text_date = { $year }-{ $month }-{ $day }
text_days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## The language itself

# Its own name for itself, with a capital.
text_language = English
# ltr, or rtl.
text_direction = ltr
