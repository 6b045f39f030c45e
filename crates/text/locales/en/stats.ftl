stats_heading = Statistics for { $player }
stats_no_rounds = No rounds yet
stats_no_rounds_plain = No rounds yet.

## A game's figures. The page sets the stressed part of a value large

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = Rounds
stats_wins = Wins
stats_wins_value = { STRESS($won) } ({ $percent }%)
stats_streak = Winning streak
stats_streak_value = { STRESS($streak) } (best { $best })
stats_daily_streak = Daily streak
stats_daily_streak_value = { $count ->
    [one] { STRESS($count) } day
   *[other] { STRESS($count) } days
}
stats_fewest_guesses = Fewest guesses
stats_best_level = Best level
stats_points = Points
stats_best_round = Best round
stats_best_round_value = { STRESS($points) } points
stats_words_due = Words due
stats_words_due_value = { STRESS($due) } ({ $later } later)
stats_words_learned = Words learned
stats_mode_wins = { $mode ->
    [coach] Coached wins
    [evil] Evil wins
    [liar] Liar wins
    [reverse] Computer's wins
   *[two_player] Two-player wins
}
stats_mode_wins_value = { STRESS($won) } of { $played }

## Wins by guesses taken

stats_histogram = Wins by guesses taken
stats_histogram_span = { $from }-{ $to }
# $guesses is a number or a span, of which $most is the end.
stats_histogram_plain = { $most ->
    [one] Wins in { $guesses } guess: { $wins }.
   *[other] Wins in { $guesses } guesses: { $wins }.
}

## The calendar

stats_calendar = Daily puzzles
stats_calendar_plain = { $date }: { $won } of { $played } won.
stats_calendar_key = ● all won  ◐ some won  ○ none won
# There is room for three letters.
stats_weekday = { $day ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}

## All players

stats_players = Players on this computer
stats_player_plain = { $name }: { $played ->
    [one] { $played } round
   *[other] { $played } rounds
}, { $won ->
    [one] { $won } win
   *[other] { $won } wins
}, { $points } points.

## Records, as they are set

stats_record_level = New record: level { $level } cleared!
stats_record_points = New record: { $points } points!
stats_record_guesses = { $count ->
    [one] New record: { $count } guess!
   *[other] New record: { $count } guesses!
}
stats_record_streak = New record: { $count } wins in a row!
stats_right_guesses = Right guesses
stats_right_value = { STRESS($percent) }.{ $tenth }% of { $guesses }
