page_lists_title = Listes de mots
page_lists_add = Ajouter une liste
page_lists_facts = { $first } · { $next }
page_lists_play = Jouer au pendu
page_lists_set_homework = Donner en devoir
page_lists_print = Imprimer
page_lists_study_a_unit = Étudier une section
page_lists_delete = Supprimer
page_lists_delete_detail = Les parties jouées et les mots à revoir sont conservés.
page_lists_edit_named = Modifier { $name }
page_lists_delete_named = Supprimer { $name }
page_lists_delete_question = Supprimer « { $name } » ?

page_lists_edit = Modifier une liste
page_lists_name = Nom
page_lists_name_example = Par exemple, Semaine 4
page_lists_words = Les mots, un par ligne, avec ou sans indice
page_lists_choose_file = Choisir un fichier
page_lists_remove_file = Retirer
page_lists_formats = On peut aussi coller un tableau, ou déposer un fichier ici : Word, PDF, Excel,
    diaporama, Anki, etc.
page_lists_keep = Garder cette liste
page_lists_words_example = cat = le chat{ "\u000A" }dog = le chien{ "\u000A" }house = la maison

page_lists_language = Langue des mots
page_lists_language_example = Par exemple anglais, si la liste ne le dit pas
page_lists_flip = Échanger mots et indices
page_lists_as_written = Garder parenthèses et barres obliques
page_lists_more_ways = Autres options de lecture
page_lists_separator = Entre le mot et l’indice
page_lists_separator_example = tab, dash, none, ou le signe
page_lists_word_column = Colonne des mots
page_lists_word_column_example = un nom ou un numéro
page_lists_clue_column = Colonne des indices
page_lists_clue_column_example = un nom, un numéro ou none
page_lists_sheet = Feuille
page_lists_sheet_example = un nom, un numéro ou all
page_lists_encoding = Encodage
page_lists_encoding_example = par exemple windows-1252
page_lists_automatic = Automatique
page_lists_first_row = La première ligne est
page_lists_first_row_header = Un en-tête
page_lists_first_row_entry = Une entrée
page_lists_columns = Les colonnes
page_lists_column = Colonne { $number }
page_lists_commas = Les mots séparés par des virgules sont
page_lists_commas_forms = Des formes, toutes exigées : go, went, gone
page_lists_commas_synonyms = Des synonymes, un seul suffit : quick, fast
page_lists_commas_change = Changer le rôle des virgules

page_lists_preview = Aperçu
page_lists_entries = Entrées
page_lists_word = Mot
page_lists_clue = Indice
page_lists_note = Note
page_lists_also = Aussi accepté
page_lists_section = Section
page_lists_forms = Formes
page_lists_reading = Lecture
page_lists_alternatives = { $first } / { $next }

page_lists_draft = Voici le brouillon de la dernière fois. Il n’est pas encore enregistré.
page_lists_discard = L’effacer

page_lists_add_word = Ajouter un mot
page_lists_mend_word = Modifier un mot
page_lists_find = Chercher un mot
page_lists_tap_to_mend = Choisir un mot pour le modifier ou le retirer.
page_lists_pasted_table = Le tableau collé
