coach_percent = { $percent } %
coach_about_percent = etwa { $percent } %
coach_over_99 = über 99 %
coach_under_1 = unter 1 %
coach_chance_with_cases = { $chance } ({ $wins } von { $of })

coach_title = Das sagt der Coach:
coach_hit_in_one = { $noun ->
    [letter] Gleich getroffen, und das bei { $count } Buchstaben: Glück gehabt!
    [word] Gleich getroffen, und das bei { $count } Wörtern: Glück gehabt!
   *[number] Gleich getroffen, und das bei { $count } Zahlen: Glück gehabt!
}
coach_turning_point = Am wichtigsten war Zug { $number } ({ $guess ->
    [hint] ein Tipp
    [giving_up] Aufgeben
   *[other] { $guess }
}): { $slight ->
    [yes] Er hat deine Chance ein wenig gesenkt
   *[no] Er hat deine Chance von { $before } auf { $after } gesenkt
}. Mit { $best ->
    [between] jedem Versuch von { $best } bis { $last }
    [letter] jedem neuen Buchstaben
    [number] jeder neuen Zahl
   *[other] { $best }
} hättest du sie gehalten.
coach_unlucky = Einfach Pech: Kein Zug hat deine Chance gesenkt.
coach_perfect = Perfekt gespielt: Kein Zug hätte besser sein können.
coach_well_played = Gut gespielt: Kein Zug hat deine Chance gesenkt.
coach_well_played_by = Gut gespielt: Kein Zug hat deine Chance gesenkt, und mit { $guesses } hast du
    am meisten ausgeschlossen.
coach_well_played_often = Gut gespielt: Kein Zug hat deine Chance gesenkt, und { $count }-mal hast
    du so viel wie möglich ausgeschlossen.
coach_also_fitted = Vor { $guess ->
    [hint] dem Tipp
    [giving_up] dem Aufgeben
   *[other] { $guess }
} { $count ->
    [one] hätte auch das gepasst: { $words }.
   *[other] hätten auch diese gepasst: { $words }.
}
coach_skill_label = Können:
coach_skill = { STRESS($label) } { $skill } von 100.
coach_luck_label = Glück:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = { $noun ->
    [letter] gehabt! Bei deinem Treffer waren noch { $count } Buchstaben möglich.
    [word] gehabt! Bei deinem Treffer waren noch { $count } Wörter möglich.
   *[number] gehabt! Bei deinem Treffer waren noch { $count } Zahlen möglich.
}
coach_luck_good = gehabt! Du hast mit einer Chance von { $chance } gewonnen.
coach_luck_not_needed = war nicht nötig.
coach_luck_no_help = konnte nach { $guess ->
    [hint] dem Tipp
    [giving_up] dem Aufgeben
   *[other] { $guess }
} nicht mehr helfen.
coach_luck_none = blieb aus. Dein letzter Zug hatte eine Chance von { $chance }.

coach_verdict = { $with_count ->
    [yes] { $noun ->
        [letter] { $count ->
            [one] Noch { $count } Buchstabe:{ " " }
           *[other] Noch { $count } Buchstaben:{ " " }
        }
        [word] { $count ->
            [one] Noch { $count } Wort:{ " " }
           *[other] Noch { $count } Wörter:{ " " }
        }
       *[number] { $count ->
            [one] Noch { $count } Zahl:{ " " }
           *[other] Noch { $count } Zahlen:{ " " }
        }
    }
   *[no] { "" }
}{ $guess ->
    [hint] Ein Tipp
    [giving_up] Aufgeben
   *[other] { $guess }
} { $change ->
    [drops] senkt deine Chance von { $before } auf { $after }. Mit { $best ->
        [between] jedem Versuch von { $best } bis { $last }
        [letter] jedem neuen Buchstaben
        [number] jeder neuen Zahl
       *[other] { $best }
    } hättest du sie gehalten.
    [lifts] erhöht deine Chance von { $before } auf { $after } und ist besser als { $best }.
   *[keeps] hält deine Chance bei { $after }.
}
coach_narrows_most = Das schließt am meisten aus!
coach_best_guess = Besser geht es nicht!
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
    [word] { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
   *[number] { $count ->
        [one] { $count } Zahl
       *[other] { $count } Zahlen
    }
}
coach_count_left = { $noun ->
    [letter] { $count ->
        [one] noch { $count } Buchstabe
       *[other] noch { $count } Buchstaben
    }
    [word] { $count ->
        [one] noch { $count } Wort
       *[other] noch { $count } Wörter
    }
   *[number] { $count ->
        [one] noch { $count } Zahl
       *[other] noch { $count } Zahlen
    }
}

coach_column_guess = Versuch
coach_column_left = Vorher übrig
coach_column_chance = Siegchance
coach_column_verdict = Urteil
coach_move = { $name ->
    [hint] ein Tipp
    [giving_up] Aufgeben
    [between] alles von { $name } bis { $last }
    [letter] jeder neue Buchstabe
    [number] jede neue Zahl
   *[other] { $name }
}
coach_whole_word = „{ $word }“
coach_remark_better = besser: { $best }
coach_remark_narrows_most = ★ grenzt gut ein
coach_remark_best = ★ top
coach_remark_sound = solide

coach_halving = Der Trick heißt Halbieren: Nimm immer die Mitte von dem, was übrig ist. Bei jeder
    Antwort fällt die Hälfte weg. So bleibt von 1000 Möglichkeiten nach nur 10 Versuchen eine.
coach_no_hints = Wenn du nur „richtig“ oder „falsch“ hörst, ist jeder neue Versuch gleich gut. Mit
    eingeschalteten Tipps könntest du die Mitte nehmen und jedes Mal die Hälfte ausschließen.
coach_leaning = Der Trick: Ziele neben die Mitte, auf die Seite, wo noch mehr unsicher ist, und umso
    weiter, je weniger Versuche du hast. So prüfst du alte Antworten und bekommst zugleich neue.
coach_estimates = Frühe Chancen unter 100 % sind geschätzt, nach meiner eigenen Strategie.
coach_evil = Diese Chancen gelten für eine feste Lösung. Meine weicht aus, also gewinnst du nur mit
    100 %.
coach_shared_letters = Denk an Wörter, die passen, und nimm einen Buchstaben, der in vielen vorkommt.
coach_basis_known = Die Chancen zeigen, wie oft der Computer bei { $sample ->
    [yes] einer Auswahl der bekannten Wörter
   *[no] den bekannten Wörtern
} gewinnt, die zum Spielstand passen. Dein Wort ist dabei.
coach_basis_category = Die Chancen zeigen, wie oft der Computer bei { $sample ->
    [yes] einer Auswahl der Wörter aus „{ $category }“
   *[no] den Wörtern aus „{ $category }“
} gewinnt, die zum Spielstand passen. Dein Wort ist dabei.
coach_clue_told = Ich nehme an, dass dir nach deinem letzten Fehler der Hinweis das Wort verraten
    hat.
coach_clue_ignored = Der Hinweis ist nicht eingerechnet.

coach_secret = Die Lösung: { $secret }.
coach_lie_was = Antwort { $number } war gelogen.
coach_no_lie = Alle Antworten waren wahr.
coach_column_answer = Antwort
coach_answer = { $answer ->
    [right] richtig
    [low] zu niedrig
    [high] zu hoch
   *[wrong] falsch
}
coach_answer_lie = { $answer }: gelogen
coach_told = { $lie ->
    [yes] Ich habe „{ $answer }“ gesagt, und das war gelogen.
   *[no] Ich habe „{ $answer }“ gesagt.
}
