app_packs = Packs
app_none = Sans
app_own_list = Liste perso
app_own_list_question = Quel fichier ?
app_language = Langue
app_language_question = Quelle langue (es, par exemple) ?
app_sections = Sections
app_all_sections = Toutes
app_section = { $name }
    .page = { $name } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    })
app_words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
app_direction = Sens
app_as_listed = À l’endroit
app_as_listed_about = deviner les mots
app_flipped = À l’envers
app_flipped_about = deviner leurs indices
app_list_name = { $flipped ->
    [yes] { $name }, à l’envers
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name } : { $sections }
}
app_skipped_lines = { $count ->
    [one] { $count } ligne ignorée dans { $file } ; `hangman check` dit pourquoi.
   *[other] { $count } lignes ignorées dans { $file } ; `hangman check` dit pourquoi.
}
    .page = { $count ->
        [one] { $count } ligne ignorée dans { $file } ; l’aperçu, dans Listes de mots, dit pourquoi.
       *[other] { $count } lignes ignorées dans { $file } ; l’aperçu, dans Listes de mots, dit
            pourquoi.
    }
app_first_words = Voici les { $shown } premiers mots sur { $count }.
app_lines_without_word = { $count ->
    [one] { $count } ligne n’avait aucun mot à apprendre.
   *[other] { $count } lignes n’avaient aucun mot à apprendre.
}

app_study_about = Quelques minutes par jour pour retenir tes mots
app_no_pack_about = ta liste, ou sinon tous les mots à revoir
app_ask = Exercice
app_learn = Apprendre
app_learn_about = découvrir d’abord les nouveaux mots
app_hangman_about = lettre par lettre
app_recall = De mémoire
app_recall_about = à partir de l’indice
app_spell = Dictée
app_spell_about = à l’oreille, ou après un coup d’œil
app_lesson = Leçon
app_lesson_about = les mots à revoir, puis les nouveaux
app_test = Test
app_test_about = chaque mot une fois, correction à la fin
app_marking = Correction
app_kind = Souple
app_kind_about = un autre essai s’il manque un accent ou un article
app_strict = Stricte
app_strict_about = majuscules, accents et articles comptent
app_new_words = Nouveaux mots
app_new_words_question = Combien de nouveaux mots par jour ?

app_entries = { $count ->
    [one] { $count } entrée
   *[other] { $count } entrées
}
app_section_count = { $count ->
    [one] { $count } section
   *[other] { $count } sections
}
app_more_entries = { $count ->
    [one] Et { $count } autre entrée.
   *[other] Et { $count } autres entrées.
}
app_column = Colonne { $number }
app_no_clues = Pas d’indices
app_all_sheets = Toutes
app_yes = Oui
app_no = Non
app_western = Europe de l’Ouest
app_central = Europe centrale
app_cyrillic = Cyrillique
app_japanese = Japonais

app_left_out = Attention : le fichier { $file } n’est pas du texte UTF-8, il est laissé de côté.
app_nothing_new = Il n’y avait rien de nouveau à importer.
app_imported = Import terminé : { $news }.
app_records = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
app_lists = { $count ->
    [one] { $count } liste
   *[other] { $count } listes
}
app_deletions = { $count ->
    [one] la suppression de { $count } liste
   *[other] la suppression de { $count } listes
}
app_the_settings = les réglages
app_imported_names = De nouveaux noms ont été importés.
app_imported_for = Ces résultats appartiennent à { $names }, et tu joues sous le nom
    « { $player } ».

app_in_list = { $list } : { $problem }
app_storage = la sauvegarde est inutilisable : { $cause }
    .page = La sauvegarde est inutilisable : { $cause }.
app_no_such_game = Aucun jeu ni aucune page ne s’appelle « { $name } ». Fais ton choix ici.
app_no_such_list = Aucune liste ne s’appelle « { $name } ».
app_no_list_name = Il faut donner un nom à la liste.
app_list_name_taken = Une liste s’appelle déjà « { $name } ». Il faut un autre nom.
app_list_is_not_text = { $name } n’est pas du texte UTF-8.
app_not_saving = impossible avec --no-save, car rien ne serait gardé
    .page = Rien n’est enregistré en ce moment : impossible de garder cela.
app_no_words_chosen = il faut une liste : --words FICHIER ou --pack NOM
    .page = Il faut choisir une liste ou un pack.
app_no_pack_in_language = aucun pack pour ce --lang ; il faut une liste, avec --words FICHIER
    .page = Aucun pack n’existe dans cette langue. Il faut une liste perso.
app_no_difficulty = { $has_packs ->
    [yes] --difficulty est impossible ici : ces packs n’ont pas de tels mots
   *[no] --difficulty est impossible ici : seuls les packs intégrés ont une difficulté
}
    .page = { $has_packs ->
        [yes] Ces packs n’ont aucun mot de cette difficulté.
       *[no] Seuls les packs intégrés ont une difficulté.
    }
app_pack_cannot_flip = --flip demande un pack de langue ou une liste perso
    .page = Seuls les packs de langue et les listes perso se jouent à l’envers.
app_nothing_to_flip = --flip demande une liste : --words FICHIER ou --pack NOM
    .page = Il faut choisir la liste ou le pack à jouer à l’envers.
app_two_languages = ces listes mêlent deux langues ({ $one } et { $other }) ; il en faut une seule
    à la fois
app_not_in_list = --only « { $word } » n’est pas dans la liste ; `hangman check` en affiche les mots
app_not_for_daily = --daily est incompatible avec --{ $option } : l’énigme est la même pour tout le
    monde
    .page = L’énigme du jour est la même pour tout le monde : impossible de choisir « { $option } ».
app_not_for_homework = --homework a ses propres mots et réglages
    .page = Un devoir a ses propres mots et réglages.
app_not_for_hangman = Ce mot ne peut pas se jouer au pendu.
app_not_an_export = rien n’a été importé : ce fichier n’est pas un export de Guesswork
    .page = Rien n’a été importé : ce fichier n’est pas un export de Guesswork.
app_later_export = rien n’a été importé : ce fichier vient d’une version plus récente de Guesswork.
    Il faut l’ouvrir avec cette version
    .page = Rien n’a été importé : ce fichier vient d’une version plus récente de Guesswork. Il
        faut l’ouvrir avec cette version.
app_damaged_export = rien n’a été importé : ce fichier est incomplet ou abîmé. Il faut refaire
    l’export
    .page = Rien n’a été importé : ce fichier est incomplet ou abîmé. Il faut refaire l’export.
app_large_export = rien n’a été importé : ce fichier dépasse la limite de { $most } Mio
    .page = Rien n’a été importé : ce fichier dépasse la limite de { $most } Mio.
app_many_lists = rien n’a été importé : ce fichier dépasse la limite de { $most } listes
    .page = Rien n’a été importé : ce fichier dépasse la limite de { $most } listes.
app_import_stopped = l’import s’est arrêté : { $cause }. On peut le relancer sans risque
    .page = L’import s’est arrêté : { $cause }. On peut le relancer sans risque.
