list_unreadable = no se puede leer: { $detail }
    .page = No se puede leer: { $detail }.
list_too_large = supera el límite de { $mebibytes } MiB
    .page = Supera el límite de { $mebibytes } MiB.
list_too_large_unpacked = supera el límite de { $mebibytes } MiB al descomprimirse
    .page = Supera el límite de { $mebibytes } MiB al descomprimirse.
list_too_large_decoded = supera el límite de { $mebibytes } MiB al decodificarse
    .page = Supera el límite de { $mebibytes } MiB al decodificarse.
list_too_many_entries = supera el límite de 2 millones de entradas
    .page = Supera el límite de 2 millones de entradas.
list_too_many_rows = tiene más filas de las que permite el límite de 2 millones de entradas
    .page = Tiene más filas de las que permite el límite de 2 millones de entradas.
list_too_much_work = tiene más filas de las que permite el límite de 2 millones de entradas, porque
    una fila con HTML, barras o varios paréntesis cuenta como varias. --as-written deja las palabras
    enteras
    .page = Tiene más filas de las que permite el límite de 2 millones de entradas, porque una fila
        con HTML, barras o varios paréntesis cuenta como varias. Con «Conservar paréntesis y barras»
        serían menos.
list_too_many_tables = supera el límite de 1000 hojas, tablas o tipos de nota
    .page = Supera el límite de 1000 hojas, tablas o tipos de nota.
list_too_many_sections = supera el límite de 100 000 secciones
    .page = Supera el límite de 100 000 secciones.
list_too_many_decks = supera el límite de 100 000 mazos y campos
    .page = Supera el límite de 100 000 mazos y campos.
list_entry_too_large = tiene una entrada que supera el límite de 1 MiB
    .page = Tiene una entrada que supera el límite de 1 MiB.

list_not_a_list = es { $kind ->
        [rtf] un archivo de texto enriquecido (RTF)
        [picture] una imagen
        [gzip] un archivo gzip
        [zip] un archivo zip sin documentos, libros de cálculo ni mazos de Anki
        [database] una base de datos
        [html] una página HTML sin tablas
        [json] un JSON sin una matriz de palabras en el primer nivel
        [code] código de programa, no JSON simple,
       *[xml] un documento XML (<{ $root }>)
    } y no se puede leer como lista. Guarda las palabras como texto sin formato, CSV, xlsx o docx
    .page = Es { $kind ->
            [rtf] un archivo de texto enriquecido (RTF)
            [picture] una imagen
            [gzip] un archivo gzip
            [zip] un archivo zip sin documentos, libros de cálculo ni mazos de Anki
            [database] una base de datos
            [html] una página HTML sin tablas
            [json] un JSON sin una matriz de palabras en el primer nivel
            [code] código de programa, no JSON simple,
           *[xml] un documento XML (<{ $root }>)
        } y no se puede leer como lista. Guarda las palabras como texto sin formato, CSV, xlsx o
        docx.
list_hunspell = es un diccionario de Hunspell: raíces con códigos de afijos, no palabras. Para jugar
    solo con las raíces, añade --separator / --clue-column none
    .page = Es un diccionario de Hunspell: raíces con códigos de afijos, no palabras.
list_other_program = es { $kind ->
        [doc] un documento de Word antiguo (.doc). Ábrelo con Word o LibreOffice y guárdalo como
            docx
        [ppt] un archivo de PowerPoint antiguo (.ppt). Ábrelo con PowerPoint o LibreOffice y
            guárdalo como pptx
        [apple] un archivo de Pages, Numbers o Keynote. Elige Archivo, Exportar a, y luego Word,
            Excel o PowerPoint
       *[office] un archivo de Office muy antiguo o de tipo desconocido. Ábrelo y guárdalo como docx
            o xlsx
    }
    .page = Es { $kind ->
            [doc] un documento de Word antiguo (.doc). Ábrelo con Word o LibreOffice y guárdalo como
                docx.
            [ppt] un archivo de PowerPoint antiguo (.ppt). Ábrelo con PowerPoint o LibreOffice y
                guárdalo como pptx.
            [apple] un archivo de Pages, Numbers o Keynote. Elige Archivo, Exportar a, y luego Word,
                Excel o PowerPoint.
           *[office] un archivo de Office muy antiguo o de tipo desconocido. Ábrelo y guárdalo como
                docx o xlsx.
        }
list_scan = es un PDF sin texto, solo con imágenes de sus páginas, como los escaneados. Usa el
    documento original o reconoce su texto con una aplicación de escaneo (OCR)
    .page = Es un PDF sin texto, solo con imágenes de sus páginas, como los escaneados. Usa el
        documento original o reconoce su texto con una aplicación de escaneo (OCR).
list_needs_password = tiene contraseña. Abre el archivo y guarda una copia sin ella
    .page = Tiene contraseña. Abre el archivo y guarda una copia sin ella.
list_undecodable = es un PDF cuyo texto no se puede decodificar, porque sus fuentes no indican qué
    letras dibujan. Usa el documento original o un programa que reconozca el texto (OCR)
    .page = Es un PDF cuyo texto no se puede decodificar, porque sus fuentes no indican qué letras
        dibujan. Usa el documento original o un programa que reconozca el texto (OCR).
list_too_many_pages = supera el límite de { $count } páginas o diapositivas. Guarda la parte que
    tiene las palabras en otro archivo
    .page = Supera el límite de { $count } páginas o diapositivas. Guarda la parte que tiene las
        palabras en otro archivo.
list_reader_failed = el archivo está dañado y no se puede leer. Ábrelo y guárdalo de nuevo
    .page = El archivo está dañado y no se puede leer. Ábrelo y guárdalo de nuevo.

list_damaged = el archivo está dañado: { $detail }
    .page = El archivo está dañado: { $detail }.
list_damage_no_database = no contiene ninguna base de datos
list_damage_no_notes = su base de datos no tiene notas
list_damage_row = no se puede leer una fila de su base de datos
list_damage_pages = las páginas de su base de datos no encajan entre sí
list_damage_pdf = empieza como un PDF, pero no se encuentran sus páginas
list_damage_records = sus registros se cortan antes del final
list_damage_cell = falta el texto de una celda
list_damage_part = { $part }: { $detail }
list_broken_json = su JSON tiene errores: { $detail }
    .page = Su JSON tiene errores: { $detail }.
list_wrong_entry = su entrada { $number } no es válida: { $detail }
    .page = Su entrada { $number } no es válida: { $detail }.
list_broken_xml = su XML tiene un error en la línea { $line }: { $detail }
    .page = Su XML tiene un error en la línea { $line }: { $detail }.
list_deep_xml = su XML tiene demasiados niveles anidados
    .page = Su XML tiene demasiados niveles anidados.
list_unfinished_xml = su XML se corta antes del final
    .page = Su XML se corta antes del final.

list_unknown_language = declara el idioma «{ $name }»; usa el nombre o el código de un idioma, como
    español, es o pt-BR, o indica --lang
    .page = Declara el idioma «{ $name }»; usa el nombre o el código de un idioma, como español, es
        o pt-BR.
list_no_entry = no tiene ninguna entrada que sirva
    .page = No tiene ninguna entrada que sirva.
list_all_skipped = no tiene ninguna entrada que sirva; la línea { $line } se omitió porque { $why }
    .page = No tiene ninguna entrada que sirva; la línea { $line } se omitió porque { $why }.

list_wrong_encoding = no es texto { $encoding }. Guarda el archivo como UTF-8 o indica su
    codificación, por ejemplo con --encoding windows-1252
    .page = No es texto { $encoding }.
list_header_or_entry = la línea { $line } ({ $cells }) puede ser un encabezado o una entrada.
    Acláralo con --header o --header=no
    .page = La línea { $line } ({ $cells }) puede ser un encabezado o una entrada.
list_doubtful_separator = casi todas las líneas tienen un «{ $mark }», que quizá separe la palabra
    de la pista. Acláralo con --separator { $mark } o --separator none
    .page = Casi todas las líneas tienen un «{ $mark }», que quizá separe la palabra de la pista.
list_two_separators = la mayoría de las líneas tienen «{ $first }» y también { $second_kind ->
        [dash] un guion
        [gap] un espacio ancho
       *[mark] «{ $second }»
    }, así que no está claro dónde termina la palabra. Acláralo con --separator
    .page = La mayoría de las líneas tienen «{ $first }» y también { $second_kind ->
            [dash] un guion
            [gap] un espacio ancho
           *[mark] «{ $second }»
        }, así que no está claro dónde termina la palabra.
list_several_sheets = tiene varias hojas. Úsalas todas con --sheet all, o elige con --sheet entre:
    { $names }
    .page = Tiene varias hojas.
list_no_such_sheet = no tiene ninguna hoja «{ $name }». Úsalas todas con --sheet all, o elige con
    --sheet entre: { $names }
    .page = No tiene ninguna hoja «{ $name }».
list_no_sections = no existe la sección «{ $name }», ni ninguna otra
    .page = No existe la sección «{ $name }», ni ninguna otra.
list_no_such_section = no existe la sección «{ $name }». Elige con --section entre: { $names }
    .page = No existe la sección «{ $name }».

list_which_columns = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Acláralo con --word-column y
    --clue-column, por nombre o número
    .page = { $cause }
list_which_columns_or_words = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Acláralo con
    --word-column y --clue-column, por nombre o número. Si todo son palabras, pon una en cada línea;
    si cada línea es una frase, usa --separator none
    .page = { $cause }
list_which_clue_column = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Acláralo con
    --clue-column, por nombre o número, o con --clue-column none
    .page = { $cause }
list_column_line = { "  " }{ $number }: { $cells }
list_no_column_at = no tiene columna { $number }
    .page = No tiene columna { $number }.
list_no_column_named = no tiene ninguna columna llamada «{ $name }»
    .page = No tiene ninguna columna llamada «{ $name }».
list_header_names_no_words = su encabezado no dice en qué columna están las palabras
    .page = Su encabezado no dice en qué columna están las palabras.
list_side_by_side = tiene dos listas, una al lado de la otra
    .page = Tiene dos listas, una al lado de la otra.
list_unnamed_columns = tiene tres o más columnas y ningún encabezado dice cuál es la de las palabras
    .page = Tiene tres o más columnas y ningún encabezado dice cuál es la de las palabras.
list_unclear_sides = su primera columna tiene textos largos, y las palabras podrían estar en la otra
    .page = Su primera columna tiene textos largos, y las palabras podrían estar en la otra.
list_only_labels = su primera columna solo repite unas pocas etiquetas
    .page = Su primera columna solo repite unas pocas etiquetas.
list_empty_word_column = su columna de palabras está vacía, y al lado quizá estén los significados
    .page = Su columna de palabras está vacía, y al lado quizá estén los significados.
list_unclear_clues = no está claro en qué columna están las pistas
    .page = No está claro en qué columna están las pistas.

list_ask_word_column = ¿En qué columna están las palabras (nombre o número)?
    .page = ¿En qué columna están las palabras?
list_ask_clue_column = ¿Y las pistas (nombre, número o 0 si no hay)?
    .page = ¿En qué columna están las pistas?
list_ask_header = ¿Esa línea es un encabezado? (s/n)
    .page = ¿Esa línea es un encabezado?
list_ask_separator = ¿Qué separa la palabra de su pista (p. ej., «,» o «{ list_dash }»)?
list_dash = guion
list_ask_sheet = ¿Qué hoja (nombre, número o 0 para todas)?
    .page = ¿Qué hoja?
list_ask_section = ¿Qué sección?
list_ask_encoding = ¿Qué codificación (p. ej., windows-1252)?
    .page = ¿Qué codificación?

list_give_language = usa el nombre o el código de un idioma, como español, es o pt-BR
list_give_encoding = usa un nombre como windows-1252 o shift_jis
list_give_separator = indica tab (tabulador), dash (guion), none (ninguno) o el propio texto
list_give_one_line = un separador no puede ocupar varias líneas
list_give_column = las columnas se numeran desde 1
list_give_commas = indica forms (formas) o synonyms (sinónimos)
list_give_pack = las colecciones son { $names }
list_give_difficulty = no existe esa dificultad
