## The player

saved_wrong_player = invalid --player. { $cause }
    .page = { $cause }
saved_name_empty = A name cannot be empty.
saved_name_too_long = A name can have at most { $most } characters.

## Trouble with files

saved_ignored = Warning: ignoring { $file }: { $cause }.
saved_cannot_save = Warning: cannot save: { $cause }. Play goes on.
saved_cannot_read = cannot read { $file }: { $cause }
    .page = Cannot read { $file }: { $cause }.
saved_skipped_damaged = { $count ->
    [one] Skipped { $count } damaged line in { $file }; nothing was removed.
   *[other] Skipped { $count } damaged lines in { $file }; nothing was removed.
}
saved_skipped_later = { $count ->
    [one] Skipped { $count } line of a later version in { $file }; nothing was removed.
   *[other] Skipped { $count } lines of a later version in { $file }; nothing was removed.
}
saved_skipped_both = Skipped { $damaged ->
    [one] { $damaged } damaged line
   *[other] { $damaged } damaged lines
} and { $later ->
    [one] { $later } line
   *[other] { $later } lines
} of a later version in { $file }; nothing was removed.
