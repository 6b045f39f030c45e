list_unreadable = nie można odczytać pliku: { $detail }
    .page = Nie można odczytać pliku: { $detail }.
list_too_large = plik przekracza limit { $mebibytes } MiB
    .page = Plik przekracza limit { $mebibytes } MiB.
list_too_large_unpacked = po rozpakowaniu plik przekracza limit { $mebibytes } MiB
    .page = Po rozpakowaniu plik przekracza limit { $mebibytes } MiB.
list_too_large_decoded = po zdekodowaniu plik przekracza limit { $mebibytes } MiB
    .page = Po zdekodowaniu plik przekracza limit { $mebibytes } MiB.
list_too_many_entries = lista przekracza limit 2 milionów haseł
    .page = Lista przekracza limit 2 milionów haseł.
list_too_many_rows = lista ma więcej wierszy, niż pozwala limit 2 milionów haseł
    .page = Lista ma więcej wierszy, niż pozwala limit 2 milionów haseł.
list_too_much_work = lista ma więcej wierszy, niż pozwala limit 2 milionów haseł, bo wiersz z
    kodem HTML, ukośnikami lub wieloma nawiasami liczy się za kilka. --as-written zostawia słowa w
    całości
    .page = Lista ma więcej wierszy, niż pozwala limit 2 milionów haseł, bo wiersz z kodem HTML,
        ukośnikami lub wieloma nawiasami liczy się za kilka. Może pomóc opcja „Zachowaj nawiasy i
        ukośniki”.
list_too_many_tables = plik przekracza limit 1000 arkuszy, tabel lub typów notatek
    .page = Plik przekracza limit 1000 arkuszy, tabel lub typów notatek.
list_too_many_sections = lista przekracza limit 100 000 działów
    .page = Lista przekracza limit 100 000 działów.
list_too_many_decks = plik przekracza limit 100 000 talii i pól
    .page = Plik przekracza limit 100 000 talii i pól.
list_entry_too_large = jedno z haseł przekracza limit 1 MiB
    .page = Jedno z haseł przekracza limit 1 MiB.

list_not_a_list = to { $kind ->
    [rtf] plik tekstu sformatowanego (RTF)
    [picture] obraz
    [gzip] archiwum gzip
    [zip] archiwum zip bez dokumentu, skoroszytu ani talii Anki
    [database] baza danych
    [html] strona HTML bez tabeli
    [json] JSON bez tablicy słów na najwyższym poziomie
    [code] kod programu zamiast zwykłego formatu JSON
   *[xml] dokument XML (<{ $root }>)
} – nie da się z tego odczytać listy. Zapisz słowa jako zwykły tekst, CSV, xlsx lub docx
    .page = To { $kind ->
        [rtf] plik tekstu sformatowanego (RTF)
        [picture] obraz
        [gzip] archiwum gzip
        [zip] archiwum zip bez dokumentu, skoroszytu ani talii Anki
        [database] baza danych
        [html] strona HTML bez tabeli
        [json] JSON bez tablicy słów na najwyższym poziomie
        [code] kod programu zamiast zwykłego formatu JSON
       *[xml] dokument XML (<{ $root }>)
    } – nie da się z tego odczytać listy. Zapisz słowa jako zwykły tekst, CSV, xlsx lub docx.
list_hunspell = to słownik Hunspell: zawiera rdzenie z kodami afiksów, a nie słowa. Aby grać
    samymi rdzeniami, dodaj --separator / --clue-column none
    .page = To słownik Hunspell: zawiera rdzenie z kodami afiksów, a nie słowa.
list_other_program = to { $kind ->
    [doc] stary dokument Worda (.doc). Otwórz go w Wordzie lub LibreOffice i zapisz jako docx
    [ppt] stary plik PowerPointa (.ppt). Otwórz go w PowerPoincie lub LibreOffice i zapisz jako pptx
    [apple] plik Pages, Numbers lub Keynote. Wybierz Plik, Eksportuj do, a potem Word, Excel lub
        PowerPoint
   *[office] bardzo stary lub nieznany rodzaj pliku Office. Otwórz go i zapisz jako docx lub xlsx
}
    .page = To { $kind ->
        [doc] stary dokument Worda (.doc). Otwórz go w Wordzie lub LibreOffice i zapisz jako docx.
        [ppt] stary plik PowerPointa (.ppt). Otwórz go w PowerPoincie lub LibreOffice i zapisz
            jako pptx.
        [apple] plik Pages, Numbers lub Keynote. Wybierz Plik, Eksportuj do, a potem Word, Excel
            lub PowerPoint.
       *[office] bardzo stary lub nieznany rodzaj pliku Office. Otwórz go i zapisz jako docx lub
            xlsx.
    }
list_scan = to PDF bez tekstu, z samymi obrazami stron, jak skan. Użyj dokumentu, z którego
    powstał wydruk, albo rozpoznaj tekst w aplikacji do skanowania (OCR)
    .page = To PDF bez tekstu, z samymi obrazami stron, jak skan. Użyj dokumentu, z którego
        powstał wydruk, albo rozpoznaj tekst w aplikacji do skanowania (OCR).
list_needs_password = plik jest chroniony hasłem. Otwórz go i zapisz kopię bez hasła
    .page = Plik jest chroniony hasłem. Otwórz go i zapisz kopię bez hasła.
list_undecodable = tekstu z tego pliku PDF nie da się odczytać, bo jego czcionki nie podają, które
    litery przedstawiają. Użyj dokumentu, z którego powstał, albo rozpoznawania tekstu (OCR)
    .page = Tekstu z tego pliku PDF nie da się odczytać, bo jego czcionki nie podają, które litery
        przedstawiają. Użyj dokumentu, z którego powstał, albo rozpoznawania tekstu (OCR).
list_too_many_pages = plik przekracza limit { $count } stron lub slajdów. Zapisz część ze słowami
    jako osobny plik
    .page = Plik przekracza limit { $count } stron lub slajdów. Zapisz część ze słowami jako
        osobny plik.
list_reader_failed = plik jest tak uszkodzony, że nie da się go odczytać. Otwórz go i zapisz
    ponownie
    .page = Plik jest tak uszkodzony, że nie da się go odczytać. Otwórz go i zapisz ponownie.

list_damaged = plik jest uszkodzony: { $detail }
    .page = Plik jest uszkodzony: { $detail }.
list_damage_no_database = nie zawiera bazy danych
list_damage_no_notes = w jego bazie danych nie ma notatek
list_damage_row = nie można odczytać wiersza jego bazy danych
list_damage_pages = strony jego bazy danych nie pasują do siebie
list_damage_pdf = zaczyna się jak PDF, ale nie można znaleźć jego stron
list_damage_records = jego rekordy się urywają
list_damage_cell = brakuje tekstu jednej z komórek
list_damage_part = { $part }: { $detail }
list_broken_json = błąd w danych JSON: { $detail }
    .page = Błąd w danych JSON: { $detail }.
list_wrong_entry = hasło nr { $number } jest błędne: { $detail }
    .page = Hasło nr { $number } jest błędne: { $detail }.
list_broken_xml = błąd w danych XML w wierszu { $line }: { $detail }
    .page = Błąd w danych XML w wierszu { $line }: { $detail }.
list_deep_xml = dane XML są zbyt głęboko zagnieżdżone
    .page = Dane XML są zbyt głęboko zagnieżdżone.
list_unfinished_xml = dane XML urywają się przed końcem
    .page = Dane XML urywają się przed końcem.

list_unknown_language = lista podaje język „{ $name }”; użyj nazwy lub kodu języka, np. angielski,
    en lub pt-BR, albo podaj --lang
    .page = Lista podaje język „{ $name }”; użyj nazwy lub kodu języka, np. angielski, en lub pt-BR.
list_no_entry = nie ma żadnego hasła, którego można użyć
    .page = Nie ma żadnego hasła, którego można użyć.
list_all_skipped = nie ma żadnego hasła, którego można użyć; wiersz { $line } pominięto, bo
    { $why }
    .page = Nie ma żadnego hasła, którego można użyć; wiersz { $line } pominięto, bo { $why }.

list_wrong_encoding = to nie jest tekst w kodowaniu { $encoding }. Zapisz go jako UTF-8 albo podaj
    kodowanie, np. --encoding windows-1250
    .page = To nie jest tekst w kodowaniu { $encoding }.
list_header_or_entry = wiersz { $line } ({ $cells }) może być nagłówkiem albo hasłem. Wskaż to
    przez --header lub --header=no
    .page = Wiersz { $line } ({ $cells }) może być nagłówkiem albo hasłem.
list_doubtful_separator = prawie w każdym wierszu jest jeden znak „{ $mark }”, który może
    oddzielać słowo od wskazówki. Wybierz --separator { $mark } lub --separator none
    .page = Prawie w każdym wierszu jest jeden znak „{ $mark }”, który może oddzielać słowo od
        wskazówki.
list_two_separators = w większości wierszy jest i „{ $first }”, i { $second_kind ->
    [dash] myślnik
    [gap] szeroki odstęp
   *[mark] „{ $second }”
}, więc nie wiadomo, gdzie kończy się słowo. Wskaż to przez --separator
    .page = W większości wierszy jest i „{ $first }”, i { $second_kind ->
        [dash] myślnik
        [gap] szeroki odstęp
       *[mark] „{ $second }”
    }, więc nie wiadomo, gdzie kończy się słowo.
list_several_sheets = plik ma kilka arkuszy. Weź wszystkie przez --sheet all albo wybierz przez
    --sheet spośród: { $names }
    .page = Plik ma kilka arkuszy.
list_no_such_sheet = nie ma arkusza „{ $name }”. Weź wszystkie przez --sheet all albo wybierz
    przez --sheet spośród: { $names }
    .page = Nie ma arkusza „{ $name }”.
list_no_sections = nie ma działu „{ $name }” ani żadnego innego
    .page = Nie ma działu „{ $name }” ani żadnego innego.
list_no_such_section = nie ma działu „{ $name }”. Wybierz przez --section spośród: { $names }
    .page = Nie ma działu „{ $name }”.

list_which_columns = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Wskaż kolumny przez
    --word-column i --clue-column, nazwą lub numerem
    .page = { $cause }
list_which_columns_or_words = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Wskaż kolumny przez
    --word-column i --clue-column, nazwą lub numerem. Jeśli to same słowa, wpisz każde w osobnym
    wierszu; jeśli każdy wiersz to jedno wyrażenie, użyj --separator none
    .page = { $cause }
list_which_clue_column = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Wskaż kolumnę przez
    --clue-column, nazwą lub numerem, albo podaj --clue-column none
    .page = { $cause }
list_column_line = { "  " }{ $number }: { $cells }
list_no_column_at = nie ma kolumny { $number }
    .page = Nie ma kolumny { $number }.
list_no_column_named = nie ma kolumny o nazwie „{ $name }”
    .page = Nie ma kolumny o nazwie „{ $name }”.
list_header_names_no_words = nagłówek nie mówi, w której kolumnie są słowa
    .page = Nagłówek nie mówi, w której kolumnie są słowa.
list_side_by_side = to dwie listy obok siebie
    .page = To dwie listy obok siebie.
list_unnamed_columns = są co najmniej trzy kolumny i brak nagłówka, który wskazałby tę ze słowami
    .page = Są co najmniej trzy kolumny i brak nagłówka, który wskazałby tę ze słowami.
list_unclear_sides = teksty w pierwszej kolumnie są długie jak na słowa, więc słowa mogą być też w
    drugiej
    .page = Teksty w pierwszej kolumnie są długie jak na słowa, więc słowa mogą być też w drugiej.
list_only_labels = w pierwszej kolumnie powtarza się tylko kilka etykiet
    .page = W pierwszej kolumnie powtarza się tylko kilka etykiet.
list_empty_word_column = kolumna słów jest pusta, a obok niej mogą być znaczenia
    .page = Kolumna słów jest pusta, a obok niej mogą być znaczenia.
list_unclear_clues = nie wiadomo, w której kolumnie są wskazówki
    .page = Nie wiadomo, w której kolumnie są wskazówki.

list_ask_word_column = W której kolumnie są słowa (nazwa lub numer)?
    .page = W której kolumnie są słowa?
list_ask_clue_column = W której są wskazówki (nazwa, numer lub 0, jeśli ich nie ma)?
    .page = W której są wskazówki?
list_ask_header = Czy ten wiersz to nagłówek? (t/n)
    .page = Czy ten wiersz to nagłówek?
list_ask_separator = Co oddziela słowo od wskazówki (np. , lub { list_dash })?
list_dash = myślnik
list_ask_sheet = Który arkusz (nazwa, numer lub 0, czyli wszystkie)?
    .page = Który arkusz?
list_ask_section = Który dział?
list_ask_encoding = Jakie kodowanie, np. windows-1250?
    .page = Jakie kodowanie?

list_give_language = użyj nazwy lub kodu języka, np. angielski, en lub pt-BR
list_give_encoding = użyj nazwy takiej jak windows-1250 lub shift_jis
list_give_separator = podaj tab, dash, none albo sam znak
list_give_one_line = separator musi mieścić się w jednym wierszu
list_give_column = kolumny numeruje się od 1
list_give_commas = podaj forms lub synonyms
list_give_pack = dostępne zestawy: { $names }
list_give_difficulty = nie ma takiej trudności
