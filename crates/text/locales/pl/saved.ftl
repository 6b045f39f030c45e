saved_wrong_player = nieprawidłowa wartość --player. { $cause }
    .page = { $cause }
saved_name_empty = Imię nie może być puste.
saved_name_too_long = { $most ->
    [one] Imię może mieć najwyżej { $most } znak.
    [few] Imię może mieć najwyżej { $most } znaki.
   *[many] Imię może mieć najwyżej { $most } znaków.
}

saved_ignored = Uwaga: pomijam { $file }: { $cause }.
saved_cannot_save = Uwaga: nie można zapisać: { $cause }. Gramy dalej.
saved_cannot_read = nie można odczytać { $file }: { $cause }
    .page = Nie można odczytać { $file }: { $cause }.
saved_skipped_damaged = { $count ->
    [one] W pliku { $file } pominięto { $count } uszkodzony wiersz; niczego nie usunięto.
    [few] W pliku { $file } pominięto { $count } uszkodzone wiersze; niczego nie usunięto.
   *[many] W pliku { $file } pominięto { $count } uszkodzonych wierszy; niczego nie usunięto.
}
saved_skipped_later = W pliku { $file } pominięto { $count ->
    [one] { $count } wiersz
    [few] { $count } wiersze
   *[many] { $count } wierszy
} z nowszej wersji; niczego nie usunięto.
saved_skipped_both = W pliku { $file } pominięto { $damaged ->
    [one] { $damaged } uszkodzony wiersz
    [few] { $damaged } uszkodzone wiersze
   *[many] { $damaged } uszkodzonych wierszy
} i { $later ->
    [one] { $later } wiersz
    [few] { $later } wiersze
   *[many] { $later } wierszy
} z nowszej wersji; niczego nie usunięto.
