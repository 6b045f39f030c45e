page_lists_title = Listas de palabras
page_lists_add = Añadir lista
page_lists_facts = { $first } · { $next }
page_lists_play = Jugar al ahorcado
page_lists_set_homework = Asignar como tarea
page_lists_print = Imprimir
page_lists_study_a_unit = Estudiar una sección
page_lists_delete = Eliminar
page_lists_delete_detail = Se conservan tus rondas y las palabras que tienes por repasar.
page_lists_edit_named = Editar { $name }
page_lists_delete_named = Eliminar { $name }
page_lists_delete_question = ¿Eliminar { $name }?

page_lists_edit = Editar lista
page_lists_name = Nombre
page_lists_name_example = Por ejemplo, Semana 4
page_lists_words = Palabras, una por línea, con su pista si quieres
page_lists_choose_file = Elegir archivo
page_lists_remove_file = Quitar
page_lists_formats =
    O pega una tabla, o arrastra aquí un archivo: Word, PDF, Excel, diapositivas, Anki y más.
page_lists_keep = Guardar lista
page_lists_words_example = cat = el gato{ "\u000A" }dog = el perro{ "\u000A" }house = la casa

page_lists_language = Idioma de las palabras
page_lists_language_example = P. ej., inglés, si la lista no lo dice
page_lists_flip = Invertir palabras y pistas
page_lists_as_written = Conservar paréntesis y barras
page_lists_more_ways = Más formas de leerla
page_lists_separator = Entre palabra y pista
page_lists_separator_example = tab, dash, none o el signo
page_lists_word_column = Columna de las palabras
page_lists_word_column_example = un nombre o un número
page_lists_clue_column = Columna de las pistas
page_lists_clue_column_example = nombre, número o none (ninguna)
page_lists_sheet = Hoja
page_lists_sheet_example = nombre, número o all (todas)
page_lists_encoding = Codificación
page_lists_encoding_example = p. ej., windows-1252
page_lists_automatic = Detectar
page_lists_first_row = La primera fila es
page_lists_first_row_header = Un encabezado
page_lists_first_row_entry = Una entrada
page_lists_columns = Las columnas
page_lists_column = Columna { $number }
page_lists_commas = Las palabras separadas por comas son
page_lists_commas_forms = Formas, se piden todas: go, went, gone
page_lists_commas_synonyms = Sinónimos, vale cualquiera: quick, fast
page_lists_commas_change = Cambiar cómo se leen las comas

page_lists_preview = Cómo se leyó
page_lists_entries = Entradas
page_lists_word = Palabra
page_lists_clue = Pista
page_lists_note = Nota
page_lists_also = También vale
page_lists_section = Sección
page_lists_forms = Formas
page_lists_reading = Lectura
page_lists_alternatives = { $first } / { $next }

page_lists_draft = Esto es lo que habías escrito. Aún no está guardado.
page_lists_discard = Descartar

page_lists_add_word = Añadir palabra
page_lists_mend_word = Cambiar palabra
page_lists_find = Buscar palabra
page_lists_tap_to_mend = Elige una palabra para cambiarla o quitarla.
page_lists_pasted_table = La tabla pegada
