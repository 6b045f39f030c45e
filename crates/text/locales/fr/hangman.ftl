hangman_about = Devine le mot et retiens-le
hangman_welcome = Bienvenue
hangman_invitation = Tu veux jouer ?
hangman_list_summary = { $name } : { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
} et { $clues ->
    [one] { $clues } indice
   *[other] { $clues } indices
}.
hangman_rules = Trouve le mot, lettre par lettre. Tu as { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
}.
hangman_rules_evil = Mode diabolique : mon mot change sans arrêt, mais je ne mens jamais. Tu as
    { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
}.
hangman_rules_reverse = Pense à un mot ou à une expression. J’ai { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
} pour trouver.
hangman_rules_answers = Dis-moi sa longueur : 5, ou 3 4 pour deux mots. Quand je propose une
    lettre, donne ses positions (2 5, par exemple), ou réponds non.
hangman_rules_score = Une erreur coûte une vie. Si tu gagnes, chaque vie restante vaut 10 points.
hangman_rules_help = Tape /solve et le mot entier pour le tenter, en risquant une vie. Un joker
    montre l’indice contre la moitié des points, ou sinon une lettre contre une vie ; /clue répète
    l’indice.
    .page = Avec Résoudre, tu tentes le mot entier, en risquant une vie. Un joker montre l’indice
        contre la moitié des points, ou sinon une lettre contre une vie.
hangman_review_heading = Révision { $number } sur { $total }
hangman_to_remember = Mots à retenir :
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) } : { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = Détective 2
hangman_set_word = { $setter }, choisis un mot ou une expression. { $guesser }, ne regarde pas !
hangman_secret_prompt = Mot secret
hangman_over_to_you = À toi, { $guesser } !

hangman_unplayable = Impossible de jouer ça : { $why }.
hangman_no_word = il n’y a aucun mot à jouer
    .page = Il n’y a aucun mot à jouer.
hangman_no_pack = aucun pack pour --lang { $language } ; il faut une liste, avec --words FICHIER
    .page = Aucun pack n’existe dans cette langue ({ $language }). Choisis une liste perso.
hangman_opponent_needs_match = --opponent demande --two-player
    .page = Il n’y a d’adversaire que dans une partie à deux.

hangman_review = Réviser
hangman_review_about = tes mots manqués, au bon moment
hangman_two_players = À deux
hangman_two_players_about = on choisit le mot à tour de rôle
hangman_default = Par défaut
hangman_no_pack_about = Des mots de toutes sortes
hangman_difficulty = Difficulté
hangman_any = Toutes
hangman_easy = Facile
hangman_easy_about = pour les plus jeunes et pour débuter
hangman_medium = Moyenne
hangman_hard = Difficile
hangman_hard_about = pour qui lit beaucoup
hangman_clues = Indices
hangman_clues_default_about = affichés pour les listes perso et les packs de langue
hangman_clues_always = Toujours
hangman_clues_always_about = gratuitement
hangman_clues_hint = Sur demande
hangman_clues_hint_about = contre la moitié des points
hangman_clues_never = Jamais
hangman_accents = Accents
hangman_relaxed = Souple
hangman_relaxed_about = e dévoile aussi é
hangman_strict = Strict
hangman_strict_about = les accents comptent
hangman_picture = Dessin
hangman_gallows = Potence
hangman_balloons = Ballons
hangman_balloons_about = pour les petites classes
hangman_lives = Vies
hangman_lives_question = Combien de vies ?

hangman_learn_offer = Tape /learn pour étudier ce mot.
    .page = Appuie sur Apprendre pour étudier ce mot.
hangman_learn_taken = Tu retrouveras « { $word } » dans Étudier.
hangman_opponent = Adversaire

hangman_group_everyday = Vie quotidienne
hangman_group_world = Le monde
hangman_group_school = Matières scolaires
hangman_group_english = Anglais
hangman_group_languages = Autres langues
