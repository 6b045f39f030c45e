terminal_key_yes = Entrée oui
terminal_key_skip = Entrée pour passer
terminal_key_faster = Espace plus vite
terminal_key_quit = Ctrl-D quitter
terminal_key_hint = ? joker
terminal_key_back = Échap retour
terminal_key_more = Entrée suite
terminal_key_scroll = ↑↓ défiler
terminal_key_move = ↑↓ bouger
terminal_key_unfold = → plus
terminal_key_pick = Entrée OK
terminal_key_pick_by_digit = Entrée ou chiffre OK
terminal_key_close = Échap fermer
terminal_key_continue = Entrée continuer

terminal_yes_no_question = { $question } (o/n)
terminal_pasted = Le texte collé n’est pas joué. Appuie sur une touche à la fois.
terminal_escape_gives_up = Appuie encore sur Échap pour abandonner et quitter.
terminal_escape_leaves = Appuie encore sur Échap pour quitter.

terminal_menu_prompt = Tape un numéro ou un nom
terminal_not_on_menu = Ce n’est pas dans le menu. Tape un numéro de 1 à { $count }, retour ou /quit.
terminal_too_low = Agrandis la fenêtre.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label } : { $value }
terminal_item_value_about = { $number }. { $label } : { $value } ({ $about })
terminal_statistics = Statistiques

terminal_failure = { $program } : { $cause }
terminal_stream_failed = erreur d’entrée ou de sortie : { $cause }
terminal_not_for_stats = --{ $option } est incompatible avec stats, qui montre toutes les parties
    d’un joueur
terminal_wrong_now = GUESSWORK_NOW doit être de la forme 2026-03-08T09:00:00Z : { $cause }
terminal_editor_failed = Ton éditeur n’a pas fonctionné : { $cause }. Indiques-en un autre dans
    EDITOR.
terminal_no_home = il n’y a pas de dossier personnel : il faut définir GUESSWORK_HOME
terminal_is_folder = c’est un dossier ; il faut indiquer un de ses fichiers
