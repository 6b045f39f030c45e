cli_only_for_hangman = --{ $option } sert à jouer au pendu, pas à cette commande
cli_unreadable = { $file } : lecture impossible : { $cause }
cli_cannot_write = impossible d’écrire dans { $folder } : { $cause }
cli_no_such_program = aucun programme ne s’appelle « { $name } » ; `launcher --help` donne la liste
    des jeux

cli_check_needs_list = check demande un FICHIER, ou --pack NOM
cli_list_summary = { $list } : { $summary }

cli_wrong_word = le mot « { $text } » ne convient pas. { $cause }
cli_not_text = Ce n’est pas du texte UTF-8.
cli_skipped_line = Ligne { $number } ignorée. { $cause }

cli_not_in_schedule = Le mot « { $word } » n’est pas dans tes révisions.
cli_forgotten = { $has_clue ->
    [yes] Le mot { STRESS($word) } ({ $clue }) est retiré de tes révisions.
   *[no] Le mot { STRESS($word) } est retiré de tes révisions.
}

cli_lives_not_for_homework = --lives sert à jouer ; un devoir a le nombre de vies habituel
cli_homework_set = { $title } ({ $about }). Essayez-le avec `hangman study --no-save --homework
    LIEN`.
cli_page_unreadable = { $page } : lecture impossible : { $cause }. --as file a besoin du fichier
    index.html de la page
cli_not_the_page = { $page } : ce n’est pas la page Guesswork. --as file a besoin du fichier
    index.html de la page
cli_standard_input = l’entrée standard
cli_no_results = aucun résultat à présenter
cli_nobody_missed = Personne n’a manqué de mot.

cli_switch_player = Jouer désormais sous le nom « { $name } » ?
cli_switched_player = Tu joues maintenant sous le nom « { $name } ».
cli_how_to_switch = Pour les voir, choisis le nom « { $name } » dans les réglages de launcher, ou
    avec --player.
