page_play_hint = Podpowiedź
page_play_solve = Rozwiąż
page_play_undo = Cofnij
page_play_coach = Trener
page_play_new = Nowa
page_play_give_up = Poddaj się
page_play_give_up_question = Rezygnujesz z zagadki dnia?
page_play_give_up_detail = Zobaczysz odpowiedź, ale będzie to przegrana.
page_play_forfeit_question = Rezygnujesz z tego słowa?
page_play_forfeit_detail = Nie dostaniesz za nie punktów i skończy się twoja kolejka.
page_play_learn = Do nauki
page_play_quit = Wyjdź

page_play_whole_word = Całe słowo
page_play_type_letter = Wpisz literę
page_play_or_type = Albo wpisz
page_play_guess = Sprawdź
page_play_ok = OK
page_play_yes = Tak
page_play_no = Nie
page_play_pause = Pauza
page_play_go_on = Wznów
page_play_continue = Dalej

page_play_again = Jeszcze raz
page_play_share = Wyślij

page_play_help_command = { $button } – { $effect }
page_play_skill = Spryt: { $skill } na 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Wszystkie próby
page_play_review_move = Ruch
page_play_review_left = Zostało
page_play_review_chance = Szansa

page_play_keys = Klawisze
page_play_key = { $state ->
    [hit] { $key }, jest w słowie
    [miss] { $key }, nie ma w słowie
    [tried] { $key }, już było
    [ruled-out] { $key }, wykluczone
    [doubted] { $key }, możliwe, jeśli padło kłamstwo
    [secret] { $key }, sekret
   *[other] { $key }
}

page_play_new_word = Nowe słowo
page_play_tap_places = Dotknij każdego miejsca z tą literą.
page_play_position = Miejsce { $position }
page_play_points = Punkty: { $points }
page_play_lives = Życia: { $left } z { $lives }

page_play_guesses = Próby
page_play_number_pad = Klawiatura z cyframi
page_play_erase = Skasuj
page_play_tries_left = { $count ->
    [one] Została { $count } próba
    [few] Zostały { $count } próby
   *[many] Zostało { $count } prób
}
page_play_new_secret = { $kind ->
    [letter] Nowa litera
   *[number] Nowa liczba
}
page_play_last_found = { $kind ->
    [letter] Ostatnia litera: trafiona
   *[number] Ostatnia liczba: trafiona
}
page_play_last_secret = { $kind ->
    [letter] Ostatnia litera: { $secret }
   *[number] Ostatnia liczba: { $secret }
}
page_play_last_none = { $kind ->
    [letter] Ostatnia litera: brak
   *[number] Ostatnia liczba: brak
}
page_play_guess_answer = { $answer ->
    [right] { $guess }: trafione
    [low] { $guess }: za nisko
    [high] { $guess }: za wysoko
   *[wrong] { $guess }: pudło
}
page_play_guess_lie = { $answer ->
    [right] { $guess }: trafione, kłamstwo
    [low] { $guess }: za nisko, kłamstwo
    [high] { $guess }: za wysoko, kłamstwo
   *[wrong] { $guess }: pudło, kłamstwo
}
page_play_lie = fałsz
