menu_main = Menu główne
menu_today = Zagadki dnia
menu_today_about = Te same dla wszystkich, raz dziennie
menu_statistics_about = Serie, rekordy i opanowane słowa
menu_settings = Ustawienia
menu_settings_about = Gracz, dźwięk i język
menu_more = Inne sposoby gry
menu_more_about = Tryby, zestawy, własne listy, powtórka
menu_more_advice = Zagraj z Trenerem, z Kłamczuchem, z Chochlikiem albo na odwrót.
menu_quit = Wyjdź
menu_back = Wróć
menu_thanks = Dzięki za grę w Guesswork!
menu_answer_help = Wpisz odpowiedź albo naciśnij sam Enter, by pominąć.

menu_player = Gracz
menu_who = Kto gra?
menu_sound = Dźwięk
menu_sound_state = { $on ->
    [yes] wł.
   *[no] wył.
}

menu_play = Graj
menu_not_set = nie ustawiono
menu_chosen = wybrano
menu_list_number = { $number } ({ $name })
menu_list_numbers = Wpisz numer: { $offers }.
menu_write_offer = Aby utworzyć lub zmienić listę w edytorze, wpisz /write i jej nazwę.
menu_write_name = Moje słowa
menu_write_how = Jedno słowo w wierszu. Po nim może być wskazówka, np.:  fern = paproć
menu_write_end = Zapisz i zamknij ten plik, by wrócić do Guesswork.

menu_due = { $due } do powtórki
menu_review = Powtórka
menu_review_about = Co czeka na powtórkę, ze wszystkich list
menu_go_on = Kontynuuj tę listę
menu_other_words = Inne słowa
menu_other_words_about = Zestaw lub własna lista i rodzaj pytań
menu_progress = Postępy
menu_progress_about = Nowe, w nauce i znane

menu_today_label = Dziś:
menu_today_standing = { $puzzle } – { $standing }
menu_today_sentence = Dziś: { $standings }.
menu_next_up = Następna: { $puzzle }.
menu_all_done = To wszystko na dziś!
menu_card = Karta dnia
menu_card_about = Wszystkie twoje wyniki do wysłania
menu_card_heading = Karta dnia

menu_rename = Zmień imię
menu_rename_about = popraw imię i zachowaj wyniki
menu_rename_question = Twoje nowe imię

menu_language = Język
