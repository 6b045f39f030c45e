page_play_hint = Tipp
page_play_solve = Lösen
page_play_undo = Rückgängig
page_play_coach = Coach
page_play_new = Neu
page_play_give_up = Aufgeben
page_play_give_up_question = Tagesrätsel aufgeben?
page_play_give_up_detail = Du siehst die Lösung, und das Rätsel zählt als verloren.
page_play_forfeit_question = Dieses Wort aufgeben?
page_play_forfeit_detail = Du bekommst dafür keine Punkte, und ihr wechselt.
page_play_learn = Merken
page_play_quit = Beenden

page_play_whole_word = Das ganze Wort
page_play_type_letter = Buchstabe eingeben
page_play_or_type = Oder eingeben
page_play_guess = Raten
page_play_ok = OK
page_play_yes = Ja
page_play_no = Nein
page_play_pause = Pause
page_play_go_on = Weiter
page_play_continue = Weiter

page_play_again = Noch mal
page_play_share = Teilen

page_play_help_command = { $button } { $effect }
page_play_skill = Können: { $skill } von 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Alle Versuche
page_play_review_move = Zug
page_play_review_left = Übrig
page_play_review_chance = Chance

page_play_keys = Tasten
page_play_key = { $state ->
    [hit] { $key }, im Wort
    [miss] { $key }, nicht im Wort
    [tried] { $key }, schon versucht
    [ruled-out] { $key }, ausgeschlossen
    [doubted] { $key }, möglich, falls gelogen wurde
    [secret] { $key }, die Lösung
   *[other] { $key }
}

page_play_new_word = Neues Wort
page_play_tap_places = Tippe alle Stellen mit diesem Buchstaben an.
page_play_position = Stelle { $position }
page_play_points = Punkte: { $points }
page_play_lives = Leben: { $left } von { $lives }

page_play_guesses = Versuche
page_play_number_pad = Zahlenfeld
page_play_erase = Löschen
page_play_tries_left = { $count ->
    [one] Noch { $count } Versuch
   *[other] Noch { $count } Versuche
}
page_play_new_secret = { $kind ->
    [letter] Neue Runde
   *[number] Neue Zahl
}
page_play_last_found = { $kind ->
    [letter] Letzter Buchstabe: erraten
   *[number] Letzte Zahl: erraten
}
page_play_last_secret = { $kind ->
    [letter] Letzter Buchstabe: { $secret }
   *[number] Letzte Zahl: { $secret }
}
page_play_last_none = { $kind ->
    [letter] Letzter Buchstabe: keiner
   *[number] Letzte Zahl: keine
}
page_play_guess_answer = { $answer ->
    [right] { $guess }: richtig
    [low] { $guess }: zu niedrig
    [high] { $guess }: zu hoch
   *[wrong] { $guess }: falsch
}
page_play_guess_lie = { $answer ->
    [right] { $guess }: richtig, gelogen
    [low] { $guess }: zu niedrig, gelogen
    [high] { $guess }: zu hoch, gelogen
   *[wrong] { $guess }: falsch, gelogen
}
page_play_lie = Lüge
