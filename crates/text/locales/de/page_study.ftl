page_study_title = Lernen
page_study_start = Start
page_study_options = Mehr Lernarten
page_study_lists = Deine Listen
page_study_week = Die nächsten 7 Tage
page_study_begin = Eine Liste anfangen
page_study_sections = Abschnitte
page_study_own_list = Deine eigene Liste
page_study_add_list = Liste anlegen
page_study_add_list_about = Wörter einfügen oder Datei öffnen
page_study_forget = Vergessen
page_study_forget_detail =
    Das Wort verschwindet aus deinem Lernplan. Steht es noch in seiner Liste, gilt es wieder als neu.
page_study_button = Lernen
page_study_list_button = { $name } lernen
page_study_list_options = Mehr Lernarten für { $name }
page_study_forget_word = { $word } vergessen
page_study_forget_question = { $word } vergessen?
page_study_stage_count = { $stage ->
    [known] { $number } sicher
    [learning] { $number } geübt
   *[new] { $number } neu
}
page_study_see_progress = Dein Fortschritt

page_study_accents = Sonderzeichen
page_study_skip = Auslassen
page_study_show_me = Zeig’s mir
page_study_cover = Abdecken
page_study_was_right = Stimmt doch
page_study_typo = Vertippt
page_study_show_words = Wörter zeigen
page_study_hear = Anhören
page_study_hear_again = Noch mal hören
page_study_pass = Weiß nicht

page_study_got_it = Alles klar
page_study_know = Kann ich
page_study_mute = Ton aus
page_study_unmute = Ton an
page_study_type_number = Oder die Nummer
page_study_built = Dein Wort
page_study_tiles = Bausteine
page_study_as_hangman = Als Galgenraten
