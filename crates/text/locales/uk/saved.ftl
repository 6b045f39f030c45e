saved_wrong_player = значення --player не підходить. { $cause }
    .page = { $cause }
saved_name_empty = Ім’я не може бути порожнім.
saved_name_too_long = В імені може бути щонайбільше { $most ->
    [one] { $most } символ
    [few] { $most } символи
   *[many] { $most } символів
}.

saved_ignored = Увага: файл { $file } пропущено: { $cause }.
saved_cannot_save = Увага: не вдається зберегти: { $cause }. Гра триває.
saved_cannot_read = не вдається прочитати { $file }: { $cause }
    .page = Не вдається прочитати { $file }: { $cause }.
saved_skipped_damaged = У файлі { $file } пропущено { $count ->
    [one] { $count } пошкоджений рядок
    [few] { $count } пошкоджені рядки
   *[many] { $count } пошкоджених рядків
}; нічого не видалено.
saved_skipped_later = У файлі { $file } пропущено { $count ->
    [one] { $count } рядок
    [few] { $count } рядки
   *[many] { $count } рядків
} із новішої версії; нічого не видалено.
saved_skipped_both = У файлі { $file } пропущено { $damaged ->
    [one] { $damaged } пошкоджений рядок
    [few] { $damaged } пошкоджені рядки
   *[many] { $damaged } пошкоджених рядків
} і { $later ->
    [one] { $later } рядок
    [few] { $later } рядки
   *[many] { $later } рядків
} із новішої версії; нічого не видалено.
