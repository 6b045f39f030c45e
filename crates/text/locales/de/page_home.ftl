page_home_locale = de-DE
page_home_title = Guesswork
page_home_description =
    Vier Ratespiele mit Tagesrätseln und deinen eigenen Wortlisten. Ohne Konto, und nichts wird
    übertragen.
page_home_app_description = Vier Ratespiele mit Tagesrätseln und deinen eigenen Wortlisten
page_home_starting =
    Guesswork startet. Falls nicht, öffne es in einem aktuellen Browser und schalte JavaScript ein.
page_home_old_browser =
    Dieser Browser ist zu alt. Guesswork braucht Chrome 120, Firefox 126 oder Safari bzw. iOS 17.2.
page_home_crashed = Guesswork ist leider abgestürzt. Deine fertigen Runden sind sicher: Lade die
    Seite neu und spiel weiter.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = Startseite
page_home_go_back = Zurück
page_home_close = Schließen
page_home_cancel = Abbrechen
page_home_close_notice = Meldung schließen
page_home_copied = Kopiert und bereit zum Einfügen.
page_home_text_to_copy = Text zum Kopieren
page_home_copy_this = Zum Kopieren

page_home_games = Spiele
page_home_learn = Wörter lernen
page_home_study = Lernen
page_home_words_due = { $count ->
    [one] { $count } Wort fällig
   *[other] { $count } Wörter fällig
}
page_home_lists = Wortlisten
page_home_lists_about = Eigene einfügen oder öffnen
page_home_homework = Hausaufgaben
page_home_homework_about = Für die Klasse erstellen oder drucken
page_home_game_options = Mehr Spielarten für „{ $title }“
page_home_options = Mehr Spielarten
page_home_play = Spielen

page_home_today = Tagesrätsel
page_home_your_day = Dein Tag
page_home_next_puzzle = Weiter: { $title }
page_home_word_of_day = Wort des Tages
page_home_liar_of_day = Lügner des Tages
page_home_more_puzzles = Mehr Rätsel
page_home_streak = { $count ->
    [one] { $count } Tag in Folge
   *[other] { $count } Tage in Folge
}

page_home_more_packs = Mehr Pakete
