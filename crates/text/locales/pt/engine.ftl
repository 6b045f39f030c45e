engine_welcome = { $title }: boas-vindas!
engine_welcome_commands = Digite /help para ver os comandos ou /quit para sair.
engine_good_luck = Boa sorte, { $name }.
engine_name_prompt = Seu nome (Enter para { $name })
engine_name_taken = Outra pessoa já joga aqui como { $name }. Escolha outro nome.
engine_round_heading = Rodada { $number }
engine_play_again = Jogar de novo?
engine_finish = Aperte Enter para terminar
engine_thanks = Obrigado por jogar!
engine_thanks_by_name = Obrigado por jogar, { $name }!
engine_tally_player = { $played ->
    [0] Você não jogou nenhuma rodada.
    [one] Você venceu { $won } de { $played } rodada.
   *[other] Você venceu { $won } de { $played } rodadas.
}
engine_tally_computer = { $played ->
    [0] Não joguei nenhuma rodada.
    [one] Venci { $won } de { $played } rodada.
   *[other] Venci { $won } de { $played } rodadas.
}
engine_tally_named = { $played ->
    [0] { $name } não jogou nenhuma rodada.
    [one] { $name } venceu { $won } de { $played } rodada.
   *[other] { $name } venceu { $won } de { $played } rodadas.
}

engine_daily_heading = Rodada 1
    .page = Enigma de hoje
engine_daily_had = Você já jogou o enigma de hoje. Amanhã há outro.
engine_daily_saved = O seu enigma está salvo. Volte ainda hoje para terminar.
    .page = Volte ainda hoje para terminar o seu enigma.
engine_daily_resumed = Que bom que voltou! O enigma está como você deixou.
engine_daily_moved_elsewhere = Este enigma continuou em outra janela. Veja como ficou.

engine_help_heading = Como jogar
engine_help_hint = dá uma ajudinha.
engine_help_new = desiste desta rodada e começa outra.
engine_help_why = analisa a sua última rodada, palpite a palpite.
engine_help_help = mostra isto de novo.
engine_help_quit = sai do jogo, assim como Ctrl-D.
engine_coach_heading = Treinador

engine_why_needs_round = /why precisa de uma rodada terminada, com palpites seus.
engine_why_no_review = O treinador não tem análise dessa rodada.
engine_unknown_command = Aqui não existe /{ $name }. Digite /help para ver os comandos.
engine_missing_slash = Para usar o comando, digite /{ $name }, com a barra.
engine_needs_round = Esse comando só funciona durante uma rodada.
engine_yes_or_no = Digite s ou n, por favor.
engine_control_keys = Setas e teclas de função ou de controle não são palpites.
engine_line_too_long = Essa linha é longa demais para uma resposta.
engine_line_not_text = Isso não é texto UTF-8, então não consigo ler.
engine_wrong_secret = --secret inválido: '{ $text }'. { $cause }
    .page = “{ $text }” não pode ser o segredo. { $cause }

engine_yes_words = sim, s
engine_no_words = não, nao, n

engine_unnamed_player = Visitante
