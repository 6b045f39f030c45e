## Commands, as buttons

page_play_hint = Hint
page_play_solve = Solve
page_play_undo = Undo
page_play_coach = Coach
page_play_new = New
page_play_give_up = Give up
page_play_give_up_question = Give up today’s puzzle?
page_play_give_up_detail = You will see the answer, and it counts as lost.
page_play_forfeit_question = Give up this word?
page_play_forfeit_detail = You score nothing for it, and the turn passes.
page_play_learn = Learn it
page_play_quit = Quit

## Answering

page_play_whole_word = The whole word
page_play_type_letter = Type a letter
page_play_or_type = Or type it
page_play_guess = Guess
page_play_ok = OK
page_play_yes = Yes
page_play_no = No
page_play_pause = Pause
page_play_go_on = Go on
page_play_continue = Continue

## The end of a game

page_play_again = Play again
page_play_share = Share

## The help, and the coach’s review

# The effect is a message that is written to follow the name of its command.
page_play_help_command = { $button } { $effect }
page_play_skill = Skill { $skill } out of 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Each guess
page_play_review_move = Move
page_play_review_left = Left
page_play_review_chance = Chance

## The keyboard

page_play_keys = Keys
# A key, as a screen reader says it.
page_play_key = { $state ->
    [hit] { $key }, in the word
    [miss] { $key }, not in the word
    [tried] { $key }, tried
    [ruled-out] { $key }, ruled out
    [doubted] { $key }, possible if there was a lie
    [secret] { $key }, the secret
   *[other] { $key }
}

## Hangman’s board

page_play_new_word = New word
page_play_tap_places = Tap each place where it goes.
page_play_position = Position { $position }
page_play_points = Points: { $points }
page_play_lives = Lives: { $left } of { $lives }

## The board of the letter and number games

page_play_guesses = Guesses
page_play_number_pad = Number pad
page_play_erase = Erase
page_play_tries_left = { $count ->
    [one] { $count } try left
   *[other] { $count } tries left
}
page_play_new_secret = { $kind ->
    [letter] New letter
   *[number] New number
}
page_play_last_found = { $kind ->
    [letter] Last letter: found
   *[number] Last number: found
}
page_play_last_secret = { $kind ->
    [letter] Last letter: { $secret }
   *[number] Last number: { $secret }
}
page_play_last_none = { $kind ->
    [letter] Last letter: none
   *[number] Last number: none
}
page_play_guess_answer = { $answer ->
    [right] { $guess }: right
    [low] { $guess }: too low
    [high] { $guess }: too high
   *[wrong] { $guess }: wrong
}
page_play_guess_lie = { $answer ->
    [right] { $guess }: right, a lie
    [low] { $guess }: too low, a lie
    [high] { $guess }: too high, a lie
   *[wrong] { $guess }: wrong, a lie
}
# A small badge on a guess.
page_play_lie = lie
