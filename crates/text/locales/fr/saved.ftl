saved_wrong_player = --player ne convient pas. { $cause }
    .page = { $cause }
saved_name_empty = Un nom ne peut pas être vide.
saved_name_too_long = Un nom ne peut pas dépasser { $most } caractères.

saved_ignored = Attention : le fichier { $file } est ignoré : { $cause }.
saved_cannot_save = Attention : impossible d’enregistrer : { $cause }. Le jeu continue.
saved_cannot_read = impossible de lire { $file } : { $cause }
    .page = Impossible de lire { $file } : { $cause }.
saved_skipped_damaged = { $count ->
    [one] { $count } ligne abîmée ignorée dans { $file } ; rien n’a été supprimé.
   *[other] { $count } lignes abîmées ignorées dans { $file } ; rien n’a été supprimé.
}
saved_skipped_later = { $count ->
    [one] { $count } ligne d’une version plus récente ignorée dans { $file } ; rien n’a été
        supprimé.
   *[other] { $count } lignes d’une version plus récente ignorées dans { $file } ; rien n’a été
        supprimé.
}
saved_skipped_both = { $damaged ->
    [one] { $damaged } ligne abîmée
   *[other] { $damaged } lignes abîmées
} et { $later ->
    [one] { $later } ligne
   *[other] { $later } lignes
} d’une version plus récente ignorées dans { $file } ; rien n’a été supprimé.
