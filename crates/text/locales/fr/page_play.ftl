page_play_hint = Joker
page_play_solve = Résoudre
page_play_undo = Annuler
page_play_coach = Coach
page_play_new = Nouveau
page_play_give_up = Abandonner
page_play_give_up_question = Abandonner l’énigme du jour ?
page_play_give_up_detail = Tu verras la réponse, et l’énigme sera perdue.
page_play_forfeit_question = Abandonner ce mot ?
page_play_forfeit_detail = Tu ne marques aucun point, et tu passes ton tour.
page_play_learn = Apprendre
page_play_quit = Quitter

page_play_whole_word = Le mot entier
page_play_type_letter = Tape une lettre
page_play_or_type = Ou au clavier
page_play_guess = Valider
page_play_ok = OK
page_play_yes = Oui
page_play_no = Non
page_play_pause = Pause
page_play_go_on = Reprendre
page_play_continue = Continuer

page_play_again = Rejouer
page_play_share = Partager

page_play_help_command = { $button } { $effect }
page_play_skill = Stratégie : { $skill } sur 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Coup par coup
page_play_review_move = Coup
page_play_review_left = Reste
page_play_review_chance = Chances

page_play_keys = Touches
page_play_key = { $state ->
    [hit] { $key }, dans le mot
    [miss] { $key }, pas dans le mot
    [tried] { $key }, déjà essayé
    [ruled-out] { $key }, éliminé
    [doubted] { $key }, possible en cas de mensonge
    [secret] { $key }, le secret
   *[other] { $key }
}

page_play_new_word = Autre mot
page_play_tap_places = Touche chaque case où va la lettre.
page_play_position = Position { $position }
page_play_points = Points : { $points }
page_play_lives = Vies : { $left } sur { $lives }

page_play_guesses = Essais
page_play_number_pad = Pavé numérique
page_play_erase = Effacer
page_play_tries_left = { $count ->
    [one] { $count } essai restant
   *[other] { $count } essais restants
}
page_play_new_secret = { $kind ->
    [letter] Autre lettre
   *[number] Autre nombre
}
page_play_last_found = { $kind ->
    [letter] Dernière lettre : trouvée
   *[number] Dernier nombre : trouvé
}
page_play_last_secret = { $kind ->
    [letter] Dernière lettre : { $secret }
   *[number] Dernier nombre : { $secret }
}
page_play_last_none = { $kind ->
    [letter] Dernière lettre : aucune
   *[number] Dernier nombre : aucun
}
page_play_guess_answer = { $answer ->
    [right] { $guess } : juste
    [low] { $guess } : trop bas
    [high] { $guess } : trop haut
   *[wrong] { $guess } : faux
}
page_play_guess_lie = { $answer ->
    [right] { $guess } : juste, un mensonge
    [low] { $guess } : trop bas, un mensonge
    [high] { $guess } : trop haut, un mensonge
   *[wrong] { $guess } : faux, un mensonge
}
page_play_lie = menti
