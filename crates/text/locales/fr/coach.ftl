coach_percent = { $percent } %
coach_about_percent = ~{ $percent } %
coach_over_99 = plus de 99 %
coach_under_1 = moins de 1 %
coach_chance_with_cases = { $chance } ({ $wins } sur { $of })

coach_title = Le bilan du coach :
coach_hit_in_one = { $noun ->
    [letter] Du premier coup, parmi { $count } lettres : quelle chance !
    [word] Du premier coup, parmi { $count } mots : quelle chance !
   *[number] Du premier coup, parmi { $count } nombres : quelle chance !
}
coach_turning_point = Tout s’est joué au coup { $number } : { $guess ->
    [hint] le joker
    [giving_up] l’abandon
   *[other] { $guess }
} { $slight ->
    [yes] a un peu réduit tes chances
   *[no] a fait tomber tes chances de { $before } à { $after }
}. Pour les garder, il fallait jouer { $best ->
    [between] entre { $best } et { $last }
    [letter] une lettre pas encore essayée
    [number] un nombre pas encore essayé
   *[other] { $best }
}.
coach_unlucky = Pas de chance : aucun de tes coups n’était une erreur.
coach_perfect = Partie parfaite : impossible de mieux jouer.
coach_well_played = Bien joué : aucun coup n’a réduit tes chances.
coach_well_played_by = Bien joué : aucun coup n’a réduit tes chances, et pour faire le tri, rien ne
    valait { $guesses }.
coach_well_played_often = Bien joué : aucun coup n’a réduit tes chances, et tu as fait { $count }
    fois le meilleur tri.
coach_also_fitted = Avant { $guess ->
    [hint] le joker
    [giving_up] l’abandon
   *[other] { $guess }
}, { $count ->
    [one] ce mot allait aussi : { $words }.
   *[other] ces mots allaient aussi : { $words }.
}
coach_skill_label = Stratégie :
coach_skill = { STRESS($label) } { $skill } sur 100.
coach_luck_label = Hasard :
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = { $noun ->
    [letter] de ton côté. Tu as trouvé alors qu’il restait { $count } lettres.
    [word] de ton côté. Tu as trouvé alors qu’il restait { $count } mots.
   *[number] de ton côté. Tu as trouvé alors qu’il restait { $count } nombres.
}
coach_luck_good = de ton côté. Tu as gagné avec { $chance } de chances.
coach_luck_not_needed = tu n’en as pas eu besoin.
coach_luck_no_help = il ne pouvait plus t’aider après { $guess ->
    [hint] le joker
    [giving_up] l’abandon
   *[other] { $guess }
}.
coach_luck_none = contre toi. Ton dernier coup avait { $chance } de chances.

coach_verdict = { $with_count ->
    [yes] { $noun ->
        [letter] { $count ->
            [one] Avec { $count } lettre possible,{ " " }
           *[other] Avec { $count } lettres possibles,{ " " }
        }
        [word] { $count ->
            [one] Avec { $count } mot possible,{ " " }
           *[other] Avec { $count } mots possibles,{ " " }
        }
       *[number] { $count ->
            [one] Avec { $count } nombre possible,{ " " }
           *[other] Avec { $count } nombres possibles,{ " " }
        }
    }
   *[no] { "" }
}{ $guess ->
    [hint] le joker
    [giving_up] l’abandon
   *[other] { $guess }
} { $change ->
    [drops] fait tomber tes chances de { $before } à { $after }. Pour les garder, il fallait jouer
        { $best ->
        [between] entre { $best } et { $last }
        [letter] une lettre pas encore essayée
        [number] un nombre pas encore essayé
       *[other] { $best }
    }.
    [lifts] fait monter tes chances de { $before } à { $after } : c’est mieux que de jouer
        { $best }.
   *[keeps] maintient tes chances à { $after }.
}
coach_narrows_most = C’est le meilleur tri !
coach_best_guess = On ne fait pas mieux !
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
    [word] { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
   *[number] { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }
}
coach_count_left = { $noun ->
    [letter] { $count ->
        [one] reste { $count } lettre
       *[other] reste { $count } lettres
    }
    [word] { $count ->
        [one] reste { $count } mot
       *[other] reste { $count } mots
    }
   *[number] { $count ->
        [one] reste { $count } nombre
       *[other] reste { $count } nombres
    }
}

coach_column_guess = Essai
coach_column_left = Il restait
coach_column_chance = Tes chances
coach_column_verdict = Avis
coach_move = { $name ->
    [hint] le joker
    [giving_up] l’abandon
    [between] entre { $name } et { $last }
    [letter] une lettre non essayée
    [number] un nombre non essayé
   *[other] { $name }
}
coach_whole_word = « { $word } »
coach_remark_better = mieux : { $best }
coach_remark_narrows_most = ★ meilleur tri
coach_remark_best = ★ idéal
coach_remark_sound = correct

coach_halving = L’astuce, c’est de couper en deux : vise le milieu de ce qui reste. Quelle que soit
    la réponse, la moitié disparaît. En 10 essais, tu passes de 1000 choix à un seul.
coach_no_hints = Quand je dis seulement juste ou faux, tous les nouveaux essais se valent. Avec les
    indications, tu pourrais viser le milieu et éliminer la moitié à chaque fois.
coach_leaning = L’astuce, c’est de te décaler : vise à côté du milieu, là où il y a le plus de
    doute, et de plus en plus quand les essais s’épuisent. Comme ça, chaque nouvelle réponse vérifie
    aussi les anciennes.
coach_estimates = En début de partie, les chances sous 100 % sont estimées d’après ma propre
    stratégie.
coach_evil = Ces chances valent pour un secret qui ne bouge pas. Le mien esquive : il faut 100 %
    pour gagner.
coach_shared_letters = Pense aux mots qui pourraient aller, et essaie une lettre qu’on y retrouve
    souvent.
coach_basis_known = Ces chances sont le taux de réussite de l’ordinateur sur { $sample ->
    [yes] un échantillon des mots connus
   *[no] les mots connus
} qui vont dans les cases, y compris le tien.
coach_basis_category = Ces chances sont le taux de réussite de l’ordinateur sur { $sample ->
    [yes] un échantillon des mots de la catégorie { $category }
   *[no] les mots de la catégorie { $category }
} qui vont dans les cases, y compris le tien.
coach_clue_told = Après ta dernière erreur, je considère que l’indice t’a soufflé le mot.
coach_clue_ignored = Elles ne tiennent pas compte de l’indice.

coach_secret = Le secret : { $secret }.
coach_lie_was = Le mensonge, c’était la réponse { $number }.
coach_no_lie = Toutes les réponses étaient vraies.
coach_column_answer = Réponse
coach_answer = { $answer ->
    [right] juste
    [low] trop bas
    [high] trop haut
   *[wrong] faux
}
coach_answer_lie = { $answer } : mensonge
coach_told = { $lie ->
    [yes] J’ai répondu « { $answer } », et c’était le mensonge.
   *[no] J’ai répondu « { $answer } ».
}
