lesson_task_learn = Je t’apprends chaque nouveau mot pas à pas, puis tu le tapes de mémoire.
lesson_task_recall = Tape chaque mot de mémoire.
lesson_task_spell = Écoute ou regarde chaque mot, puis tape-le.
lesson_task_hangman = Trouve chaque mot, lettre par lettre.
lesson_rule_repeats = Un mot manqué revient jusqu’à ce que tu le saches. Un mot que tu sais revient
    de moins en moins souvent.
lesson_rule_test = C’est un test : chaque mot passe une seule fois.
lesson_rule_test_verdicts = Tu auras la correction à la fin.
lesson_rule_strict = Les majuscules, les accents et les articles comptent.
lesson_rule_strict_hangman = Les accents comptent : e ne dévoile pas é.
lesson_rule_practice = C’est un entraînement, en dehors de tes révisions : il n’y change rien.

lesson_help_know = saute les étapes d’un mot que tu sais déjà.
lesson_help_mute = coupe la lecture des mots à voix haute, ou la remet.
lesson_help_right = indique que ta réponse est juste aussi, maintenant et à l’avenir.
lesson_help_typo = indique que tu savais le mot, mais que ton doigt a glissé.
lesson_help_forget = retire le mot de tes révisions.
lesson_help_hint = transforme le mot en partie de pendu.
lesson_help_say = répète le mot.
lesson_help_look = affiche un mot que tu n’entends pas.
lesson_help_solve = tente le mot entier. Une erreur coûte une vie.
lesson_help_clue = répète l’indice.
lesson_help_letter = dévoile une lettre, mais le mot compte alors comme manqué.
lesson_help_new = abandonne ce mot.
lesson_help_help = affiche de nouveau cette aide.
lesson_help_quit = quitte, comme Ctrl-D. Aucune réponse n’est perdue.
    .page = arrête la leçon. Aucune réponse n’est perdue.

lesson_key_accept = accepter
lesson_key_again = répéter
lesson_key_know = je sais
lesson_key_pass = passer
lesson_key_reveal = voir
lesson_key_skip = passer
lesson_key_word = MOT

lesson_heading = Mot { $number } sur { $total }
lesson_heading_again = Mot { $number } sur { $total }, à refaire
lesson_caption = { $list } · { $section }
lesson_new = Nouveau
lesson_clue = Indice : { $clue }
lesson_note = Note : { $note }
lesson_spell = Écris : { $word }
lesson_instruction_heard = Tape le mot que tu entends.
lesson_instruction_shown = Regarde bien le mot : je vais le cacher.
lesson_instruction_covered = Maintenant, écris-le de mémoire.
lesson_instruction_forms = Donne { $count } formes, dans l’ordre.
lesson_prompt_answer = Ta réponse
lesson_prompt_retry = Encore une fois
lesson_prompt_copy = Recopie-le
lesson_prompt_cover = Entrée pour le cacher
lesson_prompt_go_on = Entrée pour continuer

lesson_new_word = Nouveau mot : { $word }
lesson_meaning = Sens : { $clue }
lesson_reading = Ça se lit : { $reading }
lesson_labelled_form = { $label } : { $form }
lesson_choose_for = Choisis le mot qui va avec : { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Construis le mot qui va avec : { $clue }
   *[no] Construis un de tes nouveaux mots.
}
lesson_letters = Lettres : { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = Quel est le bon mot ?
lesson_instruction_build = Remets-le dans l’ordre.
lesson_prompt_choose = Son numéro
lesson_prompt_build = Le mot
lesson_choose_one = Donne un numéro de 1 à { $count }, ou le mot.
lesson_step_passed = Oui : { STRESS($word) }
lesson_step_missed = C’est { STRESS($word) }. Pas grave : on va le revoir.
lesson_hint_when_met = Le mot est affiché. Regarde-le bien, puis continue.
lesson_know_refused = Tu en es déjà à la question sur ce mot.
lesson_muted = { $is_muted ->
    [yes] Je ne lis plus les mots à voix haute, sauf si tu le demandes.
   *[no] Je lis de nouveau les mots à voix haute.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = C’est juste : { STRESS($word) }
lesson_correct_with_note = C’est juste : { STRESS($word) } ({ $note })
lesson_nearly = Presque : { $slip }.
lesson_another_word = Un autre mot : { $typed } va aussi, mais ce n’est pas celui que j’attends.
lesson_word_was = Le mot était { $word }.
lesson_you_typed = Tu as tapé { $typed }.
lesson_if_you_knew = Si tu le savais, tape /right ou /typo.
    .page = Si tu le savais, appuie sur « J’avais bon » ou « Mal tapé ».
lesson_copied = C’est ça. Il reviendra.
lesson_copy_nearly = Pas tout à fait : { $slip }.
lesson_copy_wrong = Pas encore. Tape { $word }, ou /new pour passer.
    .page = Pas encore. Tape { $word }, ou appuie sur Passer.

lesson_row_typed = Tu as tapé
lesson_row_answer = Il fallait
lesson_fault_wrong = { $space ->
    [typed] Erreur : il faut « { $answer } » à la place d’un espace.
    [answer] Erreur : il faut un espace à la place de « { $typed } ».
   *[neither] Erreur : il faut « { $answer } » à la place de « { $typed } ».
}
lesson_fault_wrong_first = { $space ->
    [typed] Erreur : au début, il faut « { $answer } » à la place de l’espace.
    [answer] Erreur : au début, il faut un espace à la place de « { $typed } ».
   *[neither] Erreur : au début, il faut « { $answer } » à la place de « { $typed } ».
}
lesson_fault_wrong_after = { $space ->
    [typed] Erreur : après « { $before } », il faut « { $answer } » à la place de l’espace.
    [answer] Erreur : après « { $before } », il faut un espace à la place de « { $typed } ».
   *[neither] Erreur : après « { $before } », il faut « { $answer } » à la place de « { $typed } ».
}
lesson_fault_missing_first = Il manque « { $answer } » au début.
lesson_fault_missing_after = { $space ->
    [answer] Il manque un espace après « { $before } ».
   *[neither] Il manque « { $answer } » après « { $before } ».
}
lesson_fault_extra_first = En trop : « { $typed } » au début.
lesson_fault_extra_after = { $space ->
    [typed] En trop : un espace après « { $before } ».
   *[neither] En trop : « { $typed } » après « { $before } ».
}
lesson_fault_swapped = Lettres inversées : il faut « { $answer } » à la place de « { $typed } ».

lesson_hint = Trouve-le lettre par lettre. Il reviendra.
lesson_hint_in_test = Pas de joker pendant un test.
lesson_hint_on_show = Le mot est affiché. Recopie-le pour continuer.
lesson_look = À partir de maintenant, j’affiche les mots.
lesson_look_refused = /look ne sert que pour les mots à écouter.
    .page = « Voir les mots » ne sert que pour les mots à écouter.
lesson_say_no_voice = Il n’y a pas de voix ici pour lire ce mot.
lesson_say_refused = Ça te donnerait la réponse.
lesson_overruled = Je le compte juste.
lesson_accepted = Je le compte juste. Désormais, j’accepte aussi { $typed }.
lesson_overrule_refused = Ça ne marche que si je viens de compter ta réponse fausse.
lesson_forgotten = Le mot { $word } est retiré de tes révisions.
lesson_typed_nothing = Tu n’as rien tapé. Tape le mot, ou /new pour passer.
    .page = Tu n’as rien tapé. Tape le mot, ou appuie sur Passer.
lesson_control_keys = Les flèches et les touches spéciales ne sont pas des lettres.

lesson_gone_heading = Ta liste a changé
lesson_gone_word = « { $word } »
lesson_gone = { $count ->
    [one] { $words } n’est plus dans ta liste.
   *[other] { $words } ne sont plus dans ta liste.
}
lesson_gone_and_more = { $more ->
    [one] { $words } et { $more } autre mot ne sont plus dans ta liste.
   *[other] { $words } et { $more } autres mots ne sont plus dans ta liste.
}
lesson_gone_prompt = { $count ->
    [one] Je l’oublie ? (o/n)
   *[other] Je les oublie ? (o/n)
}
    .page = { $count ->
        [one] Je l’oublie ?
       *[other] Je les oublie ?
    }
lesson_gone_forgotten = C’est oublié.
lesson_gone_kept = Je garde. Je ne te le demanderai plus.

lesson_score_none = Tu n’as donné aucune réponse.
lesson_score_all = { $right } sur { $asked }. Bravo !
lesson_score = { $right ->
    [one] { $right } mot juste
   *[other] { $right } mots justes
} sur { $asked }{ $nearly ->
    [0] { "" }
    [one] , et { $nearly } presque juste
   *[other] , et { $nearly } presque justes
}.
lesson_test_nearly = Presque : { $word }.
lesson_test_slip = Tu as tapé { $typed } : { $slip }.
lesson_to_practise = Mots à travailler :
lesson_reminder = { STRESS($word) } : { $clue }
lesson_words_left = { $count ->
    [one] Il reste { $count } mot pour la prochaine fois.
   *[other] Il reste { $count } mots pour la prochaine fois.
}
lesson_nothing_due = Rien à revoir.
lesson_learnt = { $count ->
    [one] Tu as appris { $count } mot : { $words }.
   *[other] Tu as appris { $count } mots : { $words }.
}
lesson_more_wait = { $count ->
    [one] { $count } autre mot t’attend aujourd’hui.
   *[other] { $count } autres mots t’attendent aujourd’hui.
}
lesson_tomorrow = { $count ->
    [one] { $count } mot revient demain.
   *[other] { $count } mots reviennent demain.
}
lesson_over = La leçon est finie
lesson_another = Une autre leçon ?
lesson_choose_a_list = Pour commencer, choisis une liste, ou un pack comme first-words.
lesson_none_waiting = Aucun de ces mots n’est à travailler pour l’instant.
lesson_come_back_tomorrow = { $count ->
    [one] Reviens demain, le { $date }, pour { $count } mot.
   *[other] Reviens demain, le { $date }, pour { $count } mots.
}
lesson_come_back = { $count ->
    [one] Reviens dans { $days } jours, le { $date }, pour { $count } mot.
   *[other] Reviens dans { $days } jours, le { $date }, pour { $count } mots.
}
