page_lists_title = Wortlisten
page_lists_add = Liste anlegen
page_lists_facts = { $first } · { $next }
page_lists_play = Galgenraten spielen
page_lists_set_homework = Als Hausaufgabe
page_lists_print = Drucken
page_lists_study_a_unit = Abschnitt lernen
page_lists_delete = Löschen
page_lists_delete_detail = Deine Runden und die Wörter zum Wiederholen bleiben erhalten.
page_lists_edit_named = { $name } bearbeiten
page_lists_delete_named = { $name } löschen
page_lists_delete_question = { $name } löschen?

page_lists_edit = Liste bearbeiten
page_lists_name = Name
page_lists_name_example = z. B. Woche 4
page_lists_words = Wörter, eines pro Zeile, gern mit Hinweis
page_lists_choose_file = Datei wählen
page_lists_remove_file = Entfernen
page_lists_formats = Oder eine Tabelle einfügen oder eine Datei hierher ziehen: Word, PDF, Excel,
    Folien, Anki und mehr.
page_lists_keep = Liste speichern
page_lists_words_example = cat = die Katze{ "\u000A" }dog = der Hund{ "\u000A" }house = das Haus

page_lists_language = Sprache der Wörter
page_lists_language_example = z. B. Englisch, falls nicht angegeben
page_lists_flip = Wörter und Hinweise tauschen
page_lists_as_written = Klammern und Schrägstriche behalten
page_lists_more_ways = Mehr Optionen zum Einlesen
page_lists_separator = Zwischen Wort und Hinweis
page_lists_separator_example = tab, dash, none oder das Zeichen
page_lists_word_column = Spalte der Wörter
page_lists_word_column_example = Name oder Nummer
page_lists_clue_column = Spalte der Hinweise
page_lists_clue_column_example = Name, Nummer oder none
page_lists_sheet = Blatt
page_lists_sheet_example = Name, Nummer oder all
page_lists_encoding = Codierung
page_lists_encoding_example = z. B. windows-1252
page_lists_automatic = Automatisch
page_lists_first_row = Die erste Zeile ist
page_lists_first_row_header = Eine Kopfzeile
page_lists_first_row_entry = Ein Eintrag
page_lists_columns = Die Spalten
page_lists_column = Spalte { $number }
page_lists_commas = Wörter mit Kommas dazwischen sind
page_lists_commas_forms = Formen, alle gefragt: go, went, gone
page_lists_commas_synonyms = Synonyme, eines genügt: quick, fast
page_lists_commas_change = Kommas anders lesen

page_lists_preview = So wurde die Liste gelesen
page_lists_entries = Einträge
page_lists_word = Wort
page_lists_clue = Hinweis
page_lists_note = Notiz
page_lists_also = Auch richtig
page_lists_section = Abschnitt
page_lists_forms = Formen
page_lists_reading = Lesung
page_lists_alternatives = { $first } / { $next }

page_lists_draft = Hier ist der letzte Entwurf. Er ist noch nicht gespeichert.
page_lists_discard = Verwerfen

page_lists_add_word = Wort hinzufügen
page_lists_mend_word = Wort ändern
page_lists_find = Wort suchen
page_lists_tap_to_mend = Zum Ändern oder Entfernen ein Wort auswählen.
page_lists_pasted_table = Eingefügte Tabelle
