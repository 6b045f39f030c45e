## Any command

cli_only_for_hangman = --{ $option } is for playing hangman, and not for this command
cli_unreadable = { $file }: cannot read it: { $cause }
cli_cannot_write = cannot write to { $folder }: { $cause }
cli_no_such_program = there is no program '{ $name }'; `launcher --help` lists the games

## check

cli_check_needs_list = check needs a FILE, or --pack NAME
cli_list_summary = { $list }: { $summary }

## solve

cli_wrong_word = invalid word '{ $text }'. { $cause }
cli_not_text = It is not UTF-8 text.
cli_skipped_line = Skipped line { $number }. { $cause }

## forget

cli_not_in_schedule = There is no "{ $word }" in your schedule.
cli_forgotten = { $has_clue ->
    [yes] { STRESS($word) } ({ $clue }) is out of your schedule.
   *[no] { STRESS($word) } is out of your schedule.
}

## homework and report

cli_lives_not_for_homework = --lives is for playing; homework has the usual lives
cli_homework_set = { $title } ({ $about }). Try it with `hangman study --no-save --homework LINK`.
cli_page_unreadable = { $page }: cannot read it: { $cause }. --as file needs the page's index.html
cli_not_the_page = { $page }: it is not the Guesswork page. --as file needs the page's index.html
cli_standard_input = standard input
cli_no_results = there is no result to report
cli_nobody_missed = Nobody missed a word.

## After an import

cli_switch_player = Play as { $name } from now on?
cli_switched_player = You are now playing as { $name }.
cli_how_to_switch = To see them, choose the player { $name } in the launcher's settings, or with --player.
