hangman_about = Errate das Wort und lern es dabei
hangman_welcome = Willkommen
hangman_invitation = Willst du spielen?
hangman_list_summary = { $name } hat { $entries ->
    [one] { $entries } Eintrag
   *[other] { $entries } Einträge
} und { $clues ->
    [one] { $clues } Hinweis
   *[other] { $clues } Hinweise
}.
hangman_rules = Finde das Wort, Buchstabe für Buchstabe. Du hast { $lives } Leben.
hangman_rules_evil = Fieser Modus: Mein Wort ändert sich ständig, aber ich lüge nie. Du hast
    { $lives } Leben.
hangman_rules_reverse = Denk dir ein Wort oder einen Ausdruck aus. Ich rate und habe { $lives }
    Leben.
hangman_rules_answers = Sag mir die Länge: 5, oder 3 4 bei zwei Wörtern. Frage ich nach einem
    Buchstaben, nenn seine Stellen, z. B. 2 5, oder sag nein.
hangman_rules_score = Jeder Fehler kostet ein Leben. Gewinnst du, bringt jedes übrige Leben 10
    Punkte.
hangman_rules_help = Mit /solve WORT rätst du das ganze Wort und riskierst ein Leben. Ein Tipp zeigt
    dir für die Hälfte der Punkte den Hinweis, sonst für ein Leben einen Buchstaben; /clue
    wiederholt den Hinweis.
    .page = Mit „Lösen“ rätst du das ganze Wort und riskierst ein Leben. Ein Tipp zeigt dir für die
        Hälfte der Punkte den Hinweis, sonst für ein Leben einen Buchstaben.
hangman_review_heading = Wiederholung { $number } von { $total }
hangman_to_remember = Wörter zum Merken:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = Person 2
hangman_set_word = { $setter }, wähle ein Wort oder einen Ausdruck. { $guesser }, schau weg!
hangman_secret_prompt = Geheimes Wort
hangman_over_to_you = Du bist dran, { $guesser }.

hangman_unplayable = Das lässt sich nicht spielen: { $why }.
hangman_no_word = es gibt kein Wort zum Spielen
    .page = Es gibt kein Wort zum Spielen.
hangman_no_pack = für --lang { $language } gibt es kein Paket; bitte mit --words DATEI eine Liste
    angeben
    .page = In dieser Sprache ({ $language }) gibt es kein Paket. Wähle eine eigene Liste.
hangman_opponent_needs_match = --opponent braucht --two-player
    .page = Eine zweite Person gibt es nur im Spiel zu zweit.

hangman_review = Wiederholen
hangman_review_about = deine Fehlerwörter, sobald sie fällig sind
hangman_two_players = Zu zweit
hangman_two_players_about = denkt euch abwechselnd ein Wort aus
hangman_default = Standard
hangman_no_pack_about = Wörter aller Art
hangman_difficulty = Schwierigkeit
hangman_any = Egal
hangman_easy = Leicht
hangman_easy_about = für Jüngere und zum Einstieg
hangman_medium = Mittel
hangman_hard = Schwer
hangman_hard_about = für Leseratten
hangman_clues = Hinweise
hangman_clues_default_about = sichtbar bei eigenen Listen und Sprachpaketen
hangman_clues_always = Immer
hangman_clues_always_about = kostenlos
hangman_clues_hint = Auf Wunsch
hangman_clues_hint_about = für die Hälfte der Punkte
hangman_clues_never = Nie
hangman_accents = Akzente
hangman_relaxed = Locker
hangman_relaxed_about = e deckt auch é auf
hangman_strict = Streng
hangman_strict_about = Akzente zählen
hangman_picture = Bild
hangman_gallows = Galgen
hangman_balloons = Ballons
hangman_balloons_about = für jüngere Klassen
hangman_lives = Leben
hangman_lives_question = Wie viele Leben?

hangman_learn_offer = Gib /learn ein, um dieses Wort zu lernen.
    .page = Drück „Merken“, um dieses Wort zu lernen.
hangman_learn_taken = { $word } steht jetzt unter „Lernen“.
hangman_opponent = Zweite Person

hangman_group_everyday = Alltag
hangman_group_world = Die Welt
hangman_group_school = Schulfächer
hangman_group_english = Englisch
hangman_group_languages = Andere Sprachen
