range_rule_reverse = { $noun ->
    [letter] Pense à une des lettres indiquées, et je vais la trouver.
   *[number] Pense à un des nombres indiqués, et je vais le trouver.
}
range_rule_reverse_liar = Tu peux mentir une fois sur la direction, mais jamais quand j’ai trouvé.
range_rule_reverse_answers = { $noun ->
    [letter] Après chaque essai, dis-moi où est ta lettre. Tu peux aussi taper - pour avant et +
        pour après.
   *[number] Après chaque essai, dis-moi où est ton nombre. La première lettre de ta réponse suffit.
}
    .page = { $noun ->
        [letter] Après chaque essai, dis-moi où est ta lettre.
       *[number] Après chaque essai, dis-moi où est ton nombre.
    }
range_rule_undo = Tape /undo pour annuler une réponse.
    .page = Appuie sur Annuler pour revenir sur une réponse.
range_rule_liar = Une de mes réponses peut être un mensonge, qui t’envoie du mauvais côté.
    { $noun ->
    [letter] Si tu trouves, tu gagnes toujours. Une lettre est éliminée dès que deux réponses sont
        contre elle.
   *[number] Si tu trouves, tu gagnes toujours. Un nombre est éliminé dès que deux réponses sont
        contre lui.
}
range_rule_liar_repeat = Tu peux refaire un essai pour vérifier ma réponse.
range_rule_evil = { $liar ->
    [yes] { $noun ->
        [letter] Mode diabolique : ma lettre bouge sans arrêt, mais je mens une fois au plus.
            Coince-la !
       *[number] Mode diabolique : mon nombre bouge sans arrêt, mais je mens une fois au plus.
            Coince-le !
    }
   *[no] { $noun ->
        [letter] Mode diabolique : ma lettre bouge sans arrêt, mais je ne mens jamais. Coince-la !
       *[number] Mode diabolique : mon nombre bouge sans arrêt, mais je ne mens jamais. Coince-le !
    }
}

range_typed_nothing = Tu n’as rien tapé.
range_not_a_number = Ce n’est pas un nombre.
range_not_whole = Ce n’est pas un nombre entier.
range_out_of_range = C’est en dehors des limites.
range_pick_number = Choisis un nombre de 1 à { $top }.
range_several_letters = Ça fait plus d’une lettre.
range_not_a_letter = Ce n’est pas dans mon alphabet.
range_pick_letter = Choisis une lettre de a à z, sans accent.
range_already_tried = Tu as déjà essayé { $guess }. Tente autre chose.

range_guess_prompt = Essai { $number }
range_number_verdict = { $answer ->
    [low] Trop bas !
    [high] Trop haut !
   *[wrong] Ce n’est pas mon nombre.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } C’est plus que { $guess }.
    [high] { STRESS($verdict) } C’est moins que { $guess }.
    [wrong] { STRESS($verdict) } Ça élimine { $guess }.
   *[right] Oui, { $guess } !
}
range_letter_verdict = { $answer ->
    [low] Ma lettre vient après.
   *[high] Ma lettre vient avant.
}
range_letter_reply = { $answer ->
    [low] Tu as choisi { $guess }. { STRESS($verdict) }
    [high] Tu as choisi { $guess }. { STRESS($verdict) }
   *[other] Tu as choisi { $guess }.
}
range_ruled_out_before = Astuce : ce choix était déjà éliminé.
range_won = { $count ->
    [one] Bravo ! Tu as trouvé en { $count } essai.
   *[other] Bravo ! Tu as trouvé en { $count } essais.
}
range_lost = Tu n’as plus d’essais. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] La lettre était { $secret }.
   *[number] Le nombre était { $secret }.
}
range_hint = { $why ->
    [last] Essaie { $guess } : il ne reste rien d’autre.
    [any] Essaie { $guess } : tous les choix se valent.
    [middle] Essaie { $guess } : c’est le milieu de ce qui reste.
    [safe] Essaie { $guess } : mensonge ou pas, ta victoire reste assurée.
   *[unsure] Essaie { $guess } : rien n’est sûr, mais c’est ce que je jouerais.
} Cette partie ne compte plus pour les records.

range_no_lie = Cette fois, il n’y a pas eu de mensonge.
range_my_lie = { $answer ->
    [high] { $noun ->
        [letter] J’ai menti à la réponse { $number } : ma lettre n’est pas avant { $guess }.
       *[number] J’ai menti à la réponse { $number } : mon nombre n’est pas plus petit que
            { $guess }.
    }
   *[low] { $noun ->
        [letter] J’ai menti à la réponse { $number } : ma lettre n’est pas après { $guess }.
       *[number] J’ai menti à la réponse { $number } : mon nombre n’est pas plus grand que
            { $guess }.
    }
}
range_your_lie = { $answer ->
    [high] { $noun ->
        [letter] Tu as menti à la réponse { $number } : ta lettre n’est pas avant { $guess }.
       *[number] Tu as menti à la réponse { $number } : ton nombre n’est pas plus petit que
            { $guess }.
    }
   *[low] { $noun ->
        [letter] Tu as menti à la réponse { $number } : ta lettre n’est pas après { $guess }.
       *[number] Tu as menti à la réponse { $number } : ton nombre n’est pas plus grand que
            { $guess }.
    }
}

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] avant, av, moins, plus bas, trop haut, <, -
       *[number] moins, m, plus petit, plus bas, trop haut, trop grand, <, -
    }
    [low] { $noun ->
        [letter] après, apres, ap, plus, plus haut, trop bas, >, +
       *[number] plus, p, plus grand, plus haut, trop bas, trop petit, >, +
    }
    [wrong] non, n, no, faux
   *[right] oui, o, y, yes, juste, exact, =
}
range_is_it = C’est { $guess } ? ({ $answers })
    .page = C’est { $guess } ?
range_unknown_answer = Choisis une de ces réponses : { $answers }.
range_i_guessed = { $noun ->
    [letter] J’ai proposé { $guess } : ta lettre { $answer ->
        [high] est avant { $guess }
        [low] est après { $guess }
        [wrong] n’est pas { $guess }
       *[right] est bien { $guess }
    }.
   *[number] J’ai proposé { $guess } : ton nombre { $answer ->
        [high] est plus petit que { $guess }
        [low] est plus grand que { $guess }
        [wrong] n’est pas { $guess }
       *[right] est bien { $guess }
    }.
}
range_i_guessed_doubting = { $answer ->
    [high] { $noun ->
        [letter] J’ai proposé { $guess } : tu dis que ta lettre est avant { $guess }.
       *[number] J’ai proposé { $guess } : tu dis que ton nombre est plus petit que { $guess }.
    }
   *[low] { $noun ->
        [letter] J’ai proposé { $guess } : tu dis que ta lettre est après { $guess }.
       *[number] J’ai proposé { $guess } : tu dis que ton nombre est plus grand que { $guess }.
    }
}
range_i_won = { $count ->
    [one] J’ai trouvé en { $count } essai !
   *[other] J’ai trouvé en { $count } essais !
}
range_i_lost = Je n’ai plus d’essais. Tu as gagné !
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] « avant { $guess } »
       *[number] « moins que { $guess } »
    }
    [low] { $noun ->
        [letter] « après { $guess } »
       *[number] « plus que { $guess } »
    }
    [wrong] « pas { $guess } »
   *[right] « { $guess } »
}
range_clash_with_answer = { $answer ->
    [high] { $noun ->
        [letter] { $quoted }, c’est impossible : tu as dit que c’était avant { $guess }.
       *[number] { $quoted }, c’est impossible : tu as dit que c’était moins que { $guess }.
    }
    [low] { $noun ->
        [letter] { $quoted }, c’est impossible : tu as dit que c’était après { $guess }.
       *[number] { $quoted }, c’est impossible : tu as dit que c’était plus que { $guess }.
    }
   *[wrong] { $quoted }, c’est impossible : tu as dit non à tout le reste.
}
range_clash_with_range = { $quoted }, c’est impossible : on joue de { $first } à { $last }.
range_second_lie = { $noun ->
    [letter] Impossible, même avec un mensonge : aucune lettre de { $first } à { $last } ne colle
        avec { $quoted }.
   *[number] Impossible, même avec un mensonge : aucun nombre de { $first } à { $last } ne colle
        avec { $quoted }.
}
range_answer_again = Réponds de nouveau, ou tape /undo.
    .page = Réponds de nouveau, ou appuie sur Annuler.
range_taken_back = J’annule { $quoted }.
range_nothing_to_undo = Il n’y a aucune réponse à annuler.
range_no_hints_in_reverse = Pas de joker ici : c’est toi qui connais le secret !
range_start_afresh = D’accord, on recommence.

range_span = { $first } à { $last }
range_only = seulement { $value }
range_count = { $noun ->
    [letter] { $count ->
        [one] ({ $count } lettre)
       *[other] ({ $count } lettres)
    }
   *[number] { $count ->
        [one] ({ $count } nombre)
       *[other] ({ $count } nombres)
    }
}
range_possible = { $detail ->
    [count] Il reste : { STRESS($values) } { STRESS($count) }
    [tried] Il reste : { STRESS($values) }, sauf { $tried }
   *[none] Il reste : { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, sauf { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Il reste : { STRESS($trusted) } si tout était vrai ; { STRESS($doubted) }
    en cas de mensonge
range_possible_after_lie = Il reste : { STRESS($doubted) }, car le mensonge a déjà été dit
range_plain_state = { $count ->
    [one] { $possible }. Encore { $count } essai.
   *[other] { $possible }. Encore { $count } essais.
}

range_tries_left = { $count ->
    [one] { $count } essai restant
   *[other] { $count } essais restants
}
range_key_lie_told = Mensonge passé : la suite est vraie.
range_key_possible = Possible : { STRESS($values) }
range_key_trusted = Sans mensonge : { STRESS($values) }
range_key_doubted = Avec mensonge : { STRESS($values) }
range_zoomed_in = zoom
range_lie_mark = menti !
range_last_round = { $narrow ->
    [yes] Préc. :
   *[no] Dernière partie :
}
range_last_secret = C’était { $secret }

range_share_level = Niveau { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
   *[number] { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }
}
range_share_won = { $puzzle } : gagné en { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
} sur { $tries }{ $extra ->
    [hint] , avec un joker
    [skill] , stratégie { $skill }
   *[none] { "" }
}
range_share_lost = { $puzzle } : pas trouvé en { $tries ->
    [one] { $tries } essai
   *[other] { $tries } essais
}{ $extra ->
    [hint] , avec un joker
    [skill] , stratégie { $skill }
   *[none] { "" }
}
range_share_given_up = { $puzzle } : abandon
range_share_unfinished = { $puzzle } : partie inachevée
