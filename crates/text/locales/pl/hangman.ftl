hangman_about = Odgadnij słowo i zapamiętaj je
hangman_welcome = Witaj
hangman_invitation = Chcesz zagrać?
hangman_list_summary = { $name }: { $entries ->
    [one] { $entries } hasło
    [few] { $entries } hasła
   *[many] { $entries } haseł
} i { $clues ->
    [one] { $clues } wskazówka
    [few] { $clues } wskazówki
   *[many] { $clues } wskazówek
}.
hangman_rules = { $lives ->
    [one] Odgadnij słowo, litera po literze. Masz { $lives } życie.
    [few] Odgadnij słowo, litera po literze. Masz { $lives } życia.
   *[many] Odgadnij słowo, litera po literze. Masz { $lives } żyć.
}
hangman_rules_evil = Tryb Chochlik: moje słowo ciągle się zmienia, ale nigdy nie kłamię. Masz
    { $lives ->
    [one] { $lives } życie
    [few] { $lives } życia
   *[many] { $lives } żyć
}.
hangman_rules_reverse = { $lives ->
    [one] Wymyśl słowo lub wyrażenie. Mam { $lives } życie, żeby je odgadnąć.
    [few] Wymyśl słowo lub wyrażenie. Mam { $lives } życia, żeby je odgadnąć.
   *[many] Wymyśl słowo lub wyrażenie. Mam { $lives } żyć, żeby je odgadnąć.
}
hangman_rules_answers = Podaj liczbę liter: 5 albo 3 4 dla dwóch słów. Gdy spytam o literę, podaj
    jej miejsca, np. 2 5, albo odpowiedz „nie”.
hangman_rules_score = Pudło kosztuje życie, a wygrana daje 10 punktów za każde życie, które
    zostało.
hangman_rules_help = Wpisz /solve i całe słowo, jeśli chcesz zaryzykować życie. Podpowiedź odkrywa
    wskazówkę za połowę punktów albo literę za jedno życie; /clue powtarza wskazówkę.
    .page = Przyciskiem „Rozwiąż” podajesz całe słowo i ryzykujesz życie. Podpowiedź odkrywa
        wskazówkę za połowę punktów albo literę za jedno życie.
hangman_review_heading = Powtórka { $number } z { $total }
hangman_to_remember = Słowa do zapamiętania:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = Gracz 2
hangman_set_word = { $setter }, wymyśl słowo lub wyrażenie. { $guesser }, nie podglądaj!
hangman_secret_prompt = Tajne słowo
hangman_over_to_you = { $guesser }, twoja kolej.

hangman_unplayable = To słowo nie nadaje się do gry, bo { $why }.
hangman_no_word = nie ma żadnego słowa do gry
    .page = Nie ma żadnego słowa do gry.
hangman_no_pack = nie ma zestawu dla --lang { $language }; podaj listę: --words PLIK
    .page = Nie ma zestawu w tym języku ({ $language }). Wybierz własną listę.
hangman_opponent_needs_match = --opponent wymaga --two-player
    .page = Przeciwnik jest tylko w grze dla dwóch osób.

hangman_review = Powtórka
hangman_review_about = nieodgadnięte słowa, gdy przyjdzie ich pora
hangman_two_players = Dwie osoby
hangman_two_players_about = wymyślacie słowa na zmianę
hangman_default = Domyślnie
hangman_no_pack_about = Słowa na różne tematy
hangman_difficulty = Trudność
hangman_any = Dowolna
hangman_easy = Łatwa
hangman_easy_about = dla małych dzieci i początkujących
hangman_medium = Średnia
hangman_hard = Trudna
hangman_hard_about = dla moli książkowych
hangman_clues = Wskazówki
hangman_clues_default_about = widoczne przy własnych listach i zestawach językowych
hangman_clues_always = Zawsze
hangman_clues_always_about = za darmo
hangman_clues_hint = Na życzenie
hangman_clues_hint_about = za połowę punktów
hangman_clues_never = Nigdy
hangman_accents = Akcenty
hangman_relaxed = Łagodnie
hangman_relaxed_about = e odkrywa też é
hangman_strict = Surowo
hangman_strict_about = akcenty się liczą
hangman_picture = Obrazek
hangman_gallows = Szubienica
hangman_balloons = Balony
hangman_balloons_about = dla młodszych klas
hangman_lives = Życia
hangman_lives_question = Ile żyć?

hangman_learn_offer = Wpisz /learn, by uczyć się tego słowa.
    .page = Naciśnij „Do nauki”, by uczyć się tego słowa.
hangman_learn_taken = Słowo „{ $word }” czeka już w Nauce.
hangman_opponent = Drugi gracz

hangman_group_everyday = Na co dzień
hangman_group_world = Świat
hangman_group_school = Przedmioty szkolne
hangman_group_english = Angielski
hangman_group_languages = Inne języki
