list_account = { $count ->
    [one] { $count } hasło. Format: { $format }.
    [few] { $count } hasła. Format: { $format }.
   *[many] { $count } haseł. Format: { $format }.
}
list_account_language = Język: { $language }.
list_account_forms = Formy: { $count ->
    [one] { $count } hasło,
    [few] { $count } hasła, np.
   *[many] { $count } haseł, np.
} „{ $example }”. Trzeba podać wszystkie formy; z --commas synonyms wystarczy dowolna.
    .page = { $count ->
        [one] Formy: { $count } hasło, „{ $example }”. Trzeba podać wszystkie formy po kolei.
        [few] Formy: { $count } hasła, np. „{ $example }”. Trzeba podać wszystkie formy po kolei.
       *[many] Formy: { $count } haseł, np. „{ $example }”. Trzeba podać wszystkie formy po kolei.
    }
list_account_synonyms = Synonimy: { $count ->
    [one] { $count } hasło,
    [few] { $count } hasła, np.
   *[many] { $count } haseł, np.
} „{ $example }”. Każde słowo jest dobrą odpowiedzią; z --commas forms trzeba podać wszystkie.
    .page = { $count ->
        [one] Synonimy: { $count } hasło, „{ $example }”. Każde słowo jest dobrą odpowiedzią.
        [few] Synonimy: { $count } hasła, np. „{ $example }”. Każde słowo jest dobrą odpowiedzią.
       *[many] Synonimy: { $count } haseł, np. „{ $example }”. Każde słowo jest dobrą odpowiedzią.
    }
list_account_scanned = Nie odczytano tego, co wygląda na skan, na s. { $pages }. Jeśli są tam
    słowa, rozpoznaj tekst (OCR).
list_account_sideways = Nie odczytano ukośnego lub obróconego tekstu na s. { $pages }.
list_account_pictures = { $count ->
    [one] Pominięto { $count } obrazek użyty jako wskazówka, więc jego słowo jej nie ma.
    [few] Pominięto { $count } obrazki użyte jako wskazówki, więc ich słowa nie mają wskazówek.
   *[many] Pominięto { $count } obrazków użytych jako wskazówki, więc ich słowa nie mają wskazówek.
}
list_account_section = { $count ->
    [one] Dział { $name }: { $count } hasło.
    [few] Dział { $name }: { $count } hasła.
   *[many] Dział { $name }: { $count } haseł.
}
list_account_skipped = Pominięto wiersz { $line }: { $why }.
list_account_more_skipped = { $count ->
    [one] Pominięto jeszcze { $count } wiersz.
    [few] Pominięto jeszcze { $count } wiersze.
   *[many] Pominięto jeszcze { $count } wierszy.
}

list_details = { $word } ({ $details })
list_details_joined = { $first }; { $next }
list_detail = { $kind ->
    [note] notatka: { $text }
    [forms] formy: { $text }
    [reading] czytanie: { $text }
   *[also] także: { $text }
}

list_format_pack = wbudowany zestaw
list_format_anki_package = pakiet Anki
list_format_anki_export = eksport z Anki
list_format_json = JSON
list_format_html_table = tabela HTML
list_format_document = { $kind ->
    [word] dokument Worda
    [slides] prezentacja
    [pdf] PDF
   *[open] dokument tekstowy OpenDocument
}
list_format_markdown = Markdown
list_format_markdown_table = tabela Markdown
list_format_text = tekst
list_format_kvtml = kvtml { $version }
list_format_sheet = skoroszyt, arkusz „{ $name }”
list_format_sheets = { $count ->
    [one] skoroszyt, { $count } arkusz
    [few] skoroszyt, { $count } arkusze
   *[many] skoroszyt, { $count } arkuszy
}
list_format_clues_below = każda wskazówka pod swoim słowem (--separator none je rozdzieli)
    .page = każda wskazówka pod swoim słowem
list_format_bold_words = pogrubione słowa, każde ze swoim zdaniem
list_format_one_a_line = jedno słowo lub wyrażenie w wierszu
list_format_rare_separator = jedno słowo lub wyrażenie w wierszu; { $kind ->
    [dash] myślnik
   *[mark] znak „{ $mark }”
} występuje zbyt rzadko, by oddzielać słowa od wskazówek, chyba że wskaże go --separator
    .page = jedno słowo lub wyrażenie w wierszu; { $kind ->
        [dash] myślnik
       *[mark] znak „{ $mark }”
    } występuje zbyt rzadko, by oddzielać słowa od wskazówek
list_format_separator = { $kind ->
    [tab] kolumny rozdzielone tabulatorem
    [dash] kolumny rozdzielone myślnikiem
    [gap] kolumny rozdzielone szerokim odstępem
    [script] kolumny rozdzielone zmianą alfabetu
    [note] kolumny rozdzielone uwagą, np. (n.)
    [bracket] kolumny rozdzielone nawiasem
    [any] kolumny rozdzielone różnymi znakami
   *[mark] kolumny rozdzielone znakiem „{ $mark }”
}
list_format_panels = { $count ->
    [one] { $count } lista
    [few] { $count } listy obok siebie
   *[many] { $count } list obok siebie
}
list_format_section_columns = w każdej kolumnie jeden dział
list_format_no_clues = słowa w kolumnie { $words }, bez wskazówek
list_format_columns = słowa w kolumnie { $words }, wskazówki w kolumnie { $clues }
list_format_header = { $has_title ->
    [yes] nagłówek w wierszu { $line }, a nad nim tytuł
   *[no] nagłówek w wierszu { $line }
}

list_skip_no_letter = nie ma żadnej litery do odgadnięcia
list_skip_too_long = { $count ->
    [one] ma więcej niż { $count } znak
    [few] ma więcej niż { $count } znaki
   *[many] ma więcej niż { $count } znaków
}
list_skip_repeat = powtarza wcześniejsze słowo
list_skip_no_word = kolumna ze słowem jest pusta
list_skip_heading = wygląda na śródtytuł
list_skip_extra_columns = ma więcej kolumn niż nagłówek; ujmij pola w cudzysłów
list_skip_aside = ma inny układ niż reszta listy
list_skip_garbled = części liter nie da się odczytać
list_skip_picture = zakrywa część obrazka, a nie słowo
