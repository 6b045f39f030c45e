# The letter and number games. $noun is what a game's values are: letter or number.
# $answer is how a guess compared with the secret: right, low, high, or wrong with no more said.

## Rules

range_rule_reverse = { $noun ->
    [letter] Think of a letter in the range shown, and I will find it.
   *[number] Think of a number in the range shown, and I will find it.
}
range_rule_reverse_liar = You may lie once about the direction, but never about a right guess.
range_rule_reverse_answers = { $noun ->
    [letter] After each guess, tell me about your letter. A first letter will do.
   *[number] After each guess, tell me about your number. A first letter will do.
}
    .page = { $noun ->
        [letter] After each guess, tell me about your letter.
       *[number] After each guess, tell me about your number.
    }
range_rule_undo = Type /undo to take an answer back.
    .page = Press Undo to take an answer back.
range_rule_liar = One of my answers may be a lie that points the wrong way.
    { $noun ->
    [letter] A right guess always wins, and a letter is out once two answers are against it.
   *[number] A right guess always wins, and a number is out once two answers are against it.
}
range_rule_liar_repeat = You may repeat a guess, to test its answer.
range_rule_evil = { $liar ->
    [yes] { $noun ->
        [letter] Evil mode: my letter keeps moving, but I lie once at most. Corner it!
       *[number] Evil mode: my number keeps moving, but I lie once at most. Corner it!
    }
   *[no] { $noun ->
        [letter] Evil mode: my letter keeps moving, but I never lie. Corner it!
       *[number] Evil mode: my number keeps moving, but I never lie. Corner it!
    }
}

## Guesses that are refused: the cause, and then what to do

range_typed_nothing = You typed nothing.
range_not_a_number = That is not a number.
range_not_whole = That is not a whole number.
range_out_of_range = That is out of range.
range_pick_number = Pick a number from 1 to { $top }.
range_several_letters = That is more than one letter.
range_not_a_letter = That is not in my alphabet.
range_pick_letter = Pick one letter from a to z.
range_already_tried = You already tried { $guess }. Pick another.

## The player guesses

range_guess_prompt = Guess { $number }
range_number_verdict = { $answer ->
    [low] Too low!
    [high] Too high!
   *[wrong] Not my number.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } Mine is above { $guess }.
    [high] { STRESS($verdict) } Mine is below { $guess }.
    [wrong] { STRESS($verdict) } That rules out { $guess }.
   *[right] Yes, { $guess }!
}
range_letter_verdict = { $answer ->
    [low] It comes before my letter.
   *[high] It comes after my letter.
}
range_letter_reply = { $answer ->
    [low] You picked { $guess }. { STRESS($verdict) }
    [high] You picked { $guess }. { STRESS($verdict) }
   *[other] You picked { $guess }.
}
range_ruled_out_before = Tip: that one was ruled out before.
range_won = { $count ->
    [one] Congratulations! You found it in { $count } guess.
   *[other] Congratulations! You found it in { $count } guesses.
}
range_lost = No tries left. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] The letter was { $secret }.
   *[number] The number was { $secret }.
}
range_hint = { $why ->
    [last] Try { $guess }: nothing else is left.
    [any] Try { $guess }: it is as good as any other.
    [middle] Try { $guess }: it is the middle of what is left.
    [safe] Try { $guess }: it keeps your win safe, lie or no lie.
   *[unsure] Try { $guess }: no win is sure now, but it is what I would play.
} This round now sets no record.

## The lie, at the end of a round

range_no_lie = There was no lie this time.
range_my_lie = { $answer ->
    [high] { $noun ->
        [letter] The lie was answer { $number }: my letter is not earlier than { $guess }.
       *[number] The lie was answer { $number }: my number is not lower than { $guess }.
    }
   *[low] { $noun ->
        [letter] The lie was answer { $number }: my letter is not later than { $guess }.
       *[number] The lie was answer { $number }: my number is not higher than { $guess }.
    }
}
range_your_lie = { $answer ->
    [high] { $noun ->
        [letter] The lie was answer { $number }: your letter is not earlier than { $guess }.
       *[number] The lie was answer { $number }: your number is not lower than { $guess }.
    }
   *[low] { $noun ->
        [letter] The lie was answer { $number }: your letter is not later than { $guess }.
       *[number] The lie was answer { $number }: your number is not higher than { $guess }.
    }
}

## The computer guesses

# What a player may type for each answer, in lower case, with a comma and a space between.
# The first is the one that is offered.
range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] earlier, e, before, b, lower, comes after, <, -
       *[number] lower, l, less, smaller, below, too high, <, -
    }
    [low] { $noun ->
        [letter] later, l, after, a, higher, comes before, >, +
       *[number] higher, h, more, bigger, above, too low, >, +
    }
    [wrong] no, n, wrong
   *[right] yes, y, right, correct, =
}
range_is_it = Is it { $guess }? ({ $answers })
    .page = Is it { $guess }?
range_unknown_answer = Please answer with one of: { $answers }.
range_i_guessed = { $noun ->
    [letter] I guessed { $guess }: your letter is { $answer ->
        [high] earlier than { $guess }
        [low] later than { $guess }
        [wrong] not { $guess }
       *[right] { $guess }
    }.
   *[number] I guessed { $guess }: your number is { $answer ->
        [high] lower than { $guess }
        [low] higher than { $guess }
        [wrong] not { $guess }
       *[right] { $guess }
    }.
}
range_i_guessed_doubting = { $answer ->
    [high] { $noun ->
        [letter] I guessed { $guess }: you say your letter is earlier than { $guess }.
       *[number] I guessed { $guess }: you say your number is lower than { $guess }.
    }
   *[low] { $noun ->
        [letter] I guessed { $guess }: you say your letter is later than { $guess }.
       *[number] I guessed { $guess }: you say your number is higher than { $guess }.
    }
}
range_i_won = { $count ->
    [one] Got it in { $count } guess!
   *[other] Got it in { $count } guesses!
}
range_i_lost = I have no tries left. You beat me!
# An answer as a quotation, with its quotation marks.
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] "earlier than { $guess }"
       *[number] "lower than { $guess }"
    }
    [low] { $noun ->
        [letter] "later than { $guess }"
       *[number] "higher than { $guess }"
    }
    [wrong] "not { $guess }"
   *[right] "{ $guess }"
}
# $answer and $guess are those of the earlier turn.
range_clash_with_answer = { $answer ->
    [high] { $noun ->
        [letter] { $quoted } cannot be true, since you said it is earlier than { $guess }.
       *[number] { $quoted } cannot be true, since you said it is lower than { $guess }.
    }
    [low] { $noun ->
        [letter] { $quoted } cannot be true, since you said it is later than { $guess }.
       *[number] { $quoted } cannot be true, since you said it is higher than { $guess }.
    }
   *[wrong] { $quoted } cannot be true, since you said no to all the others.
}
range_clash_with_range = { $quoted } cannot be true, since the range is { $first } to { $last }.
range_second_lie = { $noun ->
    [letter] That cannot be true, even with one lie: no letter from { $first } to { $last } fits { $quoted }.
   *[number] That cannot be true, even with one lie: no number from { $first } to { $last } fits { $quoted }.
}
range_answer_again = Answer again, or /undo.
    .page = Answer again, or press Undo.
range_taken_back = Taken back: { $quoted }.
range_nothing_to_undo = There is no answer to take back.
range_no_hints_in_reverse = No hints here: you are the one who knows!
range_start_afresh = Very well, let us start afresh.

## What is left

range_span = { $first } to { $last }
range_only = only { $value }
range_count = { $noun ->
    [letter] { $count ->
        [one] ({ $count } letter)
       *[other] ({ $count } letters)
    }
   *[number] { $count ->
        [one] ({ $count } number)
       *[other] ({ $count } numbers)
    }
}
# $values is a span or an only value, and $count is range_count. Where there is little room, the
# label or the detail is left out.
range_possible = { $detail ->
    [count] Still possible: { STRESS($values) } { STRESS($count) }
    [tried] Still possible: { STRESS($values) }, not { $tried }
   *[none] Still possible: { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, not { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Still possible: { STRESS($trusted) } if every answer was true;
    { STRESS($doubted) } if one was a lie
range_possible_after_lie = Still possible: { STRESS($doubted) }, as the lie has been told
range_plain_state = { $count ->
    [one] { $possible }. { $count } try left.
   *[other] { $possible }. { $count } tries left.
}

## The picture

range_tries_left = { $count ->
    [one] { $count } try left
   *[other] { $count } tries left
}
range_key_lie_told = The lie is told: the rest is true.
range_key_possible = Possible: { STRESS($values) }
range_key_trusted = If all true: { STRESS($values) }
range_key_doubted = With a lie: { STRESS($values) }
range_zoomed_in = zoomed in
range_lie_mark = lie!
range_last_round = { $narrow ->
    [yes] Last:
   *[no] Last round:
}
range_last_secret = It was { $secret }

## A daily result to share. $puzzle is one of the first two

range_share_level = Level { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
   *[number] { $count ->
        [one] { $count } number
       *[other] { $count } numbers
    }
}
range_share_won = { $extra ->
    [hint] { $puzzle }: won in { $guesses } of { $tries } tries, with a hint
    [skill] { $puzzle }: won in { $guesses } of { $tries } tries, skill { $skill }
   *[none] { $puzzle }: won in { $guesses } of { $tries } tries
}
range_share_lost = { $extra ->
    [hint] { $puzzle }: not found in { $tries } tries, with a hint
    [skill] { $puzzle }: not found in { $tries } tries, skill { $skill }
   *[none] { $puzzle }: not found in { $tries } tries
}
range_share_given_up = { $puzzle }: given up
range_share_unfinished = { $puzzle }: left unfinished
