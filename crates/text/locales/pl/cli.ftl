cli_only_for_hangman = --{ $option } służy do gry w wisielca, a nie do tego polecenia
cli_unreadable = { $file }: nie można odczytać: { $cause }
cli_cannot_write = nie można zapisać w { $folder }: { $cause }
cli_no_such_program = nie ma programu „{ $name }”; listę gier pokaże `launcher --help`

cli_check_needs_list = check wymaga pliku albo --pack NAZWA
cli_list_summary = { $list }: { $summary }

cli_wrong_word = nieprawidłowe słowo „{ $text }”. { $cause }
cli_not_text = To nie jest tekst w UTF-8.
cli_skipped_line = Pominięto wiersz { $number }. { $cause }

cli_not_in_schedule = W twoim planie powtórek nie ma słowa „{ $word }”.
cli_forgotten = { $has_clue ->
    [yes] { STRESS($word) } ({ $clue }) znika z planu powtórek.
   *[no] { STRESS($word) } znika z planu powtórek.
}

cli_lives_not_for_homework = --lives służy do gry; w zadaniu domowym liczba żyć jest standardowa
cli_homework_set = { $title } ({ $about }). Wypróbuj: `hangman study --no-save --homework LINK`.
cli_page_unreadable = { $page }: nie można odczytać: { $cause }. --as file wymaga pliku index.html
    strony
cli_not_the_page = { $page }: to nie jest strona Guesswork. --as file wymaga pliku index.html
    strony
cli_standard_input = standardowe wejście
cli_no_results = brak wyników do raportu
cli_nobody_missed = Nikt nie popełnił błędu.

cli_switch_player = Grać od teraz jako { $name }?
cli_switched_player = Grasz teraz jako { $name }.
cli_how_to_switch = Aby je zobaczyć, wybierz gracza { $name } w ustawieniach programu launcher
    albo flagą --player.
