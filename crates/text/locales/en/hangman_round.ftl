# $positions lists where a letter is, and $count says how many places those are.

## The board

hangman_round_category = Category: { $category }
hangman_round_letters = Letters: { $count }
hangman_round_clue = Clue: { $clue }
hangman_round_note = Note: { $note }
hangman_round_word = Word: { $blanks }
hangman_round_lives = Lives: { $count }
hangman_round_tried = Tried: { $letters }
hangman_round_points = Points: { $count }
hangman_round_found = Found { STRESS($letters) }
hangman_round_missed = Missed { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = Stuck? Press ? for a clue.

## The player guesses

hangman_round_letter_prompt = Your letter
# Follows /solve at the foot of a screen.
hangman_round_solve_argument = WORD
hangman_round_hit = { $count ->
    [one] Yes, { $letter } is at position { $positions }.
   *[other] Yes, { $letter } is at positions { $positions }.
}
hangman_round_miss = No { $letter } in the word.
hangman_round_wrong_word = No, it is not "{ $word }".
hangman_round_clue_bought = A clue, for half this round's points.
hangman_round_letter_bought = { $count ->
    [one] For one life: { $letter } is at position { $positions }.
   *[other] For one life: { $letter } is at positions { $positions }.
}
hangman_round_won = Congratulations! It is { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points } points
hangman_round_lost = Game over. The word was { $word }.
hangman_round_word_was = The word was { $word }.

## Guesses that are refused

hangman_round_typed_nothing = You typed nothing.
hangman_round_not_a_letter = That is not a letter.
hangman_round_more_than_a_letter = That is more than a letter.
hangman_round_wrong_length = That has { $typed } letters and the word has { $blanks }.
hangman_round_try_a_letter = Try one letter, or /solve WORD.
    .page = Try one letter, or press Solve.
hangman_round_letter_again = You already tried { $letter }. Pick another.
hangman_round_word_again = You already tried "{ $word }".
hangman_round_other_script = The word is not written in the script of { $letter }. Check your keyboard.
hangman_round_solve_needs_word = Type the whole word after the command, as in /solve fern.
    .page = Type the whole word to solve it.
hangman_round_no_clue = No clue is on show. Try /hint.
    .page = No clue is on show. Press Hint.
hangman_round_last_life = A hint would take your last life. You can do it!
hangman_round_last_letter = Only one letter is left, and that one is yours to find.

## The computer guesses

# What a player may type for a miss, in lower case, with a comma and a space between.
# The first is the one that is offered.
hangman_round_miss_words = no, n, none, 0, -
hangman_round_length_prompt = How many letters?
hangman_round_length_advice = Type its length, as in 5; or 3 4 for two words.
hangman_round_length_refused = Give a number up to { $most }, or one for each word, as in 3 4.
hangman_round_length_taken = Count positions from 1, letters only.
hangman_round_positions_prompt = Any { $letter }? (positions, or no)
    .page = Any { $letter }?
hangman_round_positions_advice = Answer with positions, as in 2 5; or say no.
hangman_round_positions_refused = Give the positions of { $letter }, from 1 to { $last }; or say no.
hangman_round_position_taken = Position { $position } cannot be { $letter }, since you said it is { $other }.
hangman_round_i_guessed = { $count ->
    [0] I guessed { $letter }: a miss.
    [one] I guessed { $letter }: { $letter } is at position { $positions }.
   *[other] I guessed { $letter }: { $letter } is at positions { $positions }.
}
hangman_round_by_spelling = No entry that I know fits, so I go by spelling.
hangman_round_i_won = Got it: { $word }!
hangman_round_i_lost = You beat me!
hangman_round_word_prompt = What was your word?
hangman_round_word_length_clash = That has { $length } letters, but you said { $said }. Enter keeps your secret.
hangman_round_word_clash = { $count ->
    [0] That cannot be, since you said there is no { $letter }.
    [one] That cannot be, since you said { $letter } is at position { $positions }.
   *[other] That cannot be, since you said { $letter } is at positions { $positions }.
}
hangman_round_word_kept = A secret it stays. Well played!
hangman_round_word_fits = Every answer fits. Well played!
hangman_round_answer_taken_back = Taken back: your answer about { $letter }.
hangman_round_length_taken_back = Taken back: the number of letters.

## A daily result to share

hangman_round_share_won = { $hints ->
    [0] Won with { $left } of { $lives } lives left
    [one] Won with { $left } of { $lives } lives left, with { $hints } hint
   *[other] Won with { $left } of { $lives } lives left, with { $hints } hints
}
hangman_round_share_lost = { $turns ->
    [one] Lost after { $turns } turn
   *[other] Lost after { $turns } turns
}{ $hints ->
    [0] { "" }
    [one] , with { $hints } hint
   *[other] , with { $hints } hints
}
hangman_round_share_given_up = Given up
hangman_round_share_unfinished = Left unfinished

## Two players

hangman_round_score = Score: { $first_points } to { $first }, { $second_points } to { $second }.
hangman_round_turn_to_come = { STRESS($score) } { $name } has a turn to come.
hangman_round_match_drawn = { $turns ->
    [one] After { $turns } turn each, the match is a draw, { $points } all.
   *[other] After { $turns } turns each, the match is a draw, { $points } all.
}
hangman_round_match_won = { $turns ->
    [one] After { $turns } turn each, { $name } wins the match, { $most } to { $fewest }!
   *[other] After { $turns } turns each, { $name } wins the match, { $most } to { $fewest }!
}
