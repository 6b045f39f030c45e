page_settings_title = Ustawienia
page_settings_player = Gracz
page_settings_who = Kto gra?
page_settings_save = Zapisz
page_settings_sound = Dźwięk
page_settings_play_sounds = Odtwarzaj dźwięki
page_settings_data = Twoje dane
page_settings_data_about = Twoje rundy, lekcje, listy i ustawienia, a także zadania domowe z
    wynikami uczniów, są tylko w tej przeglądarce. Wyeksportuj je, by mieć kopię albo przenieść je
    na inne urządzenie lub do terminala. Import dodaje dane do tych, które już tu są.
page_settings_export = Eksportuj
page_settings_credits = Autorzy i licencje
page_settings_import = Importuj
page_settings_rename_about = Inne imię to inny gracz. Aby poprawić swoje i zachować wyniki,
    naciśnij „Zmień imię”.
page_settings_renamed = Twoje imię to teraz { $name }.
page_settings_playing_as = Grasz jako { $name }.
page_settings_import_too_big = Ten plik ma ponad { $most } MiB, a eksport nie może być tak duży.

page_settings_voices = Głosy
page_settings_voices_about = Na lekcjach słowa są czytane głosami z tego urządzenia.
page_settings_no_voices = To urządzenie nie ma własnego głosu, więc lekcje pokazują słowa.
page_settings_voice_language = Język
page_settings_voice = Głos
page_settings_voice_best = Najlepszy dla każdej listy
page_settings_voice_none = Żaden: pokazuj słowa
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Posłuchaj
page_settings_voice_missing = Urządzenie nie mogło przeczytać słowa. Być może trzeba zainstalować
    głos.
page_settings_voice_silent = Ten głos milczy. Być może trzeba go zainstalować w ustawieniach
    urządzenia.

page_settings_lasts_safari = Safari usuwa to wszystko po siedmiu dniach używania przeglądarki bez
    wizyty na tej stronie. Nie dotyczy to strony dodanej do ekranu początkowego, ale ma ona osobną
    pamięć: wyeksportuj dane tutaj i zaimportuj je tam.
page_settings_lasts_home_screen = Na ekranie początkowym dane zostają, dopóki nie usuniesz
    Guesswork. Safari ma osobną pamięć: aby przenieść z niej dane, wyeksportuj je tam i zaimportuj
    tutaj.
page_settings_lasts_until_cleared = Ta przeglądarka zachowa to wszystko, dopóki nie wyczyścisz jej
    danych.
page_settings_lasts_until_full = Ta przeglądarka może to wszystko usunąć, gdy na urządzeniu
    zabraknie miejsca albo gdy jej dane zostaną wyczyszczone.
page_settings_play_as = Graj jako { $name }
