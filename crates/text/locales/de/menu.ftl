menu_main = Hauptmenü
menu_today = Tagesrätsel
menu_today_about = Für alle gleich, einmal am Tag
menu_statistics_about = Serien, Rekorde, gelernte Wörter
menu_settings = Einstellungen
menu_settings_about = Profil, Ton und Sprache
menu_more = Mehr Spielarten
menu_more_about = Modi, Pakete, Listen, Wiederholen
menu_more_advice = Spiel mit Coach, gegen den Lügner, im fiesen Modus oder andersrum.
menu_quit = Beenden
menu_back = Zurück
menu_thanks = Danke, dass du Guesswork gespielt hast!
menu_answer_help = Gib deine Antwort ein. Zum Auslassen drück nur Enter.

menu_player = Profil
menu_who = Wer spielt?
menu_sound = Ton
menu_sound_state = { $on ->
    [yes] an
   *[no] aus
}

menu_play = Spielen
menu_not_set = keine Angabe
menu_chosen = gewählt
menu_list_number = { $number } für { $name }
menu_list_numbers = Zur Wahl: { $offers }.
menu_write_offer = Mit /write und einem Namen schreibst oder änderst du eine Liste in deinem Editor.
menu_write_name = Meine Wörter
menu_write_how = Ein Wort pro Zeile. Dahinter darf ein Hinweis stehen, z. B.:  apple = der Apfel
menu_write_end = Speichere und schließe die Datei, dann geht es in Guesswork weiter.

menu_due = { $due } fällig
menu_review = Wiederholen
menu_review_about = Alles Fällige aus deinen Listen
menu_go_on = Weiter mit dieser Liste
menu_other_words = Andere Wörter
menu_other_words_about = Paket oder eigene Liste, Art der Abfrage
menu_progress = Fortschritt
menu_progress_about = Neu, geübt und sicher

menu_today_label = Heute:
menu_today_standing = { $puzzle } { $standing }
menu_today_sentence = Heute: { $standings }.
menu_next_up = Als Nächstes: { $puzzle }.
menu_all_done = Das war’s für heute!
menu_card = Karte des Tages
menu_card_about = Alle deine Ergebnisse zum Teilen
menu_card_heading = Karte des Tages

menu_rename = Umbenennen
menu_rename_about = Namen ändern, Ergebnisse behalten
menu_rename_question = Dein neuer Name

menu_language = Sprache
