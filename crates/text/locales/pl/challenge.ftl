challenge_greeting = Zmierz się ze mną w grze „{ $title }”!
challenge_me = Ja
challenge_how_to_play = Znajomi zagrają w to z flagą --challenge albo na stronie, po wybraniu
    „Rzuć wyzwanie”.
challenge_needs_round = /challenge działa po skończonej rundzie ze stałym sekretem, w której to ty
    zgadujesz.
challenge_wrong_page = --page wymaga adresu internetowego, np. https://example.org/guesswork/
challenge_again_on_leaving = Przy wyjściu pokażę to jeszcze raz, w jednym kawałku.
challenge_help = wysyła twoją ostatnią rundę znajomym.

challenge_friend = Ktoś znajomy
challenge_you = Ty
challenge_opening = { $name } przysyła ci tę rundę.
challenge_set_by = Tę rundę zadaje { $name }.
challenge_won = { $hint ->
    [yes] { $name }: odgadnięte w { $count ->
        [one] { $count } próbie
        [few] { $count } próbach
       *[many] { $count } próbach
    }, z podpowiedzią.
   *[no] { $name }: odgadnięte w { $count ->
        [one] { $count } próbie
        [few] { $count } próbach
       *[many] { $count } próbach
    }.
}
challenge_won_points = { $name }: odgadnięte, { $points } pkt.
challenge_lost = { $name }: nieodgadnięte.
challenge_you_win = Wygrywasz wyzwanie!
challenge_draw = Remis.
challenge_they_win = { $name } wygrywa wyzwanie.
challenge_send_back = Chcesz wysłać własne wyzwanie?

challenge_no_code = Tu nie ma wyzwania. Wyzwanie zaczyna się od GWC1-.
challenge_cut_short = To wyzwanie jest ucięte. Poproś jeszcze raz o cały link.
challenge_altered = To wyzwanie jest uszkodzone: czegoś brakuje albo coś zmieniono. Poproś o link
    jeszcze raz.
challenge_later_version = To wyzwanie pochodzi z nowszej wersji Guesswork. Otwórz je w tamtej
    wersji.
challenge_other_game = To wyzwanie do gry { $game }: uruchom { $game } --challenge.
    .page = To wyzwanie do gry { $game }.

challenge_title = Rzuć wyzwanie
challenge_about = Wyślij znajomym własne słowo
challenge_button = Wyzwanie
challenge_word = Twoje słowo lub wyrażenie
challenge_clue = Wskazówka, jeśli chcesz
challenge_language = Język słowa, jeśli jest inny
challenge_send = Wyślij
challenge_any_round = Po rundzie dowolnej gry przycisk „Wyzwanie” wysyła tę rundę razem z twoim
    wynikiem.
challenge_received = Masz od kogoś kod?
challenge_paste = Wklej go tutaj
challenge_play_more = Zagraj: { $title }
