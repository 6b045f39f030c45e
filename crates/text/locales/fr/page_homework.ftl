page_homework_title = Devoirs
page_homework_for_teachers = Côté enseignants
page_homework_set = Donner un devoir
page_homework_set_about = Par lien, code QR ou fichier
page_homework_results = Résultats
page_homework_results_about = Voir qui aider, et sur quoi
page_homework_paper = Imprimer
page_homework_paper_about = Tests, cartes et mots mêlés
page_homework_guide = Guide
page_homework_guide_about = Le mode d’emploi, en une page
page_homework_for_pupils = Côté élèves
page_homework_link = Le lien d’un devoir
page_homework_link_example = Colle-le ici
page_homework_open = Ouvrir
page_homework_begun = Tes devoirs commencés ici
page_homework_find = Chercher
page_homework_go_on = Continuer
page_homework_show_code = Voir le code
page_homework_maybe_cut = Si c’est le lien de ton devoir qui a ouvert cette page, il est incomplet.
    Demande le lien entier à ton professeur.
page_homework_none_begun = Il n’y a aucun devoir à ce nom sur cet appareil.

page_homework_words = Mots
page_homework_source = Depuis une liste ou un pack
page_homework_choose = Choisir…
page_homework_your_lists = Vos listes
page_homework_packs = Packs
page_homework_open_file = Ouvrir un fichier
page_homework_paste_words = Ou collez-les, un par ligne
page_homework_reading = Langue, sens et colonnes
page_homework_only_sections = Seulement ces sections
page_homework_title_label = Titre
page_homework_default_title = Les mots de la semaine
page_homework_words_example = cat = le chat{ "\u000A" }dog = le chien
page_homework_tick_all = Tous
page_homework_tick_none = Aucun
page_homework_chosen = { $count ->
    [one] { $count } choisi sur { $total }
   *[other] { $count } choisis sur { $total }
}

page_homework_how = Modalités
page_homework_ask = Demander chaque mot
page_homework_ask_recall = Par son indice
page_homework_ask_recall_about = Les élèves voient l’indice et tapent le mot.
page_homework_ask_spell = En dictée
page_homework_ask_spell_about = Les élèves entendent le mot, ou le voient un instant, puis le
    tapent.
page_homework_ask_hangman = Au pendu
page_homework_ask_hangman_about = Les élèves trouvent le mot lettre par lettre.
page_homework_kind = Type
page_homework_learn = Découverte
page_homework_learn_about = Les élèves découvrent chaque mot, le reconnaissent, le construisent,
    puis le tapent.
page_homework_practice = Exercice
page_homework_practice_about = Les jokers sont permis, et un mot manqué revient jusqu’à ce qu’il
    soit juste.
page_homework_test = Test
page_homework_test_about = Chaque mot passe une fois, dans le désordre, sans joker. La correction
    vient à la fin.
page_homework_marking = Correction
page_homework_gentle = Souple
page_homework_gentle_about = Les majuscules ne comptent pas. S’il manque un accent ou un article,
    la réponse est dite presque juste et ne rapporte pas de point.
page_homework_strict = Stricte
page_homework_make = Créer le devoir

page_homework_send = Envoyer le devoir
page_homework_try_it = Essayer côté élève
page_homework_change = Modifier
page_homework_as_file = Par fichier
page_homework_as_file_about = Un seul fichier contient Guesswork et le devoir. Il s’ouvre dans le
    navigateur d’un ordinateur, sans connexion.
page_homework_save_file = Enregistrer le fichier
page_homework_as_link = Par lien
page_homework_no_address = Cette page a été ouverte depuis un disque : son lien ne fonctionnerait
    que chez vous.
page_homework_address = Si Guesswork est aussi sur un site, son adresse
page_homework_address_example = https://…
page_homework_not_an_address = Ce n’est pas encore une adresse web. Exemple :
    ecole.example/guesswork.
page_homework_the_link = Le lien
page_homework_copy_link = Copier le lien
page_homework_show_qr = Afficher le code QR
page_homework_qr = Le lien en code QR
page_homework_qr_advice = À scanner avec un appareil photo.
page_homework_next_step = À la fin, chaque élève obtient un code QR et un lien à rendre. Vous les
    ajoutez dans { $results }.

page_homework_name_example = Comme en classe
page_homework_start = Commencer
page_homework_trial_note = Voici ce que voient vos élèves. Rien n’est enregistré pendant cet essai.
page_homework_pupil_note = Tu peux t’arrêter, et reprendre plus tard sur cet appareil. Rien n’est
    envoyé nulle part.
page_homework_trial_name = Prof
page_homework_own_device = Cet appareil ne sert qu’à moi
page_homework_number_wanted = Quelqu’un a déjà travaillé ici sous ce nom. Si c’est toi, donne ton
    numéro.
page_homework_number = Ton numéro secret
page_homework_no_number = Repartir de zéro
page_homework_name_and_number = { $name }, numéro secret { $number }
page_homework_next_pupil = Autre élève
page_homework_end_trial = Retour à l’envoi
page_homework_another_go = Recommencer
page_homework_study = Étudier mes mots
page_homework_stopped = C’est enregistré, { $pupil }. Rouvre ce devoir pour le finir.

page_homework_finished = C’est fini, { $pupil } !
page_homework_well_done = Bravo, { $pupil } !
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Rendre le devoir
page_homework_show_teacher = Fais scanner ce code par ton professeur, ou envoie-le.
page_homework_hand_in_about = Il contient ton nom, ton score et ce que tu as tapé à chaque erreur.
page_homework_save = Enregistrer
page_homework_practise = Mots à travailler
page_homework_misses = Tes erreurs
page_homework_you_typed = Tu as tapé
page_homework_earlier = Tentatives précédentes
page_homework_copy_code = Copier le code

page_homework_paste_results = Collez ce que vos élèves ont envoyé
page_homework_paste_results_example = Même des e-mails entiers, dans le désordre
page_homework_add_results = Ajouter les résultats
page_homework_open_files = Ouvrir des fichiers
page_homework_drop_files = Ou déposez des fichiers ici.
page_homework_send_again = Renvoyer
page_homework_set_missed = Donner les mots manqués
page_homework_save_csv = Exporter en CSV
page_homework_save_all_csv = Tout exporter en CSV
page_homework_delete_detail = Ses résultats seront aussi effacés de cet appareil. Les liens et les
    codes déjà envoyés restent valables.
page_homework_pasted_text = le texte collé
page_homework_delete_question = Supprimer « { $title } » ?
page_homework_deleted = Suppression effectuée : { $title }.

page_homework_this_link = ce lien
page_homework_link_cut = Le lien est incomplet : il contient { $found ->
    [one] { $found } résultat
   *[other] { $found } résultats
} sur { $count }.
page_homework_send_on = Vers un autre appareil

page_homework_class = Classe
page_homework_class_example = Ma classe
page_homework_no_class = Autres résultats
page_homework_add_class = Ajouter une classe
page_homework_register = Liste des élèves
page_homework_names = Les noms, un par ligne
page_homework_register_about = Les noms restent sur cet appareil. Ils ne figurent jamais dans le
    lien d’un devoir.
page_homework_delete_class = Supprimer la classe
page_homework_delete_class_detail = Sa liste des élèves et tous ses résultats seront effacés de cet
    appareil.
page_homework_missing = Non rendu
page_homework_remind = Copier un rappel
page_homework_strangers = Noms hors liste
page_homework_strangers_about = Choisissez un nom pour indiquer de qui il s’agit.
page_homework_term = Trimestre
page_homework_term_table = Le trimestre, par élève et par devoir
page_homework_term_legend = Taux de réussite à la première tentative. Un « ? » signale un nom absent
    de la liste des élèves.
page_homework_overall = Global
page_homework_weakest_first = Scores faibles d’abord
page_homework_set_revision = Donner les mots difficiles
page_homework_save_term_csv = Exporter le trimestre en CSV
page_homework_times_missed = Erreurs
page_homework_same_as = Fusionner avec l’élève
page_homework_join = Fusionner
page_homework_part = Quelqu’un d’autre

page_homework_by_pupil = Par élève
page_homework_most_missed = Les plus manqués
page_homework_none_missed = Personne n’a manqué de mot.
page_homework_pupil = Élève
page_homework_score_heading = Score
page_homework_date = Date
page_homework_more_pupils = Afficher plus d’élèves
page_homework_marks_legend = ✓ juste, ~ presque, ✕ faux. Seule la première réponse compte.
page_homework_typed = Saisie
page_homework_marks_table = { $title }, par élève et par mot
page_homework_mark = { $mark ->
    [right] juste
    [nearly] presque
   *[wrong] faux
}
page_homework_mark_typed = { $mark ->
    [nearly] presque : { $typed }
   *[wrong] faux : { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = Papier
page_homework_paper_kind = Document
page_homework_paper_test = Test
page_homework_paper_cards = Cartes
page_homework_paper_search = Mots mêlés
page_homework_print = Imprimer
page_homework_another_grid = Autre grille
