pack_title = { $name ->
    [french-500] Francês 500
    [german-500] Alemão 500
    [spanish-500] Espanhol 500
    [spelling] Ortografia
    [advanced] Palavras avançadas
    [animals] Animais
    [arts] Artes
    [body] Corpo e emoções
    [cities] Cidades
    [computing] Informática
    [countries] Países
    [food] Comida
    [french] Francês
    [geography] Geografia
    [german] Alemão
    [history] História e mitos
    [home] Casa e escola
    [idioms] Expressões
    [jobs] Profissões
    [maths] Matemática
    [music] Música
    [nature] Natureza
    [phrases] Frases
    [science] Ciências
    [space] Espaço
    [spanish] Espanhol
    [sports] Esportes e jogos
    [travel] Viagens
   *[other] { $name }
}
pack_about = { $name ->
    [french-500] 500 palavras do dia a dia, por tema
    [german-500] 500 palavras do dia a dia, por tema
    [spanish-500] 500 palavras do dia a dia, por tema
    [spelling] 300 palavras fáceis de errar, por idade
    [advanced] Úteis, bonitas e boas de saber
    [animals] Do campo ao fundo do mar
    [arts] Pintura, livros, teatro e cinema
    [body] Da cabeça aos pés, sentidos, saúde e humor
    [cities] Capitais, portos e vistas famosas
    [computing] Máquinas, código e internet
    [countries] A volta ao mundo, país por país
    [food] Frutas, pães e temperos
    [french] Palavras do dia a dia, com pistas em inglês
    [geography] Relevo, mapas, rios, picos e mares
    [german] Palavras do dia a dia, com pistas em inglês
    [history] Tempos antigos e velhas lendas
    [home] O lar, a sala de aula e as roupas
    [idioms] Dizem mais do que parece
    [jobs] O que as pessoas fazem o dia todo
    [maths] Números, formas e padrões
    [music] Instrumentos, vozes e ritmos
    [nature] Plantas, árvores, clima e estações
    [phrases] Saudações, ditados e provérbios curtos
    [science] Física, química e biologia
    [space] Planetas, estrelas e como chegar lá
    [spanish] Palavras do dia a dia, com pistas em inglês
    [sports] Do recreio ao pódio
    [travel] Veículos, passeios e férias
   *[other] { $name }
}

pack_first_words = Primeiras palavras
pack_first_words_in = Primeiras palavras: { $language }
pack_first_words_about = 300 palavras do dia a dia, com imagens
pack_first_words_lacks = O pacote Primeiras palavras só existe nestes idiomas: { $languages }.

pack_language_name = { $code ->
    [en] Inglês
    [es] Espanhol
    [fr] Francês
    [de] Alemão
    [pt] Português
    [pl] Polonês
    [uk] Ucraniano
    [ar] Árabe
    [it] Italiano
    [tr] Turco
    [ru] Russo
    [zh] Chinês
    [ja] Japonês
    [ko] Coreano
    [nl] Holandês
    [la] Latim
    [el] Grego
    [he] Hebraico
    [hi] Hindi
    [sv] Sueco
    [cs] Tcheco
    [ro] Romeno
    [hu] Húngaro
    [fa] Persa
    [vi] Vietnamita
    [th] Tailandês
    [ca] Catalão
    [da] Dinamarquês
    [fi] Finlandês
    [no] Norueguês
   *[other] { $name }
}
