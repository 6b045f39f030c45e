list_account = { $count ->
    [0] { $count } itens
    [one] { $count } item
   *[other] { $count } itens
}. Formato: { $format }.
list_account_language = Idioma: { $language }.
list_account_forms = Formas: { $count ->
    [one] { $count } item,
   *[other] { $count } itens, como
} "{ $example }". Todas as formas são pedidas; com --commas synonyms, qualquer uma vale como
    resposta.
    .page = Formas: { $count ->
        [one] { $count } item,
       *[other] { $count } itens, como
    } "{ $example }". Todas as formas são pedidas, na ordem.
list_account_synonyms = Sinônimos: { $count ->
    [one] { $count } item,
   *[other] { $count } itens, como
} "{ $example }". Qualquer das palavras vale como resposta; --commas forms pede todas.
    .page = Sinônimos: { $count ->
        [one] { $count } item,
       *[other] { $count } itens, como
    } "{ $example }". Qualquer das palavras vale como resposta.
list_account_scanned = Não foi lido o que parece uma digitalização, na p. { $pages }. Se houver
    palavras nela, reconheça o texto (OCR).
list_account_sideways = Não foi lido o texto inclinado ou girado, na p. { $pages }.
list_account_pictures = { $count ->
    [one] { $count } imagem que servia de pista ficou de fora, e a palavra ficou sem pista.
   *[other] { $count } imagens que serviam de pista ficaram de fora, e as palavras ficaram sem
        pista.
}
list_account_section = Seção { $name }: { $count ->
    [0] { $count } itens
    [one] { $count } item
   *[other] { $count } itens
}.
list_account_skipped = Linha { $line } ignorada: { $why }.
list_account_more_skipped = { $count ->
    [one] Mais { $count } linha ignorada.
   *[other] Mais { $count } linhas ignoradas.
}
list_details = { $word } ({ $details })
list_details_joined = { $first }; { $next }
list_detail = { $kind ->
    [note] nota: { $text }
    [forms] formas: { $text }
    [reading] leitura: { $text }
   *[also] também: { $text }
}

list_format_pack = pacote incluído
list_format_anki_package = pacote do Anki
list_format_anki_export = exportação do Anki
list_format_json = JSON
list_format_html_table = tabela HTML
list_format_document = { $kind ->
    [word] documento do Word
    [slides] slides
    [pdf] PDF
   *[open] texto OpenDocument
}
list_format_markdown = Markdown
list_format_markdown_table = tabela Markdown
list_format_text = texto
list_format_kvtml = kvtml { $version }
list_format_sheet = pasta de trabalho, planilha '{ $name }'
list_format_sheets = pasta de trabalho, { $count ->
    [one] { $count } planilha
   *[other] { $count } planilhas
}
list_format_clues_below = cada pista abaixo da sua palavra (--separator none as separaria)
    .page = cada pista abaixo da sua palavra
list_format_bold_words = palavras em negrito, cada uma com a sua frase
list_format_one_a_line = uma palavra ou frase por linha
list_format_rare_separator = uma palavra ou frase por linha; { $kind ->
    [dash] o traço
   *[mark] '{ $mark }'
} aparece em poucas linhas e não conta como separador de palavras e pistas, a menos que --separator
    o indique
    .page = uma palavra ou frase por linha; { $kind ->
        [dash] o traço
       *[mark] '{ $mark }'
    } aparece em poucas linhas e não conta como separador de palavras e pistas
list_format_separator = colunas separadas por { $kind ->
    [tab] tabulação
    [dash] traço
    [gap] espaço largo
    [script] mudança de alfabeto
    [note] uma nota como (n.)
    [bracket] parêntese
    [any] sinais variados
   *[mark] '{ $mark }'
}
list_format_panels = { $count } listas lado a lado
list_format_section_columns = uma seção em cada coluna
list_format_no_clues = palavras na coluna { $words }, sem pistas
list_format_columns = palavras na coluna { $words }, pistas na coluna { $clues }
list_format_header = { $has_title ->
    [yes] cabeçalho na linha { $line } com um título acima
   *[no] cabeçalho na linha { $line }
}

list_skip_no_letter = não tem letra para adivinhar
list_skip_too_long = tem mais de { $count } caracteres
list_skip_repeat = repete uma palavra anterior
list_skip_no_word = a coluna da palavra está vazia
list_skip_heading = parece um título
list_skip_extra_columns = tem mais colunas que o cabeçalho; ponha os campos entre aspas
list_skip_aside = não segue o formato do resto da lista
list_skip_garbled = tem letras que não é possível decodificar
list_skip_picture = esconde parte de uma imagem, não uma palavra
