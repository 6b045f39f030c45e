letter_about = Ache a minha letra em 5 tentativas
letter_rules = Pensei em uma letra de a até z. Você tem { $tries } palpites.
letter_rules_hints = A cada erro, eu digo se o palpite vem antes ou depois da minha letra.

number_about = Tente a sorte de 1 a 10
number_rules = Pensei em um número de 1 a { $top }. Você tem { $tries ->
    [one] { $tries } palpite
   *[other] { $tries } palpites
}.
number_rules_hints = { $hints ->
    [yes] A cada erro, eu digo para que lado ir.
   *[no] Eu só digo se está certo ou errado.
}
number_rules_daily = Hoje o número é o mesmo para todos.
number_rules_series = Vem um número atrás do outro, até você sair.
number_new = Pensei em outro número.
number_think_again = Pense em outro número.
number_no_guesses = Nenhum palpite dado.
number_score = Palpites certos: { $right } de { $guesses } ({ $percent },{ $tenth }%).
number_hints = Dicas
number_hints_off = Desligadas
number_hints_off_about = só certo ou errado
number_hints_on = Ligadas
number_hints_on_about = muito baixo ou muito alto
number_max = Maior número
number_max_question = Até que número?
number_tries = Tentativas
number_tries_question = Quantas tentativas?

level_about = Suba de 100 até meio milhão
level_rules = Descubra o meu número antes que as tentativas acabem e suba de nível.
level_rules_climb = Eu digo para que lado ir. Cada nível é maior; vença o décimo para dominar o
    jogo.
level_heading = Nível { $level }: 1-{ $top }, { $tries } tentativas
level_liar_heading = O Mentiroso: 1-{ $top }, { $tries } tentativas
level_tip = Um conselho: tente o meio.
level_welcome_back = Que bom que voltou! Digite /continue para seguir do nível { $level }.
    .page = Que bom que voltou! Aperte Continuar para seguir do nível { $level }.
level_under_way = Esta rodada já começou. Para avançar, inicie com --level { $level }.
    .page = Esta rodada já começou. Para avançar, escolha o nível { $level } em Mais formas de
        jogar.
level_again = Tentar este nível de novo?
level_next = Ir para o próximo nível?
level_mastery = Você dominou o jogo! Achou um número entre meio milhão.
level_last = Esse foi o último nível: não cabe nenhum maior em 64 bits!
level_reached = Nível alcançado: { $level }
level_found = { $count ->
    [0] Números descobertos: nenhum
   *[other] Números descobertos: { $numbers }
}
level_label = Nível
level_question = Começar em que nível?

letter_title = Letra Misteriosa
number_title = Número Misterioso
level_title = Nível a Nível
hangman_title = Forca
