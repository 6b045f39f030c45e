report_unreadable_file = Não foi possível ler { $file }: { $cause }.
report_file_too_large = { $file }: passa do limite de { $most } MiB. Divida em partes.
report_file_too_large_unpacked = { $file }: descompactado, passa do limite de { $most } MiB. Divida
    em partes.
report_too_many = Somando { $file }, há mais do que cabe em um relatório: { $codes } códigos,
    { $homeworks } tarefas, { $answers } respostas ou { $most } MiB. Inclua menos de cada vez.
report_no_code = Nenhum código de resultado encontrado ({ $file }). Os códigos começam com GW1-.
report_more_problems = E mais { $count } do mesmo tipo.
report_place = { $file }, linha { $line }
report_code_cut_short = O código { $start }… ({ $place }) está danificado: veio incompleto.
report_code_altered = O código { $start }… ({ $place }) está danificado: uma parte falta ou foi
    alterada.
report_code_too_large = O código { $start }… ({ $place }), descompactado, passa do limite de 1 MiB.
report_code_later_version = O código { $start }… ({ $place }) é de uma versão mais nova do
    Guesswork. Atualize o Guesswork ou peça ao aluno que use a mesma cópia que você.
report_ask_named_pupil = Parece ser de { $pupil }: peça de novo o código inteiro.
report_ask_pupil = Peça de novo o código inteiro ao aluno.
report_added = { $count ->
    [0] Nenhum resultado incluído.
    [one] { $count } resultado incluído.
   *[other] { $count } resultados incluídos.
}
report_here_already = { $count ->
    [0] { $count } já estavam aqui.
    [one] { $count } já estava aqui.
   *[other] { $count } já estavam aqui.
}

report_numbered_title = { $title } ({ $number })
report_about = { $about }. { $pupils ->
    [0] { $pupils } alunos
    [one] { $pupils } aluno
   *[other] { $pupils } alunos
}, com { $percent }% de acertos na primeira tentativa.
report_no_results = { $about }. Ainda sem resultados.
report_missing_count = { $count ->
    [one] Falta { $count } entrega.
   *[other] Faltam { $count } entregas.
}
report_missing = Sem entrega: { STRESS($names) }.
report_strangers = Fora da lista da turma: { STRESS($names) }.
report_reminder = Falta entregar a tarefa { $title }: { $names }.
report_separator = ;{ " " }

report_by_pupil = Por aluno:
report_go = { $go }ª vez
report_result = { $go ->
    [0] { $pupil }: acertou { $right } de { $total } em { $date }.
   *[other] { $pupil }, { $go }ª vez: acertou { $right } de { $total } em { $date }.
}
report_missed = Errou: { $words }.
report_miss_typed = { $word } (digitou { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, { $go }ª vez
}
report_grid_score = { $right } de { $total }
report_grid_legend = · certo, ~ quase, ✗ errado. As palavras estão numeradas abaixo.
report_grid_cut = { $count ->
    [0] Só cabem as primeiras { $count }.
    [one] Só cabe a primeira.
   *[other] Só cabem as primeiras { $count }.
}

report_by_word = Por palavra, das que têm mais erros às que têm menos:
report_word_number = { $number }.{ " " }
report_missed_by = { $missed } de { $pupils } { $missed ->
    [0] erraram
    [one] errou
   *[other] erraram
}
report_word = { STRESS($word) }: { $missed } de { $pupils } { $missed ->
    [0] erraram
    [one] errou
   *[other] erraram
}.
report_word_typed = { STRESS($word) }: { $missed } de { $pupils } { $missed ->
    [0] erraram
    [one] errou
   *[other] erraram
}. Digitado: { $answers }.
report_answer = { $times ->
    [1] { $typed }
   *[other] { $typed } ({ $times } vezes)
}
report_nobody_missed = Ninguém errou: { STRESS($words) }.

report_term = Período letivo, menor nota primeiro
report_revision_title = Revisão
report_pupil = { $pupil }: { $about }
report_pupil_about = { $count ->
    [one] { $percent }% de acertos na primeira tentativa.
   *[other] { $percent }% de acertos na primeira tentativa, em { $done } de { $count } tarefas.
}
report_pupil_absent = Nenhuma entrega.
report_keeps_missing = Costuma errar: { $words }.
report_sender = { $count ->
    [one] Um resultado como { $name }, em { $date }
   *[other] { $count } resultados como { $name }, desde { $date }
}

report_register_empty = A lista da turma está vazia. Escreva um nome por linha.
report_register_too_large = A lista da turma pode ter até { $most } nomes.
report_register_long_name = A linha { $line } da lista da turma tem mais de { $most } caracteres.
    Escreva um nome por linha.
report_register_unreadable = Não foi possível ler a lista da turma: { $cause }.
report_register_not_text = A lista da turma não é texto UTF-8. Salve nesse formato, com um nome por
    linha.
report_class_needs_name = Dê à turma um nome de até { $most } caracteres.
report_class_name_taken = Já existe uma turma chamada { $name }.
