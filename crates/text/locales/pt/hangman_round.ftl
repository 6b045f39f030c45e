hangman_round_category = Categoria: { $category }
hangman_round_letters = Letras: { $count }
hangman_round_clue = Pista: { $clue }
hangman_round_note = Nota: { $note }
hangman_round_word = Palavra: { $blanks }
hangman_round_lives = Vidas: { $count }
hangman_round_tried = Já tentadas: { $letters }
hangman_round_points = Pontos: { $count }
hangman_round_found = Acertos { STRESS($letters) }
hangman_round_missed = Erros { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = Difícil? Aperte ? para ver a pista.

hangman_round_letter_prompt = Sua letra
hangman_round_solve_argument = PALAVRA
hangman_round_hit = { $count ->
    [one] Sim, { $letter } está na posição { $positions }.
   *[other] Sim, { $letter } está nas posições { $positions }.
}
hangman_round_miss = A palavra não tem { $letter }.
hangman_round_wrong_word = Não, não é "{ $word }".
hangman_round_clue_bought = Uma pista, por metade dos pontos da rodada.
hangman_round_letter_bought = { $count ->
    [one] Por uma vida: { $letter } está na posição { $positions }.
   *[other] Por uma vida: { $letter } está nas posições { $positions }.
}
hangman_round_won = Parabéns! É { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points } pontos
hangman_round_lost = Fim de jogo. A palavra era { $word }.
hangman_round_word_was = A palavra era { $word }.

hangman_round_typed_nothing = Você não digitou nada.
hangman_round_not_a_letter = Isso não é uma letra.
hangman_round_more_than_a_letter = Isso é mais de uma letra.
hangman_round_wrong_length = Isso tem { $typed ->
    [0] { $typed } letras
    [one] { $typed } letra
   *[other] { $typed } letras
}, e a palavra tem { $blanks }.
hangman_round_try_a_letter = Tente uma letra ou /solve PALAVRA.
    .page = Tente uma letra ou aperte Resolver.
hangman_round_letter_again = Você já tentou { $letter }. Escolha outra.
hangman_round_word_again = Você já tentou "{ $word }".
hangman_round_other_script = A palavra não usa o alfabeto de { $letter }. Confira o seu teclado.
hangman_round_solve_needs_word = Digite a palavra inteira depois do comando, como em /solve cat.
    .page = Digite a palavra inteira para resolver.
hangman_round_no_clue = Não há pista à vista. Tente /hint.
    .page = Não há pista à vista. Aperte Dica.
hangman_round_last_life = Uma dica custaria a sua última vida. Você consegue!
hangman_round_last_letter = Só falta uma letra, e essa é com você.

hangman_round_miss_words = não, nao, n, nenhuma, nenhum, no, none, 0, -
hangman_round_length_prompt = Quantas letras?
hangman_round_length_advice = Digite quantas letras tem, como 5; ou 3 4 para duas palavras.
hangman_round_length_refused = Dê um número até { $most }, ou um para cada palavra, como 3 4.
hangman_round_length_taken = Conte as posições a partir de 1, só as letras.
hangman_round_positions_prompt = Tem { $letter }? (posições, ou não)
    .page = Tem { $letter }?
hangman_round_positions_advice = Responda com as posições, como 2 5; ou diga não.
hangman_round_positions_refused = Dê as posições de { $letter }, de 1 a { $last }; ou diga não.
hangman_round_position_taken = A posição { $position } não pode ser { $letter }, pois você disse
    que é { $other }.
hangman_round_i_guessed = { $count ->
    [0] Tentei { $letter }: errei.
    [one] Tentei { $letter }: está na posição { $positions }.
   *[other] Tentei { $letter }: está nas posições { $positions }.
}
hangman_round_by_spelling = Nenhuma palavra que conheço serve, então vou pela ortografia.
hangman_round_i_won = Descobri: { $word }!
hangman_round_i_lost = Você me venceu!
hangman_round_word_prompt = Qual era a sua palavra?
hangman_round_word_length_clash = Isso tem { $length ->
    [0] { $length } letras
    [one] { $length } letra
   *[other] { $length } letras
}, mas você disse { $said }. Enter guarda o seu segredo.
hangman_round_word_clash = Não pode ser, pois você disse que { $count ->
    [0] não tem { $letter }.
    [one] { $letter } está na posição { $positions }.
   *[other] { $letter } está nas posições { $positions }.
}
hangman_round_word_kept = Então fica em segredo. Jogou bem!
hangman_round_word_fits = Todas as respostas conferem. Jogou bem!
hangman_round_answer_taken_back = Desfeito: a sua resposta sobre { $letter }.
hangman_round_length_taken_back = Desfeito: o número de letras.

hangman_round_share_won = Vitória com { $left } de { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}{ $hints ->
    [0] { "" }
    [one] , usando { $hints } dica
   *[other] , usando { $hints } dicas
}
hangman_round_share_lost = Derrota após { $turns ->
    [one] { $turns } jogada
   *[other] { $turns } jogadas
}{ $hints ->
    [0] { "" }
    [one] , com { $hints } dica
   *[other] , com { $hints } dicas
}
hangman_round_share_given_up = Desisti
hangman_round_share_unfinished = Não terminei

hangman_round_score = Placar: { $first_points } para { $first }, { $second_points } para
    { $second }.
hangman_round_turn_to_come = { STRESS($score) } Falta a vez de { $name }.
hangman_round_match_drawn = Após { $turns ->
    [one] { $turns } rodada
   *[other] { $turns } rodadas
} para cada lado, deu empate: { $points } a { $points }.
hangman_round_match_won = Após { $turns ->
    [one] { $turns } rodada
   *[other] { $turns } rodadas
} para cada lado, { $name } vence a partida por { $most } a { $fewest }!
