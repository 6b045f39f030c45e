## Sending one

challenge_greeting = Try my round of { $title }!
challenge_me = Me
challenge_how_to_play = A friend plays this with --challenge, or in the page under Challenge a friend.
challenge_needs_round = /challenge needs a finished round with a fixed secret, in which you guessed.
challenge_wrong_page = --page needs an address on the web, such as https://example.org/guesswork/
challenge_again_on_leaving = It is printed again in one piece when you leave.
challenge_help = passes your last round on to a friend.

## Playing one

challenge_friend = Your friend
challenge_you = You
challenge_opening = { $name } has sent you this round.
challenge_set_by = { $name } set this one.
challenge_won = { $hint ->
    [yes] { $count ->
        [one] { $name }: found in { $count } guess, with a hint.
       *[other] { $name }: found in { $count } guesses, with a hint.
    }
   *[no] { $count ->
        [one] { $name }: found in { $count } guess.
       *[other] { $name }: found in { $count } guesses.
    }
}
challenge_won_points = { $name }: found, for { $points } points.
challenge_lost = { $name }: not found.
challenge_you_win = You win the challenge!
challenge_draw = It is a draw.
challenge_they_win = { $name } wins the challenge.
challenge_send_back = Send one back?

## One that cannot be played

challenge_no_code = There is no challenge in that. One starts with GWC1-.
challenge_cut_short = This challenge is cut short. Ask for the whole link again.
challenge_altered = This challenge is damaged: a part is missing or changed. Ask for the link again.
challenge_later_version = This challenge is from a later version of Guesswork. Open it with that one.
challenge_other_game = This challenge is for { $game }: play it with { $game } --challenge.
    .page = This challenge is for { $game }.

## The page's screen

challenge_title = Challenge a friend
challenge_about = Send a word of your own
challenge_button = Challenge
challenge_word = Your word or phrase
challenge_clue = A clue, if you like
challenge_language = Its language, if that is another
challenge_send = Send it
challenge_any_round = After a round of any game, Challenge sends that round with your result.
challenge_received = Were you sent a code?
challenge_paste = Paste it here
challenge_play_more = Play { $title }
