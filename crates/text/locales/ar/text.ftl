text_list = { $first }، { $next }
text_list_and = { $first } و{ $last }
text_list_or = { $first } أو { $last }
text_sentences = { $first } { $next }
text_date = { $day }/{ $month }/{ $year }
text_days = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}

text_language = العربية
text_direction = rtl
