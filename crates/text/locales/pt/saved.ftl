saved_wrong_player = --player inválido. { $cause }
    .page = { $cause }
saved_name_empty = O nome não pode ficar vazio.
saved_name_too_long = O nome pode ter até { $most } caracteres.

saved_ignored = Aviso: o arquivo { $file } foi ignorado: { $cause }.
saved_cannot_save = Aviso: não foi possível salvar: { $cause }. O jogo continua.
saved_cannot_read = não foi possível ler { $file }: { $cause }
    .page = Não foi possível ler { $file }: { $cause }.
saved_skipped_damaged = { $count ->
    [one] Foi ignorada { $count } linha danificada
   *[other] Foram ignoradas { $count } linhas danificadas
} em { $file }; nada foi removido.
saved_skipped_later = { $count ->
    [one] Foi ignorada { $count } linha
   *[other] Foram ignoradas { $count } linhas
} de uma versão mais nova em { $file }; nada foi removido.
saved_skipped_both = Foram ignoradas { $damaged ->
    [one] { $damaged } linha danificada
   *[other] { $damaged } linhas danificadas
} e { $later ->
    [one] { $later } linha
   *[other] { $later } linhas
} de uma versão mais nova em { $file }; nada foi removido.
