page_lists_title = Listy słów
page_lists_add = Dodaj listę
page_lists_facts = { $first } · { $next }
page_lists_play = Graj w wisielca
page_lists_set_homework = Zadaj do domu
page_lists_print = Drukuj
page_lists_study_a_unit = Ucz się działu
page_lists_delete = Usuń
page_lists_delete_detail = Twoje rundy i słowa do powtórki zostaną.
page_lists_edit_named = Edytuj: { $name }
page_lists_delete_named = Usuń: { $name }
page_lists_delete_question = Usunąć listę „{ $name }”?

page_lists_edit = Edytuj listę
page_lists_name = Nazwa
page_lists_name_example = Np. Tydzień 4
page_lists_words = Słowa, po jednym w wierszu; jeśli chcesz, ze wskazówkami
page_lists_choose_file = Wybierz plik
page_lists_remove_file = Usuń
page_lists_formats = Możesz też wkleić tabelę lub przeciągnąć tu plik: Word, PDF, Excel,
    prezentację, Anki i inne.
page_lists_keep = Zapisz listę
page_lists_words_example = cat = kot{ "\u000A" }dog = pies{ "\u000A" }house = dom

page_lists_language = Język słów
page_lists_language_example = Np. angielski, jeśli lista go nie podaje
page_lists_flip = Zamień miejscami słowa i wskazówki
page_lists_as_written = Zachowaj nawiasy i ukośniki
page_lists_more_ways = Więcej opcji odczytu
page_lists_separator = Między słowem a wskazówką
page_lists_separator_example = tab, dash, none lub sam znak
page_lists_word_column = Kolumna słów
page_lists_word_column_example = nazwa lub numer
page_lists_clue_column = Kolumna wskazówek
page_lists_clue_column_example = nazwa, numer lub none
page_lists_sheet = Arkusz
page_lists_sheet_example = nazwa, numer lub all
page_lists_encoding = Kodowanie
page_lists_encoding_example = np. windows-1250
page_lists_automatic = Wykryj automatycznie
page_lists_first_row = Pierwszy wiersz to
page_lists_first_row_header = Nagłówek
page_lists_first_row_entry = Hasło
page_lists_columns = Kolumny
page_lists_column = Kolumna { $number }
page_lists_commas = Słowa rozdzielone przecinkami to
page_lists_commas_forms = Formy, trzeba podać wszystkie: go, went, gone
page_lists_commas_synonyms = Synonimy, wystarczy jeden: quick, fast
page_lists_commas_change = Zmień znaczenie przecinków

page_lists_preview = Podgląd listy
page_lists_entries = Hasła
page_lists_word = Słowo
page_lists_clue = Wskazówka
page_lists_note = Notatka
page_lists_also = Też dobrze
page_lists_section = Dział
page_lists_forms = Formy
page_lists_reading = Czytanie
page_lists_alternatives = { $first } / { $next }

page_lists_draft = Oto twój szkic. Nie jest jeszcze zapisany.
page_lists_discard = Odrzuć

page_lists_add_word = Dodaj słowo
page_lists_mend_word = Zmień słowo
page_lists_find = Znajdź słowo
page_lists_tap_to_mend = Wybierz słowo, by je zmienić lub usunąć.
page_lists_pasted_table = Wklejona tabela
