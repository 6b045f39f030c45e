homework_about = { $count ->
    [one] { $count } Wort: { $settings }
   *[other] { $count } Wörter: { $settings }
}
homework_setting_recall = nach Hinweis
homework_setting_spell = Diktat
homework_setting_hangman = Galgenraten
homework_setting_test = Test
homework_setting_practice = Übung
homework_setting_learn = neu lernen
homework_setting_strict = streng
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }, noch einmal
   *[other] { $title }, noch einmal ({ $number })
}

homework_trust = Die Lösungen stehen im Link, und ein Code lässt sich fälschen: Guesswork erkennt
    beschädigte Codes, aber kein Schummeln.
homework_privacy = Ein Link enthält Titel, Wörter, Hinweise und Einstellungen. Ein Code enthält diese
    Wörter, den Namen, das Datum und die Eingabe bei jedem Fehler. Guesswork überträgt keine Daten.
homework_needs_title = Geben Sie der Hausaufgabe einen Titel mit höchstens { $most } Zeichen.
homework_no_words = Wählen Sie mindestens ein Wort.
homework_choose_fewer = Wählen Sie einen Abschnitt oder weniger Wörter.
homework_too_many_words = Eine Hausaufgabe darf höchstens { $most } Wörter haben.
    { homework_choose_fewer }
homework_too_much_text = Eine Hausaufgabe darf höchstens { $most } KiB Text haben.
    { homework_choose_fewer }
homework_link_too_long = Ein Link darf höchstens { $most } Zeichen haben. { homework_choose_fewer }
homework_unplayable_word = Jedes Wort braucht einen Buchstaben und darf höchstens { $most } Zeichen
    haben.
homework_unclued = { $count ->
    [one] Ein Wort hat keinen Hinweis: { $word }. Im Test wird es vor der Abfrage vorgelesen oder
        kurz gezeigt. Ergänzen Sie einen Hinweis oder lassen Sie es weg.
   *[other] { $count } Wörter haben keinen Hinweis, z. B. { $word }. Im Test werden sie vor der
        Abfrage vorgelesen oder kurz gezeigt. Ergänzen Sie Hinweise oder lassen Sie die Wörter weg.
}

homework_not_on_the_web = Die Seite hat keine Webadresse, ihr Link würde also bei niemandem sonst
    funktionieren. Senden Sie die Hausaufgabe als Datei.
homework_too_long_for_mail = Dieser Link ist für manche E-Mail-Programme zu lang: Er hat { $length }
    Zeichen und wird womöglich nach { $most } abgeschnitten. Senden Sie die Hausaufgabe als Datei
    oder wählen Sie weniger Wörter.
homework_too_long_for_qr = Ein QR-Code fasst { $most } Zeichen, dieser Link hat { $length }. Wählen
    Sie weniger Wörter.
homework_dense_qr = Bei so vielen Wörtern wird das Muster sehr fein. Es lässt sich vielleicht nur aus
    der Nähe scannen.

homework_not_a_link = Das ist kein Link zu einer Hausaufgabe, oder nur sein Anfang. Bitte deine
    Lehrkraft um den ganzen Link.
homework_link_cut_short = Dieser Link ist abgeschnitten. Bitte deine Lehrkraft um den ganzen Link
    oder um die Hausaufgabe als Datei.
homework_link_altered = Dieser Link wurde unterwegs verändert. Bitte deine Lehrkraft, ihn noch mal zu
    schicken oder dir die Hausaufgabe als Datei zu geben.
homework_link_too_large = Diese Hausaufgabe ist zu groß: Erlaubt sind { $words } Wörter, { $kib } KiB
    Text und ein Link mit { $characters } Zeichen. Bitte deine Lehrkraft um eine kürzere.
homework_link_later_version = Dieser Link stammt aus einer neueren Guesswork-Version. Aktualisiere
    Guesswork oder bitte deine Lehrkraft um die Hausaufgabe als Datei.

homework_rule_test = Das ist ein Test: Jedes Wort kommt einmal, ohne Tipps.
homework_rule_practice = Dein erster Versuch zählt. Hast du ein Wort falsch, kommt es wieder, bis du
    es kannst.
homework_rule_end = Am Ende bekommst du dein Ergebnis und einen Code zum Abgeben.
homework_welcome = Willkommen
homework_name_prompt = Dein Name
homework_name_request = Gib den Namen an, unter dem deine Lehrkraft dich kennt.
homework_name_needed = Gib deinen Namen ein, damit deine Lehrkraft weiß, von wem die Arbeit ist.
homework_help_quit = beendet das Programm, genau wie Strg-D.
homework_welcome_back = Da bist du ja wieder! Du hast { $done } von { $total ->
    [one] { $total } Wort
   *[other] { $total } Wörtern
} geschafft.
homework_done_before = Am { $date } hattest du { $right } von { $total } richtig. Versuch es noch
    mal, oder sieh dir mit /quit den Code von damals an.
    .page = Am { $date } hattest du { $right } von { $total } richtig. Hier kommt ein neuer
        Durchgang.
homework_left_unfinished = Du hast { $done } von { $total ->
    [one] { $total } Wort
   *[other] { $total } Wörtern
} geschafft. Öffne die Hausaufgabe
    wieder, um sie fertig zu machen.
homework_hand_in = Gib diesen Code vollständig ab:
homework_hand_in_link = Oder schick diesen Link. Er trägt dein Ergebnis bei deiner Lehrkraft ein:
    { $link }
homework_your_number = Deine Geheimzahl ist { $number }. Schreib sie auf: Mit ihr kommst du zu deiner
    Arbeit zurück.
homework_wrong_number = Diese Geheimzahl passt hier nicht zum Namen { $name }.
homework_earlier_code = Dein Code vom { $date } ({ $right } von { $total } richtig):
homework_log_warning = Achtung: { $cause }.

homework_progress = { $done } von { $total ->
    [one] { $total } Wort
   *[other] { $total } Wörtern
} geschafft
homework_score = { $right } von { $total } richtig
homework_score_on_date = { $right } von { $total } richtig am { $date }
homework_code_caption = { $title }, { $pupil }: { $right } von { $total } richtig am { $date }.
