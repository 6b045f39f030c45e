progress_review_empty = Rien à revoir. Les mots que tu manques reviendront ici.
progress_review_next = { $days ->
    [1] Rien à revoir pour l’instant. Le prochain mot revient demain, le { $date }.
   *[other] Rien à revoir pour l’instant. Le prochain mot revient dans { $days } jours, le
        { $date }.
}
progress_review_due = { $count ->
    [one] Encore { $count } mot à revoir : reprends quand tu veux.
   *[other] Encore { $count } mots à revoir : reprends quand tu veux.
}
progress_nothing_due = Rien à revoir
progress_due = { $count ->
    [one] { $count } mot à revoir
   *[other] { $count } mots à revoir
}
progress_outlook_none = Fais une leçon : ses mots reviendront juste avant que tu les oublies.
progress_outlook_next = { $days ->
    [1] Le prochain mot revient demain, le { $date }.
   *[other] Le prochain mot revient dans { $days } jours, le { $date }.
}
progress_outlook_due = Plus tu sais un mot, moins il revient.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = Autres mots
progress_counts = { $new ->
    [one] { $new } nouveau
   *[other] { $new } nouveaux
}, { $learning } en cours, { $known } acquis
progress_list = { $name } : { $counts }.
progress_section = Section { $name } : { $counts }.
progress_column_known = acquis
progress_column_learning = en cours
progress_column_new = nouv.
progress_key = █ acquis  ▒ en cours  · nouveau

progress_week_heading = À revoir dans la semaine
progress_week = Mots à revoir dans la semaine : { $days }.
progress_week_day = { $day } { $count }
progress_today = Auj.
progress_weekday = { $number ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}
progress_weekday_short = { $number ->
    [1] Lun
    [2] Mar
    [3] Mer
    [4] Jeu
    [5] Ven
    [6] Sam
   *[7] Dim
}

progress_hardest_heading = Mots difficiles
progress_hard_word = Mot difficile : { $word }, { $misses }.
progress_misses = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
progress_misses_typed = { $count ->
    [one] { $count } erreur ; tu as tapé { $typed }
   *[other] { $count } erreurs ; tu as tapé { $typed }
}
