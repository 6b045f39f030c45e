hangman_about = Adivinhe a palavra e aprenda
hangman_welcome = Boas-vindas
hangman_invitation = Quer jogar?
hangman_list_summary = { $name } tem { $entries ->
    [one] { $entries } item
   *[other] { $entries } itens
} e { $clues ->
    [0] nenhuma pista
    [one] { $clues } pista
   *[other] { $clues } pistas
}.
hangman_rules = Descubra a palavra, uma letra de cada vez. Você tem { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}.
hangman_rules_evil = Modo Malvado: a minha palavra vai mudando, mas eu nunca minto. Você tem
    { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}.
hangman_rules_reverse = Pense em uma palavra ou frase. Tenho { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
} para descobrir qual é.
hangman_rules_answers = Diga quantas letras tem: 5, ou 3 4 para duas palavras. Quando eu perguntar
    por uma letra, dê as posições, como 2 5, ou diga não.
hangman_rules_score = Cada erro custa uma vida, e a vitória vale 10 pontos por vida que sobrar.
hangman_rules_help = Digite /solve e a palavra inteira para arriscar uma vida nela. A dica mostra a
    pista, por metade dos pontos, ou então uma letra, por uma vida; /clue repete a pista.
    .page = Resolver arrisca uma vida na palavra inteira. A dica mostra a pista, por metade dos
        pontos, ou então uma letra, por uma vida.
hangman_review_heading = Revisão { $number } de { $total }
hangman_to_remember = Palavras para lembrar:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = Jogador 2
hangman_set_word = { $setter }, escolha uma palavra ou frase. { $guesser }, não olhe!
hangman_secret_prompt = Palavra secreta
hangman_over_to_you = É a sua vez, { $guesser }.

hangman_unplayable = Não dá para jogar com isso, pois { $why }.
hangman_no_word = não há palavra para jogar
    .page = Não há palavra para jogar.
hangman_no_pack = não há pacote para --lang { $language }; indique uma lista com --words ARQUIVO
    .page = Não há pacote nesse idioma ({ $language }). Escolha uma lista sua.
hangman_opponent_needs_match = --opponent precisa de --two-player
    .page = Só o jogo para dois tem adversário.

hangman_review = Revisão
hangman_review_about = as palavras que errou, na hora de rever
hangman_two_players = Dois jogadores
hangman_two_players_about = cada um escolhe a palavra na sua vez
hangman_default = Padrão
hangman_no_pack_about = Palavras de todos os tipos
hangman_difficulty = Dificuldade
hangman_any = Qualquer
hangman_easy = Fácil
hangman_easy_about = para crianças pequenas e iniciantes
hangman_medium = Média
hangman_hard = Difícil
hangman_hard_about = para quem lê muito
hangman_clues = Pistas
hangman_clues_default_about = em listas suas e pacotes de idioma
hangman_clues_always = Sempre
hangman_clues_always_about = de graça
hangman_clues_hint = Se eu pedir
hangman_clues_hint_about = por metade dos pontos
hangman_clues_never = Nunca
hangman_accents = Acentos
hangman_relaxed = Opcionais
hangman_relaxed_about = "e" também revela "é"
hangman_strict = Obrigatórios
hangman_strict_about = os acentos contam
hangman_picture = Desenho
hangman_gallows = Forca
hangman_balloons = Balões
hangman_balloons_about = para os mais novos
hangman_lives = Vidas
hangman_lives_question = Quantas vidas?

hangman_learn_offer = Digite /learn para estudar esta palavra.
    .page = Aperte Aprender para estudar esta palavra.
hangman_learn_taken = { $word } agora está em Estudo.
hangman_opponent = Segundo jogador

hangman_group_everyday = Dia a dia
hangman_group_world = O mundo
hangman_group_school = Matérias da escola
hangman_group_english = Inglês
hangman_group_languages = Outros idiomas
