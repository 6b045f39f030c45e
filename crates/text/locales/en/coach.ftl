# The review of a round. $noun is what the secret is: a letter, a number or a word.
# $guess is the player's move: a hint, giving_up, or else a guess, which it shows.
# $best is what the coach would have played: anything between it and $last, any untried letter or
# number, or else the guesses that it shows.

## Chances

coach_percent = { $percent }%
coach_about_percent = about { $percent }%
coach_over_99 = over 99%
coach_under_1 = under 1%
coach_chance_with_cases = { $chance } ({ $wins } of { $of })

## The summary

coach_title = The coach's review:
coach_hit_in_one = { $noun ->
    [letter] A hit in one, out of { $count } letters: that was lucky!
    [word] A hit in one, out of { $count } words: that was lucky!
   *[number] A hit in one, out of { $count } numbers: that was lucky!
}
coach_turning_point = Move { $number }, { $guess ->
    [hint] a hint
    [giving_up] giving up
   *[other] { $guess }
}, mattered most: { $slight ->
    [yes] it dropped your chance a little
   *[no] it dropped your chance from { $before } to { $after }
}, where { $best ->
    [between] any from { $best } to { $last }
    [letter] any untried letter
    [number] any untried number
   *[other] { $best }
} would have kept it.
coach_unlucky = An unlucky loss: no move lowered your chance.
coach_perfect = Perfect play: every move was a best one.
coach_well_played = Well played: no move lowered your chance.
coach_well_played_by = Well played: no move lowered your chance, and { $guesses } narrowed things down
    the most.
coach_well_played_often = Well played: no move lowered your chance, and { $count } of them narrowed things
    down the most.
coach_also_fitted = Before { $guess ->
    [hint] a hint
    [giving_up] giving up
   *[other] { $guess }
}, { $count ->
    [one] this fitted too: { $words }.
   *[other] these fitted too: { $words }.
}
coach_skill_label = Skill:
coach_skill = { STRESS($label) } { $skill } out of 100.
coach_luck_label = Luck:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = { $noun ->
    [letter] good. You hit it with { $count } letters still possible.
    [word] good. You hit it with { $count } words still possible.
   *[number] good. You hit it with { $count } numbers still possible.
}
coach_luck_good = good. You won from a chance of { $chance }.
coach_luck_not_needed = none needed.
coach_luck_no_help = none could help after { $guess ->
    [hint] a hint
    [giving_up] giving up
   *[other] { $guess }
}.
coach_luck_none = none came. Your last move had a chance of { $chance }.

## Each move

# A narrow window shows the count beside a bar, and leaves it out here.
coach_verdict = { $with_count ->
    [yes] { $noun ->
        [letter] { $count ->
            [one] With { $count } letter left,{ " " }
           *[other] With { $count } letters left,{ " " }
        }
        [word] { $count ->
            [one] With { $count } word left,{ " " }
           *[other] With { $count } words left,{ " " }
        }
       *[number] { $count ->
            [one] With { $count } number left,{ " " }
           *[other] With { $count } numbers left,{ " " }
        }
    }
   *[no] { "" }
}{ $guess ->
    [hint] a hint
    [giving_up] giving up
   *[other] { $guess }
} { $change ->
    [drops] drops your chance from { $before } to { $after }, where { $best ->
        [between] any from { $best } to { $last }
        [letter] any untried letter
        [number] any untried number
       *[other] { $best }
    } would have kept it.
    [lifts] lifts your chance from { $before } to { $after }, beating { $best }.
   *[keeps] keeps your chance at { $after }.
}
coach_narrows_most = It narrows things down the most!
coach_best_guess = A best guess!
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
    [word] { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
   *[number] { $count ->
        [one] { $count } number
       *[other] { $count } numbers
    }
}
coach_count_left = { $noun ->
    [letter] { $count ->
        [one] { $count } letter left
       *[other] { $count } letters left
    }
    [word] { $count ->
        [one] { $count } word left
       *[other] { $count } words left
    }
   *[number] { $count ->
        [one] { $count } number left
       *[other] { $count } numbers left
    }
}

## The table

coach_column_guess = Guess
coach_column_left = Left before it
coach_column_chance = Chance to win
coach_column_verdict = Verdict
coach_move = { $name ->
    [hint] a hint
    [giving_up] giving up
    [between] any from { $name } to { $last }
    [letter] any untried letter
    [number] any untried number
   *[other] { $name }
}
coach_whole_word = "{ $word }"
coach_remark_better = better: { $best }
coach_remark_narrows_most = ★ narrows most
coach_remark_best = ★ best
coach_remark_sound = sound

## Advice, and what the figures rest on

coach_halving = The trick is halving: guess the middle of what is left. Whatever the answer, half
    of it is gone, so 1000 choices shrink to one in just 10 guesses.
coach_no_hints = With only right or wrong to go on, any fresh guess is as good as another. With
    hints on, you could guess the middle and rule out half at a time.
coach_leaning = The trick is leaning: aim off the middle, toward the side with more in doubt, and
    further as your tries run low. That tests old answers while it brings new ones.
coach_estimates = Early chances short of 100% are estimates, from playing my own strategy.
coach_evil = These chances are for a secret that stays put. Mine dodges, so only 100% wins.
coach_shared_letters = Think of words that fit, and try a letter that many of them share.
coach_basis_known = These chances are the solver's win rate over { $sample ->
    [yes] a sample of the known words
   *[no] the known words
} that fit the board, your word included.
coach_basis_category = These chances are the solver's win rate over { $sample ->
    [yes] a sample of the words in { $category }
   *[no] the words in { $category }
} that fit the board, your word included.
coach_clue_told = Once you stopped missing, the clue is taken to have told you the word.
coach_clue_ignored = They leave the clue aside.

## The secret, and a liar's answers

coach_secret = The secret: { $secret }.
coach_lie_was = Answer { $number } was the lie.
coach_no_lie = Every answer was true.
coach_column_answer = Answer
coach_answer = { $answer ->
    [right] right
    [low] too low
    [high] too high
   *[wrong] wrong
}
coach_answer_lie = { $answer }: the lie
coach_told = { $lie ->
    [yes] I called it { $answer }, and that was the lie.
   *[no] I called it { $answer }.
}
