range_rule_reverse = { $noun ->
    [letter] Denk dir einen Buchstaben aus dem gezeigten Bereich aus, und ich finde ihn.
   *[number] Denk dir eine Zahl aus dem gezeigten Bereich aus, und ich finde sie.
}
range_rule_reverse_liar = Bei der Richtung darfst du einmal lügen, bei einem Treffer aber nie.
range_rule_reverse_answers = { $noun ->
    [letter] Sag mir nach jedem Versuch, wo dein Buchstabe liegt.
   *[number] Sag mir nach jedem Versuch, wo deine Zahl liegt.
} Der erste Buchstabe der Antwort genügt.
    .page = { $noun ->
        [letter] Sag mir nach jedem Versuch, wo dein Buchstabe liegt.
       *[number] Sag mir nach jedem Versuch, wo deine Zahl liegt.
    }
range_rule_undo = Mit /undo nimmst du eine Antwort zurück.
    .page = Mit „Rückgängig“ nimmst du eine Antwort zurück.
range_rule_liar = Eine meiner Antworten kann gelogen sein und in die falsche Richtung zeigen.
    { $noun ->
    [letter] Ein Treffer gewinnt immer. Ein Buchstabe ist raus, wenn zwei Antworten gegen ihn sprechen.
   *[number] Ein Treffer gewinnt immer. Eine Zahl ist raus, wenn zwei Antworten gegen sie sprechen.
}
range_rule_liar_repeat = Du darfst einen Versuch wiederholen, um die Antwort zu prüfen.
range_rule_evil = Fieser Modus: { $noun ->
    [letter] Mein Buchstabe
   *[number] Meine Zahl
} weicht ständig aus, aber { $liar ->
    [yes] ich lüge höchstens einmal
   *[no] ich lüge nie
}. { $noun ->
    [letter] Treib ihn in die Enge!
   *[number] Treib sie in die Enge!
}

range_typed_nothing = Du hast nichts eingegeben.
range_not_a_number = Das ist keine Zahl.
range_not_whole = Das ist keine ganze Zahl.
range_out_of_range = Das liegt nicht im Bereich.
range_pick_number = Wähle eine Zahl von 1 bis { $top }.
range_several_letters = Das ist mehr als ein Buchstabe.
range_not_a_letter = Das gibt es in meinem Alphabet nicht.
range_pick_letter = Wähle einen Buchstaben von a bis z.
range_already_tried = { $guess } hattest du schon. Nimm etwas anderes.

range_guess_prompt = Versuch { $number }
range_number_verdict = { $answer ->
    [low] Zu niedrig!
    [high] Zu hoch!
   *[wrong] Nicht meine Zahl.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } Meine ist größer als { $guess }.
    [high] { STRESS($verdict) } Meine ist kleiner als { $guess }.
    [wrong] { STRESS($verdict) } Die { $guess } ist also raus.
   *[right] Ja, { $guess }!
}
range_letter_verdict = { $answer ->
    [low] Das kommt vor meinem Buchstaben.
   *[high] Das kommt nach meinem Buchstaben.
}
range_letter_reply = { $answer ->
    [low] Du hast { $guess } gewählt. { STRESS($verdict) }
    [high] Du hast { $guess } gewählt. { STRESS($verdict) }
   *[other] Du hast { $guess } gewählt.
}
range_ruled_out_before = Übrigens: Das war schon ausgeschlossen.
range_won = { $count ->
    [one] Super! Gleich beim ersten Versuch erraten.
   *[other] Super! In { $count } Versuchen erraten.
}
range_lost = Keine Versuche mehr. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] Der Buchstabe war { $secret }.
   *[number] Die Zahl war { $secret }.
}
range_hint = { $why ->
    [last] Nimm { $guess }: Etwas anderes ist nicht übrig.
    [any] Nimm { $guess }: Das ist so gut wie alles andere.
    [middle] Nimm { $guess }: Das ist die Mitte von dem, was übrig ist.
    [safe] Nimm { $guess }: So bleibt dein Sieg sicher, ob Lüge oder nicht.
   *[unsure] Nimm { $guess }: Sicher ist der Sieg nicht mehr, aber so würde ich spielen.
} Diese Runde zählt jetzt nicht mehr für Rekorde.

range_no_lie = Diesmal war nichts gelogen.
range_my_lie = Antwort { $number } war gelogen: { $answer ->
    [high] { $noun ->
        [letter] Mein Buchstabe kommt nicht früher als { $guess }.
       *[number] Meine Zahl ist nicht kleiner als { $guess }.
    }
   *[low] { $noun ->
        [letter] Mein Buchstabe kommt nicht später als { $guess }.
       *[number] Meine Zahl ist nicht größer als { $guess }.
    }
}
range_your_lie = Antwort { $number } war gelogen: { $answer ->
    [high] { $noun ->
        [letter] Dein Buchstabe kommt nicht früher als { $guess }.
       *[number] Deine Zahl ist nicht kleiner als { $guess }.
    }
   *[low] { $noun ->
        [letter] Dein Buchstabe kommt nicht später als { $guess }.
       *[number] Deine Zahl ist nicht größer als { $guess }.
    }
}

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] früher, f, frueher, davor, vorher, v, kleiner, zu hoch, <, -
       *[number] kleiner, k, weniger, niedriger, tiefer, darunter, zu hoch, zu groß, <, -
    }
    [low] { $noun ->
        [letter] später, s, spaeter, danach, dahinter, nachher, größer, zu niedrig, >, +
       *[number] größer, g, grösser, groesser, mehr, höher, darüber, zu niedrig, zu klein, >, +
    }
    [wrong] nein, n, no, falsch
   *[right] ja, j, y, yes, richtig, stimmt, genau, =
}
range_is_it = Ist es { $guess }? ({ $answers })
    .page = Ist es { $guess }?
range_unknown_answer = Diese Antworten verstehe ich: { $answers }.
range_i_guessed = { $noun ->
    [letter] Mein Versuch war { $guess }: Dein Buchstabe { $answer ->
        [high] kommt früher als { $guess }
        [low] kommt später als { $guess }
        [wrong] ist nicht { $guess }
       *[right] ist { $guess }
    }.
   *[number] Mein Versuch war { $guess }: Deine Zahl ist { $answer ->
        [high] kleiner als { $guess }
        [low] größer als { $guess }
        [wrong] nicht { $guess }
       *[right] { $guess }
    }.
}
range_i_guessed_doubting = Mein Versuch war { $guess }: Du sagst, { $answer ->
    [high] { $noun ->
        [letter] dein Buchstabe kommt früher als { $guess }.
       *[number] deine Zahl ist kleiner als { $guess }.
    }
   *[low] { $noun ->
        [letter] dein Buchstabe kommt später als { $guess }.
       *[number] deine Zahl ist größer als { $guess }.
    }
}
range_i_won = { $count ->
    [one] Ich hab’s, gleich beim ersten Versuch!
   *[other] Ich hab’s, in { $count } Versuchen!
}
range_i_lost = Ich habe keine Versuche mehr. Du hast mich besiegt!
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] „früher als { $guess }“
       *[number] „kleiner als { $guess }“
    }
    [low] { $noun ->
        [letter] „später als { $guess }“
       *[number] „größer als { $guess }“
    }
    [wrong] „nicht { $guess }“
   *[right] „{ $guess }“
}
range_clash_with_answer = { $quoted } kann nicht stimmen. { $answer ->
    [high] { $noun ->
        [letter] Du hast gesagt, er kommt früher als { $guess }.
       *[number] Du hast gesagt, sie ist kleiner als { $guess }.
    }
    [low] { $noun ->
        [letter] Du hast gesagt, er kommt später als { $guess }.
       *[number] Du hast gesagt, sie ist größer als { $guess }.
    }
   *[wrong] Du hast zu allen anderen schon nein gesagt.
}
range_clash_with_range = { $quoted } kann nicht stimmen. Der Bereich geht von { $first } bis
    { $last }.
range_second_lie = Das kann auch mit einer Lüge nicht stimmen: { $noun ->
    [letter] Kein Buchstabe
   *[number] Keine Zahl
} von { $first } bis { $last } passt zu { $quoted }.
range_answer_again = Antworte noch mal oder gib /undo ein.
    .page = Antworte noch mal oder drück „Rückgängig“.
range_taken_back = Zurückgenommen: { $quoted }.
range_nothing_to_undo = Es gibt keine Antwort zum Zurücknehmen.
range_no_hints_in_reverse = Hier gibt es keine Tipps: Du kennst die Lösung doch!
range_start_afresh = Na gut, fangen wir neu an.

range_span = { $first } bis { $last }
range_only = nur { $value }
range_count = { $noun ->
    [letter] { $count ->
        [one] ({ $count } Buchstabe)
       *[other] ({ $count } Buchstaben)
    }
   *[number] { $count ->
        [one] ({ $count } Zahl)
       *[other] ({ $count } Zahlen)
    }
}
range_possible = { $detail ->
    [count] Noch möglich: { STRESS($values) } { STRESS($count) }
    [tried] Noch möglich: { STRESS($values) }, nicht { $tried }
   *[none] Noch möglich: { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, nicht { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Noch möglich: { STRESS($trusted) }, wenn alle Antworten wahr waren;
    { STRESS($doubted) }, wenn eine gelogen war
range_possible_after_lie = Noch möglich: { STRESS($doubted) }, denn die Lüge war schon dabei
range_plain_state = { $count ->
    [one] { $possible }. Noch { $count } Versuch.
   *[other] { $possible }. Noch { $count } Versuche.
}

range_tries_left = { $count ->
    [one] Noch { $count } Versuch
   *[other] Noch { $count } Versuche
}
range_key_lie_told = Schon gelogen: Der Rest ist wahr.
range_key_possible = Möglich: { STRESS($values) }
range_key_trusted = Ohne Lüge: { STRESS($values) }
range_key_doubted = Mit Lüge: { STRESS($values) }
range_zoomed_in = vergrößert
range_lie_mark = Lüge!
range_last_round = { $narrow ->
    [yes] Zuvor:
   *[no] Letzte Runde:
}
range_last_secret = Es war { $secret }

range_share_level = Level { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
   *[number] { $count ->
        [one] { $count } Zahl
       *[other] { $count } Zahlen
    }
}
range_share_won = { $extra ->
    [hint] { $puzzle }: in { $guesses } von { $tries } Versuchen gewonnen, mit Tipp
    [skill] { $puzzle }: in { $guesses } von { $tries } Versuchen gewonnen, Können { $skill }
   *[none] { $puzzle }: in { $guesses } von { $tries } Versuchen gewonnen
}
range_share_lost = { $extra ->
    [hint] { $puzzle }: in { $tries } Versuchen nicht erraten, mit Tipp
    [skill] { $puzzle }: in { $tries } Versuchen nicht erraten, Können { $skill }
   *[none] { $puzzle }: in { $tries } Versuchen nicht erraten
}
range_share_given_up = { $puzzle }: aufgegeben
range_share_unfinished = { $puzzle }: nicht beendet
