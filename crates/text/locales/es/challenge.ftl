challenge_greeting = ¡Prueba mi ronda de «{ $title }»!
challenge_me = Yo
challenge_how_to_play = Se juega con --challenge, o en la página, en «Desafía a alguien».
challenge_needs_round = /challenge necesita una ronda terminada, con un secreto fijo, en la que te
    tocara adivinar.
challenge_wrong_page = --page necesita una dirección web, como https://example.org/guesswork/
challenge_again_on_leaving = Al salir, lo verás de nuevo sin cortes.
challenge_help = le pasa tu última ronda a otra persona.

challenge_friend = Tu rival
challenge_you = Tú
challenge_opening = { $name } te envía esta ronda.
challenge_set_by = { $name } preparó esta ronda.
challenge_won = { $hint ->
    [yes] { $count ->
        [one] { $name }: acierto en { $count } intento, con ayuda.
       *[other] { $name }: acierto en { $count } intentos, con ayuda.
    }
   *[no] { $count ->
        [one] { $name }: acierto en { $count } intento.
       *[other] { $name }: acierto en { $count } intentos.
    }
}
challenge_won_points = { $name }: acierto, con { $points } puntos.
challenge_lost = { $name }: sin acertar.
challenge_you_win = ¡Ganas el desafío!
challenge_draw = Hay empate.
challenge_they_win = { $name } gana el desafío.
challenge_send_back = ¿Le envías tú otro?

challenge_no_code = Ahí no hay ningún desafío. Los desafíos empiezan por GWC1-.
challenge_cut_short = Este desafío está incompleto. Pide otra vez el enlace entero.
challenge_altered = Este desafío está dañado: una parte falta o cambió. Pide otra vez el enlace.
challenge_later_version = Este desafío es de una versión más reciente de Guesswork. Ábrelo con ella.
challenge_other_game = Este desafío es de { $game }: juégalo con { $game } --challenge.
    .page = Este desafío es de { $game }.

challenge_title = Desafía a alguien
challenge_about = Envía tu propia palabra
challenge_button = Desafiar
challenge_word = Tu palabra o frase
challenge_clue = Una pista, si quieres
challenge_language = Su idioma, si es otro
challenge_send = Enviar
challenge_any_round = Tras una ronda de cualquier juego, «Desafiar» la envía con tu resultado.
challenge_received = ¿Te enviaron un código?
challenge_paste = Pégalo aquí
challenge_play_more = Jugar a «{ $title }»
