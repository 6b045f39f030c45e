paper_too_many_words = A impressão aceita até { $most } palavras. { homework_choose_fewer }
paper_name = Nome
paper_date = Data
paper_key = Respostas
paper_forms = ({ $count } formas)

paper_test = Teste
paper_test_read_out = Dite as palavras sem pista, usando a folha de respostas.
paper_test_task_dictation = Escreva cada palavra que ouvir.
paper_test_task_clues = Escreva a palavra de cada pista.
paper_test_listen = Ouça
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } de { $total }

paper_cards = Cartões
paper_cards_backs = Versos
paper_cards_advice = Imprima frente e verso, virando pela borda longa, e recorte nas linhas.
paper_cards_too_long = Ficou de fora: { $word }, cujo texto não cabe em um cartão.

paper_search = { $count ->
    [1] Caça-palavras
   *[other] Caça-palavras { $number } de { $count }
}
paper_search_key = { $count ->
    [1] Respostas
   *[other] Respostas { $number } de { $count }
}
paper_search_task = Encontre cada palavra uma vez: na horizontal, na vertical ou na diagonal. Os
    espaços não entram.
paper_search_letters = Letras
paper_search_lines = Um traço sobre cada palavra
paper_search_nothing_fits = Nenhuma destas palavras serve para o caça-palavras, que aceita de 2 a
    { $most } letras.
paper_search_one_letter = Ficou de fora: { $word }, que só tem uma letra.
paper_search_same_letters = Ficou de fora: { $word }, que tem as mesmas letras de outra palavra.
paper_search_too_long = Ficou de fora: { $word }, que tem mais de { $most } letras.
paper_search_no_place = Ficou de fora: { $word }, que não foi possível esconder uma única vez, por
    fazer parte de outra palavra ou por falta de espaço.
