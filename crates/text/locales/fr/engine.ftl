engine_welcome = { $title } : bienvenue !
engine_welcome_commands = Tape /help pour voir les commandes, ou /quit pour quitter.
engine_good_luck = Bonne chance, { $name } !
engine_name_prompt = Ton nom (Entrée pour { $name })
engine_name_taken = Quelqu’un s’appelle déjà { $name } ici. Choisis un autre nom.
engine_round_heading = Partie { $number }
engine_play_again = On rejoue ?
engine_finish = Appuie sur Entrée pour finir
engine_thanks = Merci d’avoir joué !
engine_thanks_by_name = Merci d’avoir joué, { $name } !
engine_tally_player = { $played ->
    [0] Tu n’as joué aucune partie.
   *[other] { $won ->
        [one] Tu as gagné { $won } partie sur { $played }.
       *[other] Tu as gagné { $won } parties sur { $played }.
    }
}
engine_tally_computer = { $played ->
    [0] Je n’ai joué aucune partie.
   *[other] { $won ->
        [one] J’ai gagné { $won } partie sur { $played }.
       *[other] J’ai gagné { $won } parties sur { $played }.
    }
}
engine_tally_named = { $played ->
    [0] { $name } n’a joué aucune partie.
   *[other] { $won ->
        [one] { $name } a gagné { $won } partie sur { $played }.
       *[other] { $name } a gagné { $won } parties sur { $played }.
    }
}

engine_daily_heading = Partie 1
    .page = Énigme du jour
engine_daily_had = Tu as déjà joué l’énigme du jour. Une autre t’attend demain.
engine_daily_saved = Ton énigme est enregistrée. Reviens aujourd’hui pour la finir.
    .page = Reviens aujourd’hui pour finir ton énigme.
engine_daily_resumed = Te revoilà ! L’énigme est comme tu l’as laissée.
engine_daily_moved_elsewhere = Cette énigme a avancé dans une autre fenêtre. Voici où elle en est.

engine_help_heading = Comment jouer
engine_help_hint = te donne un coup de pouce.
engine_help_new = abandonne cette partie et en lance une autre.
engine_help_why = fait le bilan de ta dernière partie, coup par coup.
engine_help_help = affiche de nouveau cette aide.
engine_help_quit = quitte le jeu, comme Ctrl-D.
engine_coach_heading = Coach

engine_why_needs_round = Pour /why, il faut une partie finie, où c’est toi qui devinais.
engine_why_no_review = Le coach n’a pas de bilan pour cette partie.
engine_unknown_command = /{ $name } n’existe pas ici. Tape /help pour voir les commandes.
engine_missing_slash = Pour la commande, tape /{ $name }, avec la barre oblique.
engine_needs_round = Cette commande ne marche que pendant une partie.
engine_yes_or_no = Tape o pour oui, ou n pour non.
engine_control_keys = Les flèches et les touches spéciales ne sont pas des essais.
engine_line_too_long = Cette ligne est trop longue pour une réponse.
engine_line_not_text = Ce n’est pas du texte UTF-8 : je ne peux pas le lire.
engine_wrong_secret = --secret « { $text } » ne convient pas. { $cause }
    .page = « { $text } » ne peut pas être le secret. { $cause }

engine_yes_words = oui, o
engine_no_words = non, n

engine_unnamed_player = Détective
