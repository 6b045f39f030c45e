cli_only_for_hangman = --{ $option } діє лише у грі в шибеницю, а не в цій команді
cli_unreadable = { $file }: не вдається прочитати: { $cause }
cli_cannot_write = не вдається записати в { $folder }: { $cause }
cli_no_such_program = програми «{ $name }» немає; усі ігри покаже `launcher --help`

cli_check_needs_list = для check потрібен ФАЙЛ або --pack НАЗВА
cli_list_summary = { $list }: { $summary }

cli_wrong_word = слово «{ $text }» не підходить. { $cause }
cli_not_text = Це не текст у UTF-8.
cli_skipped_line = Пропущено рядок { $number }. { $cause }

cli_not_in_schedule = У твоєму розкладі немає слова «{ $word }».
cli_forgotten = { $has_clue ->
    [yes] Слово { STRESS($word) } ({ $clue }) прибрано з розкладу.
   *[no] Слово { STRESS($word) } прибрано з розкладу.
}

cli_lives_not_for_homework = --lives діє лише у грі; у домашньому завданні кількість життів
    звичайна
cli_homework_set = { $title } ({ $about }). Щоб спробувати, запустіть `hangman study --no-save
    --homework ПОСИЛАННЯ`.
cli_page_unreadable = { $page }: не вдається прочитати: { $cause }. Для --as file потрібен
    index.html сторінки
cli_not_the_page = { $page }: це не сторінка Guesswork. Для --as file потрібен index.html сторінки
cli_standard_input = стандартний ввід
cli_no_results = для звіту немає жодного результату
cli_nobody_missed = Помилок немає ні в кого.

cli_switch_player = Відтепер грати як { $name }?
cli_switched_player = Тепер ти граєш як { $name }.
cli_how_to_switch = Щоб їх побачити, вибери гравця «{ $name }» у налаштуваннях launcher або через
    --player.
