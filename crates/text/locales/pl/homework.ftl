homework_about = { $count ->
    [one] { $count } słowo: { $settings }
    [few] { $count } słowa: { $settings }
   *[many] { $count } słów: { $settings }
}
homework_setting_recall = ze wskazówek
homework_setting_spell = dyktando
homework_setting_hangman = wisielec
homework_setting_test = test
homework_setting_practice = ćwiczenie
homework_setting_learn = nauka
homework_setting_strict = surowe ocenianie
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title } – poprawa
   *[other] { $title } – poprawa ({ $number })
}

homework_trust = Odpowiedzi są zapisane w linku, a kod można podrobić: Guesswork wykrywa
    uszkodzenie kodu, ale nie oszustwo.
homework_privacy = Link zawiera tytuł, słowa, wskazówki i ustawienia. Kod zawiera te słowa, imię
    ucznia, datę i treść błędnych odpowiedzi. Guesswork niczego nigdzie nie wysyła.
homework_needs_title = { $most ->
    [one] Nadaj zadaniu tytuł (najwyżej { $most } znak).
    [few] Nadaj zadaniu tytuł (najwyżej { $most } znaki).
   *[many] Nadaj zadaniu tytuł (najwyżej { $most } znaków).
}
homework_no_words = Wybierz co najmniej jedno słowo.
homework_choose_fewer = Wybierz jeden dział lub mniej słów.
homework_too_many_words = { $most ->
    [one] Zadanie może mieć najwyżej { $most } słowo. { homework_choose_fewer }
    [few] Zadanie może mieć najwyżej { $most } słowa. { homework_choose_fewer }
   *[many] Zadanie może mieć najwyżej { $most } słów. { homework_choose_fewer }
}
homework_too_much_text = Zadanie może mieć najwyżej { $most } KiB tekstu.
    { homework_choose_fewer }
homework_link_too_long = { $most ->
    [one] Link może mieć najwyżej { $most } znak. { homework_choose_fewer }
    [few] Link może mieć najwyżej { $most } znaki. { homework_choose_fewer }
   *[many] Link może mieć najwyżej { $most } znaków. { homework_choose_fewer }
}
homework_unplayable_word = { $most ->
    [one] Każde słowo musi zawierać literę i może mieć najwyżej { $most } znak.
    [few] Każde słowo musi zawierać literę i może mieć najwyżej { $most } znaki.
   *[many] Każde słowo musi zawierać literę i może mieć najwyżej { $most } znaków.
}
homework_unclued = { $count ->
    [one] Jedno słowo nie ma wskazówki: { $word }. Przed pytaniem test odczyta je lub na chwilę
        pokaże. Dodaj wskazówkę albo pomiń to słowo.
    [few] { $count } słowa nie mają wskazówek, np. { $word }. Przed pytaniem test odczyta lub na
        chwilę pokaże każde z nich. Dodaj wskazówki albo pomiń te słowa.
   *[many] { $count } słów nie ma wskazówek, np. { $word }. Przed pytaniem test odczyta lub na
        chwilę pokaże każde z nich. Dodaj wskazówki albo pomiń te słowa.
}

homework_not_on_the_web = Strona nie ma adresu internetowego, więc link nie zadziała u nikogo
    innego. Wyślij zadanie jako plik.
homework_too_long_for_mail = Ten link jest za długi dla niektórych programów pocztowych: ma
    { $length ->
    [one] { $length } znak
    [few] { $length } znaki
   *[many] { $length } znaków
}, a mogą go uciąć po { $most }. Wyślij zadanie jako plik albo wybierz mniej słów.
homework_too_long_for_qr = { $most ->
    [one] Kod QR mieści { $most } znak, a ten link ma { $length }. Wybierz mniej słów.
    [few] Kod QR mieści { $most } znaki, a ten link ma { $length }. Wybierz mniej słów.
   *[many] Kod QR mieści { $most } znaków, a ten link ma { $length }. Wybierz mniej słów.
}
homework_dense_qr = Przy tylu słowach kod QR jest gęsty. Być może trzeba będzie skanować go z
    bliska.

homework_not_a_link = To nie jest link do zadania albo to tylko jego początek. Poproś nauczyciela
    o cały link.
homework_link_cut_short = Ten link do zadania jest ucięty. Poproś nauczyciela o cały link albo o
    zadanie w pliku.
homework_link_altered = Ten link do zadania zmienił się po drodze. Poproś nauczyciela o ponowne
    wysłanie linku albo o zadanie w pliku.
homework_link_too_large = To zadanie jest za duże: może mieć { $words ->
    [one] { $words } słowo
    [few] { $words } słowa
   *[many] { $words } słów
} i { $kib } KiB tekstu, a link – { $characters ->
    [one] { $characters } znak
    [few] { $characters } znaki
   *[many] { $characters } znaków
}. Poproś nauczyciela o krótsze.
homework_link_later_version = Ten link do zadania pochodzi z nowszej wersji Guesswork. Zaktualizuj
    Guesswork albo poproś nauczyciela o zadanie w pliku.

homework_rule_test = To test: każde słowo pojawia się raz, bez podpowiedzi.
homework_rule_practice = Liczy się pierwsza próba, a słowo z błędem wraca, aż się uda.
homework_rule_end = Na końcu dostaniesz wynik i kod do oddania.
homework_welcome = Witaj
homework_name_prompt = Twoje imię
homework_name_request = Podpisz się tak, żeby nauczyciel cię rozpoznał.
homework_name_needed = Wpisz swoje imię, żeby było wiadomo, czyja to praca.
homework_help_quit = kończy, tak jak Ctrl-D.
homework_welcome_back = Witaj ponownie! Zrobione słowa: { $done } z { $total }.
homework_done_before = Twój wynik z dnia { $date } to { $right } z { $total }. Spróbuj jeszcze raz
    albo
    wpisz /quit, by znów zobaczyć tamten kod.
    .page = Twój wynik z dnia { $date } to { $right } z { $total }. Oto kolejne podejście.
homework_left_unfinished = Zrobione słowa: { $done } z { $total }. Otwórz zadanie jeszcze raz, by
    je dokończyć.
homework_hand_in = Oddaj ten kod, w całości:
homework_hand_in_link = Albo wyślij ten link, który doda go do wyników u nauczyciela: { $link }
homework_your_number = Twój tajny numer to { $number }. Zapisz go: dzięki niemu wrócisz do swojej
    pracy.
homework_wrong_number = Nikt o imieniu { $name } nie ma tu takiego tajnego numeru.
homework_earlier_code = Twój kod z dnia { $date } (wynik { $right } z { $total }):
homework_log_warning = Uwaga: { $cause }.

homework_progress = Zrobione słowa: { $done } z { $total }
homework_score = Dobrze: { $right } z { $total }
homework_score_on_date = Dobrze: { $right } z { $total } ({ $date })
homework_code_caption = { $title }, { $pupil }: { $right } z { $total } dobrze ({ $date }).
