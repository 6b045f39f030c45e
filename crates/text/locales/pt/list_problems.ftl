list_unreadable = não foi possível ler: { $detail }
    .page = Não foi possível ler: { $detail }.
list_too_large = o arquivo passa do limite de { $mebibytes } MiB
    .page = O arquivo passa do limite de { $mebibytes } MiB.
list_too_large_unpacked = descompactado, o arquivo passa do limite de { $mebibytes } MiB
    .page = Descompactado, o arquivo passa do limite de { $mebibytes } MiB.
list_too_large_decoded = decodificado, o arquivo passa do limite de { $mebibytes } MiB
    .page = Decodificado, o arquivo passa do limite de { $mebibytes } MiB.
list_too_many_entries = a lista passa do limite de 2 milhões de itens
    .page = A lista passa do limite de 2 milhões de itens.
list_too_many_rows = há mais linhas do que o limite de 2 milhões de itens permite
    .page = Há mais linhas do que o limite de 2 milhões de itens permite.
list_too_much_work = há mais linhas do que o limite de 2 milhões de itens permite, pois uma linha
    com HTML, barras ou vários parênteses conta como várias. --as-written mantém as palavras
    inteiras
    .page = Há mais linhas do que o limite de 2 milhões de itens permite, pois uma linha com HTML,
        barras ou vários parênteses conta como várias. Manter parênteses e barras pouparia algumas.
list_too_many_tables = o arquivo passa do limite de 1000 planilhas, tabelas ou tipos de nota
    .page = O arquivo passa do limite de 1000 planilhas, tabelas ou tipos de nota.
list_too_many_sections = a lista passa do limite de 100 mil seções
    .page = A lista passa do limite de 100 mil seções.
list_too_many_decks = o arquivo passa do limite de 100 mil baralhos e campos
    .page = O arquivo passa do limite de 100 mil baralhos e campos.
list_entry_too_large = um dos itens passa do limite de 1 MiB
    .page = Um dos itens passa do limite de 1 MiB.
list_not_a_list = é { $kind ->
    [rtf] um arquivo de texto formatado (RTF)
    [picture] uma imagem
    [gzip] um arquivo gzip
    [zip] um arquivo zip sem documento, planilha nem baralho do Anki
    [database] um banco de dados
    [html] uma página HTML sem tabela
    [json] um JSON sem array de palavras no nível superior
    [code] um código de programa, e não JSON simples
   *[xml] um documento XML (<{ $root }>)
}, que não serve como lista. Salve as palavras como texto simples, CSV, xlsx ou docx
    .page = É { $kind ->
        [rtf] um arquivo de texto formatado (RTF)
        [picture] uma imagem
        [gzip] um arquivo gzip
        [zip] um arquivo zip sem documento, planilha nem baralho do Anki
        [database] um banco de dados
        [html] uma página HTML sem tabela
        [json] um JSON sem array de palavras no nível superior
        [code] um código de programa, e não JSON simples
       *[xml] um documento XML (<{ $root }>)
    }, que não serve como lista. Salve as palavras como texto simples, CSV, xlsx ou docx.
list_hunspell = é um dicionário Hunspell: radicais com códigos de afixos, não palavras. Para jogar
    só com os radicais, acrescente --separator / --clue-column none
    .page = É um dicionário Hunspell: radicais com códigos de afixos, não palavras.
list_other_program = é { $kind ->
    [doc] um documento antigo do Word (.doc). Abra-o no Word ou no LibreOffice e salve como docx
    [ppt] um arquivo antigo do PowerPoint (.ppt). Abra-o no PowerPoint ou no LibreOffice e salve
        como pptx
    [apple] um arquivo do Pages, do Numbers ou do Keynote. Escolha Arquivo, Exportar Para e depois
        Word, Excel ou PowerPoint
   *[office] um arquivo do Office muito antigo ou de tipo desconhecido. Abra-o e salve como docx ou
        xlsx
}
    .page = É { $kind ->
        [doc] um documento antigo do Word (.doc). Abra-o no Word ou no LibreOffice e salve como
            docx.
        [ppt] um arquivo antigo do PowerPoint (.ppt). Abra-o no PowerPoint ou no LibreOffice e
            salve como pptx.
        [apple] um arquivo do Pages, do Numbers ou do Keynote. Escolha Arquivo, Exportar Para e
            depois Word, Excel ou PowerPoint.
       *[office] um arquivo do Office muito antigo ou de tipo desconhecido. Abra-o e salve como
            docx ou xlsx.
    }
list_scan = é um PDF sem texto, só com imagens das páginas, como uma digitalização. Use o documento
    original ou reconheça o texto com um aplicativo de digitalização (OCR)
    .page = É um PDF sem texto, só com imagens das páginas, como uma digitalização. Use o documento
        original ou reconheça o texto com um aplicativo de digitalização (OCR).
list_needs_password = o arquivo pede senha. Abra-o e salve uma cópia sem senha
    .page = O arquivo pede senha. Abra-o e salve uma cópia sem senha.
list_undecodable = não é possível decodificar o texto deste PDF, pois as fontes não indicam que
    letras desenham. Use o documento original ou um programa de reconhecimento de texto (OCR)
    .page = Não é possível decodificar o texto deste PDF, pois as fontes não indicam que letras
        desenham. Use o documento original ou um programa de reconhecimento de texto (OCR).
list_too_many_pages = o arquivo passa do limite de { $count } páginas ou slides. Salve a parte com
    as palavras em um arquivo separado
    .page = O arquivo passa do limite de { $count } páginas ou slides. Salve a parte com as
        palavras em um arquivo separado.
list_reader_failed = o arquivo tem um defeito que impede a leitura. Abra-o e salve de novo
    .page = O arquivo tem um defeito que impede a leitura. Abra-o e salve de novo.
list_damaged = o arquivo está danificado: { $detail }
    .page = O arquivo está danificado: { $detail }.
list_damage_no_database = não contém um banco de dados
list_damage_no_notes = o banco de dados não tem notas
list_damage_row = não é possível ler uma linha do banco de dados
list_damage_pages = as páginas do banco de dados não se encaixam
list_damage_pdf = começa como um PDF, mas as páginas não foram encontradas
list_damage_records = os registros estão incompletos
list_damage_cell = falta o texto de uma célula
list_damage_part = { $part }: { $detail }
list_broken_json = o JSON tem um erro: { $detail }
    .page = O JSON tem um erro: { $detail }.
list_wrong_entry = o item { $number } está errado: { $detail }
    .page = O item { $number } está errado: { $detail }.
list_broken_xml = o XML tem um erro na linha { $line }: { $detail }
    .page = O XML tem um erro na linha { $line }: { $detail }.
list_deep_xml = o XML tem níveis demais
    .page = O XML tem níveis demais.
list_unfinished_xml = o XML é interrompido antes do fim
    .page = O XML é interrompido antes do fim.
list_unknown_language = a lista declara o idioma '{ $name }'; use o nome ou o código de
    um idioma, como espanhol, es ou pt-BR, ou indique --lang
    .page = A lista declara o idioma '{ $name }'; use o nome ou o código de um idioma,
        como espanhol, es ou pt-BR.
list_no_entry = não há nenhum item utilizável
    .page = Não há nenhum item utilizável.
list_all_skipped = não há nenhum item utilizável; a linha { $line } foi ignorada, pois { $why }
    .page = Não há nenhum item utilizável; a linha { $line } foi ignorada, pois { $why }.

list_wrong_encoding = não é texto { $encoding }. Salve como UTF-8 ou indique a codificação, como em
    --encoding windows-1252
    .page = Não é texto { $encoding }.
list_header_or_entry = a linha { $line } ({ $cells }) pode ser um cabeçalho ou um item. Indique com
    --header ou --header=no
    .page = A linha { $line } ({ $cells }) pode ser um cabeçalho ou um item.
list_doubtful_separator = quase todas as linhas têm um '{ $mark }', que talvez separe a palavra da
    pista. Indique com --separator { $mark } ou --separator none
    .page = Quase todas as linhas têm um '{ $mark }', que talvez separe a palavra da pista.
list_two_separators = a maioria das linhas tem '{ $first }' e também { $second_kind ->
    [dash] um traço
    [gap] um espaço largo
   *[mark] '{ $second }'
}, então não está claro onde a palavra termina. Indique com --separator
    .page = A maioria das linhas tem '{ $first }' e também { $second_kind ->
        [dash] um traço
        [gap] um espaço largo
       *[mark] '{ $second }'
    }, então não está claro onde a palavra termina.
list_several_sheets = há várias planilhas. Use todas com --sheet all, ou escolha com --sheet entre:
    { $names }
    .page = Há várias planilhas.
list_no_such_sheet = a planilha '{ $name }' não existe. Use todas com --sheet all, ou escolha com
    --sheet entre: { $names }
    .page = A planilha '{ $name }' não existe.
list_no_sections = não existe a seção '{ $name }', nem nenhuma outra
    .page = Não existe a seção '{ $name }', nem nenhuma outra.
list_no_such_section = a seção '{ $name }' não existe. Escolha com --section entre: { $names }
    .page = A seção '{ $name }' não existe.
list_which_columns = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Indique com --word-column e
    --clue-column, por nome ou número
    .page = { $cause }
list_which_columns_or_words = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Indique com
    --word-column e --clue-column, por nome ou número. Se forem todas palavras, ponha uma por
    linha; se cada linha for uma frase, use --separator none
    .page = { $cause }
list_which_clue_column = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Indique com --clue-column,
    por nome ou número, ou use --clue-column none
    .page = { $cause }
list_column_line = { "  " }{ $number }: { $cells }
list_no_column_at = a coluna { $number } não existe
    .page = A coluna { $number } não existe.
list_no_column_named = não há coluna chamada '{ $name }'
    .page = Não há coluna chamada '{ $name }'.
list_header_names_no_words = o cabeçalho não diz qual coluna tem as palavras
    .page = O cabeçalho não diz qual coluna tem as palavras.
list_side_by_side = há duas listas lado a lado
    .page = Há duas listas lado a lado.
list_unnamed_columns = há três ou mais colunas e nenhum cabeçalho que diga qual tem as palavras
    .page = Há três ou mais colunas e nenhum cabeçalho que diga qual tem as palavras.
list_unclear_sides = a primeira coluna tem textos longos, e as palavras também podem estar na outra
    .page = A primeira coluna tem textos longos, e as palavras também podem estar na outra.
list_only_labels = a primeira coluna só repete alguns rótulos
    .page = A primeira coluna só repete alguns rótulos.
list_empty_word_column = a coluna das palavras está vazia, e a do lado talvez tenha os significados
    .page = A coluna das palavras está vazia, e a do lado talvez tenha os significados.
list_unclear_clues = não está claro qual coluna tem as pistas
    .page = Não está claro qual coluna tem as pistas.

list_ask_word_column = Qual coluna tem as palavras (nome ou número)?
    .page = Qual coluna tem as palavras?
list_ask_clue_column = Qual tem as pistas (nome, número ou 0, se nenhuma)?
    .page = Qual tem as pistas?
list_ask_header = Essa linha é um cabeçalho? (y = sim, n = não)
    .page = Essa linha é um cabeçalho?
list_ask_separator = O que separa a palavra da pista (como , ou { list_dash })?
list_dash = traço
list_ask_sheet = Qual planilha (nome, número ou 0, para todas)?
    .page = Qual planilha?
list_ask_section = Qual seção?
list_ask_encoding = Qual codificação (como windows-1252)?
    .page = Qual codificação?

list_give_language = use o nome ou o código de um idioma, como espanhol, es ou pt-BR
list_give_encoding = use um nome como windows-1252 ou shift_jis
list_give_separator = use tab, dash, none ou o próprio texto
list_give_one_line = o separador não pode ocupar mais de uma linha
list_give_column = as colunas são numeradas a partir de 1
list_give_commas = use forms ou synonyms
list_give_pack = os pacotes são { $names }
list_give_difficulty = essa dificuldade não existe
