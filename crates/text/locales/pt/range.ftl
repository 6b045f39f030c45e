range_rule_reverse = { $noun ->
    [letter] Pense em uma letra do intervalo mostrado, e eu descubro qual é.
   *[number] Pense em um número do intervalo mostrado, e eu descubro qual é.
}
range_rule_reverse_liar = Você pode mentir uma vez sobre a direção, mas nunca sobre um palpite
    certo.
range_rule_reverse_answers = { $noun ->
    [letter] A cada palpite, diga se acertei ou se a sua letra vem antes ou depois. Basta a
        inicial.
   *[number] Responda a cada palpite meu. Basta s para sim, - para menor e + para maior.
}
    .page = { $noun ->
        [letter] A cada palpite, diga se acertei ou se a sua letra vem antes ou depois.
       *[number] Responda a cada palpite meu.
    }
range_rule_undo = Digite /undo para desfazer uma resposta.
    .page = Aperte Desfazer para voltar atrás em uma resposta.
range_rule_liar = Uma das minhas respostas pode ser mentira e apontar para o lado errado. O palpite
    certo sempre vence, e { $noun ->
    [letter] uma letra sai do jogo quando há duas respostas contra ela.
   *[number] um número sai do jogo quando há duas respostas contra ele.
}
range_rule_liar_repeat = Você pode repetir um palpite para testar a resposta.
range_rule_evil = Modo Malvado: { $noun ->
    [letter] a minha letra
   *[number] o meu número
} vai mudando, mas eu { $liar ->
    [yes] minto no máximo uma vez
   *[no] nunca minto
}. Não deixe escapar!

range_typed_nothing = Você não digitou nada.
range_not_a_number = Isso não é um número.
range_not_whole = Isso não é um número inteiro.
range_out_of_range = Isso está fora do intervalo.
range_pick_number = Escolha um número de 1 a { $top }.
range_several_letters = Isso é mais de uma letra.
range_not_a_letter = Isso não está no meu alfabeto.
range_pick_letter = Escolha uma letra de a até z.
range_already_tried = Você já tentou { $guess }. Dê outro palpite.

range_guess_prompt = Palpite { $number }
range_number_verdict = { $answer ->
    [low] Muito baixo!
    [high] Muito alto!
   *[wrong] Não é o meu número.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } O meu é maior que { $guess }.
    [high] { STRESS($verdict) } O meu é menor que { $guess }.
    [wrong] { STRESS($verdict) } O { $guess } está fora.
   *[right] Sim, { $guess }!
}
range_letter_verdict = { $answer ->
    [low] Ela vem antes da minha letra.
   *[high] Ela vem depois da minha letra.
}
range_letter_reply = { $answer ->
    [low] Você escolheu a letra { $guess }. { STRESS($verdict) }
    [high] Você escolheu a letra { $guess }. { STRESS($verdict) }
   *[other] Você escolheu a letra { $guess }.
}
range_ruled_out_before = Atenção: essa opção já estava fora.
range_won = Parabéns! Você acertou em { $count ->
    [one] { $count } palpite
   *[other] { $count } palpites
}.
range_lost = Acabaram as tentativas. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] A letra era { $secret }.
   *[number] O número era { $secret }.
}
range_hint = Tente { $guess }: { $why ->
    [last] não resta mais nada.
    [any] vale tanto quanto qualquer outro palpite.
    [middle] é o meio do que resta.
    [safe] a vitória continua garantida, com ou sem mentira.
   *[unsure] a vitória já não é certa, mas é o que eu jogaria.
} Esta rodada já não vale recorde.

range_no_lie = Desta vez não houve mentira.
range_my_lie = A mentira foi a resposta { $number }: { $answer ->
    [high] { $noun ->
        [letter] a minha letra não vem antes de { $guess }.
       *[number] o meu número não é menor que { $guess }.
    }
   *[low] { $noun ->
        [letter] a minha letra não vem depois de { $guess }.
       *[number] o meu número não é maior que { $guess }.
    }
}
range_your_lie = A mentira foi a resposta { $number }: { $answer ->
    [high] { $noun ->
        [letter] a sua letra não vem antes de { $guess }.
       *[number] o seu número não é menor que { $guess }.
    }
   *[low] { $noun ->
        [letter] a sua letra não vem depois de { $guess }.
       *[number] o seu número não é maior que { $guess }.
    }
}

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] antes, a, vem antes, anterior, menor, earlier, <, -
       *[number] menor, menos, abaixo, mais baixo, muito alto, lower, <, -
    }
    [low] { $noun ->
        [letter] depois, d, vem depois, posterior, maior, later, >, +
       *[number] maior, mais, acima, mais alto, muito baixo, higher, >, +
    }
    [wrong] não, nao, n, errado, errou, no
   *[right] sim, s, certo, acertou, yes, y, =
}
range_is_it = É { $guess }? ({ $answers })
    .page = É { $guess }?
range_unknown_answer = Responda com uma destas opções: { $answers }.
range_i_guessed = Tentei { $guess }: { $noun ->
    [letter] a sua letra { $answer ->
        [high] vem antes de { $guess }
        [low] vem depois de { $guess }
        [wrong] não é { $guess }
       *[right] é { $guess }
    }.
   *[number] o seu número { $answer ->
        [high] é menor que { $guess }
        [low] é maior que { $guess }
        [wrong] não é { $guess }
       *[right] é { $guess }
    }.
}
range_i_guessed_doubting = Tentei { $guess }: você diz que { $answer ->
    [high] { $noun ->
        [letter] a sua letra vem antes de { $guess }.
       *[number] o seu número é menor que { $guess }.
    }
   *[low] { $noun ->
        [letter] a sua letra vem depois de { $guess }.
       *[number] o seu número é maior que { $guess }.
    }
}
range_i_won = Acertei em { $count ->
    [one] { $count } palpite
   *[other] { $count } palpites
}!
range_i_lost = Acabaram as minhas tentativas. Você me venceu!
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] "antes de { $guess }"
       *[number] "menor que { $guess }"
    }
    [low] { $noun ->
        [letter] "depois de { $guess }"
       *[number] "maior que { $guess }"
    }
    [wrong] "não é { $guess }"
   *[right] "{ $guess }"
}
range_clash_with_answer = { $quoted } não pode ser verdade, pois você disse { $answer ->
    [high] { $noun ->
        [letter] que vem antes de { $guess }.
       *[number] que é menor que { $guess }.
    }
    [low] { $noun ->
        [letter] que vem depois de { $guess }.
       *[number] que é maior que { $guess }.
    }
   *[wrong] não a todas as outras opções.
}
range_clash_with_range = { $quoted } não pode ser verdade, pois o intervalo vai de { $first } até
    { $last }.
range_second_lie = Isso não pode ser, nem com uma mentira: { $noun ->
    [letter] nenhuma letra
   *[number] nenhum número
} de { $first } até { $last } combina com { $quoted }.
range_answer_again = Responda de novo ou use /undo.
    .page = Responda de novo ou aperte Desfazer.
range_taken_back = Desfeito: { $quoted }.
range_nothing_to_undo = Não há resposta para desfazer.
range_no_hints_in_reverse = Aqui não há dicas: quem sabe é você!
range_start_afresh = Tudo bem, vamos recomeçar.

range_span = { $first } até { $last }
range_only = só { $value }
range_count = { $noun ->
    [letter] { $count ->
        [one] ({ $count } letra)
       *[other] ({ $count } letras)
    }
   *[number] { $count ->
        [one] ({ $count } número)
       *[other] ({ $count } números)
    }
}
range_possible = Ainda pode ser: { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, exceto { $tried }
   *[none] { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, exceto { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Ainda pode ser: { STRESS($trusted) }, se foi tudo verdade;
    { STRESS($doubted) }, se houve mentira
range_possible_after_lie = Ainda pode ser: { STRESS($doubted) }, pois a mentira já foi dita
range_plain_state = { $possible }. { $count ->
    [one] Resta { $count } tentativa.
   *[other] Restam { $count } tentativas.
}

range_tries_left = { $count ->
    [0] Sem tentativas
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
range_key_lie_told = A mentira já foi: o resto é verdade.
range_key_possible = Pode ser: { STRESS($values) }
range_key_trusted = Sem mentira: { STRESS($values) }
range_key_doubted = Com mentira: { STRESS($values) }
range_zoomed_in = ampliado
range_lie_mark = mentira!
range_last_round = { $narrow ->
    [yes] Última:
   *[no] Última rodada:
}
range_last_secret = Era { $secret }

range_share_level = Nível { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
   *[number] { $count ->
        [one] { $count } número
       *[other] { $count } números
    }
}
range_share_won = { $puzzle }: vitória em { $guesses } de { $tries } tentativas{ $extra ->
    [hint] , com dica
    [skill] , habilidade { $skill }
   *[none] { "" }
}
range_share_lost = { $puzzle }: sem acerto em { $tries } tentativas{ $extra ->
    [hint] , com dica
    [skill] , habilidade { $skill }
   *[none] { "" }
}
range_share_given_up = { $puzzle }: desisti
range_share_unfinished = { $puzzle }: não terminei
