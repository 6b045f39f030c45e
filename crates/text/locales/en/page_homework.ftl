## The menu

page_homework_title = Homework
page_homework_for_teachers = For teachers
page_homework_set = Set homework
page_homework_set_about = As a link, a QR code or a file
page_homework_results = Results
page_homework_results_about = See who needs help with what
page_homework_paper = Print
page_homework_paper_about = Tests, cards and word searches
page_homework_guide = Guide
page_homework_guide_about = How it all works, on one page
page_homework_for_pupils = For pupils
page_homework_link = A homework link
page_homework_link_example = Paste it here
page_homework_open = Open
page_homework_begun = Work you began here
page_homework_find = Find
page_homework_go_on = Go on
page_homework_show_code = Show code
page_homework_maybe_cut =
    If a link to your homework brought you here, it was cut short. Ask your teacher for all of it.
page_homework_none_begun = This device has no homework under that name.

## Choosing words

page_homework_words = Words
page_homework_source = From a list or a pack
page_homework_choose = Choose…
page_homework_your_lists = Your lists
page_homework_packs = Packs
page_homework_open_file = Open a file
page_homework_paste_words = Or paste them, one to a line
page_homework_reading = Language, direction and columns
page_homework_only_sections = Only these sections
page_homework_title_label = Title
page_homework_default_title = This week’s words
page_homework_words_example = el gato = cat{ "\u000A" }el perro = dog
page_homework_tick_all = All
page_homework_tick_none = None
page_homework_chosen = { $count } of { $total } chosen

## Setting it

page_homework_how = How
page_homework_ask = Ask for each word
page_homework_ask_recall = From its clue
page_homework_ask_recall_about = Pupils see the clue, and type the word.
page_homework_ask_spell = As spelling
page_homework_ask_spell_about = Pupils hear the word, or have a look at it, and then type it.
page_homework_ask_hangman = As hangman
page_homework_ask_hangman_about = Pupils find the word letter by letter.
page_homework_kind = Kind
page_homework_learn = Learn
page_homework_learn_about = Pupils meet each word, pick it and build it, and then type it.
page_homework_practice = Practise
page_homework_practice_about = There are hints, and a missed word comes back until it is right.
page_homework_test = Test
page_homework_test_about =
    Each word comes once, shuffled, with no hints and with verdicts at the end.
page_homework_marking = Marking
page_homework_gentle = Gentle
page_homework_gentle_about =
    Capitals do not count. A missing accent or article earns no mark, and shows as nearly right.
page_homework_strict = Strict
page_homework_make = Make the homework

## Sending it out

page_homework_send = Send it out
page_homework_try_it = Try it as a pupil
page_homework_change = Change it
page_homework_as_file = As a file
page_homework_as_file_about =
    One file holds Guesswork and the homework. It opens in a computer's browser, with no network.
page_homework_save_file = Save the file
page_homework_as_link = As a link
page_homework_no_address =
    This page was opened from a disk, so a link to it would work for nobody else.
page_homework_address = If Guesswork is on a website too, its address
page_homework_address_example = https://…
page_homework_not_an_address = That is no web address yet. One looks like school.example/guesswork.
page_homework_the_link = The link
page_homework_copy_link = Copy the link
page_homework_show_qr = Show the QR code
page_homework_qr = The link as a QR code
page_homework_qr_advice = Point a camera at it.
# $results is the name of that screen, as a link.
page_homework_next_step = Each pupil ends with a QR code and a link to hand in. They go into { $results }.

## Doing it

page_homework_name_example = As your teacher knows it
page_homework_start = Start
page_homework_trial_note = This is what your pupils see. Nothing is saved while you try it.
page_homework_pupil_note = You can stop, and go on later on this device. Nothing is sent anywhere.
page_homework_trial_name = Teacher
page_homework_own_device = Only I use this device
page_homework_number_wanted = Somebody with this name has worked here. If it was you, give your number.
page_homework_number = Your secret number
page_homework_no_number = Start afresh without it
page_homework_name_and_number = { $name }, secret number { $number }
page_homework_next_pupil = Next pupil
page_homework_end_trial = Back to sending it
page_homework_another_go = Have another go
page_homework_study = Study my words
page_homework_stopped = It is saved, { $pupil }. Open this homework again to finish it.

## Handing it in

page_homework_finished = Finished, { $pupil }!
page_homework_well_done = Well done, { $pupil }!
# The name of a file.
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Hand it in
page_homework_show_teacher = Show this to your teacher’s camera, or send it.
page_homework_hand_in_about = It holds your name, your score and what you typed for each miss.
page_homework_save = Save
page_homework_practise = Words to practise
page_homework_misses = Your misses
page_homework_you_typed = You typed
page_homework_earlier = Earlier goes
page_homework_copy_code = Copy its code

## Results

page_homework_paste_results = Paste what your pupils sent
page_homework_paste_results_example = Whole e-mails will do, in any order
page_homework_add_results = Add the results
page_homework_open_files = Open files
page_homework_drop_files = Or drop files here.
page_homework_send_again = Send it again
page_homework_set_missed = Set the missed words
page_homework_save_csv = Save as CSV
page_homework_save_all_csv = Save all as CSV
page_homework_delete_detail =
    Its results go from this device too. Links and codes that were sent still work.
# Stands in place of a file's name, where a damaged code is reported.
page_homework_pasted_text = the pasted text
page_homework_delete_question = Delete { $title }?
page_homework_deleted = Deleted { $title }.

page_homework_this_link = this link
page_homework_link_cut = The link was cut short: it has { $found } of its { $count } results.
page_homework_send_on = Send to another device

## A class

page_homework_class = Class
page_homework_class_example = My class
page_homework_no_class = Other results
page_homework_add_class = Add a class
page_homework_register = Register
page_homework_names = Names, one on each line
page_homework_register_about = The names stay on this device. They never go into a homework’s link.
page_homework_delete_class = Delete the class
page_homework_delete_class_detail = Its register and all its results go from this device.
page_homework_missing = Not handed in
page_homework_remind = Copy a reminder
page_homework_strangers = Not on the register
page_homework_strangers_about = Choose a name to say who it is.
page_homework_term = The term
page_homework_term_table = The term, by pupil and homework
page_homework_term_legend = The percentage right at the first go. A ? is not on the register.
page_homework_overall = Overall
page_homework_weakest_first = Weakest first
page_homework_set_revision = Set the hardest words
page_homework_save_term_csv = Save the term as CSV
page_homework_times_missed = Missed
page_homework_same_as = This is the same pupil as
page_homework_join = Join
page_homework_part = Somebody else

## One homework’s marks

page_homework_by_pupil = By pupil
page_homework_most_missed = Most missed
page_homework_none_missed = Nobody missed a word.
page_homework_pupil = Pupil
page_homework_score_heading = Score
page_homework_date = Date
page_homework_more_pupils = Show more pupils
page_homework_marks_legend = ✓ right, ~ nearly, ✕ wrong. Only first answers count.
page_homework_typed = Typed
page_homework_marks_table = { $title }, by pupil and word
page_homework_mark = { $mark ->
    [right] right
    [nearly] nearly
   *[wrong] wrong
}
page_homework_mark_typed = { $mark ->
    [nearly] nearly: { $typed }
   *[wrong] wrong: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

## Paper

page_homework_paper_options = Paper
page_homework_paper_kind = Make
page_homework_paper_test = Test
page_homework_paper_cards = Cards
page_homework_paper_search = Word search
page_homework_print = Print
page_homework_another_grid = Another grid
