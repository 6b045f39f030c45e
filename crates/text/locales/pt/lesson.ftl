lesson_task_learn = Eu ensino cada palavra nova aos poucos, e depois você a digita de memória.
lesson_task_recall = Digite cada palavra de memória.
lesson_task_spell = Ouça ou veja cada palavra, e depois digite.
lesson_task_hangman = Descubra cada palavra, uma letra de cada vez.
lesson_rule_repeats = A palavra que você errar volta até você acertar. A que você já sabe demora
    cada vez mais para voltar.
lesson_rule_test = É um teste: cada palavra aparece uma vez.
lesson_rule_test_verdicts = A correção vem no fim.
lesson_rule_strict = Maiúsculas, acentos e artigos contam.
lesson_rule_strict_hangman = Os acentos contam: "e" não revela "é".
lesson_rule_practice = Isto é só prática: não segue nem muda o seu plano de estudo.

lesson_help_know = dispensa os passos de uma palavra que você já sabe.
lesson_help_mute = desliga ou liga a leitura das palavras em voz alta.
lesson_help_right = diz que a sua resposta também vale, agora e sempre.
lesson_help_typo = diz que você sabia, mas o dedo escorregou.
lesson_help_forget = tira a palavra do seu plano de estudo.
lesson_help_hint = transforma a palavra em uma rodada de forca.
lesson_help_say = diz a palavra de novo.
lesson_help_look = mostra a palavra que você não consegue ouvir.
lesson_help_solve = arrisca a palavra inteira. Errar custa uma vida.
lesson_help_clue = repete a pista.
lesson_help_letter = mostra uma letra, e a palavra conta como erro.
lesson_help_new = desiste da palavra.
lesson_help_help = mostra isto de novo.
lesson_help_quit = sai, assim como Ctrl-D. Nenhuma resposta se perde.
    .page = encerra. Nenhuma resposta se perde.

lesson_key_accept = aceitar
lesson_key_again = repetir
lesson_key_know = já sei
lesson_key_pass = passar
lesson_key_reveal = mostrar
lesson_key_skip = pular
lesson_key_word = PALAVRA

lesson_heading = Palavra { $number } de { $total }
lesson_heading_again = Palavra { $number } de { $total }, de novo
lesson_caption = { $list } · { $section }
lesson_new = Nova
lesson_clue = Pista: { $clue }
lesson_note = Nota: { $note }
lesson_spell = Escreva: { $word }
lesson_instruction_heard = Digite a palavra que ouvir.
lesson_instruction_shown = Olhe bem. Depois ela se esconde.
lesson_instruction_covered = Agora escreva de memória.
lesson_instruction_forms = Escreva { $count } formas, na ordem.
lesson_prompt_answer = Sua resposta
lesson_prompt_retry = Mais uma vez
lesson_prompt_copy = Copie para seguir
lesson_prompt_cover = Aperte Enter para esconder
lesson_prompt_go_on = Aperte Enter para seguir

lesson_new_word = Palavra nova: { $word }
lesson_meaning = Significado: { $clue }
lesson_reading = Lê-se: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = Escolha a palavra para: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Monte a palavra para: { $clue }
   *[no] Monte uma das suas palavras novas.
}
lesson_letters = Letras: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = Qual é a palavra?
lesson_instruction_build = Ponha em ordem.
lesson_prompt_choose = O número
lesson_prompt_build = A palavra
lesson_choose_one = Digite um número de 1 a { $count }, ou a palavra.
lesson_step_passed = Isso: { STRESS($word) }
lesson_step_missed = É { STRESS($word) }. Não faz mal: vamos ver de novo.
lesson_hint_when_met = A palavra está à vista. Olhe bem e siga em frente.
lesson_know_refused = Já estou perguntando esta palavra.
lesson_muted = { $is_muted ->
    [yes] Só vou ler as palavras em voz alta se você pedir.
   *[no] Vou voltar a ler as palavras em voz alta.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = Certo: { STRESS($word) }
lesson_correct_with_note = Certo: { STRESS($word) } ({ $note })
lesson_nearly = Quase: { $slip }.
lesson_another_word = Outra palavra: { $typed } também serve, mas pensei em uma diferente.
lesson_word_was = A palavra era { $word }.
lesson_you_typed = Você digitou { $typed }.
lesson_if_you_knew = Se você sabia, digite /right ou /typo.
    .page = Se você sabia, aperte Eu acertei ou Digitei mal.
lesson_copied = Isso mesmo. Ela ainda vai voltar.
lesson_copy_nearly = Falta pouco: { $slip }.
lesson_copy_wrong = Ainda não. Digite { $word }, ou /new para pular.
    .page = Ainda não. Digite { $word } ou aperte Pular.

lesson_row_typed = Digitou
lesson_row_answer = O certo
lesson_fault_wrong = Erro: { $space ->
    [typed] em vez do espaço, é "{ $answer }".
    [answer] em vez de "{ $typed }", é um espaço.
   *[neither] em vez de "{ $typed }", é "{ $answer }".
}
lesson_fault_wrong_first = Erro no começo: { $space ->
    [typed] em vez do espaço, é "{ $answer }".
    [answer] em vez de "{ $typed }", é um espaço.
   *[neither] em vez de "{ $typed }", é "{ $answer }".
}
lesson_fault_wrong_after = Erro depois de "{ $before }": { $space ->
    [typed] em vez do espaço, é "{ $answer }".
    [answer] em vez de "{ $typed }", é um espaço.
   *[neither] em vez de "{ $typed }", é "{ $answer }".
}
lesson_fault_missing_first = Faltou "{ $answer }" no começo.
lesson_fault_missing_after = { $space ->
    [answer] Faltou um espaço depois de "{ $before }".
   *[neither] Faltou "{ $answer }" depois de "{ $before }".
}
lesson_fault_extra_first = Sobrou "{ $typed }" no começo.
lesson_fault_extra_after = { $space ->
    [typed] Sobrou um espaço depois de "{ $before }".
   *[neither] Sobrou "{ $typed }" depois de "{ $before }".
}
lesson_fault_swapped = Ordem trocada: em vez de "{ $typed }", é "{ $answer }".

lesson_hint = Descubra letra por letra. Ela ainda vai voltar.
lesson_hint_in_test = No teste não há dicas.
lesson_hint_on_show = A palavra está à vista. Copie para seguir.
lesson_look = Daqui em diante, vou mostrar as palavras.
lesson_look_refused = /look só serve para palavras ditadas.
    .page = O botão Ver palavras só serve para palavras ditadas.
lesson_say_no_voice = Aqui não há voz para esta palavra.
lesson_say_refused = Isso entregaria a resposta.
lesson_overruled = Contou como acerto.
lesson_accepted = Contou como acerto. Daqui em diante, { $typed } também vale.
lesson_overrule_refused = Isso só serve logo depois de uma resposta que marquei como errada.
lesson_forgotten = { $word } saiu do seu plano de estudo.
lesson_typed_nothing = Você não digitou nada. Digite a palavra, ou /new para passar.
    .page = Você não digitou nada. Digite a palavra ou aperte Passar.
lesson_control_keys = Setas e teclas de função ou de controle não são letras.

lesson_gone_heading = A sua lista mudou
lesson_gone_word = "{ $word }"
lesson_gone = { $count ->
    [one] { $words } já não está na sua lista.
   *[other] { $words } já não estão na sua lista.
}
lesson_gone_and_more = { $words } e mais { $more ->
    [one] { $more } palavra
   *[other] { $more } palavras
} já não estão na sua lista.
lesson_gone_prompt = { $count ->
    [one] Posso esquecê-la? (s/n)
   *[other] Posso esquecê-las? (s/n)
}
    .page = { $count ->
        [one] Posso esquecê-la?
       *[other] Posso esquecê-las?
    }
lesson_gone_forgotten = Pronto, esqueci.
lesson_gone_kept = Guardei. Não pergunto mais.

lesson_score_none = Você não respondeu a nenhuma palavra.
lesson_score_all = Acertou { $right } de { $asked }. Muito bem!
lesson_score = { $nearly ->
    [0] Acertou { $right } de { $asked }.
   *[other] Acertou { $right } de { $asked }, e quase acertou mais { $nearly }.
}
lesson_test_nearly = Quase: { $word }.
lesson_test_slip = Você digitou { $typed }: { $slip }.
lesson_to_practise = Palavras para praticar:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = { $count ->
    [one] Fica { $count } palavra para a próxima vez.
   *[other] Ficam { $count } palavras para a próxima vez.
}
lesson_nothing_due = Nada para rever.
lesson_learnt = Você aprendeu { $count ->
    [one] { $count } palavra
   *[other] { $count } palavras
}: { $words }.
lesson_more_wait = { $count ->
    [one] Ainda há { $count } palavra para hoje.
   *[other] Ainda há { $count } palavras para hoje.
}
lesson_tomorrow = { $count ->
    [one] { $count } palavra volta amanhã.
   *[other] { $count } palavras voltam amanhã.
}
lesson_over = Fim da lição
lesson_another = Mais uma lição?
lesson_choose_a_list = Para começar, escolha uma lista ou um pacote, como first-words.
lesson_none_waiting = Nenhuma destas palavras está à espera de uma lição.
lesson_come_back_tomorrow = Volte amanhã, { $date }, para estudar { $count ->
    [one] { $count } palavra
   *[other] { $count } palavras
}.
lesson_come_back = Volte daqui a { $days } dias, em { $date }, para estudar { $count ->
    [one] { $count } palavra
   *[other] { $count } palavras
}.
