hangman_about = Adivina la palabra y apréndela
hangman_welcome = ¡Hola!
hangman_invitation = ¿Quieres jugar?
hangman_list_summary = { $name } tiene { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
} y { $clues ->
    [one] { $clues } pista
   *[other] { $clues } pistas
}.
hangman_rules = Adivina la palabra, letra a letra. Tienes { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}.
hangman_rules_evil = Modo malvado: mi palabra va cambiando, pero nunca miento. Tienes { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}.
hangman_rules_reverse = Piensa una palabra o frase. Tengo { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
} para adivinarla.
hangman_rules_answers = Dime cuántas letras tiene: 5, o 3 4 si son dos palabras. Cuando pregunte por
    una letra, dime sus posiciones (por ejemplo, 2 5) o di que no.
hangman_rules_score = Cada fallo cuesta una vida. Si ganas, sumas 10 puntos por cada vida que te
    quede.
hangman_rules_help = Escribe /solve y la palabra entera si quieres arriesgar una vida. La ayuda te
    da la pista por la mitad de los puntos o, si no, una letra por una vida; /clue repite la pista.
    .page = Con «Resolver» arriesgas una vida y dices la palabra entera. La ayuda te da la pista por
        la mitad de los puntos o, si no, una letra por una vida.
hangman_review_heading = Repaso { $number } de { $total }
hangman_to_remember = Palabras para recordar:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = Rival
hangman_set_word = { $setter }, elige una palabra o frase. { $guesser }, ¡no mires!
hangman_secret_prompt = Palabra secreta
hangman_over_to_you = Te toca, { $guesser }.

hangman_unplayable = Con eso no se puede jugar, porque { $why }.
hangman_no_word = no hay ninguna palabra para jugar
    .page = No hay ninguna palabra para jugar.
hangman_no_pack = no hay colección para --lang { $language }; indica una lista con --words ARCHIVO
    .page = No hay ninguna colección en ese idioma ({ $language }). Elige una lista propia.
hangman_opponent_needs_match = --opponent necesita --two-player
    .page = Solo hay rival en las partidas para dos.

hangman_review = Repaso
hangman_review_about = las palabras que fallaste, cuando toca
hangman_two_players = Para dos
hangman_two_players_about = la palabra se elige por turnos
hangman_default = Normal
hangman_no_pack_about = Palabras de todo tipo
hangman_difficulty = Dificultad
hangman_any = Cualquiera
hangman_easy = Fácil
hangman_easy_about = para peques y principiantes
hangman_medium = Media
hangman_hard = Difícil
hangman_hard_about = para quien lee mucho
hangman_clues = Pistas
hangman_clues_default_about = a la vista en listas propias y colecciones de idiomas
hangman_clues_always = Siempre
hangman_clues_always_about = gratis
hangman_clues_hint = Si las pides
hangman_clues_hint_about = por la mitad de los puntos
hangman_clues_never = Nunca
hangman_accents = Acentos
hangman_relaxed = Flexibles
hangman_relaxed_about = la e también descubre la é
hangman_strict = Estrictos
hangman_strict_about = los acentos cuentan
hangman_picture = Dibujo
hangman_gallows = Horca
hangman_balloons = Globos
hangman_balloons_about = para clases de peques
hangman_lives = Vidas
hangman_lives_question = ¿Cuántas vidas?

hangman_learn_offer = Escribe /learn para estudiar esta palabra.
    .page = Pulsa «Aprenderla» para estudiar esta palabra.
hangman_learn_taken = { $word } ya está en «Estudiar».
hangman_opponent = Rival

hangman_group_everyday = El día a día
hangman_group_world = El mundo
hangman_group_school = Materias escolares
hangman_group_english = Inglés
hangman_group_languages = Otros idiomas
