list_unreadable = nicht lesbar: { $detail }
    .page = Die Datei ist nicht lesbar: { $detail }.
list_too_large = größer als die erlaubten { $mebibytes } MiB
    .page = Die Datei ist größer als die erlaubten { $mebibytes } MiB.
list_too_large_unpacked = entpackt größer als die erlaubten { $mebibytes } MiB
    .page = Die Datei ist entpackt größer als die erlaubten { $mebibytes } MiB.
list_too_large_decoded = decodiert größer als die erlaubten { $mebibytes } MiB
    .page = Die Datei ist decodiert größer als die erlaubten { $mebibytes } MiB.
list_too_many_entries = mehr als die erlaubten 2 Millionen Einträge
    .page = Die Liste hat mehr als die erlaubten 2 Millionen Einträge.
list_too_many_rows = zu viele Zeilen für die Grenze von 2 Millionen Einträgen
    .page = Die Liste hat zu viele Zeilen für die Grenze von 2 Millionen Einträgen.
list_too_much_work = zu viele Zeilen für die Grenze von 2 Millionen Einträgen, denn Zeilen mit HTML,
    Schrägstrichen oder mehreren Klammern zählen mehrfach. --as-written lässt die Wörter ganz
    .page = Die Liste hat zu viele Zeilen für die Grenze von 2 Millionen Einträgen, denn Zeilen mit
        HTML, Schrägstrichen oder mehreren Klammern zählen mehrfach. Mit „Klammern und Schrägstriche
        behalten“ werden es weniger.
list_too_many_tables = mehr als die erlaubten 1000 Blätter, Tabellen oder Notiztypen
    .page = Die Datei hat mehr als die erlaubten 1000 Blätter, Tabellen oder Notiztypen.
list_too_many_sections = mehr als die erlaubten 100.000 Abschnitte
    .page = Die Liste hat mehr als die erlaubten 100.000 Abschnitte.
list_too_many_decks = mehr als die erlaubten 100.000 Stapel und Felder
    .page = Die Datei hat mehr als die erlaubten 100.000 Stapel und Felder.
list_entry_too_large = ein Eintrag überschreitet die Grenze von 1 MiB
    .page = Ein Eintrag überschreitet die Grenze von 1 MiB.

list_not_a_list = das ist { $kind ->
        [rtf] eine RTF-Datei
        [picture] ein Bild
        [gzip] ein gzip-Archiv
        [zip] ein ZIP-Archiv ohne Dokument, Arbeitsmappe oder Anki-Stapel
        [database] eine Datenbank
        [html] eine HTML-Seite ohne Tabelle
        [json] JSON ohne ein Array von Wörtern auf oberster Ebene
        [code] Programmcode (kein reines JSON)
       *[xml] ein XML-Dokument (<{ $root }>)
    } und lässt sich nicht als Liste lesen. Bitte die Wörter als reinen Text, CSV, xlsx oder docx
    speichern
    .page = Das ist { $kind ->
            [rtf] eine RTF-Datei
            [picture] ein Bild
            [gzip] ein gzip-Archiv
            [zip] ein ZIP-Archiv ohne Dokument, Arbeitsmappe oder Anki-Stapel
            [database] eine Datenbank
            [html] eine HTML-Seite ohne Tabelle
            [json] JSON ohne ein Array von Wörtern auf oberster Ebene
            [code] Programmcode (kein reines JSON)
           *[xml] ein XML-Dokument (<{ $root }>)
        } und lässt sich nicht als Liste lesen. Bitte die Wörter als reinen Text, CSV, xlsx oder docx
        speichern.
list_hunspell = das ist ein Hunspell-Wörterbuch: Wortstämme mit Affix-Codes, keine Wörter. Zum
    Spielen der bloßen Stämme --separator / --clue-column none anhängen
    .page = Das ist ein Hunspell-Wörterbuch: Wortstämme mit Affix-Codes, keine Wörter.
list_other_program = das ist { $kind ->
        [doc] ein altes Word-Dokument (.doc). Bitte in Word oder LibreOffice öffnen und als docx
            speichern
        [ppt] eine alte PowerPoint-Datei (.ppt). Bitte in PowerPoint oder LibreOffice öffnen und als
            pptx speichern
        [apple] eine Datei aus Pages, Numbers oder Keynote. Bitte dort „Ablage“, „Exportieren“ und
            dann Word, Excel oder PowerPoint wählen
       *[office] eine sehr alte oder unbekannte Art von Office-Datei. Bitte öffnen und als docx oder
            xlsx speichern
    }
    .page = Das ist { $kind ->
            [doc] ein altes Word-Dokument (.doc). Bitte in Word oder LibreOffice öffnen und als docx
                speichern.
            [ppt] eine alte PowerPoint-Datei (.ppt). Bitte in PowerPoint oder LibreOffice öffnen und
                als pptx speichern.
            [apple] eine Datei aus Pages, Numbers oder Keynote. Bitte dort „Ablage“, „Exportieren“
                und dann Word, Excel oder PowerPoint wählen.
           *[office] eine sehr alte oder unbekannte Art von Office-Datei. Bitte öffnen und als docx
                oder xlsx speichern.
        }
list_scan = das PDF enthält keinen Text, sondern wie ein Scan nur Bilder der Seiten. Bitte das
    Originaldokument verwenden oder den Text mit einer Scanner-App erkennen lassen (OCR)
    .page = Das PDF enthält keinen Text, sondern wie ein Scan nur Bilder der Seiten. Bitte das
        Originaldokument verwenden oder den Text mit einer Scanner-App erkennen lassen (OCR).
list_needs_password = die Datei ist passwortgeschützt. Bitte öffnen und eine Kopie ohne Passwort
    speichern
    .page = Die Datei ist passwortgeschützt. Bitte öffnen und eine Kopie ohne Passwort speichern.
list_undecodable = der Text dieses PDFs lässt sich nicht decodieren, weil seine Schriften nicht
    angeben, welche Buchstaben sie zeigen. Bitte das Originaldokument verwenden oder den Text
    erkennen lassen (OCR)
    .page = Der Text dieses PDFs lässt sich nicht decodieren, weil seine Schriften nicht angeben,
        welche Buchstaben sie zeigen. Bitte das Originaldokument verwenden oder den Text erkennen
        lassen (OCR).
list_too_many_pages = die Datei hat mehr als die erlaubten { $count } Seiten oder Folien. Bitte den
    Teil mit den Wörtern als eigene Datei speichern
    .page = Die Datei hat mehr als die erlaubten { $count } Seiten oder Folien. Bitte den Teil mit
        den Wörtern als eigene Datei speichern.
list_reader_failed = die Datei ist so beschädigt, dass das Einlesen abbricht. Bitte öffnen und neu
    speichern
    .page = Die Datei ist so beschädigt, dass das Einlesen abbricht. Bitte öffnen und neu speichern.

list_damaged = beschädigt: { $detail }
    .page = Die Datei ist beschädigt: { $detail }.
list_damage_no_database = keine Datenbank enthalten
list_damage_no_notes = keine Notizen in der Datenbank
list_damage_row = eine Zeile der Datenbank ist nicht lesbar
list_damage_pages = die Seiten der Datenbank passen nicht zusammen
list_damage_pdf = der Anfang ist der eines PDFs, aber die Seiten sind nicht zu finden
list_damage_records = die Datensätze brechen ab
list_damage_cell = der Text einer Zelle fehlt
list_damage_part = { $part }: { $detail }
list_broken_json = das JSON ist fehlerhaft: { $detail }
    .page = Das JSON ist fehlerhaft: { $detail }.
list_wrong_entry = Eintrag { $number } ist fehlerhaft: { $detail }
    .page = Eintrag { $number } ist fehlerhaft: { $detail }.
list_broken_xml = das XML ist in Zeile { $line } fehlerhaft: { $detail }
    .page = Das XML ist in Zeile { $line } fehlerhaft: { $detail }.
list_deep_xml = das XML ist zu tief verschachtelt
    .page = Das XML ist zu tief verschachtelt.
list_unfinished_xml = das XML bricht vor dem Ende ab
    .page = Das XML bricht vor dem Ende ab.

list_unknown_language = als Sprache ist „{ $name }“ angegeben; bitte einen Sprachnamen oder Code wie
    Spanisch, es oder pt-BR verwenden oder --lang angeben
    .page = Als Sprache ist „{ $name }“ angegeben. Bitte einen Sprachnamen oder Code wie Spanisch, es
        oder pt-BR verwenden.
list_no_entry = kein brauchbarer Eintrag
    .page = Die Liste hat keinen brauchbaren Eintrag.
list_all_skipped = kein brauchbarer Eintrag; Zeile { $line } übersprungen: { $why }
    .page = Die Liste hat keinen brauchbaren Eintrag. Zeile { $line } übersprungen: { $why }.

list_wrong_encoding = kein Text in { $encoding }. Bitte als UTF-8 speichern oder die Codierung
    angeben, z. B. --encoding windows-1252
    .page = Das ist kein Text in { $encoding }.
list_header_or_entry = Zeile { $line } ({ $cells }) kann eine Kopfzeile oder ein Eintrag sein. Bitte
    mit --header oder --header=no festlegen
    .page = Zeile { $line } ({ $cells }) kann eine Kopfzeile oder ein Eintrag sein.
list_doubtful_separator = fast jede Zeile enthält ein „{ $mark }“, das Wort und Hinweis trennen
    könnte. Bitte mit --separator { $mark } oder --separator none festlegen
    .page = Fast jede Zeile enthält ein „{ $mark }“, das Wort und Hinweis trennen könnte.
list_two_separators = die meisten Zeilen enthalten „{ $first }“ und auch { $second_kind ->
        [dash] einen Strich
        [gap] eine breite Lücke
       *[mark] „{ $second }“
    }. So ist unklar, wo das Wort endet. Bitte mit --separator festlegen
    .page = Die meisten Zeilen enthalten „{ $first }“ und auch { $second_kind ->
            [dash] einen Strich
            [gap] eine breite Lücke
           *[mark] „{ $second }“
        }. So ist unklar, wo das Wort endet.
list_several_sheets = es gibt mehrere Blätter. --sheet all nimmt alle; sonst stehen für --sheet zur
    Wahl: { $names }
    .page = Die Datei hat mehrere Blätter.
list_no_such_sheet = es gibt kein Blatt „{ $name }“. --sheet all nimmt alle; sonst stehen für --sheet
    zur Wahl: { $names }
    .page = Die Datei hat kein Blatt „{ $name }“.
list_no_sections = es gibt keinen Abschnitt „{ $name }“ und auch keinen anderen
    .page = Es gibt keinen Abschnitt „{ $name }“ und auch keinen anderen.
list_no_such_section = es gibt keinen Abschnitt „{ $name }“. Für --section stehen zur Wahl:
    { $names }
    .page = Es gibt keinen Abschnitt „{ $name }“.

list_which_columns = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Bitte mit --word-column und
    --clue-column festlegen, per Name oder Nummer
    .page = { $cause }
list_which_columns_or_words = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Bitte mit --word-column
    und --clue-column festlegen, per Name oder Nummer. Sind das alles Wörter, gehört jedes in eine
    eigene Zeile; ist jede Zeile ein Ausdruck, hilft --separator none
    .page = { $cause }
list_which_clue_column = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Bitte mit --clue-column
    festlegen, per Name oder Nummer, oder --clue-column none angeben
    .page = { $cause }
list_column_line = { "  " }{ $number }: { $cells }
list_no_column_at = es gibt keine Spalte { $number }
    .page = Es gibt keine Spalte { $number }.
list_no_column_named = es gibt keine Spalte namens „{ $name }“
    .page = Es gibt keine Spalte namens „{ $name }“.
list_header_names_no_words = die Kopfzeile verrät nicht, in welcher Spalte die Wörter stehen
    .page = Die Kopfzeile verrät nicht, in welcher Spalte die Wörter stehen.
list_side_by_side = hier stehen zwei Listen nebeneinander
    .page = Hier stehen zwei Listen nebeneinander.
list_unnamed_columns = es gibt drei oder mehr Spalten, und keine Kopfzeile verrät, wo die Wörter
    stehen
    .page = Es gibt drei oder mehr Spalten, und keine Kopfzeile verrät, wo die Wörter stehen.
list_unclear_sides = die Einträge der ersten Spalte sind für Wörter recht lang; die Wörter könnten
    auch in der anderen stehen
    .page = Die Einträge der ersten Spalte sind für Wörter recht lang; die Wörter könnten auch in
        der anderen stehen.
list_only_labels = die erste Spalte wiederholt nur ein paar Bezeichnungen
    .page = Die erste Spalte wiederholt nur ein paar Bezeichnungen.
list_empty_word_column = die Wortspalte ist leer, und daneben stehen vielleicht die Bedeutungen
    .page = Die Wortspalte ist leer, und daneben stehen vielleicht die Bedeutungen.
list_unclear_clues = es ist unklar, in welcher Spalte die Hinweise stehen
    .page = Es ist unklar, in welcher Spalte die Hinweise stehen.

list_ask_word_column = In welcher Spalte stehen die Wörter (Name oder Nummer)?
    .page = In welcher Spalte stehen die Wörter?
list_ask_clue_column = In welcher stehen die Hinweise (Name, Nummer oder 0 für keine)?
    .page = In welcher stehen die Hinweise?
list_ask_header = Ist das eine Kopfzeile? (j/n)
    .page = Ist das eine Kopfzeile?
list_ask_separator = Was trennt Wort und Hinweis (z. B. , oder { list_dash })?
list_dash = Strich
list_ask_sheet = Welches Blatt (Name, Nummer oder 0 für alle)?
    .page = Welches Blatt?
list_ask_section = Welcher Abschnitt?
list_ask_encoding = Welche Codierung (z. B. windows-1252)?
    .page = Welche Codierung?

list_give_language = bitte einen Sprachnamen oder Code wie Spanisch, es oder pt-BR angeben
list_give_encoding = bitte eine Bezeichnung wie windows-1252 oder shift_jis angeben
list_give_separator = bitte tab, dash, none oder das Trennzeichen selbst angeben
list_give_one_line = ein Trennzeichen darf keinen Zeilenumbruch enthalten
list_give_column = Spalten werden ab 1 gezählt
list_give_commas = bitte forms oder synonyms angeben
list_give_pack = es gibt diese Pakete: { $names }
list_give_difficulty = diese Schwierigkeit gibt es nicht
