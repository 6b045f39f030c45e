challenge_greeting = Jogue a minha rodada de { $title }!
challenge_me = Eu
challenge_how_to_play = Quem receber joga com --challenge ou na página, em Desafiar alguém.
challenge_needs_round = /challenge precisa de uma rodada terminada, com segredo fixo e palpites
    seus.
challenge_wrong_page = --page precisa de um endereço da web, como https://example.org/guesswork/
challenge_again_on_leaving = Quando você sair, ele aparece de novo, inteiro.
challenge_help = envia a sua última rodada para alguém.

challenge_friend = Alguém
challenge_you = Você
challenge_opening = { $name } enviou esta rodada para você.
challenge_set_by = { $name } criou este desafio.
challenge_won = { $name }: acerto em { $count ->
    [one] { $count } palpite
   *[other] { $count } palpites
}{ $hint ->
    [yes] , com dica
   *[no] { "" }
}.
challenge_won_points = { $name }: acerto, com { $points } pontos.
challenge_lost = { $name }: sem acerto.
challenge_you_win = Você venceu o desafio!
challenge_draw = Deu empate.
challenge_they_win = { $name } venceu o desafio.
challenge_send_back = Quer desafiar de volta?

challenge_no_code = Não há nenhum desafio aí. Os desafios começam com GWC1-.
challenge_cut_short = Este desafio está incompleto. Peça de novo o link inteiro.
challenge_altered = Este desafio está danificado: uma parte falta ou mudou. Peça o link de novo.
challenge_later_version = Este desafio é de uma versão mais nova do Guesswork. Abra-o nessa versão.
challenge_other_game = Este desafio é do jogo { $game }: abra com { $game } --challenge.
    .page = Este desafio é do jogo { $game }.

challenge_title = Desafiar alguém
challenge_about = Envie uma palavra sua
challenge_button = Desafiar
challenge_word = Sua palavra ou frase
challenge_clue = Uma pista, se quiser
challenge_language = O idioma, se for outro
challenge_send = Enviar
challenge_any_round = Depois de uma rodada de qualquer jogo, Desafiar envia essa rodada com o seu
    resultado.
challenge_received = Recebeu um código?
challenge_paste = Cole aqui
challenge_play_more = Jogar { $title }
