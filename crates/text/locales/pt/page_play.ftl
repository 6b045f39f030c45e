page_play_hint = Dica
page_play_solve = Resolver
page_play_undo = Desfazer
page_play_coach = Treinador
page_play_new = Nova
page_play_give_up = Desistir
page_play_give_up_question = Desistir do enigma de hoje?
page_play_give_up_detail = Você verá a resposta, e conta como derrota.
page_play_forfeit_question = Desistir desta palavra?
page_play_forfeit_detail = Você não ganha pontos por ela e passa a vez.
page_play_learn = Aprender
page_play_quit = Sair

page_play_whole_word = A palavra inteira
page_play_type_letter = Digite uma letra
page_play_or_type = Ou digite
page_play_guess = Tentar
page_play_ok = OK
page_play_yes = Sim
page_play_no = Não
page_play_pause = Pausar
page_play_go_on = Seguir
page_play_continue = Continuar

page_play_again = Jogar de novo
page_play_share = Enviar

page_play_help_command = { $button } { $effect }
page_play_skill = Habilidade: { $skill } de 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Cada palpite
page_play_review_move = Jogada
page_play_review_left = Opções
page_play_review_chance = Chance

page_play_keys = Teclas
page_play_key = { $state ->
    [hit] { $key }, está na palavra
    [miss] { $key }, não está na palavra
    [tried] { $key }, já foi
    [ruled-out] { $key }, fora do jogo
    [doubted] { $key }, possível se houve mentira
    [secret] { $key }, o segredo
   *[other] { $key }
}

page_play_new_word = Nova palavra
page_play_tap_places = Toque em cada lugar onde ela aparece.
page_play_position = Posição { $position }
page_play_points = Pontos: { $points }
page_play_lives = Vidas: { $left } de { $lives }

page_play_guesses = Palpites
page_play_number_pad = Teclado numérico
page_play_erase = Apagar
page_play_tries_left = { $count ->
    [0] Sem tentativas
    [one] Resta { $count } tentativa
   *[other] Restam { $count } tentativas
}
page_play_new_secret = { $kind ->
    [letter] Nova letra
   *[number] Novo número
}
page_play_last_found = { $kind ->
    [letter] Última letra: descoberta
   *[number] Último número: descoberto
}
page_play_last_secret = { $kind ->
    [letter] Última letra: { $secret }
   *[number] Último número: { $secret }
}
page_play_last_none = { $kind ->
    [letter] Última letra: nenhuma
   *[number] Último número: nenhum
}
page_play_guess_answer = { $guess }: { $answer ->
    [right] certo
    [low] muito baixo
    [high] muito alto
   *[wrong] errado
}
page_play_guess_lie = { $guess }: { $answer ->
    [right] certo
    [low] muito baixo
    [high] muito alto
   *[wrong] errado
}, uma mentira
page_play_lie = mentira
