hangman_round_category = Catégorie : { $category }
hangman_round_letters = Lettres : { $count }
hangman_round_clue = Indice : { $clue }
hangman_round_note = Note : { $note }
hangman_round_word = Mot : { $blanks }
hangman_round_lives = Vies : { $count }
hangman_round_tried = Essais : { $letters }
hangman_round_points = Points : { $count }
hangman_round_found = Trouvé { STRESS($letters) }
hangman_round_missed = Raté { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = Besoin d’un indice ? Tape « ? ».

hangman_round_letter_prompt = Ta lettre
hangman_round_solve_argument = MOT
hangman_round_hit = { $count ->
    [one] Oui, { $letter } est en position { $positions }.
   *[other] Oui, { $letter } est aux positions { $positions }.
}
hangman_round_miss = Pas de { $letter } dans le mot.
hangman_round_wrong_word = Non, ce n’est pas « { $word } ».
hangman_round_clue_bought = Un indice, contre la moitié des points de la partie.
hangman_round_letter_bought = { $count ->
    [one] Contre une vie : { $letter } est en position { $positions }.
   *[other] Contre une vie : { $letter } est aux positions { $positions }.
}
hangman_round_won = Bravo ! C’est bien { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points } points
hangman_round_lost = Perdu ! Le mot était { $word }.
hangman_round_word_was = Le mot était { $word }.

hangman_round_typed_nothing = Tu n’as rien tapé.
hangman_round_not_a_letter = Ce n’est pas une lettre.
hangman_round_more_than_a_letter = Ça fait plus d’une lettre.
hangman_round_wrong_length = Ça fait { $typed } lettres, et le mot en a { $blanks }.
hangman_round_try_a_letter = Essaie une seule lettre, ou /solve MOT.
    .page = Essaie une seule lettre, ou appuie sur Résoudre.
hangman_round_letter_again = Tu as déjà essayé { $letter }. Choisis une autre lettre.
hangman_round_word_again = Tu as déjà essayé « { $word } ».
hangman_round_other_script = { $letter } n’est pas dans l’alphabet de ce mot. Vérifie ton clavier.
hangman_round_solve_needs_word = Tape le mot entier après la commande, par exemple /solve sapin.
    .page = Tape le mot entier pour le tenter.
hangman_round_no_clue = Aucun indice n’est affiché. Essaie /hint.
    .page = Aucun indice n’est affiché. Appuie sur Joker.
hangman_round_last_life = Un joker prendrait ta dernière vie. Tu peux y arriver !
hangman_round_last_letter = Plus qu’une lettre : celle-là, c’est à toi de la trouver.

hangman_round_miss_words = non, n, no, aucun, aucune, 0, -
hangman_round_length_prompt = Combien de lettres ?
hangman_round_length_advice = Tape sa longueur : 5, par exemple, ou 3 4 pour deux mots.
hangman_round_length_refused = Donne un nombre jusqu’à { $most }, ou un par mot, comme 3 4.
hangman_round_length_taken = Pour les positions, compte seulement les lettres, à partir de 1.
hangman_round_positions_prompt = Un { $letter } ? (positions, ou non)
    .page = Y a-t-il un { $letter } ?
hangman_round_positions_advice = Donne les positions (2 5, par exemple), ou réponds non.
hangman_round_positions_refused = Donne les positions du { $letter }, de 1 à { $last }, ou réponds
    non.
hangman_round_position_taken = Pas de { $letter } en position { $position } : tu as dit que c’était
    un { $other }.
hangman_round_i_guessed = { $count ->
    [0] J’ai proposé { $letter } : raté.
    [one] J’ai proposé { $letter } : il est en position { $positions }.
   *[other] J’ai proposé { $letter } : il est aux positions { $positions }.
}
hangman_round_by_spelling = Je ne connais aucun mot qui convienne : je me fie à l’orthographe.
hangman_round_i_won = J’ai trouvé : { $word } !
hangman_round_i_lost = Tu as gagné !
hangman_round_word_prompt = Quel était ton mot ?
hangman_round_word_length_clash = Ça fait { $length ->
    [one] { $length } lettre
   *[other] { $length } lettres
}, mais tu avais dit { $said }. Appuie sur Entrée pour garder ton secret.
hangman_round_word_clash = { $count ->
    [0] Impossible : tu as dit qu’il n’y avait pas de { $letter }.
    [one] Impossible : tu as dit que le { $letter } était en position { $positions }.
   *[other] Impossible : tu as dit que le { $letter } était aux positions { $positions }.
}
hangman_round_word_kept = Ça restera un secret. Bien joué !
hangman_round_word_fits = Toutes tes réponses collent. Bien joué !
hangman_round_answer_taken_back = J’annule ta réponse pour { $letter }.
hangman_round_length_taken_back = J’annule le nombre de lettres.

hangman_round_share_won = Gagné avec { $left ->
    [one] { $left } vie
   *[other] { $left } vies
} sur { $lives }{ $hints ->
    [0] { "" }
    [one] , et { $hints } joker
   *[other] , et { $hints } jokers
}
hangman_round_share_lost = { $turns ->
    [one] Perdu après { $turns } coup
   *[other] Perdu après { $turns } coups
}{ $hints ->
    [0] { "" }
    [one] , avec { $hints } joker
   *[other] , avec { $hints } jokers
}
hangman_round_share_given_up = Abandon
hangman_round_share_unfinished = Partie inachevée

hangman_round_score = Score : { $first_points } pour { $first }, { $second_points } pour
    { $second }.
hangman_round_turn_to_come = { STRESS($score) } { $name } a encore un tour à jouer.
hangman_round_match_drawn = { $turns ->
    [one] Après { $turns } tour de chaque côté, match nul : { $points } partout.
   *[other] Après { $turns } tours de chaque côté, match nul : { $points } partout.
}
hangman_round_match_won = { $turns ->
    [one] Après { $turns } tour de chaque côté, { $name } gagne le match, { $most } à { $fewest } !
   *[other] Après { $turns } tours de chaque côté, { $name } gagne le match, { $most } à
        { $fewest } !
}
