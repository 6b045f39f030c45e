cli_only_for_hangman = --{ $option } es para jugar al ahorcado, no para este comando
cli_unreadable = { $file }: no se puede leer: { $cause }
cli_cannot_write = no se puede escribir en { $folder }: { $cause }
cli_no_such_program = no existe el programa '{ $name }'; `launcher --help` muestra los juegos

cli_check_needs_list = check necesita un ARCHIVO o --pack NOMBRE
cli_list_summary = { $list }: { $summary }

cli_wrong_word = la palabra '{ $text }' no es válida. { $cause }
cli_not_text = No es texto UTF-8.
cli_skipped_line = Se omitió la línea { $number }. { $cause }

cli_not_in_schedule = «{ $word }» no está en tu plan de repaso.
cli_forgotten = { $has_clue ->
    [yes] { STRESS($word) } ({ $clue }) ya no está en tu plan de repaso.
   *[no] { STRESS($word) } ya no está en tu plan de repaso.
}

cli_lives_not_for_homework = --lives es para jugar; las tareas tienen las vidas de siempre
cli_homework_set = { $title } ({ $about }). Pruébala con
    `hangman study --no-save --homework ENLACE`.
cli_page_unreadable = { $page }: no se puede leer: { $cause }. --as file necesita el index.html de
    la página
cli_not_the_page = { $page }: no es la página de Guesswork. --as file necesita el index.html de la
    página
cli_standard_input = la entrada estándar
cli_no_results = no hay resultados para el informe
cli_nobody_missed = Nadie falló ninguna palabra.

cli_switch_player = ¿Jugar como { $name } a partir de ahora?
cli_switched_player = Ahora juegas como { $name }.
cli_how_to_switch = Para verlos, elige a { $name } en los ajustes de launcher o con --player.
