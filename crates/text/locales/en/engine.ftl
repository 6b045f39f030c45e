## Any game: its start and end

engine_welcome = Welcome to { $title }!
engine_welcome_commands = Type /help for the commands, or /quit to leave.
engine_good_luck = Good luck, { $name }.
engine_name_prompt = Your name (Enter for { $name })
engine_name_taken = Another player here is called { $name }. Choose a different name.
engine_round_heading = Round { $number }
engine_play_again = Play again?
engine_finish = Press Enter to finish
engine_thanks = Thanks for playing!
engine_thanks_by_name = Thanks for playing, { $name }!
engine_tally_player = { $played ->
    [0] You played no rounds.
    [one] You won { $won } of { $played } round.
   *[other] You won { $won } of { $played } rounds.
}
engine_tally_computer = { $played ->
    [0] I played no rounds.
    [one] I won { $won } of { $played } round.
   *[other] I won { $won } of { $played } rounds.
}
engine_tally_named = { $played ->
    [0] { $name } played no rounds.
    [one] { $name } won { $won } of { $played } round.
   *[other] { $name } won { $won } of { $played } rounds.
}

## Daily puzzles

engine_daily_heading = Round 1
    .page = Today’s puzzle
engine_daily_had = You have had today's puzzle. There is another tomorrow.
engine_daily_saved = Your puzzle is saved. Come back today to finish it.
    .page = Come back today to finish your puzzle.
engine_daily_resumed = Welcome back! The puzzle is as you left it.
engine_daily_moved_elsewhere = This puzzle went on in another window. Here is how it stands.

## Commands. What each does follows its name

engine_help_heading = How to play
engine_help_hint = gives you a nudge.
engine_help_new = gives this round up and starts another.
engine_help_why = reviews your last round, guess by guess.
engine_help_help = shows this again.
engine_help_quit = leaves the game, as does Ctrl-D.
engine_coach_heading = Coach

## Refusals

engine_why_needs_round = /why needs a finished round in which you guessed.
engine_why_no_review = The coach has no review of that round.
engine_unknown_command = There is no /{ $name } here. Type /help for the commands.
engine_missing_slash = For the command, type /{ $name }, with the slash.
engine_needs_round = That command needs a round in play.
engine_yes_or_no = Please type y or n.
engine_control_keys = Arrow, function and control keys are not guesses.
engine_line_too_long = That line is too long to be an answer.
engine_line_not_text = That is not UTF-8 text, so I cannot read it.
engine_wrong_secret = invalid --secret '{ $text }'. { $cause }
    .page = “{ $text }” cannot be the secret. { $cause }

## Words that are typed, in lower case and with ", " between. y, yes, n and no work in every language

engine_yes_words = yes, y
engine_no_words = no, n

# Who is playing until a name is given.
engine_unnamed_player = Player
