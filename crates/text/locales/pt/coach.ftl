coach_percent = { $percent }%
coach_about_percent = cerca de { $percent }%
coach_over_99 = mais de 99%
coach_under_1 = menos de 1%
coach_chance_with_cases = { $chance } ({ $wins } de { $of })

coach_title = Análise do treinador:
coach_hit_in_one = Acertou de primeira, entre { $count } { $noun ->
    [letter] letras
    [word] palavras
   *[number] números
}: que sorte!
coach_turning_point = A jogada { $number } ({ $guess ->
    [hint] pedir dica
    [giving_up] desistir
   *[other] { $guess }
}) foi a que mais pesou: { $slight ->
    [yes] baixou um pouco a sua chance
   *[no] baixou a sua chance de { $before } para { $after }
}. Com { $best ->
    [between] qualquer palpite de { $best } até { $last }
    [letter] qualquer letra ainda não tentada
    [number] qualquer número ainda não tentado
   *[other] { $best }
}, ela não cairia.
coach_unlucky = Foi azar: nenhuma jogada baixou a sua chance.
coach_perfect = Jogo perfeito: todas as jogadas foram ideais.
coach_well_played = Jogou bem: nenhuma jogada baixou a sua chance.
coach_well_played_by = Jogou bem: nenhuma jogada baixou a sua chance, e com { $guesses } você
    eliminou o máximo de opções.
coach_well_played_often = Jogou bem: nenhuma jogada baixou a sua chance, e { $count } delas
    eliminaram o máximo de opções.
coach_also_fitted = Antes de { $guess ->
    [hint] pedir dica
    [giving_up] desistir
   *[other] { $guess }
}, { $count ->
    [one] também servia: { $words }.
   *[other] também serviam: { $words }.
}
coach_skill_label = Habilidade:
coach_skill = { STRESS($label) } { $skill } de 100.
coach_luck_label = Sorte:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = boa. Você acertou quando ainda havia { $count } { $noun ->
    [letter] letras
    [word] palavras
   *[number] números
} possíveis.
coach_luck_good = boa. Você venceu com uma chance de { $chance }.
coach_luck_not_needed = nem precisou.
coach_luck_no_help = já não adiantava depois de { $guess ->
    [hint] pedir dica
    [giving_up] desistir
   *[other] { $guess }
}.
coach_luck_none = não veio. A sua última jogada tinha uma chance de { $chance }.

coach_verdict = { $with_count ->
    [yes] Restando { $noun ->
        [letter] { $count ->
            [one] { $count } letra
           *[other] { $count } letras
        }
        [word] { $count ->
            [one] { $count } palavra
           *[other] { $count } palavras
        }
       *[number] { $count ->
            [one] { $count } número
           *[other] { $count } números
        }
    },{ " " }
   *[no] { "" }
}{ $guess ->
    [hint] pedir dica
    [giving_up] desistir
   *[other] { $guess }
} { $change ->
    [drops] baixa a sua chance de { $before } para { $after }. Com { $best ->
        [between] qualquer palpite de { $best } até { $last }
        [letter] qualquer letra ainda não tentada
        [number] qualquer número ainda não tentado
       *[other] { $best }
    }, ela não cairia.
    [lifts] aumenta a sua chance de { $before } para { $after } e supera { $best }.
   *[keeps] mantém a sua chance em { $after }.
}
coach_narrows_most = É o que mais elimina opções!
coach_best_guess = Um palpite ideal!
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
    [word] { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
   *[number] { $count ->
        [one] { $count } número
       *[other] { $count } números
    }
}
coach_count_left = { $noun ->
    [letter] { $count ->
        [one] resta { $count } letra
       *[other] restam { $count } letras
    }
    [word] { $count ->
        [one] resta { $count } palavra
       *[other] restam { $count } palavras
    }
   *[number] { $count ->
        [one] resta { $count } número
       *[other] restam { $count } números
    }
}

coach_column_guess = Palpite
coach_column_left = Restavam
coach_column_chance = Chance
coach_column_verdict = Avaliação
coach_move = { $name ->
    [hint] pedir dica
    [giving_up] desistir
    [between] qualquer um de { $name } até { $last }
    [letter] qualquer letra nova
    [number] qualquer número novo
   *[other] { $name }
}
coach_whole_word = "{ $word }"
coach_remark_better = melhor: { $best }
coach_remark_narrows_most = ★ elimina mais
coach_remark_best = ★ ideal
coach_remark_sound = bom

coach_halving = O truque é dividir ao meio: tente o meio do que resta. Qualquer que seja a
    resposta, metade vai embora, e 1000 opções viram uma só em 10 palpites.
coach_no_hints = Sabendo apenas se acertou ou errou, qualquer palpite novo vale o mesmo. Com as
    dicas ligadas, você poderia tentar o meio e eliminar metade de cada vez.
coach_leaning = O truque é sair do meio: puxe o palpite para o lado com mais dúvidas, e mais ainda
    quando restarem poucas tentativas. Assim você testa as respostas antigas enquanto ganha novas.
coach_estimates = No começo, as chances abaixo de 100% são estimativas, feitas com a minha
    estratégia.
coach_evil = Estas chances valem para um segredo que fica parado. O meu foge, então só se vence com
    100%.
coach_shared_letters = Pense em palavras que servem e tente uma letra que apareça em muitas delas.
coach_basis_known = Estas chances são a taxa de vitórias do computador com { $sample ->
    [yes] uma amostra das palavras conhecidas
   *[no] as palavras conhecidas
} que cabem no quadro, incluindo a sua.
coach_basis_category = Estas chances são a taxa de vitórias do computador com { $sample ->
    [yes] uma amostra das palavras
   *[no] as palavras
} da categoria { $category } que cabem no quadro, incluindo a sua.
coach_clue_told = Quando você parou de errar, considerei que a pista tinha revelado a palavra.
coach_clue_ignored = Elas não levam a pista em conta.

coach_secret = O segredo: { $secret }.
coach_lie_was = A mentira foi a resposta { $number }.
coach_no_lie = Todas as respostas eram verdadeiras.
coach_column_answer = Resposta
coach_answer = { $answer ->
    [right] certo
    [low] muito baixo
    [high] muito alto
   *[wrong] errado
}
coach_answer_lie = { $answer }: mentira
coach_told = { $lie ->
    [yes] Eu disse "{ $answer }", e essa foi a mentira.
   *[no] Eu disse "{ $answer }".
}
