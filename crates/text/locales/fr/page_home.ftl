page_home_locale = fr-FR
page_home_title = Guesswork
page_home_description = Quatre jeux de devinettes, avec des énigmes du jour et tes propres listes
    de mots. Sans compte, et sans aucun envoi de données.
page_home_app_description = Quatre jeux de devinettes, avec des énigmes du jour et tes propres
    listes de mots
page_home_starting = Guesswork démarre. Si rien ne se passe, ouvre-le dans un navigateur récent,
    avec JavaScript activé.
page_home_old_browser = Ce navigateur est trop ancien pour Guesswork. Il faut Chrome 120, Firefox
    126, ou bien Safari ou iOS 17.2.
page_home_crashed = Oups, Guesswork s’est arrêté. Tes parties finies sont à l’abri : recharge la
    page pour continuer.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = Accueil
page_home_go_back = Retour
page_home_close = Fermer
page_home_cancel = Annuler
page_home_close_notice = Fermer ce message
page_home_copied = C’est copié. Il n’y a plus qu’à coller.
page_home_text_to_copy = Texte à copier
page_home_copy_this = À copier

page_home_games = Jeux
page_home_learn = Apprendre des mots
page_home_study = Étudier
page_home_words_due = { $count ->
    [one] { $count } mot à revoir
   *[other] { $count } mots à revoir
}
page_home_lists = Listes de mots
page_home_lists_about = Colle ou ouvre les tiennes
page_home_homework = Devoirs
page_home_homework_about = Des mots à donner en classe ou à imprimer
page_home_game_options = { $title } : jouer autrement
page_home_options = Jouer autrement
page_home_play = Jouer

page_home_today = Énigmes du jour
page_home_your_day = Ta journée
page_home_next_puzzle = À suivre : { $title }
page_home_word_of_day = Mot du jour
page_home_liar_of_day = Menteur du jour
page_home_more_puzzles = Autres énigmes
page_home_streak = { $count ->
    [one] { $count } jour de suite
   *[other] { $count } jours de suite
}

page_home_more_packs = Autres packs
