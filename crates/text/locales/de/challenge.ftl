challenge_greeting = Schaffst du meine Runde „{ $title }“?
challenge_me = Ich
challenge_how_to_play = Wer das bekommt, spielt es mit --challenge oder auf der Webseite unter
    „Zum Duell einladen“.
challenge_needs_round = /challenge braucht eine fertige Runde mit fester Lösung, in der du geraten
    hast.
challenge_wrong_page = --page braucht eine Webadresse, z. B. https://example.org/guesswork/
challenge_again_on_leaving = Beim Beenden erscheint alles noch einmal am Stück.
challenge_help = gibt deine letzte Runde als Duell weiter.

challenge_friend = Dein Gegenüber
challenge_you = Du
challenge_opening = { $name } hat dir diese Runde geschickt.
challenge_set_by = { $name } hat sich das ausgedacht.
challenge_won = { $hint ->
    [yes] { $count ->
        [one] { $name }: in { $count } Versuch erraten, mit Tipp.
       *[other] { $name }: in { $count } Versuchen erraten, mit Tipp.
    }
   *[no] { $count ->
        [one] { $name }: in { $count } Versuch erraten.
       *[other] { $name }: in { $count } Versuchen erraten.
    }
}
challenge_won_points = { $name }: erraten, { $points } Punkte.
challenge_lost = { $name }: nicht erraten.
challenge_you_win = Du gewinnst das Duell!
challenge_draw = Unentschieden.
challenge_they_win = { $name } gewinnt das Duell.
challenge_send_back = Eine Runde zurückschicken?

challenge_no_code = Darin steckt kein Duell. Ein Duell beginnt mit GWC1-.
challenge_cut_short = Dieses Duell ist abgeschnitten. Lass dir den ganzen Link noch mal schicken.
challenge_altered = Dieses Duell ist beschädigt: Ein Teil fehlt oder wurde verändert. Lass dir den
    Link noch mal schicken.
challenge_later_version = Dieses Duell stammt aus einer neueren Guesswork-Version. Öffne es dort.
challenge_other_game = Dieses Duell ist für { $game }: Spiel es mit { $game } --challenge.
    .page = Dieses Duell ist für { $game }.

challenge_title = Zum Duell einladen
challenge_about = Verschick dein eigenes Wort
challenge_button = Duell
challenge_word = Dein Wort oder Ausdruck
challenge_clue = Ein Hinweis, wenn du magst
challenge_language = Die Sprache, falls es eine andere ist
challenge_send = Senden
challenge_any_round = In jedem Spiel kannst du eine fertige Runde samt Ergebnis mit „Duell“
    verschicken.
challenge_received = Hast du einen Code bekommen?
challenge_paste = Hier einfügen
challenge_play_more = { $title } spielen
