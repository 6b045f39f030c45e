homework_about = { $count ->
    [one] { $count } palavra: { $settings }
   *[other] { $count } palavras: { $settings }
}
homework_setting_recall = com pistas
homework_setting_spell = ditado
homework_setting_hangman = forca
homework_setting_test = teste
homework_setting_practice = prática
homework_setting_learn = aprendizagem
homework_setting_strict = correção rigorosa
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }, de novo
   *[other] { $title }, de novo ({ $number })
}

homework_trust = As respostas estão no link, e um código pode ser falsificado: o Guesswork detecta
    códigos danificados, mas não fraudes.
homework_privacy = O link contém o título, as palavras, as pistas e os ajustes. O código contém
    essas palavras, o nome do aluno, a data e o que foi digitado em cada erro. O Guesswork não
    envia nada a lugar nenhum.
homework_needs_title = Dê à tarefa um título de até { $most } caracteres.
homework_no_words = Escolha pelo menos uma palavra.
homework_choose_fewer = Escolha uma seção ou menos palavras.
homework_too_many_words = Uma tarefa pode ter até { $most } palavras. { homework_choose_fewer }
homework_too_much_text = Uma tarefa pode ter até { $most } KiB de texto. { homework_choose_fewer }
homework_link_too_long = Um link pode ter até { $most } caracteres. { homework_choose_fewer }
homework_unplayable_word = Cada palavra precisa de pelo menos uma letra e pode ter até { $most }
    caracteres.
homework_unclued = { $count ->
    [one] Uma palavra não tem pista: { $word }. Antes de pedi-la, o teste vai dizê-la ou mostrá-la
        por um instante. Dê uma pista a ela ou deixe-a de fora.
   *[other] { $count } palavras não têm pista, como { $word }. Antes de pedir cada uma, o teste vai
        dizê-la ou mostrá-la por um instante. Dê pistas a elas ou deixe-as de fora.
}

homework_not_on_the_web = A página não está em um endereço da web, então o link não funcionaria
    para mais ninguém. Envie a tarefa como arquivo.
homework_too_long_for_mail = Este link é longo demais para alguns programas de e-mail: tem
    { $length } caracteres e pode ser cortado em { $most }. Envie a tarefa como arquivo ou escolha
    menos palavras.
homework_too_long_for_qr = Um código QR comporta { $most } caracteres, e este link tem { $length }.
    Escolha menos palavras.
homework_dense_qr = Com tantas palavras, o desenho fica miúdo. Os alunos talvez precisem chegar
    perto para ler o código.

homework_not_a_link = Isso não é um link de tarefa, ou é só o começo de um. Peça o link inteiro ao
    professor.
homework_link_cut_short = O link desta tarefa está incompleto. Peça ao professor o link inteiro ou
    a tarefa em arquivo.
homework_link_altered = O link desta tarefa foi alterado no caminho. Peça ao professor que o envie
    de novo ou mande a tarefa em arquivo.
homework_link_too_large = Esta tarefa é grande demais: os limites são { $words } palavras, { $kib }
    KiB de texto e um link de { $characters } caracteres. Peça uma mais curta ao professor.
homework_link_later_version = O link desta tarefa é de uma versão mais nova do Guesswork. Atualize
    o Guesswork ou peça ao professor a tarefa em arquivo.

homework_rule_test = Isto é um teste: cada palavra aparece uma vez, sem dicas.
homework_rule_practice = Vale a primeira tentativa, e a palavra que você errar volta até você
    acertar.
homework_rule_end = No fim, você recebe a sua pontuação e um código para entregar.
homework_welcome = Boas-vindas
homework_name_prompt = Seu nome
homework_name_request = Use o seu nome como está na lista da turma.
homework_name_needed = Digite o seu nome, para o professor saber de quem é a tarefa.
homework_help_quit = sai, assim como Ctrl-D.
homework_welcome_back = Que bom que voltou! Você já fez { $done } de { $total ->
    [one] { $total } palavra
   *[other] { $total } palavras
}.
homework_done_before = Você acertou { $right } de { $total } em { $date }. Tente de novo, ou digite
    /quit para rever aquele código.
    .page = Você acertou { $right } de { $total } em { $date }. Aqui vai outra tentativa.
homework_left_unfinished = Você fez { $done } de { $total ->
    [one] { $total } palavra
   *[other] { $total } palavras
}. Abra a tarefa de novo para terminar.
homework_hand_in = Entregue este código, inteirinho:
homework_hand_in_link = Ou envie este link, que junta o código aos resultados do professor:
    { $link }
homework_your_number = O seu número secreto é { $number }. Anote: com ele, você pode voltar à sua
    tarefa.
homework_wrong_number = Ninguém com o nome { $name } tem esse número secreto aqui.
homework_earlier_code = O seu código de { $date }, quando acertou { $right } de { $total }:
homework_log_warning = Aviso: { $cause }.

homework_progress = Palavras feitas: { $done } de { $total }
homework_score = Acertou { $right } de { $total }
homework_score_on_date = Acertou { $right } de { $total } em { $date }
homework_code_caption = { $title }, { $pupil }: acertou { $right } de { $total } em { $date }.
