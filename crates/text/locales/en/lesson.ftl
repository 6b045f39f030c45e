## The rules

lesson_task_learn = I teach each new word in small steps, and then you type it from memory.
lesson_task_recall = Type each word from memory.
lesson_task_spell = Hear or see each word, and then type it.
lesson_task_hangman = Find each word, one letter at a time.
lesson_rule_repeats = A word that you miss comes back until you have it. One that you know rests for longer each time.
lesson_rule_test = A test: each word comes once.
lesson_rule_test_verdicts = You get the verdicts at the end.
lesson_rule_strict = Capitals, accents and articles all count.
lesson_rule_strict_hangman = Accents count, so e does not reveal é.
lesson_rule_practice = This is practice: it neither follows your schedule nor changes it.

## What each command does. Its name comes first.

lesson_help_know = skips the teaching of a word that you have already.
lesson_help_mute = stops me reading words aloud, or starts me again.
lesson_help_right = says that your answer is right too, now and in future.
lesson_help_typo = says that you knew it, and a finger slipped.
lesson_help_forget = takes the word out of your schedule.
lesson_help_hint = turns the word into a round of hangman.
lesson_help_say = says the word again.
lesson_help_look = shows a word that you cannot hear.
lesson_help_solve = guesses the whole word. A wrong one costs a life.
lesson_help_clue = repeats the clue.
lesson_help_letter = shows a letter, and the word then counts as missed.
lesson_help_new = gives the word up.
lesson_help_help = shows this again.
lesson_help_quit = leaves, as does Ctrl-D. No answer is lost.
    .page = leaves. No answer is lost.

## A word after a command's name, at the foot of a screen

lesson_key_accept = accept
lesson_key_again = again
lesson_key_know = it already
lesson_key_pass = pass
lesson_key_reveal = reveal
lesson_key_skip = skip
lesson_key_word = WORD

## Questions

lesson_heading = Word { $number } of { $total }
lesson_heading_again = Word { $number } of { $total }, again
lesson_caption = { $list } · { $section }
lesson_new = New
lesson_clue = Clue: { $clue }
lesson_note = Note: { $note }
lesson_spell = Spell: { $word }
lesson_instruction_heard = Type the word that you hear.
lesson_instruction_shown = Look closely. Then it is covered.
lesson_instruction_covered = Now write it from memory.
lesson_instruction_forms = Give { $count } forms, in order.
lesson_prompt_answer = Your answer
lesson_prompt_retry = Once more
lesson_prompt_copy = Type it to go on
lesson_prompt_cover = Press Enter to cover it
lesson_prompt_go_on = Press Enter to go on

## The steps of teaching

lesson_new_word = New word: { $word }
lesson_meaning = Meaning: { $clue }
lesson_reading = It is read: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = Choose the word for: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Build the word for: { $clue }
   *[no] Build one of your new words.
}
lesson_letters = Letters: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = Which word is it?
lesson_instruction_build = Put it in order.
lesson_prompt_choose = Its number
lesson_prompt_build = The word
lesson_choose_one = Give a number from 1 to { $count }, or the word.
lesson_step_passed = Yes: { STRESS($word) }
lesson_step_missed = It is { STRESS($word) }. No harm done: we will go over it again.
lesson_hint_when_met = The word is on show. Have a good look, and go on.
lesson_know_refused = This word is being asked already.
lesson_muted = { $is_muted ->
    [yes] I will not read words aloud, unless you ask.
   *[no] I will read words aloud again.
}

## Verdicts

# A verdict, and then the sentences that explain it.
lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = Correct: { STRESS($word) }
lesson_correct_with_note = Correct: { STRESS($word) } ({ $note })
lesson_nearly = Nearly: { $slip }.
lesson_another_word = Another word: { $typed } fits too, but I mean a different one.
lesson_word_was = The word was { $word }.
lesson_you_typed = You typed { $typed }.
lesson_if_you_knew = If you knew it, type /right or /typo.
    .page = If you knew it, press I was right or Typo.
lesson_copied = That's it. It will come back.
lesson_copy_nearly = Not quite: { $slip }.
lesson_copy_wrong = Not yet. Type { $word }, or /new to skip it.
    .page = Not yet. Type { $word }, or press Skip.

## Letters that are wrong. $space tells which of the two texts, if either, is a space.

lesson_row_typed = You typed
lesson_row_answer = It is
lesson_fault_wrong = { $space ->
    [typed] Wrong: a space should be "{ $answer }".
    [answer] Wrong: "{ $typed }" should be a space.
   *[neither] Wrong: "{ $typed }" should be "{ $answer }".
}
lesson_fault_wrong_first = { $space ->
    [typed] Wrong: a space at the start should be "{ $answer }".
    [answer] Wrong: "{ $typed }" at the start should be a space.
   *[neither] Wrong: "{ $typed }" at the start should be "{ $answer }".
}
lesson_fault_wrong_after = { $space ->
    [typed] Wrong: a space after "{ $before }" should be "{ $answer }".
    [answer] Wrong: "{ $typed }" after "{ $before }" should be a space.
   *[neither] Wrong: "{ $typed }" after "{ $before }" should be "{ $answer }".
}
lesson_fault_missing_first = Missing: "{ $answer }" at the start.
lesson_fault_missing_after = { $space ->
    [answer] Missing: a space after "{ $before }".
   *[neither] Missing: "{ $answer }" after "{ $before }".
}
lesson_fault_extra_first = Extra: "{ $typed }" at the start.
lesson_fault_extra_after = { $space ->
    [typed] Extra: a space after "{ $before }".
   *[neither] Extra: "{ $typed }" after "{ $before }".
}
lesson_fault_swapped = Swapped: "{ $typed }" should be "{ $answer }".

## Replies to commands

lesson_hint = Find it letter by letter. It will come back.
lesson_hint_in_test = A test has no hints.
lesson_hint_on_show = The word is on show. Type it to go on.
lesson_look = From now on I will show the words.
lesson_look_refused = /look is for a word that you were to hear.
    .page = Show words is for a word that you were to hear.
lesson_say_no_voice = There is no voice here for this word.
lesson_say_refused = That would give the word away.
lesson_overruled = Counted as right.
lesson_accepted = Counted as right. From now on { $typed } will do.
lesson_overrule_refused = That is for just after an answer that I marked wrong.
lesson_forgotten = { $word } is out of your schedule.
lesson_typed_nothing = You typed nothing. Type the word, or /new to pass.
    .page = You typed nothing. Type the word, or press Pass.
lesson_control_keys = Arrow, function and control keys are not letters.

## Words that have left their list

lesson_gone_heading = Your list has changed
lesson_gone_word = "{ $word }"
lesson_gone = { $count ->
    [one] { $words } is no longer in your list.
   *[other] { $words } are no longer in your list.
}
lesson_gone_and_more = { $more ->
    [one] { $words } and { $more } more word are no longer in your list.
   *[other] { $words } and { $more } more words are no longer in your list.
}
lesson_gone_prompt = { $count ->
    [one] Shall I forget it? (y/n)
   *[other] Shall I forget them? (y/n)
}
    .page = { $count ->
        [one] Shall I forget it?
       *[other] Shall I forget them?
    }
lesson_gone_forgotten = Forgotten.
lesson_gone_kept = Kept. I will not ask again.

## The end

lesson_score_none = You answered no words.
lesson_score_all = { $right } of { $asked } right. Well done!
lesson_score = { $nearly ->
    [0] { $right } of { $asked } right.
   *[other] { $right } of { $asked } right, and { $nearly } nearly.
}
lesson_test_nearly = Nearly: { $word }.
lesson_test_slip = You typed { $typed }: { $slip }.
lesson_to_practise = Words to practise:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = { $count ->
    [one] { $count } word is left for next time.
   *[other] { $count } words are left for next time.
}
lesson_nothing_due = Nothing is due.
lesson_learnt = { $count ->
    [one] You learnt { $count } word: { $words }.
   *[other] You learnt { $count } words: { $words }.
}
lesson_more_wait = { $count ->
    [one] { $count } more word waits today.
   *[other] { $count } more words wait today.
}
lesson_tomorrow = { $count ->
    [one] { $count } word comes back tomorrow.
   *[other] { $count } words come back tomorrow.
}
lesson_over = The lesson is done
lesson_another = Another lesson?
lesson_choose_a_list = Choose a list, or a pack such as spanish-500, to begin.
lesson_none_waiting = None of these words is waiting for a lesson.
lesson_come_back_tomorrow = { $count ->
    [one] Come back tomorrow, on { $date }, for { $count } word.
   *[other] Come back tomorrow, on { $date }, for { $count } words.
}
lesson_come_back = { $count ->
    [one] Come back in { $days } days, on { $date }, for { $count } word.
   *[other] Come back in { $days } days, on { $date }, for { $count } words.
}
