page_home_locale = pl-PL
page_home_title = Guesswork
page_home_description = Cztery zgadywanki, zagadki dnia i własne listy słów. Bez konta i bez
    wysyłania czegokolwiek.
page_home_app_description = Cztery zgadywanki, zagadki dnia i własne listy słów
page_home_starting = Guesswork się uruchamia. Jeśli nic się nie dzieje, otwórz stronę w aktualnej
    przeglądarce z włączonym JavaScriptem.
page_home_old_browser = Ta przeglądarka jest za stara. Guesswork wymaga Chrome 120, Firefoksa 126
    albo Safari lub iOS 17.2.
page_home_crashed = Ojej, Guesswork nie działa. Skończone rundy są bezpieczne: odśwież stronę, by
    grać dalej.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = Start
page_home_go_back = Wróć
page_home_close = Zamknij
page_home_cancel = Anuluj
page_home_close_notice = Zamknij ten komunikat
page_home_copied = Skopiowano. Wklej, gdzie chcesz.
page_home_text_to_copy = Tekst do skopiowania
page_home_copy_this = Skopiuj to

page_home_games = Gry
page_home_learn = Ucz się słów
page_home_study = Nauka
page_home_words_due = { $count ->
    [one] { $count } słowo do powtórki
    [few] { $count } słowa do powtórki
   *[many] { $count } słów do powtórki
}
page_home_lists = Listy słów
page_home_lists_about = Wklej lub otwórz własne
page_home_homework = Zadania domowe
page_home_homework_about = Zadaj słowa klasie lub je wydrukuj
page_home_game_options = Inne sposoby gry: { $title }
page_home_options = Inne sposoby gry
page_home_play = Graj

page_home_today = Zagadki dnia
page_home_your_day = Twój dzień
page_home_next_puzzle = Dalej: { $title }
page_home_word_of_day = Słowo dnia
page_home_liar_of_day = Kłamczuch dnia
page_home_more_puzzles = Więcej zagadek
page_home_streak = { $count ->
    [one] { $count } dzień z rzędu
    [few] { $count } dni z rzędu
   *[many] { $count } dni z rzędu
}

page_home_more_packs = Więcej zestawów
