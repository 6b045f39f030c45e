paper_too_many_words = L’impression est limitée à { $most } mots. { homework_choose_fewer }
paper_name = Nom
paper_date = Date
paper_key = Corrigé
paper_forms = ({ $count } formes)

paper_test = Test
paper_test_read_out = À partir du corrigé, dictez les mots qui n’ont pas d’indice.
paper_test_task_dictation = Écris chaque mot que tu entends.
paper_test_task_clues = Écris le mot qui correspond à chaque indice.
paper_test_listen = Écoute
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } sur { $total }

paper_cards = Cartes
paper_cards_backs = Versos
paper_cards_advice = Imprimez en recto verso (bord long), puis découpez le long des traits.
paper_cards_too_long = Mot écarté : { $word }, dont le texte est trop long pour une carte.

paper_search = { $count ->
    [1] Mots mêlés
   *[other] Mots mêlés, grille { $number } sur { $count }
}
paper_search_key = { $count ->
    [1] Corrigé
   *[other] Corrigé { $number } sur { $count }
}
paper_search_task = Chaque mot est caché une fois : en ligne, en colonne ou en diagonale, sans ses
    espaces. Trouve-les tous.
paper_search_letters = Lettres
paper_search_lines = Un trait sur chaque mot
paper_search_nothing_fits = Aucun de ces mots ne convient aux mots mêlés : il faut de 2 à { $most }
    lettres.
paper_search_one_letter = Mot écarté : { $word }, qui n’a qu’une lettre.
paper_search_same_letters = Mot écarté : { $word }, qui a les mêmes lettres qu’un autre mot.
paper_search_too_long = Mot écarté : { $word }, qui a plus de { $most } lettres.
paper_search_no_place = Mot écarté : { $word }, impossible à cacher une seule fois, car il fait
    partie d’un autre mot ou manque de place.
