## Letter Guess

letter_about = Find my letter in five tries
letter_rules = I am thinking of a letter from a to z. You have { $tries } guesses.
letter_rules_hints = After each miss, I tell you on which side of my letter it fell.

## Number Guess

number_about = Try your luck from 1 to 10
number_rules = { $tries ->
    [one] I am thinking of a number from 1 to { $top }. You have { $tries } guess.
   *[other] I am thinking of a number from 1 to { $top }. You have { $tries } guesses.
}
number_rules_hints = { $hints ->
    [yes] After each miss, I tell you which way to go.
   *[no] I only say right or wrong.
}
number_rules_daily = Everyone has the same number today.
number_rules_series = One number follows another until you leave.
number_new = I have a new number.
number_think_again = Think of a new number.
number_no_guesses = No guesses made.
number_score = { $right } of { $guesses } guesses correct ({ $percent }.{ $tenth }%).
number_hints = Hints
number_hints_off = Off
number_hints_off_about = only right or wrong
number_hints_on = On
number_hints_on_about = too low or too high
number_max = Largest number
number_max_question = Up to which number?
number_tries = Tries
number_tries_question = How many tries?

## Level Guess

level_about = Climb from 100 to half a million
level_rules = Find my number before your tries run out, and climb a level.
level_rules_climb = I tell you which way to go. Each level is larger; clear the tenth for mastery.
level_heading = Level { $level }: 1-{ $top }, { $tries } tries
level_liar_heading = The Liar: 1-{ $top }, { $tries } tries
level_tip = Tip: aim for the middle.
level_welcome_back = Welcome back! Type /continue to go on from level { $level }.
    .page = Welcome back! Press Continue to go on from level { $level }.
level_under_way = This round is under way. To skip ahead, start with --level { $level }.
    .page = This round is under way. To skip ahead, choose level { $level } under More ways to play.
level_again = Try this level again?
level_next = Go on to the next level?
level_mastery = Mastery! You found one number in half a million.
level_last = That was the last level: no larger one fits in 64 bits!
level_reached = Level reached: { $level }
level_found = { $count ->
    [0] Numbers found: none
   *[other] Numbers found: { $numbers }
}
level_label = Level
level_question = Start at which level?

## The games’ titles

letter_title = Letter Guess
number_title = Number Guess
level_title = Level Guess
hangman_title = Hangman
