report_unreadable_file = Impossible de lire { $file } : { $cause }.
report_file_too_large = Limite de { $most } Mio dépassée pour { $file }. Procédez en plusieurs fois.
report_file_too_large_unpacked = Limite de { $most } Mio dépassée pour { $file }, après
    décompression. Procédez en plusieurs fois.
report_too_many = Avec { $file }, un relevé dépasse ses limites : { $codes } codes, { $homeworks }
    devoirs, { $answers } réponses ou { $most } Mio. Ajoutez-en moins à la fois.
report_no_code = Aucun code de résultat dans { $file }. Un code commence par GW1-.
report_more_problems = { $count ->
    [one] Et { $count } autre cas semblable.
   *[other] Et { $count } autres cas semblables.
}
report_place = { $file }, ligne { $line }
report_code_cut_short = Le code { $start }… (dans { $place }) est endommagé : il est incomplet.
report_code_altered = Le code { $start }… (dans { $place }) est endommagé : une partie manque ou a
    été modifiée.
report_code_too_large = Le code { $start }… (dans { $place }) dépasse la limite de 1 Mio une fois
    décompressé.
report_code_later_version = Le code { $start }… (dans { $place }) vient d’une version plus récente
    de Guesswork. Mettez Guesswork à jour, ou demandez à l’élève d’utiliser votre version.
report_ask_named_pupil = Il semble appartenir à { $pupil } : redemandez-lui le code entier.
report_ask_pupil = Redemandez le code entier à l’élève.
report_added = { $count ->
    [one] { $count } résultat ajouté.
   *[other] { $count } résultats ajoutés.
}
report_here_already = { $count ->
    [one] { $count } était déjà là.
   *[other] { $count } étaient déjà là.
}

report_numbered_title = { $title } ({ $number })
report_about = { $pupils ->
    [one] { $about }. { $pupils } élève, { $percent } % de réussite à la première tentative.
   *[other] { $about }. { $pupils } élèves, { $percent } % de réussite à la première tentative.
}
report_no_results = { $about }. Pas encore de résultats.
report_missing_count = { $count } en attente.
report_missing = Non rendu : { STRESS($names) }.
report_strangers = Noms hors liste : { STRESS($names) }.
report_reminder = Merci de rendre le devoir « { $title } » : { $names }.
report_separator = { " ; " }

report_by_pupil = Par élève :
report_go = tentative { $go }
report_result = { $go ->
    [0] { $pupil } : { $right } sur { $total }, le { $date }.
   *[other] { $pupil }, tentative { $go } : { $right } sur { $total }, le { $date }.
}
report_missed = Erreurs : { $words }.
report_miss_typed = { $word } (saisie : { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, tent. { $go }
}
report_grid_score = { $right }/{ $total }
report_grid_legend = · juste, ~ presque, ✗ faux. Les mots sont numérotés ci-dessous.
report_grid_cut = { $count ->
    [one] Seul le premier est affiché.
   *[other] Seuls les { $count } premiers sont affichés.
}

report_by_word = Par mot, les plus manqués d’abord :
report_word_number = { $number }.{ " " }
report_missed_by = manqué par { $missed } sur { $pupils }
report_word = { STRESS($word) } : manqué par { $missed } sur { $pupils }.
report_word_typed = { STRESS($word) } : manqué par { $missed } sur { $pupils }. Saisies :
    { $answers }.
report_answer = { $times ->
    [1] { $typed }
   *[other] { $typed } ({ $times } fois)
}
report_nobody_missed = Aucune erreur sur : { STRESS($words) }.

report_term = Le trimestre, scores faibles d’abord
report_revision_title = Révisions
report_pupil = { $pupil } : { $about }
report_pupil_about = { $count ->
    [one] { $percent } % de réussite à la première tentative.
   *[other] { $percent } % de réussite à la première tentative, pour { $done ->
        [one] { $done } devoir
       *[other] { $done } devoirs
    } sur { $count }.
}
report_pupil_absent = Aucun devoir rendu.
report_keeps_missing = Erreurs fréquentes : { $words }.
report_sender = { $count ->
    [one] { $count } résultat sous le nom « { $name } », le { $date }
   *[other] { $count } résultats sous le nom « { $name } », depuis le { $date }
}

report_register_empty = La liste des élèves est vide. Indiquez un nom par ligne.
report_register_too_large = La liste des élèves est limitée à { $most } noms.
report_register_long_name = La ligne { $line } de la liste des élèves dépasse { $most } caractères.
    Indiquez un nom par ligne.
report_register_unreadable = Impossible de lire la liste des élèves : { $cause }.
report_register_not_text = La liste des élèves n’est pas du texte UTF-8. Enregistrez-la dans ce
    format, avec un nom par ligne.
report_class_needs_name = Donnez un nom à la classe ({ $most } caractères au maximum).
report_class_name_taken = Une classe s’appelle déjà « { $name } ».
