cli_only_for_hangman = --{ $option } serve para jogar forca, não para este comando
cli_unreadable = { $file }: não foi possível ler: { $cause }
cli_cannot_write = não foi possível gravar em { $folder }: { $cause }
cli_no_such_program = o programa '{ $name }' não existe; `launcher --help` lista os jogos

cli_check_needs_list = check precisa de um ARQUIVO ou de --pack NOME
cli_list_summary = { $list }: { $summary }

cli_wrong_word = palavra inválida: '{ $text }'. { $cause }
cli_not_text = Não é texto UTF-8.
cli_skipped_line = Linha { $number } ignorada. { $cause }

cli_not_in_schedule = "{ $word }" não está no seu plano de estudo.
cli_forgotten = { $has_clue ->
    [yes] { STRESS($word) } ({ $clue }) saiu do seu plano de estudo.
   *[no] { STRESS($word) } saiu do seu plano de estudo.
}

cli_lives_not_for_homework = --lives serve para jogar; a tarefa usa as vidas de sempre
cli_homework_set = { $title } ({ $about }). Experimente com `hangman study --no-save --homework
    LINK`.
cli_page_unreadable = { $page }: não foi possível ler: { $cause }. --as file precisa do index.html
    da página
cli_not_the_page = { $page }: não é a página do Guesswork. --as file precisa do index.html da
    página
cli_standard_input = entrada padrão
cli_no_results = não há resultados para o relatório
cli_nobody_missed = Ninguém errou nenhuma palavra.

cli_switch_player = Jogar como { $name } daqui em diante?
cli_switched_player = Agora você joga como { $name }.
cli_how_to_switch = Para vê-los, escolha { $name } em Ajustes, no launcher, ou use --player.
