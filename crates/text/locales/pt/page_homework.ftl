page_homework_title = Tarefas
page_homework_for_teachers = Para professores
page_homework_set = Passar tarefa
page_homework_set_about = Por link, código QR ou arquivo
page_homework_results = Resultados
page_homework_results_about = Veja quem precisa de ajuda e em quê
page_homework_paper = Imprimir
page_homework_paper_about = Testes, cartões e caça-palavras
page_homework_guide = Guia
page_homework_guide_about = Como tudo funciona, em uma página
page_homework_for_pupils = Para alunos
page_homework_link = Link da tarefa
page_homework_link_example = Cole aqui
page_homework_open = Abrir
page_homework_begun = Tarefas que você começou aqui
page_homework_find = Procurar
page_homework_go_on = Continuar
page_homework_show_code = Ver código
page_homework_maybe_cut = Se você chegou aqui pelo link de uma tarefa, ele veio incompleto. Peça o
    link inteiro ao professor.
page_homework_none_begun = Este aparelho não tem tarefas com esse nome.

page_homework_words = Palavras
page_homework_source = De uma lista ou de um pacote
page_homework_choose = Escolha…
page_homework_your_lists = Suas listas
page_homework_packs = Pacotes
page_homework_open_file = Abrir arquivo
page_homework_paste_words = Ou cole as palavras, uma por linha
page_homework_reading = Idioma, sentido e colunas
page_homework_only_sections = Só estas seções
page_homework_title_label = Título
page_homework_default_title = Palavras da semana
page_homework_words_example = cat = gato{ "\u000A" }dog = cão
page_homework_tick_all = Todas
page_homework_tick_none = Nenhuma
page_homework_chosen = Selecionadas: { $count } de { $total }

page_homework_how = Como
page_homework_ask = Pedir cada palavra
page_homework_ask_recall = Pela pista
page_homework_ask_recall_about = Os alunos veem a pista e digitam a palavra.
page_homework_ask_spell = Como ditado
page_homework_ask_spell_about = Os alunos ouvem ou veem a palavra e depois a digitam.
page_homework_ask_hangman = Como forca
page_homework_ask_hangman_about = Os alunos descobrem a palavra letra por letra.
page_homework_kind = Tipo
page_homework_learn = Aprender
page_homework_learn_about = Os alunos conhecem, identificam e montam cada palavra, e depois a
    digitam.
page_homework_practice = Praticar
page_homework_practice_about = Há dicas, e a palavra errada volta até o aluno acertar.
page_homework_test = Teste
page_homework_test_about = Cada palavra aparece uma vez, em ordem aleatória, sem dicas e com
    correção no fim.
page_homework_marking = Correção
page_homework_gentle = Flexível
page_homework_gentle_about = Maiúsculas não contam. Se faltar acento ou artigo, a resposta não
    pontua e aparece como quase certa.
page_homework_strict = Rigorosa
page_homework_make = Criar a tarefa

page_homework_send = Enviar à turma
page_homework_try_it = Testar como aluno
page_homework_change = Alterar
page_homework_as_file = Como arquivo
page_homework_as_file_about = Um só arquivo contém o Guesswork e a tarefa. Ele abre no navegador do
    computador, sem internet.
page_homework_save_file = Salvar arquivo
page_homework_as_link = Como link
page_homework_no_address = Esta página foi aberta de um disco, então um link para ela não
    funcionaria para mais ninguém.
page_homework_address = Endereço do Guesswork, se ele também estiver em um site
page_homework_address_example = https://…
page_homework_not_an_address = Isso ainda não é um endereço da web. Exemplo:
    escola.example/guesswork.
page_homework_the_link = O link
page_homework_copy_link = Copiar o link
page_homework_show_qr = Ver código QR
page_homework_qr = O link em código QR
page_homework_qr_advice = Aponte a câmera para ele.
page_homework_next_step = No fim, cada aluno recebe um código QR e um link para entregar. Eles vão
    para { $results }.

page_homework_name_example = Como na lista da turma
page_homework_start = Começar
page_homework_trial_note = É isto que os alunos veem. Nada é salvo enquanto você testa.
page_homework_pupil_note = Você pode parar e continuar depois neste aparelho. Nada é enviado a
    ninguém.
page_homework_trial_name = Docente
page_homework_own_device = Só eu uso este aparelho
page_homework_number_wanted = Alguém com este nome já fez tarefas aqui. Se foi você, digite o seu
    número.
page_homework_number = Seu número secreto
page_homework_no_number = Recomeçar sem ele
page_homework_name_and_number = { $name }, número secreto { $number }
page_homework_next_pupil = Próximo aluno
page_homework_end_trial = Voltar ao envio
page_homework_another_go = Tentar de novo
page_homework_study = Estudar as palavras
page_homework_stopped = Tudo salvo, { $pupil }. Abra esta tarefa de novo para terminar.

page_homework_finished = Terminou, { $pupil }!
page_homework_well_done = Muito bem, { $pupil }!
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Entregar
page_homework_show_teacher = Mostre isto para a câmera do professor, ou envie.
page_homework_hand_in_about = O código contém o seu nome, a sua pontuação e o que você digitou em
    cada erro.
page_homework_save = Salvar
page_homework_practise = Palavras para praticar
page_homework_misses = Seus erros
page_homework_you_typed = Digitou
page_homework_earlier = Tentativas anteriores
page_homework_copy_code = Copiar código

page_homework_paste_results = Cole o que os alunos enviaram
page_homework_paste_results_example = Podem ser e-mails inteiros, em qualquer ordem
page_homework_add_results = Incluir resultados
page_homework_open_files = Abrir arquivos
page_homework_drop_files = Ou solte os arquivos aqui.
page_homework_send_again = Enviar de novo
page_homework_set_missed = Tarefa com os erros
page_homework_save_csv = Salvar em CSV
page_homework_save_all_csv = Salvar tudo em CSV
page_homework_delete_detail = Os resultados também saem deste aparelho. Os links e códigos já
    enviados continuam válidos.
page_homework_pasted_text = texto colado
page_homework_delete_question = Excluir { $title }?
page_homework_deleted = Tarefa excluída: { $title }.
page_homework_this_link = link aberto
page_homework_link_cut = O link veio incompleto. Resultados recebidos: { $found } de { $count }.
page_homework_send_on = Enviar a outro aparelho

page_homework_class = Turma
page_homework_class_example = Minha turma
page_homework_no_class = Outros resultados
page_homework_add_class = Nova turma
page_homework_register = Lista da turma
page_homework_names = Nomes, um por linha
page_homework_register_about = Os nomes ficam neste aparelho. Nunca entram no link de uma tarefa.
page_homework_delete_class = Excluir a turma
page_homework_delete_class_detail = A lista da turma e todos os resultados dela saem deste
    aparelho.
page_homework_missing = Sem entrega
page_homework_remind = Copiar lembrete
page_homework_strangers = Fora da lista da turma
page_homework_strangers_about = Escolha um nome para indicar quem é.
page_homework_term = Período letivo
page_homework_term_table = Período letivo, por aluno e tarefa
page_homework_term_legend = Percentual de acertos na primeira tentativa. O ? indica quem não está
    na lista da turma.
page_homework_overall = Geral
page_homework_weakest_first = Menor nota primeiro
page_homework_set_revision = Tarefa com as mais difíceis
page_homework_save_term_csv = Salvar período em CSV
page_homework_times_missed = Erros
page_homework_same_as = É a mesma pessoa que
page_homework_join = Unir
page_homework_part = Outra pessoa

page_homework_by_pupil = Por aluno
page_homework_most_missed = Com mais erros
page_homework_none_missed = Ninguém errou nenhuma palavra.
page_homework_pupil = Aluno
page_homework_score_heading = Acertos
page_homework_date = Data
page_homework_more_pupils = Ver mais alunos
page_homework_marks_legend = ✓ certo, ~ quase, ✕ errado. Só conta a primeira resposta.
page_homework_typed = Digitado
page_homework_marks_table = { $title }, por aluno e palavra
page_homework_mark = { $mark ->
    [right] certo
    [nearly] quase
   *[wrong] errado
}
page_homework_mark_typed = { $mark ->
    [nearly] quase: { $typed }
   *[wrong] errado: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = Impressão
page_homework_paper_kind = Criar
page_homework_paper_test = Teste
page_homework_paper_cards = Cartões
page_homework_paper_search = Caça-palavras
page_homework_print = Imprimir
page_homework_another_grid = Outro quadro
