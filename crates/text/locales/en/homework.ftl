## What a homework is. Its settings are a list of its language and the labels below

homework_about = { $count ->
    [one] { $count } word: { $settings }
   *[other] { $count } words: { $settings }
}
homework_setting_recall = from clues
homework_setting_spell = spelling
homework_setting_hangman = hangman
homework_setting_test = test
homework_setting_practice = practice
homework_setting_learn = learning
homework_setting_strict = strict
# $about is homework_about.
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }, again
   *[other] { $title }, again ({ $number })
}

## Setting it

homework_trust = The answers are in the link, and a code can be forged: Guesswork finds damage to a
    code, but not cheating.
homework_privacy = A link holds the title, words, clues and settings. A code holds those words, the
    pupil's name, the date, and what was typed for each miss. Guesswork sends nothing anywhere.
homework_needs_title = Give the homework a title, of at most { $most } characters.
homework_no_words = Choose at least one word.
homework_choose_fewer = Choose a section, or fewer words.
homework_too_many_words = A homework can have at most { $most } words. { homework_choose_fewer }
homework_too_much_text = A homework can have at most { $most } KiB of text. { homework_choose_fewer }
homework_link_too_long = A link can have at most { $most } characters. { homework_choose_fewer }
homework_unplayable_word = Each word needs a letter, and can have at most { $most } characters.
homework_unclued = { $count ->
    [one] One word has no clue: { $word }. The test will say it, or show it for a moment, before it asks for it. Give it a clue, or leave it out.
   *[other] { $count } words have no clue, such as { $word }. The test will say each one, or show it for a moment, before it asks for it. Give them clues, or leave them out.
}

## Sending it

homework_not_on_the_web = The page is at no web address, so its link would work for nobody else. Send
    the homework as a file.
homework_too_long_for_mail = This link is too long for some e-mail programs: it has { $length }
    characters, and they may cut it at { $most }. Send the homework as a file, or choose fewer words.
homework_too_long_for_qr = A QR code holds { $most } characters, and this link has { $length }. Choose
    fewer words.
homework_dense_qr = So many words make a fine pattern. Pupils may have to come close to scan it.

## Opening a link

homework_not_a_link = That is not a homework link, or only the start of one. Ask your teacher for the
    whole link.
homework_link_cut_short = This homework link is cut short. Ask your teacher for the whole link, or for
    the homework as a file.
homework_link_altered = This homework link was altered on its way. Ask your teacher to send it again,
    or to send the homework as a file.
homework_link_too_large = This homework is too large: the limits are { $words } words, { $kib } KiB of
    text and a link of { $characters } characters. Ask your teacher for a shorter one.
homework_link_later_version = This homework link is from a later version of Guesswork. Update
    Guesswork, or ask your teacher for the homework as a file.

## Doing it

homework_rule_test = This is a test: each word comes once, with no hints.
homework_rule_practice = Your first try counts, and a word that you miss comes back until you have it.
homework_rule_end = At the end you get your score, and a code to hand in.
homework_welcome = Welcome
homework_name_prompt = Your name
homework_name_request = Give the name that your teacher knows you by.
homework_name_needed = Type your name, so that your teacher knows whose work this is.
# What /quit does, before a name is given.
homework_help_quit = leaves, as does Ctrl-D.
homework_welcome_back = Welcome back! You have { $done } of { $total } words done.
homework_done_before = You had { $right } of { $total } right on { $date }. Have another go, or /quit to
    see that code again.
    .page = You had { $right } of { $total } right on { $date }. Here is another go.
homework_left_unfinished = You have { $done } of { $total } words done. Open the homework again to
    finish it.
homework_hand_in = Hand in this code, all of it:
homework_hand_in_link = Or send this link, which adds it to your teacher's results: { $link }
homework_your_number = Your secret number is { $number }. Write it down: with it, you can come back to
    your work.
homework_wrong_number = That is not the secret number of anybody called { $name } here.
homework_earlier_code = Your code for { $right } of { $total } right on { $date }:
homework_log_warning = Warning: { $cause }.

## How a pupil stands

homework_progress = { $done } of { $total } words done
homework_score = { $right } of { $total } right
homework_score_on_date = { $right } of { $total } right on { $date }
# The line above a code that is copied or shared.
homework_code_caption = { $title }, { $pupil }: { $right } of { $total } right on { $date }.
