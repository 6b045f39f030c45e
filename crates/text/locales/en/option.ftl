## Options that will not do

option_unknown = there is no option --{ $option }
    .page = This address has an option that Guesswork does not know: “{ $option }”.
option_wrong = invalid value '{ $value }' for --{ $option }: { $cause }
    .page = “{ $value }” will not do for “{ $option }”: { $cause }
option_clash = --{ $option } cannot be used with --{ $other }
    .page = “{ $option }” and “{ $other }” do not go together. Choose one of them.
option_values = it takes { $values }
option_seed = it takes a whole number, from 0
option_no_daily_liar = this game has no daily puzzle with --liar. Try level-guess --daily --liar
    .page = This game has no daily puzzle with a liar. Try The Liar, among today’s puzzles.

## The modes

option_mode = Mode
option_classic = Classic
option_classic_about = the ordinary game
option_coach = Coach
option_coach_about = see how good each guess was
option_evil = Evil
option_evil_about = the secret keeps dodging you
option_reverse = Reverse
option_reverse_about = the computer guesses your secret
option_liar = Liar
option_liar_about = one answer may be a lie
