app_packs = Zestawy
app_none = Brak
app_own_list = Własna lista
app_own_list_question = Który plik?
app_language = Język
app_language_question = Jaki język (np. angielski lub en)?
app_sections = Działy
app_all_sections = Wszystkie
app_section = { $name }
    .page = { $count ->
        [one] { $name } ({ $count } słowo)
        [few] { $name } ({ $count } słowa)
       *[many] { $name } ({ $count } słów)
    }
app_words = { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
   *[many] { $count } słów
}
app_direction = Kierunek
app_as_listed = Jak na liście
app_as_listed_about = zgadujesz słowa
app_flipped = Odwrócony
app_flipped_about = zgadujesz wskazówki
app_list_name = { $flipped ->
    [yes] { $name } (odwrotnie)
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = { $count ->
    [one] Pominięto { $count } wiersz pliku { $file }; powód poda `hangman check`.
    [few] Pominięto { $count } wiersze pliku { $file }; powód poda `hangman check`.
   *[many] Pominięto { $count } wierszy pliku { $file }; powód poda `hangman check`.
}
    .page = Pominięto { $count ->
        [one] { $count } wiersz
        [few] { $count } wiersze
       *[many] { $count } wierszy
    } pliku { $file }; powód znajdziesz w podglądzie na ekranie „Listy słów”.
app_first_words = To początek listy: { $shown } z { $count } słów.
app_lines_without_word = Wiersze bez słowa do nauki: { $count }.

app_study_about = Zapamiętaj słowa w kilka minut dziennie
app_no_pack_about = twoja lista albo wszystko do powtórki
app_ask = Pytania
app_learn = Nauka
app_learn_about = najpierw poznajesz nowe słowa
app_hangman_about = litera po literze
app_recall = Z pamięci
app_recall_about = na podstawie wskazówki
app_spell = Dyktando
app_spell_about = ze słuchu albo po obejrzeniu
app_lesson = Lekcja
app_lesson_about = powtórka, a potem nowe słowa
app_test = Test
app_test_about = każde słowo raz, wyniki na końcu
app_marking = Ocenianie
app_kind = Łagodne
app_kind_about = brak akcentu lub rodzajnika można poprawić
app_strict = Surowe
app_strict_about = liczą się wielkie litery, akcenty i rodzajniki
app_new_words = Nowe słowa
app_new_words_question = Ile nowych słów dziennie?

app_entries = { $count ->
    [one] { $count } hasło
    [few] { $count } hasła
   *[many] { $count } haseł
}
app_section_count = { $count ->
    [one] { $count } dział
    [few] { $count } działy
   *[many] { $count } działów
}
app_more_entries = { $count ->
    [one] I jeszcze { $count } hasło.
    [few] I jeszcze { $count } hasła.
   *[many] I jeszcze { $count } haseł.
}
app_column = Kolumna { $number }
app_no_clues = Bez wskazówek
app_all_sheets = Wszystkie
app_yes = Tak
app_no = Nie
app_western = Europa Zachodnia
app_central = Europa Środkowa
app_cyrillic = Cyrylica
app_japanese = Japońskie

app_left_out = Uwaga: pominięto plik { $file }, bo nie jest tekstem w UTF-8.
app_nothing_new = Nie było nic nowego do zaimportowania.
app_imported = Zaimportowano: { $news }.
app_records = { $count ->
    [one] { $count } wpis
    [few] { $count } wpisy
   *[many] { $count } wpisów
}
app_lists = { $count ->
    [one] { $count } listę
    [few] { $count } listy
   *[many] { $count } list
}
app_deletions = { $count ->
    [one] usunięcie { $count } listy
    [few] usunięcie { $count } list
   *[many] usunięcie { $count } list
}
app_the_settings = ustawienia
app_imported_names = Zaimportowano nowe imiona.
app_imported_for = To wpisy innych graczy ({ $names }), a ty grasz jako { $player }.

app_in_list = { $list }: { $problem }
app_storage = nie można użyć zapisanych danych: { $cause }
    .page = Nie można użyć zapisanych danych: { $cause }.
app_no_such_game = Nie ma gry ani strony o nazwie „{ $name }”. Wybierz coś stąd.
app_no_such_list = Nie ma listy o nazwie { $name }.
app_no_list_name = Nadaj liście nazwę.
app_list_name_taken = Lista o nazwie { $name } już istnieje. Wybierz inną nazwę.
app_list_is_not_text = { $name } nie jest tekstem w UTF-8.
app_not_saving = tego nie można użyć z --no-save, bo nic by się nie zapisało
    .page = Zapisywanie jest wyłączone, więc nie da się tego zachować.
app_no_words_chosen = podaj listę: --words PLIK albo --pack NAZWA
    .page = Wybierz listę lub zestaw.
app_no_pack_in_language = nie ma zestawu dla tego --lang; podaj listę: --words PLIK
    .page = Nie ma zestawu w tym języku. Wybierz własną listę.
app_no_difficulty = { $has_packs ->
    [yes] nie można tu użyć --difficulty: w tych zestawach nie ma takich słów
   *[no] nie można tu użyć --difficulty: trudność mają tylko wbudowane zestawy
}
    .page = { $has_packs ->
        [yes] W tych zestawach nie ma słów o takiej trudności.
       *[no] Trudność mają tylko wbudowane zestawy.
    }
app_pack_cannot_flip = --flip wymaga zestawu językowego lub własnej listy
    .page = Odwrócić można tylko zestaw językowy lub własną listę.
app_nothing_to_flip = --flip wymaga listy: podaj --words PLIK albo --pack NAZWA
    .page = Wybierz listę lub zestaw do odwrócenia.
app_two_languages = te listy są w różnych językach: { $one } i { $other }. Wybierz jeden z nich
app_not_in_list = --only „{ $word }”: tego słowa nie ma na liście; jej słowa pokaże `hangman
    check`
app_not_for_daily = nie można łączyć --daily z --{ $option }: zagadka jest taka sama dla
    wszystkich
    .page = Zagadka dnia jest taka sama dla wszystkich, więc nie można w niej wybrać opcji
        „{ $option }”.
app_not_for_homework = --homework ma własne słowa i ustawienia
    .page = Zadanie domowe ma własne słowa i ustawienia.
app_not_for_hangman = To słowo nie nadaje się do gry w wisielca.
app_not_an_export = niczego nie zaimportowano: to nie jest plik eksportu z Guesswork
    .page = Niczego nie zaimportowano: to nie jest plik eksportu z Guesswork.
app_later_export = niczego nie zaimportowano: plik pochodzi z nowszej wersji Guesswork. Otwórz go
    w tamtej wersji
    .page = Niczego nie zaimportowano: plik pochodzi z nowszej wersji Guesswork. Otwórz go w
        tamtej wersji.
app_damaged_export = niczego nie zaimportowano: plik jest ucięty lub uszkodzony. Wyeksportuj go
    ponownie
    .page = Niczego nie zaimportowano: plik jest ucięty lub uszkodzony. Wyeksportuj go ponownie.
app_large_export = niczego nie zaimportowano: plik przekracza limit { $most } MiB
    .page = Niczego nie zaimportowano: plik przekracza limit { $most } MiB.
app_many_lists = niczego nie zaimportowano: plik przekracza limit { $most } list
    .page = Niczego nie zaimportowano: plik przekracza limit { $most } list.
app_import_stopped = import został przerwany: { $cause }. Można bezpiecznie spróbować ponownie
    .page = Import został przerwany: { $cause }. Można bezpiecznie spróbować ponownie.
