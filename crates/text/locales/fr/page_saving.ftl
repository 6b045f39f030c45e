page_saving_trouble = { $trouble ->
    [full] Non enregistré : ce navigateur n’a plus de place. Sans export, le travail récent sera
        perdu à la fermeture de cet onglet.
   *[closed] Non enregistré : le stockage de ce navigateur est inaccessible. Sans export, le
        travail récent sera perdu à la fermeture de cet onglet.
}
page_saving_export = Exporter
page_saving_again = Tout est enregistré, maintenant.
page_saving_not_saved = Impossible d’enregistrer. Garde cet onglet ouvert pour finir.
page_saving_import_undone = { $trouble ->
    [full] Rien n’a été importé : ce navigateur n’a pas la place pour ce fichier. Rien n’a changé
        ici.
   *[closed] Rien n’a été importé : ce navigateur n’a pas pu l’enregistrer. Rien n’a changé ici.
}

page_saving_safari_prints = Safari n’imprime l’en-tête d’un long test que sur la première page et,
    avant la version 18.2, impose ses propres marges.

page_saving_wait = Un instant
