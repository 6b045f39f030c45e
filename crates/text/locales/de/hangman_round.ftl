hangman_round_category = Thema: { $category }
hangman_round_letters = Buchstaben: { $count }
hangman_round_clue = Hinweis: { $clue }
hangman_round_note = Notiz: { $note }
hangman_round_word = Wort: { $blanks }
hangman_round_lives = Leben: { $count }
hangman_round_tried = Versucht: { $letters }
hangman_round_points = Punkte: { $count }
hangman_round_found = Treffer { STRESS($letters) }
hangman_round_missed = Daneben { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = Keine Idee? Mit ? kommt ein Hinweis.

hangman_round_letter_prompt = Dein Buchstabe
hangman_round_solve_argument = WORT
hangman_round_hit = { $count ->
    [one] Ja, { $letter } steht an Stelle { $positions }.
   *[other] Ja, { $letter } steht an den Stellen { $positions }.
}
hangman_round_miss = Im Wort ist kein { $letter }.
hangman_round_wrong_word = Nein, „{ $word }“ ist es nicht.
hangman_round_clue_bought = Ein Hinweis, für die Hälfte der Punkte dieser Runde.
hangman_round_letter_bought = { $count ->
    [one] Für ein Leben: { $letter } steht an Stelle { $positions }.
   *[other] Für ein Leben: { $letter } steht an den Stellen { $positions }.
}
hangman_round_won = Super! Das Wort ist { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points } Punkte
hangman_round_lost = Schade! Das Wort war { $word }.
hangman_round_word_was = Das Wort war { $word }.

hangman_round_typed_nothing = Du hast nichts eingegeben.
hangman_round_not_a_letter = Das ist kein Buchstabe.
hangman_round_more_than_a_letter = Das ist mehr als ein Buchstabe.
hangman_round_wrong_length = Das { $typed ->
    [one] ist { $typed } Buchstabe
   *[other] sind { $typed } Buchstaben
}, das Wort hat aber { $blanks }.
hangman_round_try_a_letter = Nimm einen Buchstaben oder /solve WORT.
    .page = Nimm einen Buchstaben oder drück „Lösen“.
hangman_round_letter_again = { $letter } hattest du schon. Nimm einen anderen.
hangman_round_word_again = „{ $word }“ hattest du schon.
hangman_round_other_script = { $letter } gehört zu einer anderen Schrift als das Wort. Prüf deine
    Tastatur.
hangman_round_solve_needs_word = Schreib das ganze Wort hinter den Befehl, z. B. /solve apple.
    .page = Gib zum Lösen das ganze Wort ein.
hangman_round_no_clue = Es ist kein Hinweis zu sehen. Versuch es mit /hint.
    .page = Es ist kein Hinweis zu sehen. Drück „Tipp“.
hangman_round_last_life = Ein Tipp würde dein letztes Leben kosten. Du schaffst das auch so!
hangman_round_last_letter = Es fehlt nur noch ein Buchstabe, und den findest du selbst.

hangman_round_miss_words = nein, n, kein, keins, nö, no, 0, -
hangman_round_length_prompt = Wie viele Buchstaben?
hangman_round_length_advice = Gib die Länge ein, z. B. 5, oder 3 4 bei zwei Wörtern.
hangman_round_length_refused = Nenn eine Zahl bis { $most }, oder eine pro Wort, z. B. 3 4.
hangman_round_length_taken = Zähl die Stellen ab 1, und nur die Buchstaben.
hangman_round_positions_prompt = Ein { $letter }? (Stellen oder nein)
    .page = Kommt ein { $letter } vor?
hangman_round_positions_advice = Nenn die Stellen, z. B. 2 5, oder sag nein.
hangman_round_positions_refused = Nenn die Stellen für { $letter }, von 1 bis { $last }, oder sag
    nein.
hangman_round_position_taken = An Stelle { $position } kann kein { $letter } stehen. Du hast gesagt,
    dort steht { $other }.
hangman_round_i_guessed = { $count ->
    [0] Mein Versuch war { $letter }: daneben.
    [one] Mein Versuch war { $letter }: { $letter } steht an Stelle { $positions }.
   *[other] Mein Versuch war { $letter }: { $letter } steht an den Stellen { $positions }.
}
hangman_round_by_spelling = Ich kenne kein Wort, das passt. Also rate ich nach der Schreibweise.
hangman_round_i_won = Ich hab’s: { $word }!
hangman_round_i_lost = Du hast mich besiegt!
hangman_round_word_prompt = Was war dein Wort?
hangman_round_word_length_clash = Das { $length ->
    [one] ist { $length } Buchstabe
   *[other] sind { $length } Buchstaben
}, du hast aber { $said } gesagt. Mit
    Enter bleibt dein Wort geheim.
hangman_round_word_clash = Das kann nicht sein. Du hast gesagt, { $count ->
    [0] { $letter } kommt nicht vor.
    [one] { $letter } steht an Stelle { $positions }.
   *[other] { $letter } steht an den Stellen { $positions }.
}
hangman_round_word_kept = Dann bleibt es geheim. Gut gespielt!
hangman_round_word_fits = Alle Antworten passen. Gut gespielt!
hangman_round_answer_taken_back = Zurückgenommen: deine Antwort zu { $letter }.
hangman_round_length_taken_back = Zurückgenommen: die Zahl der Buchstaben.

hangman_round_share_won = { $hints ->
    [0] Gewonnen, { $left } von { $lives } Leben übrig
    [one] Gewonnen, { $left } von { $lives } Leben übrig, mit { $hints } Tipp
   *[other] Gewonnen, { $left } von { $lives } Leben übrig, mit { $hints } Tipps
}
hangman_round_share_lost = { $turns ->
    [one] Verloren nach { $turns } Zug
   *[other] Verloren nach { $turns } Zügen
}{ $hints ->
    [0] { "" }
    [one] , mit { $hints } Tipp
   *[other] , mit { $hints } Tipps
}
hangman_round_share_given_up = Aufgegeben
hangman_round_share_unfinished = Nicht beendet

hangman_round_score = Punktestand: { $first_points } für { $first }, { $second_points } für
    { $second }.
hangman_round_turn_to_come = { STRESS($score) } { $name } kommt noch einmal dran.
hangman_round_match_drawn = Nach je { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
} endet das Spiel unentschieden, { $points } zu { $points }.
hangman_round_match_won = Nach je { $turns ->
    [one] { $turns } Runde
   *[other] { $turns } Runden
} gewinnt { $name } das Spiel mit { $most } zu { $fewest }!
