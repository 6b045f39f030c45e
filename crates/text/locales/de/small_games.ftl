letter_about = Finde meinen Buchstaben in 5 Versuchen
letter_rules = Ich denke an einen Buchstaben von a bis z. Du hast { $tries } Versuche.
letter_rules_hints = Liegst du daneben, sage ich dir, ob dein Buchstabe vor oder nach meinem kommt.

number_about = Versuch dein Glück von 1 bis 10
number_rules = { $tries ->
    [one] Ich denke an eine Zahl von 1 bis { $top }. Du hast { $tries } Versuch.
   *[other] Ich denke an eine Zahl von 1 bis { $top }. Du hast { $tries } Versuche.
}
number_rules_hints = { $hints ->
    [yes] Liegst du daneben, verrate ich dir die Richtung.
   *[no] Ich sage nur „richtig“ oder „falsch“.
}
number_rules_daily = Heute haben alle dieselbe Zahl.
number_rules_series = Es kommt eine Zahl nach der anderen, bis du aufhörst.
number_new = Ich habe eine neue Zahl.
number_think_again = Denk dir eine neue Zahl aus.
number_no_guesses = Es wurde nicht geraten.
number_score = { $right } von { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuchen
} richtig ({ $percent },{ $tenth } %).
number_hints = Tipps
number_hints_off = Aus
number_hints_off_about = nur richtig oder falsch
number_hints_on = An
number_hints_on_about = zu niedrig oder zu hoch
number_max = Größte Zahl
number_max_question = Bis zu welcher Zahl?
number_tries = Versuche
number_tries_question = Wie viele Versuche?

level_about = Von 100 bis zur halben Million
level_rules = Finde meine Zahl, bevor dir die Versuche ausgehen, und steig ein Level auf.
level_rules_climb = Ich verrate dir die Richtung. Jedes Level ist größer. Schaffst du das zehnte, hast
    du das Spiel gemeistert.
level_heading = Level { $level }: 1-{ $top }, { $tries } Versuche
level_liar_heading = Der Lügner: 1-{ $top }, { $tries } Versuche
level_tip = Tipp: Nimm die Mitte.
level_welcome_back = Da bist du ja wieder! Mit /continue machst du bei Level { $level } weiter.
    .page = Da bist du ja wieder! Mit „Weiter“ springst du zu Level { $level }.
level_under_way = Diese Runde läuft schon. Zum Vorspringen starte mit --level { $level }.
    .page = Diese Runde läuft schon. Zum Vorspringen wähle Level { $level } unter „Mehr Spielarten“.
level_again = Dieses Level noch mal?
level_next = Weiter zum nächsten Level?
level_mastery = Meisterhaft! Du hast eine Zahl aus einer halben Million gefunden.
level_last = Das war das letzte Level: Ein größeres passt nicht in 64 Bit!
level_reached = Erreichtes Level: { $level }
level_found = { $count ->
    [0] Erratene Zahlen: keine
   *[other] Erratene Zahlen: { $numbers }
}
level_label = Level
level_question = Bei welchem Level starten?

letter_title = ABC-Raten
number_title = Zahlenraten
level_title = Level-Leiter
hangman_title = Galgenraten
