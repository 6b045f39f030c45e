page_homework_title = Hausaufgaben
page_homework_for_teachers = Für Lehrkräfte
page_homework_set = Aufgabe stellen
page_homework_set_about = Als Link, QR-Code oder Datei
page_homework_results = Ergebnisse
page_homework_results_about = Sehen, wer wobei Hilfe braucht
page_homework_paper = Drucken
page_homework_paper_about = Tests, Karten und Wortgitter
page_homework_guide = Anleitung
page_homework_guide_about = Alles auf einer Seite erklärt
page_homework_for_pupils = Für Schülerinnen und Schüler
page_homework_link = Link zur Hausaufgabe
page_homework_link_example = Hier einfügen
page_homework_open = Öffnen
page_homework_begun = Was du hier angefangen hast
page_homework_find = Suchen
page_homework_go_on = Weiter
page_homework_show_code = Code zeigen
page_homework_maybe_cut =
    Bist du über den Link zu deiner Hausaufgabe hier? Dann war er abgeschnitten. Bitte deine
    Lehrkraft um den ganzen Link.
page_homework_none_begun = Auf diesem Gerät gibt es keine Hausaufgabe unter diesem Namen.

page_homework_words = Wörter
page_homework_source = Aus einer Liste oder einem Paket
page_homework_choose = Auswählen…
page_homework_your_lists = Ihre Listen
page_homework_packs = Pakete
page_homework_open_file = Datei öffnen
page_homework_paste_words = Oder einfügen, eines pro Zeile
page_homework_reading = Sprache, Richtung und Spalten
page_homework_only_sections = Nur diese Abschnitte
page_homework_title_label = Titel
page_homework_default_title = Wörter der Woche
page_homework_words_example = cat = die Katze{ "\u000A" }dog = der Hund
page_homework_tick_all = Alle
page_homework_tick_none = Keine
page_homework_chosen = { $count } von { $total } gewählt

page_homework_how = Ablauf
page_homework_ask = Wörter abfragen
page_homework_ask_recall = Nach Hinweis
page_homework_ask_recall_about = Die Lernenden sehen den Hinweis und schreiben das Wort.
page_homework_ask_spell = Als Diktat
page_homework_ask_spell_about = Die Lernenden hören das Wort oder sehen es kurz und schreiben es dann.
page_homework_ask_hangman = Als Galgenraten
page_homework_ask_hangman_about = Die Lernenden erraten das Wort Buchstabe für Buchstabe.
page_homework_kind = Art
page_homework_learn = Neu lernen
page_homework_learn_about =
    Jedes Wort wird vorgestellt, dann ausgewählt, zusammengesetzt und schließlich geschrieben.
page_homework_practice = Üben
page_homework_practice_about = Es gibt Tipps, und ein falsches Wort kommt wieder, bis es stimmt.
page_homework_test = Test
page_homework_test_about =
    Jedes Wort kommt einmal, in zufälliger Reihenfolge und ohne Tipps. Ausgewertet wird am Ende.
page_homework_marking = Bewertung
page_homework_gentle = Mild
page_homework_gentle_about =
    Großschreibung zählt nicht. Fehlt ein Akzent oder Artikel, gibt es keinen Punkt, und die Antwort
    erscheint als fast richtig.
page_homework_strict = Streng
page_homework_make = Aufgabe erstellen

page_homework_send = Verteilen
page_homework_try_it = Selbst ausprobieren
page_homework_change = Ändern
page_homework_as_file = Als Datei
page_homework_as_file_about =
    Eine Datei enthält Guesswork und die Hausaufgabe. Sie öffnet sich am Computer im Browser, auch
    ohne Internet.
page_homework_save_file = Datei speichern
page_homework_as_link = Als Link
page_homework_no_address =
    Diese Seite wurde von einem Datenträger geöffnet. Ein Link darauf würde bei niemandem sonst
    funktionieren.
page_homework_address = Falls Guesswork auch online steht: die Adresse
page_homework_address_example = https://…
page_homework_not_an_address =
    Das ist noch keine Webadresse. So sieht eine aus: schule.example/guesswork.
page_homework_the_link = Der Link
page_homework_copy_link = Link kopieren
page_homework_show_qr = QR-Code zeigen
page_homework_qr = Der Link als QR-Code
page_homework_qr_advice = Einfach mit der Kamera scannen.
page_homework_next_step =
    Am Ende erhalten alle einen QR-Code und einen Link zum Abgeben. Die Abgaben sammeln Sie unter
    { $results }.

page_homework_name_example = Wie deine Lehrkraft ihn kennt
page_homework_start = Start
page_homework_trial_note = So sieht es Ihre Klasse. Beim Ausprobieren wird nichts gespeichert.
page_homework_pupil_note =
    Du kannst aufhören und später auf diesem Gerät weitermachen. Nichts wird übertragen.
page_homework_trial_name = Lehrkraft
page_homework_own_device = Nur ich benutze dieses Gerät
page_homework_number_wanted =
    Hier hat schon jemand mit diesem Namen gearbeitet. Warst du das? Dann gib deine Geheimzahl ein.
page_homework_number = Deine Geheimzahl
page_homework_no_number = Ohne Zahl neu anfangen
page_homework_name_and_number = { $name }, Geheimzahl { $number }
page_homework_next_pupil = Nächste Person
page_homework_end_trial = Zurück zum Verteilen
page_homework_another_go = Noch mal versuchen
page_homework_study = Meine Wörter lernen
page_homework_stopped =
    Alles ist gespeichert, { $pupil }. Öffne die Hausaufgabe wieder, um sie fertig zu machen.

page_homework_finished = Geschafft, { $pupil }!
page_homework_well_done = Gut gemacht, { $pupil }!
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Abgeben
page_homework_show_teacher = Lass deine Lehrkraft den Code scannen oder verschick ihn.
page_homework_hand_in_about =
    Darin stehen dein Name, dein Ergebnis und was du bei jedem Fehler geschrieben hast.
page_homework_save = Speichern
page_homework_practise = Wörter zum Üben
page_homework_misses = Deine Fehler
page_homework_you_typed = Dein Wort
page_homework_earlier = Frühere Durchgänge
page_homework_copy_code = Code kopieren

page_homework_paste_results = Abgaben der Klasse einfügen
page_homework_paste_results_example = Auch ganze E-Mails, in beliebiger Reihenfolge
page_homework_add_results = Ergebnisse eintragen
page_homework_open_files = Dateien öffnen
page_homework_drop_files = Oder Dateien hierher ziehen.
page_homework_send_again = Erneut verteilen
page_homework_set_missed = Fehler üben lassen
page_homework_save_csv = Als CSV speichern
page_homework_save_all_csv = Alles als CSV
page_homework_delete_detail =
    Auch die Ergebnisse werden von diesem Gerät gelöscht. Verschickte Links und Codes bleiben gültig.
page_homework_pasted_text = Eingefügter Text
page_homework_delete_question = { $title } löschen?
page_homework_deleted = { $title } wurde gelöscht.

page_homework_this_link = Dieser Link
page_homework_link_cut = Der Link ist abgeschnitten: Er enthält { $found } von { $count } Ergebnissen.
page_homework_send_on = An anderes Gerät senden

page_homework_class = Klasse
page_homework_class_example = Meine Klasse
page_homework_no_class = Andere Ergebnisse
page_homework_add_class = Klasse anlegen
page_homework_register = Klassenliste
page_homework_names = Namen, einer pro Zeile
page_homework_register_about =
    Die Namen bleiben auf diesem Gerät. Sie stehen nie im Link einer Hausaufgabe.
page_homework_delete_class = Klasse löschen
page_homework_delete_class_detail =
    Die Klassenliste und alle Ergebnisse der Klasse werden von diesem Gerät gelöscht.
page_homework_missing = Nicht abgegeben
page_homework_remind = Erinnerung kopieren
page_homework_strangers = Nicht auf der Klassenliste
page_homework_strangers_about = Wählen Sie einen Namen, um ihn zuzuordnen.
page_homework_term = Halbjahr
page_homework_term_table = Das Halbjahr, nach Person und Hausaufgabe
page_homework_term_legend =
    Prozent richtig im ersten Durchgang. Ein ? heißt: nicht auf der Klassenliste.
page_homework_overall = Gesamt
page_homework_weakest_first = Schwächste zuerst
page_homework_set_revision = Schweres üben lassen
page_homework_save_term_csv = Halbjahr als CSV
page_homework_times_missed = Fehler
page_homework_same_as = Das ist dieselbe Person wie
page_homework_join = Zuordnen
page_homework_part = Jemand anderes

page_homework_by_pupil = Nach Person
page_homework_most_missed = Häufigste Fehler
page_homework_none_missed = Niemand hatte ein Wort falsch.
page_homework_pupil = Name
page_homework_score_heading = Punkte
page_homework_date = Datum
page_homework_more_pupils = Mehr Namen zeigen
page_homework_marks_legend = ✓ richtig, ~ fast, ✕ falsch. Nur die erste Antwort zählt.
page_homework_typed = Eingabe
page_homework_marks_table = { $title }, nach Person und Wort
page_homework_mark = { $mark ->
    [right] richtig
    [nearly] fast
   *[wrong] falsch
}
page_homework_mark_typed = { $mark ->
    [nearly] fast: { $typed }
   *[wrong] falsch: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = Ausdruck
page_homework_paper_kind = Art
page_homework_paper_test = Test
page_homework_paper_cards = Karten
page_homework_paper_search = Wortgitter
page_homework_print = Drucken
page_homework_another_grid = Neues Gitter
