list_account = { $count ->
    [one] { $count } entrada. Formato: { $format }.
   *[other] { $count } entradas. Formato: { $format }.
}
list_account_language = Idioma: { $language }.
list_account_forms = { $count ->
    [one] Formas: { $count } entrada, «{ $example }». Se piden todas sus formas; con
        --commas synonyms vale cualquiera.
   *[other] Formas: { $count } entradas, como «{ $example }». Se piden todas sus formas; con
        --commas synonyms vale cualquiera.
}
    .page = { $count ->
        [one] Formas: { $count } entrada, «{ $example }». Se piden todas sus formas, en orden.
       *[other] Formas: { $count } entradas, como «{ $example }». Se piden todas sus formas, en
            orden.
    }
list_account_synonyms = { $count ->
    [one] Sinónimos: { $count } entrada, «{ $example }». Vale cualquiera de las palabras; con
        --commas forms se piden todas.
   *[other] Sinónimos: { $count } entradas, como «{ $example }». Vale cualquiera de las palabras;
        con --commas forms se piden todas.
}
    .page = { $count ->
        [one] Sinónimos: { $count } entrada, «{ $example }». Vale cualquiera de las palabras.
       *[other] Sinónimos: { $count } entradas, como «{ $example }». Vale cualquiera de las
            palabras.
    }
list_account_scanned = No se leyó lo que parece un escaneo, en la pág. { $pages }. Si contiene
    palabras, reconoce su texto (OCR).
list_account_sideways = No se leyó el texto inclinado o girado, en la pág. { $pages }.
list_account_pictures = { $count ->
    [one] Se omitió { $count } imagen que hacía de pista, así que su palabra no tiene pista.
   *[other] Se omitieron { $count } imágenes que hacían de pista, así que sus palabras no tienen
        pista.
}
list_account_section = { $count ->
    [one] Sección { $name }: { $count } entrada.
   *[other] Sección { $name }: { $count } entradas.
}
list_account_skipped = Se omitió la línea { $line }: { $why }.
list_account_more_skipped = { $count ->
    [one] Se omitió { $count } línea más.
   *[other] Se omitieron { $count } líneas más.
}

list_details = { $word } ({ $details })
list_details_joined = { $first }; { $next }
list_detail = { $kind ->
    [note] nota: { $text }
    [forms] formas: { $text }
    [reading] lectura: { $text }
   *[also] también: { $text }
}

list_format_pack = colección incluida
list_format_anki_package = paquete de Anki
list_format_anki_export = exportación de Anki
list_format_json = JSON
list_format_html_table = tabla HTML
list_format_document = { $kind ->
    [word] documento de Word
    [slides] diapositivas
    [pdf] PDF
   *[open] texto de OpenDocument
}
list_format_markdown = Markdown
list_format_markdown_table = tabla Markdown
list_format_text = texto
list_format_kvtml = kvtml { $version }
list_format_sheet = libro de cálculo, hoja «{ $name }»
list_format_sheets = { $count ->
    [one] libro de cálculo, { $count } hoja
   *[other] libro de cálculo, { $count } hojas
}
list_format_clues_below = cada pista debajo de su palabra (--separator none las separaría)
    .page = cada pista debajo de su palabra
list_format_bold_words = palabras en negrita, cada una con su oración
list_format_one_a_line = una palabra o frase por línea
list_format_rare_separator = una palabra o frase por línea; { $kind ->
        [dash] el guion
       *[mark] «{ $mark }»
    } aparece en muy pocas líneas para separar palabras y pistas, salvo que lo indique --separator
    .page = una palabra o frase por línea; { $kind ->
            [dash] el guion
           *[mark] «{ $mark }»
        } aparece en muy pocas líneas para separar palabras y pistas
list_format_separator = { $kind ->
    [tab] columnas separadas por un tabulador
    [dash] columnas separadas por un guion
    [gap] columnas separadas por un espacio ancho
    [script] columnas separadas por un cambio de alfabeto
    [note] columnas separadas por una nota como (n.)
    [bracket] columnas separadas por un paréntesis
    [any] columnas separadas por distintos signos
   *[mark] columnas separadas por «{ $mark }»
}
list_format_panels = { $count } listas en paralelo
list_format_section_columns = una sección en cada columna
list_format_no_clues = palabras en la columna { $words }, sin pistas
list_format_columns = palabras en la columna { $words }, pistas en la columna { $clues }
list_format_header = { $has_title ->
    [yes] encabezado en la línea { $line } con un título encima
   *[no] encabezado en la línea { $line }
}

list_skip_no_letter = no tiene ninguna letra que adivinar
list_skip_too_long = tiene más de { $count } caracteres
list_skip_repeat = repite una palabra anterior
list_skip_no_word = tiene vacía la columna de la palabra
list_skip_heading = parece un título
list_skip_extra_columns = tiene más columnas que el encabezado; pon sus campos entre comillas
list_skip_aside = no tiene la misma forma que el resto de la lista
list_skip_garbled = tiene letras que no se pueden decodificar
list_skip_picture = oculta parte de una imagen, no una palabra
