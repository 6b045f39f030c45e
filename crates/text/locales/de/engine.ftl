engine_welcome = Willkommen bei „{ $title }“!
engine_welcome_commands = Mit /help siehst du die Befehle, mit /quit hörst du auf.
engine_good_luck = Viel Glück, { $name }!
engine_name_prompt = Dein Name (Enter für { $name })
engine_name_taken = Hier heißt schon jemand { $name }. Wähle einen anderen Namen.
engine_round_heading = Runde { $number }
engine_play_again = Noch eine Runde?
engine_finish = Zum Beenden Enter drücken
engine_thanks = Danke fürs Spielen!
engine_thanks_by_name = Danke fürs Spielen, { $name }!
engine_tally_player = { $played ->
    [0] Du hast keine Runde gespielt.
    [one] Du hast { $won } von { $played } Runde gewonnen.
   *[other] Du hast { $won } von { $played } Runden gewonnen.
}
engine_tally_computer = { $played ->
    [0] Ich habe keine Runde gespielt.
    [one] Ich habe { $won } von { $played } Runde gewonnen.
   *[other] Ich habe { $won } von { $played } Runden gewonnen.
}
engine_tally_named = { $played ->
    [0] { $name } hat keine Runde gespielt.
    [one] { $name } hat { $won } von { $played } Runde gewonnen.
   *[other] { $name } hat { $won } von { $played } Runden gewonnen.
}

engine_daily_heading = Runde 1
    .page = Tagesrätsel
engine_daily_had = Das Rätsel von heute hast du schon gespielt. Morgen gibt es ein neues.
engine_daily_saved = Dein Rätsel ist gespeichert. Spiel es heute noch zu Ende.
    .page = Spiel dein Rätsel heute noch zu Ende.
engine_daily_resumed = Da bist du ja wieder! Es geht weiter, wo du aufgehört hast.
engine_daily_moved_elsewhere = Dieses Rätsel ging in einem anderen Fenster weiter. So steht es jetzt.

engine_help_heading = So geht’s
engine_help_hint = hilft dir auf die Sprünge.
engine_help_new = gibt diese Runde auf und startet eine neue.
engine_help_why = geht deine letzte Runde Zug für Zug durch.
engine_help_help = zeigt diese Hilfe noch mal.
engine_help_quit = beendet das Spiel, genau wie Strg-D.
engine_coach_heading = Coach

engine_why_needs_round = /why braucht eine fertige Runde, in der du geraten hast.
engine_why_no_review = Zu dieser Runde kann der Coach nichts sagen.
engine_unknown_command = /{ $name } gibt es hier nicht. Mit /help siehst du die Befehle.
engine_missing_slash = Meinst du den Befehl? Dann schreib /{ $name }, mit Schrägstrich.
engine_needs_round = Dieser Befehl geht nur während einer Runde.
engine_yes_or_no = Bitte gib j oder n ein.
engine_control_keys = Mit Pfeil-, Funktions- und Steuertasten kannst du nicht raten.
engine_line_too_long = Diese Zeile ist zu lang für eine Antwort.
engine_line_not_text = Das ist kein UTF-8-Text, darum kann ich es nicht lesen.
engine_wrong_secret = ungültiges --secret '{ $text }'. { $cause }
    .page = „{ $text }“ kann nicht die Lösung sein. { $cause }

engine_yes_words = ja, j
engine_no_words = nein, n

engine_unnamed_player = Gast
