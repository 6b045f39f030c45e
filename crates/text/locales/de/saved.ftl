saved_wrong_player = ungültiger Wert für --player. { $cause }
    .page = { $cause }
saved_name_empty = Ein Name darf nicht leer sein.
saved_name_too_long = Ein Name darf höchstens { $most } Zeichen haben.

saved_ignored = Achtung: { $file } wird ignoriert: { $cause }.
saved_cannot_save = Achtung: Speichern geht nicht: { $cause }. Das Spiel läuft weiter.
saved_cannot_read = { $file } ist nicht lesbar: { $cause }
    .page = { $file } ist nicht lesbar: { $cause }.
saved_skipped_damaged = { $count ->
    [one] { $count } beschädigte Zeile
   *[other] { $count } beschädigte Zeilen
} in { $file } übersprungen; nichts wurde gelöscht.
saved_skipped_later = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
} einer neueren Version in { $file } übersprungen; nichts wurde gelöscht.
saved_skipped_both = { $damaged ->
    [one] { $damaged } beschädigte Zeile
   *[other] { $damaged } beschädigte Zeilen
} und { $later ->
    [one] { $later } Zeile
   *[other] { $later } Zeilen
} einer neueren Version in { $file } übersprungen; nichts wurde gelöscht.
