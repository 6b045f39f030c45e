page_homework_title = Zadania domowe
page_homework_for_teachers = Dla nauczycieli
page_homework_set = Nowe zadanie
page_homework_set_about = Jako link, kod QR lub plik
page_homework_results = Wyniki
page_homework_results_about = Kto potrzebuje pomocy i w czym
page_homework_paper = Wydruki
page_homework_paper_about = Testy, fiszki i wykreślanki
page_homework_guide = Poradnik
page_homework_guide_about = Jak to działa, na jednej stronie
page_homework_for_pupils = Dla uczniów
page_homework_link = Link do zadania
page_homework_link_example = Wklej go tutaj
page_homework_open = Otwórz
page_homework_begun = Zadania zaczęte tutaj
page_homework_find = Znajdź
page_homework_go_on = Dokończ
page_homework_show_code = Pokaż kod
page_homework_maybe_cut = Jeśli miało się tu otworzyć zadanie, to link był ucięty. Poproś
    nauczyciela o cały link.
page_homework_none_begun = Na tym urządzeniu nie ma zadań podpisanych tym imieniem.

page_homework_words = Słowa
page_homework_source = Z listy lub zestawu
page_homework_choose = Wybierz…
page_homework_your_lists = Twoje listy
page_homework_packs = Zestawy
page_homework_open_file = Otwórz plik
page_homework_paste_words = Albo wklej je, po jednym w wierszu
page_homework_reading = Język, kierunek i kolumny
page_homework_only_sections = Tylko te działy
page_homework_title_label = Tytuł
page_homework_default_title = Słowa na ten tydzień
page_homework_words_example = cat = kot{ "\u000A" }dog = pies
page_homework_tick_all = Wszystkie
page_homework_tick_none = Żadne
page_homework_chosen = Wybrano { $count } z { $total }

page_homework_how = Ustawienia zadania
page_homework_ask = Sposób odpytywania
page_homework_ask_recall = Ze wskazówki
page_homework_ask_recall_about = Uczniowie widzą wskazówkę i wpisują słowo.
page_homework_ask_spell = Dyktando
page_homework_ask_spell_about = Uczniowie słyszą słowo lub widzą je przez chwilę, a potem je
    wpisują.
page_homework_ask_hangman = Wisielec
page_homework_ask_hangman_about = Uczniowie odgadują słowo litera po literze.
page_homework_kind = Rodzaj
page_homework_learn = Nauka
page_homework_learn_about = Uczniowie poznają każde słowo, wybierają je, układają, a na koniec
    wpisują.
page_homework_practice = Ćwiczenie
page_homework_practice_about = Są podpowiedzi, a słowo z błędem wraca aż do poprawnej odpowiedzi.
page_homework_test = Test
page_homework_test_about = Każde słowo raz, w losowej kolejności, bez podpowiedzi, z wynikami na
    końcu.
page_homework_marking = Ocenianie
page_homework_gentle = Łagodne
page_homework_gentle_about = Wielkość liter się nie liczy. Odpowiedź bez akcentu lub rodzajnika
    nie daje punktu i jest oznaczana jako prawie dobra.
page_homework_strict = Surowe
page_homework_make = Utwórz zadanie

page_homework_send = Wyślij uczniom
page_homework_try_it = Wypróbuj jako uczeń
page_homework_change = Zmień
page_homework_as_file = Jako plik
page_homework_as_file_about = Jeden plik zawiera Guesswork i zadanie. Otwiera się w przeglądarce
    na komputerze, bez internetu.
page_homework_save_file = Zapisz plik
page_homework_as_link = Jako link
page_homework_no_address = Tę stronę otwarto z dysku, więc link do niej nie zadziała u nikogo
    innego.
page_homework_address = Adres, jeśli Guesswork jest też w internecie
page_homework_address_example = https://…
page_homework_not_an_address = To jeszcze nie jest adres strony. Przykład:
    szkola.example/guesswork.
page_homework_the_link = Link
page_homework_copy_link = Kopiuj link
page_homework_show_qr = Pokaż kod QR
page_homework_qr = Link jako kod QR
page_homework_qr_advice = Skieruj na niego aparat.
page_homework_next_step = Na koniec każdy uczeń dostaje kod QR i link do oddania. Trafiają one na
    ekran { $results }.

page_homework_name_example = Tak jak w dzienniku
page_homework_start = Zacznij
page_homework_trial_note = Tak widzą to uczniowie. Podczas próby nic nie jest zapisywane.
page_homework_pupil_note = Możesz przerwać i dokończyć później na tym urządzeniu. Nic nie jest
    nigdzie wysyłane.
page_homework_trial_name = Nauczyciel
page_homework_own_device = Tylko ja używam tego urządzenia
page_homework_number_wanted = Jest tu już praca podpisana tym imieniem. Jeśli to twoja, podaj swój
    numer.
page_homework_number = Twój tajny numer
page_homework_no_number = Zacznij od nowa bez numeru
page_homework_name_and_number = { $name }, tajny numer { $number }
page_homework_next_pupil = Następna osoba
page_homework_end_trial = Wróć do wysyłania
page_homework_another_go = Spróbuj jeszcze raz
page_homework_study = Ucz się swoich słów
page_homework_stopped = { $pupil }, twoja praca jest zapisana. Otwórz to zadanie jeszcze raz, by
    je dokończyć.

page_homework_finished = { $pupil }, gotowe!
page_homework_well_done = { $pupil }, brawo!
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Oddaj zadanie
page_homework_show_teacher = Pokaż to nauczycielowi do zeskanowania albo wyślij.
page_homework_hand_in_about = Jest tu twoje imię, twój wynik i treść błędnych odpowiedzi.
page_homework_save = Zapisz
page_homework_practise = Słowa do przećwiczenia
page_homework_misses = Twoje błędy
page_homework_you_typed = Wpisano
page_homework_earlier = Poprzednie podejścia
page_homework_copy_code = Kopiuj kod

page_homework_paste_results = Wklej to, co przysłali uczniowie
page_homework_paste_results_example = Mogą być całe e-maile, w dowolnej kolejności
page_homework_add_results = Dodaj wyniki
page_homework_open_files = Otwórz pliki
page_homework_drop_files = Albo przeciągnij pliki tutaj.
page_homework_send_again = Wyślij ponownie
page_homework_set_missed = Zadaj mylone słowa
page_homework_save_csv = Zapisz jako CSV
page_homework_save_all_csv = Zapisz całość (CSV)
page_homework_delete_detail = Z tego urządzenia znikną też jego wyniki. Wysłane linki i kody nadal
    będą działać.
page_homework_pasted_text = wklejony tekst
page_homework_delete_question = Usunąć „{ $title }”?
page_homework_deleted = Usunięto „{ $title }”.

page_homework_this_link = ten link
page_homework_link_cut = Link został ucięty. Zawarte w nim wyniki: { $found } z { $count }.
page_homework_send_on = Wyślij na inne urządzenie

page_homework_class = Klasa
page_homework_class_example = Moja klasa
page_homework_no_class = Pozostałe wyniki
page_homework_add_class = Dodaj klasę
page_homework_register = Lista uczniów
page_homework_names = Uczniowie, po jednej osobie w wierszu
page_homework_register_about = Dane uczniów zostają na tym urządzeniu. Nigdy nie trafiają do linku
    z zadaniem.
page_homework_delete_class = Usuń klasę
page_homework_delete_class_detail = Z tego urządzenia znikną jej lista uczniów i wszystkie wyniki.
page_homework_missing = Brak pracy
page_homework_remind = Kopiuj przypomnienie
page_homework_strangers = Spoza listy uczniów
page_homework_strangers_about = Wybierz imię, aby wskazać, kto to jest.
page_homework_term = Semestr
page_homework_term_table = Semestr według uczniów i zadań
page_homework_term_legend = Procent dobrych odpowiedzi w pierwszym podejściu. Znak ? to osoba
    spoza listy uczniów.
page_homework_overall = Ogółem
page_homework_weakest_first = Od najsłabszych
page_homework_set_revision = Zadaj najtrudniejsze słowa
page_homework_save_term_csv = Zapisz semestr (CSV)
page_homework_times_missed = Błędy
page_homework_same_as = To ta sama osoba co
page_homework_join = Połącz
page_homework_part = To ktoś inny

page_homework_by_pupil = Według uczniów
page_homework_most_missed = Najwięcej błędów
page_homework_none_missed = Nikt nie popełnił błędu.
page_homework_pupil = Uczeń
page_homework_score_heading = Wynik
page_homework_date = Data
page_homework_more_pupils = Pokaż więcej uczniów
page_homework_marks_legend = ✓ dobrze, ~ prawie, ✕ źle. Liczą się tylko pierwsze odpowiedzi.
page_homework_typed = Wpisano
page_homework_marks_table = { $title }: według uczniów i słów
page_homework_mark = { $mark ->
    [right] dobrze
    [nearly] prawie
   *[wrong] źle
}
page_homework_mark_typed = { $mark ->
    [nearly] prawie: { $typed }
   *[wrong] źle: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = Wydruk
page_homework_paper_kind = Rodzaj
page_homework_paper_test = Test
page_homework_paper_cards = Fiszki
page_homework_paper_search = Wykreślanka
page_homework_print = Drukuj
page_homework_another_grid = Inny układ
