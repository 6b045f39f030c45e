list_account = { $count ->
    [one] { $count } Eintrag. Format: { $format }.
   *[other] { $count } Einträge. Format: { $format }.
}
list_account_language = Sprache: { $language }.
list_account_forms = Formen: { $count ->
    [one] { $count } Eintrag,
   *[other] { $count } Einträge, z. B.
} „{ $example }“. Alle Formen werden abgefragt; mit --commas synonyms gilt jede als richtig.
    .page = Formen: { $count ->
        [one] { $count } Eintrag,
       *[other] { $count } Einträge, z. B.
    } „{ $example }“. Alle Formen werden der Reihe nach abgefragt.
list_account_synonyms = Synonyme: { $count ->
    [one] { $count } Eintrag,
   *[other] { $count } Einträge, z. B.
} „{ $example }“. Jedes Wort gilt als richtig; --commas forms fragt alle ab.
    .page = Synonyme: { $count ->
        [one] { $count } Eintrag,
       *[other] { $count } Einträge, z. B.
    } „{ $example }“. Jedes Wort gilt als richtig.
list_account_scanned = Nicht gelesen: was auf S. { $pages } wie ein Scan aussieht. Stehen dort
    Wörter, bitte den Text erkennen lassen (OCR).
list_account_sideways = Nicht gelesen: schräger oder gedrehter Text auf S. { $pages }.
list_account_pictures = { $count ->
    [one] { $count } Bild weggelassen, das als Hinweis diente. Sein Wort hat nun keinen.
   *[other] { $count } Bilder weggelassen, die als Hinweise dienten. Ihre Wörter haben nun keine.
}
list_account_section = { $count ->
    [one] Abschnitt { $name }: { $count } Eintrag.
   *[other] Abschnitt { $name }: { $count } Einträge.
}
list_account_skipped = Zeile { $line } übersprungen: { $why }.
list_account_more_skipped = { $count ->
    [one] { $count } weitere Zeile übersprungen.
   *[other] { $count } weitere Zeilen übersprungen.
}

list_details = { $word } ({ $details })
list_details_joined = { $first }; { $next }
list_detail = { $kind ->
    [note] Notiz: { $text }
    [forms] Formen: { $text }
    [reading] Lesung: { $text }
   *[also] auch: { $text }
}

list_format_pack = eingebautes Paket
list_format_anki_package = Anki-Paket
list_format_anki_export = Anki-Export
list_format_json = JSON
list_format_html_table = HTML-Tabelle
list_format_document = { $kind ->
    [word] Word-Dokument
    [slides] Folien
    [pdf] PDF
   *[open] OpenDocument-Text
}
list_format_markdown = Markdown
list_format_markdown_table = Markdown-Tabelle
list_format_text = Text
list_format_kvtml = kvtml { $version }
list_format_sheet = Arbeitsmappe, Blatt „{ $name }“
list_format_sheets = { $count ->
    [one] Arbeitsmappe, { $count } Blatt
   *[other] Arbeitsmappe, { $count } Blätter
}
list_format_clues_below = jeder Hinweis unter seinem Wort (--separator none liest sie getrennt)
    .page = jeder Hinweis unter seinem Wort
list_format_bold_words = fett gedruckte Wörter, jedes mit seinem Satz
list_format_one_a_line = ein Wort oder Ausdruck pro Zeile
list_format_rare_separator = ein Wort oder Ausdruck pro Zeile; { $kind ->
        [dash] ein Strich
       *[mark] „{ $mark }“
    } steht in zu wenigen Zeilen, um Wort und Hinweis zu trennen, außer mit --separator
    .page = ein Wort oder Ausdruck pro Zeile; { $kind ->
            [dash] ein Strich
           *[mark] „{ $mark }“
        } steht in zu wenigen Zeilen, um Wort und Hinweis zu trennen
list_format_separator = { $kind ->
    [tab] Spalten durch Tabulator getrennt
    [dash] Spalten durch Strich getrennt
    [gap] Spalten durch breite Lücke getrennt
    [script] Spalten durch Schriftwechsel getrennt
    [note] Spalten durch eine Angabe wie (n.) getrennt
    [bracket] Spalten durch Klammer getrennt
    [any] Spalten durch verschiedene Zeichen getrennt
   *[mark] Spalten durch „{ $mark }“ getrennt
}
list_format_panels = { $count } Listen nebeneinander
list_format_section_columns = ein Abschnitt pro Spalte
list_format_no_clues = Wörter in Spalte { $words }, keine Hinweise
list_format_columns = Wörter in Spalte { $words }, Hinweise in Spalte { $clues }
list_format_header = { $has_title ->
    [yes] Kopfzeile in Zeile { $line } mit einem Titel darüber
   *[no] Kopfzeile in Zeile { $line }
}

list_skip_no_letter = kein Buchstabe zum Raten
list_skip_too_long = länger als { $count } Zeichen
list_skip_repeat = das Wort kam schon vor
list_skip_no_word = die Wortspalte ist leer
list_skip_heading = sieht aus wie eine Überschrift
list_skip_extra_columns = mehr Spalten als die Kopfzeile; Felder bitte in Anführungszeichen setzen
list_skip_aside = anders aufgebaut als der Rest der Liste
list_skip_garbled = einige Buchstaben lassen sich nicht decodieren
list_skip_picture = verdeckt einen Teil eines Bildes, kein Wort
