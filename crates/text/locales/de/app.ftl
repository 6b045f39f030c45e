app_packs = Pakete
app_none = Ohne
app_own_list = Eigene Liste
app_own_list_question = Welche Datei?
app_language = Sprache
app_language_question = Welche Sprache (z. B. Englisch)?
app_sections = Abschnitte
app_all_sections = Alle
app_section = { $name }
    .page = { $name } ({ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    })
app_words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
app_direction = Richtung
app_as_listed = Wie in der Liste
app_as_listed_about = die Wörter raten
app_flipped = Umgedreht
app_flipped_about = die Hinweise raten
app_list_name = { $flipped ->
    [yes] { $name }, umgedreht
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = { $count ->
    [one] { $count } Zeile in { $file } übersprungen; `hangman check` nennt den Grund.
   *[other] { $count } Zeilen in { $file } übersprungen; `hangman check` nennt den Grund.
}
    .page = { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    } in { $file } übersprungen; die Vorschau unter „Wortlisten“ nennt den Grund.
app_first_words = Das sind die ersten { $shown } von { $count } Wörtern.
app_lines_without_word = { $count ->
    [one] In { $count } Zeile stand kein Wort zum Lernen.
   *[other] In { $count } Zeilen stand kein Wort zum Lernen.
}

app_study_about = Ein paar Minuten am Tag, und die Wörter sitzen
app_no_pack_about = deine Liste, sonst alles Fällige
app_ask = Abfrage
app_learn = Neu lernen
app_learn_about = neue Wörter werden erst erklärt
app_hangman_about = Buchstabe für Buchstabe
app_recall = Erinnern
app_recall_about = vom Hinweis zum Wort
app_spell = Diktat
app_spell_about = nach Gehör oder kurzem Ansehen
app_lesson = Lektion
app_lesson_about = erst Fälliges, dann neue Wörter
app_test = Test
app_test_about = jedes Wort einmal, Ergebnis am Ende
app_marking = Bewertung
app_kind = Mild
app_kind_about = fehlt Akzent oder Artikel, darfst du noch mal
app_strict = Streng
app_strict_about = Großschreibung, Akzente und Artikel zählen
app_new_words = Neue Wörter
app_new_words_question = Wie viele neue Wörter am Tag?

app_entries = { $count ->
    [one] { $count } Eintrag
   *[other] { $count } Einträge
}
app_section_count = { $count ->
    [one] { $count } Abschnitt
   *[other] { $count } Abschnitte
}
app_more_entries = { $count ->
    [one] Und { $count } weiterer Eintrag.
   *[other] Und { $count } weitere Einträge.
}
app_column = Spalte { $number }
app_no_clues = Keine Hinweise
app_all_sheets = Alle
app_yes = Ja
app_no = Nein
app_western = Westeuropäisch
app_central = Mitteleuropäisch
app_cyrillic = Kyrillisch
app_japanese = Japanisch

app_left_out = Achtung: { $file } ist kein UTF-8-Text und wird weggelassen.
app_nothing_new = Es gab nichts Neues zu importieren.
app_imported = Importiert: { $news }.
app_records = { $count ->
    [one] { $count } Datensatz
   *[other] { $count } Datensätze
}
app_lists = { $count ->
    [one] { $count } Liste
   *[other] { $count } Listen
}
app_deletions = { $count ->
    [one] die Löschung von { $count } Liste
   *[other] die Löschung von { $count } Listen
}
app_the_settings = die Einstellungen
app_imported_names = Neue Namen importiert.
app_imported_for = Die Daten sind von { $names }, und du spielst als { $player }.

app_in_list = { $list }: { $problem }
app_storage = die gespeicherten Daten sind nicht nutzbar: { $cause }
    .page = Die gespeicherten Daten sind nicht nutzbar: { $cause }.
app_no_such_game = Es gibt kein Spiel und keine Seite namens „{ $name }“. Such dir hier etwas aus.
app_no_such_list = Es gibt keine Liste namens { $name }.
app_no_list_name = Gib der Liste einen Namen.
app_list_name_taken = Es gibt schon eine Liste namens { $name }. Wähle einen anderen Namen.
app_list_is_not_text = { $name } ist kein UTF-8-Text.
app_not_saving = das geht nicht mit --no-save, denn nichts würde gespeichert
    .page = Gerade wird nichts gespeichert, also auch das nicht.
app_no_words_chosen = bitte mit --words DATEI oder --pack NAME eine Liste angeben
    .page = Wähle eine Liste oder ein Paket.
app_no_pack_in_language = für dieses --lang gibt es kein Paket; bitte mit --words DATEI eine Liste
    angeben
    .page = In dieser Sprache gibt es kein Paket. Wähle eine eigene Liste.
app_no_difficulty = { $has_packs ->
    [yes] --difficulty geht hier nicht: Diese Pakete haben keine solchen Wörter
   *[no] --difficulty geht hier nicht: Das gibt es nur bei den eingebauten Paketen
}
    .page = { $has_packs ->
        [yes] Diese Pakete haben keine Wörter mit dieser Schwierigkeit.
       *[no] Die Schwierigkeit lässt sich nur bei den eingebauten Paketen wählen.
    }
app_pack_cannot_flip = --flip braucht ein Sprachpaket oder eine eigene Liste
    .page = Umdrehen lassen sich nur Sprachpakete und eigene Listen.
app_nothing_to_flip = --flip braucht eine Liste: bitte --words DATEI oder --pack NAME angeben
    .page = Wähle eine Liste oder ein Paket zum Umdrehen.
app_two_languages = diese Listen sind auf { $one } und { $other }; es geht immer nur eine Sprache
app_not_in_list = --only '{ $word }' steht nicht in der Liste; `hangman check` zeigt ihre Wörter
app_not_for_daily = --daily geht nicht mit --{ $option }: Das Rätsel ist für alle gleich
    .page = Das Tagesrätsel ist für alle gleich. Darum kannst du „{ $option }“ hier nicht wählen.
app_not_for_homework = --homework bringt eigene Wörter und Einstellungen mit
    .page = Eine Hausaufgabe bringt eigene Wörter und Einstellungen mit.
app_not_for_hangman = Dieses Wort lässt sich nicht als Galgenraten spielen.
app_not_an_export = nichts importiert: Die Datei ist kein Guesswork-Export
    .page = Nichts importiert: Die Datei ist kein Guesswork-Export.
app_later_export = nichts importiert: Die Datei stammt aus einer neueren Guesswork-Version. Bitte
    dort öffnen
    .page = Nichts importiert: Die Datei stammt aus einer neueren Guesswork-Version. Bitte dort
        öffnen.
app_damaged_export = nichts importiert: Die Datei ist unvollständig oder beschädigt. Bitte neu
    exportieren
    .page = Nichts importiert: Die Datei ist unvollständig oder beschädigt. Bitte neu exportieren.
app_large_export = nichts importiert: Die Datei ist größer als die erlaubten { $most } MiB
    .page = Nichts importiert: Die Datei ist größer als die erlaubten { $most } MiB.
app_many_lists = nichts importiert: Die Datei hat mehr als die erlaubten { $most } Listen
    .page = Nichts importiert: Die Datei hat mehr als die erlaubten { $most } Listen.
app_import_stopped = Import abgebrochen: { $cause }. Ein neuer Versuch schadet nicht
    .page = Import abgebrochen: { $cause }. Ein neuer Versuch schadet nicht.
