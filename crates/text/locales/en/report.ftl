## Finding result codes

report_unreadable_file = { $file } cannot be read: { $cause }.
report_file_too_large = { $file } is over the limit of { $most } MiB. Split it up.
report_file_too_large_unpacked = { $file } is over the limit of { $most } MiB once unpacked. Split it up.
report_too_many = With { $file }, there is more than one report can hold: { $codes } codes, { $homeworks }
    homeworks, { $answers } answers or { $most } MiB. Take fewer at a time.
report_no_code = There is no result code in { $file }. A code starts with GW1-.
report_more_problems = And { $count } more like these.
# A $place is a file's name, or this.
report_place = { $file }, line { $line }
report_code_cut_short = The code { $start }… in { $place } is damaged: it is cut short.
report_code_altered = The code { $start }… in { $place } is damaged: a part is missing or altered.
report_code_too_large = The code { $start }… in { $place } is over the limit of 1 MiB once unpacked.
report_code_later_version = The code { $start }… in { $place } is from a later version of Guesswork.
    Update Guesswork, or ask the pupil to use your copy.
report_ask_named_pupil = It seems to be from { $pupil }: ask for the whole code again.
report_ask_pupil = Ask the pupil for the whole code again.
report_added = { $count ->
    [one] Added { $count } result.
   *[other] Added { $count } results.
}
report_here_already = { $count ->
    [one] { $count } was here already.
   *[other] { $count } were here already.
}

## One homework's results

report_numbered_title = { $title } ({ $number })
# $about is homework_about.
report_about = { $pupils ->
    [one] { $about }. { $pupils } pupil, with { $percent }% right at their first go.
   *[other] { $about }. { $pupils } pupils, with { $percent }% right at their first go.
}
report_no_results = { $about }. No results yet.
report_missing_count = { $count } still to come.
report_missing = Not handed in: { STRESS($names) }.
report_strangers = Not on the register: { STRESS($names) }.
report_reminder = Please hand in { $title }: { $names }.
# It parts words and answers, which may have commas of their own.
report_separator = { "; " }

## By pupil. $go is 0 for a pupil's first and only one

report_by_pupil = By pupil:
report_go = go { $go }
report_result = { $go ->
    [0] { $pupil }: { $right } of { $total } right on { $date }.
   *[other] { $pupil }, go { $go }: { $right } of { $total } right on { $date }.
}
report_missed = Missed: { $words }.
report_miss_typed = { $word } (typed { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, go { $go }
}
report_grid_score = { $right } of { $total }
report_grid_legend = · right, ~ nearly, ✗ wrong. The words are numbered below.
report_grid_cut = Only the first { $count } fit.

## By word

report_by_word = By word, the most missed first:
report_word_number = { $number }.{ " " }
report_missed_by = missed by { $missed } of { $pupils }
report_word = { STRESS($word) }: missed by { $missed } of { $pupils }.
report_word_typed = { STRESS($word) }: missed by { $missed } of { $pupils }. Typed: { $answers }.
report_answer = { $times ->
    [1] { $typed }
   *[other] { $typed } ({ $times } times)
}
report_nobody_missed = Nobody missed: { STRESS($words) }.

## The term

report_term = The term, the weakest first
report_revision_title = Revision
# $about is one of the next two.
report_pupil = { $pupil }: { $about }
report_pupil_about = { $count ->
    [one] { $percent }% right at the first go.
   *[other] { $percent }% right at the first go, in { $done } of { $count } homeworks.
}
report_pupil_absent = Nothing handed in.
report_keeps_missing = Keeps missing: { $words }.
# What came under one name from one device.
report_sender = { $count ->
    [one] One result as { $name }, on { $date }
   *[other] { $count } results as { $name }, from { $date } on
}

## The register

report_register_empty = The register has no names. Give one name on each line.
report_register_too_large = A register can have at most { $most } names.
report_register_long_name = Line { $line } of the register has over { $most } characters. Give one name
    on each line.
report_register_unreadable = The register cannot be read: { $cause }.
report_register_not_text = The register is not UTF-8 text. Save it as that, with one name on each line.
report_class_needs_name = Give the class a name, of at most { $most } characters.
report_class_name_taken = There is a class called { $name } already.
