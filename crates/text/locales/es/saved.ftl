saved_wrong_player = --player no es válido. { $cause }
    .page = { $cause }
saved_name_empty = El nombre no puede estar vacío.
saved_name_too_long = El nombre puede tener hasta { $most } caracteres.

saved_ignored = Aviso: se ignora { $file }: { $cause }.
saved_cannot_save = Aviso: no se puede guardar: { $cause }. El juego sigue.
saved_cannot_read = no se puede leer { $file }: { $cause }
    .page = No se puede leer { $file }: { $cause }.
saved_skipped_damaged = { $count ->
    [one] Se omitió { $count } línea dañada en { $file }; no se borró nada.
   *[other] Se omitieron { $count } líneas dañadas en { $file }; no se borró nada.
}
saved_skipped_later = { $count ->
    [one] Se omitió { $count } línea de una versión más reciente en { $file }; no se borró nada.
   *[other] Se omitieron { $count } líneas de una versión más reciente en { $file }; no se borró
        nada.
}
saved_skipped_both = Se omitieron { $damaged ->
    [one] { $damaged } línea dañada
   *[other] { $damaged } líneas dañadas
} y { $later ->
    [one] { $later } línea
   *[other] { $later } líneas
} de una versión más reciente en { $file }; no se borró nada.
