letter_about = Trouve ma lettre en cinq essais
letter_rules = Je pense à une lettre de a à z. Tu as { $tries } essais.
letter_rules_hints = Après chaque erreur, je te dis si ma lettre vient avant ou après.

number_about = Tente ta chance de 1 à 10
number_rules = { $tries ->
    [one] Je pense à un nombre de 1 à { $top }. Tu as { $tries } essai.
   *[other] Je pense à un nombre de 1 à { $top }. Tu as { $tries } essais.
}
number_rules_hints = { $hints ->
    [yes] Après chaque erreur, je te dis si c’est plus ou moins.
   *[no] Je dis seulement juste ou faux.
}
number_rules_daily = Aujourd’hui, tout le monde a le même nombre.
number_rules_series = Les nombres s’enchaînent jusqu’à ce que tu quittes.
number_new = J’ai un nouveau nombre.
number_think_again = Pense à un nouveau nombre.
number_no_guesses = Aucun essai.
number_score = { $right ->
    [one] { $right } essai juste
   *[other] { $right } essais justes
} sur { $guesses } ({ $percent },{ $tenth } %).
number_hints = Indications
number_hints_off = Sans
number_hints_off_about = seulement juste ou faux
number_hints_on = Avec
number_hints_on_about = trop bas ou trop haut
number_max = Nombre maximum
number_max_question = Jusqu’à quel nombre ?
number_tries = Essais
number_tries_question = Combien d’essais ?

level_about = Monte de 100 à un demi-million
level_rules = Trouve mon nombre avant d’épuiser tes essais, et monte d’un niveau.
level_rules_climb = Je te dis si c’est plus ou moins. Chaque niveau est plus grand : réussis le
    dixième pour devenir un as.
level_heading = Niveau { $level } : 1-{ $top }, { $tries } essais
level_liar_heading = Le Menteur : 1-{ $top }, { $tries } essais
level_tip = Astuce : vise le milieu.
level_welcome_back = Te revoilà ! Tape /continue pour reprendre au niveau { $level }.
    .page = Te revoilà ! Appuie sur Continuer pour reprendre au niveau { $level }.
level_under_way = Cette partie a déjà commencé. Pour sauter des niveaux, relance avec --level
    { $level }.
    .page = Cette partie a déjà commencé. Pour sauter des niveaux, choisis le niveau { $level } dans
        « Jouer autrement ».
level_again = On retente ce niveau ?
level_next = On passe au niveau suivant ?
level_mastery = Tu es un as ! Tu as trouvé un nombre parmi un demi-million.
level_last = C’était le dernier niveau : le suivant ne tiendrait pas sur 64 bits !
level_reached = Niveau atteint : { $level }
level_found = { $count ->
    [0] Nombres trouvés : aucun
    [one] Nombre trouvé : { $numbers }
   *[other] Nombres trouvés : { $numbers }
}
level_label = Niveau
level_question = Commencer à quel niveau ?

letter_title = Lettre mystère
number_title = Nombre mystère
level_title = Grimpe-nombres
hangman_title = Pendu
