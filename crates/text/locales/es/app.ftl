app_packs = Colecciones
app_none = Ninguna
app_own_list = Lista propia
app_own_list_question = ¿Qué archivo?
app_language = Idioma
app_language_question = ¿Qué idioma (p. ej., inglés o fr)?
app_sections = Secciones
app_all_sections = Todas
app_section = { $name }
    .page = { $name } ({ $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    })
app_words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
app_direction = Sentido
app_as_listed = Normal
app_as_listed_about = adivina las palabras
app_flipped = Invertido
app_flipped_about = adivina sus pistas
app_list_name = { $flipped ->
    [yes] { $name }, a la inversa
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = { $count ->
    [one] Se omitió { $count } línea de { $file }; `hangman check` explica por qué.
   *[other] Se omitieron { $count } líneas de { $file }; `hangman check` explica por qué.
}
    .page = { $count ->
        [one] Se omitió { $count } línea de { $file }; su vista previa, en Listas de palabras,
            explica por qué.
       *[other] Se omitieron { $count } líneas de { $file }; su vista previa, en Listas de
            palabras, explica por qué.
    }
app_first_words = Estas son las primeras { $shown } palabras de { $count }.
app_lines_without_word = { $count ->
    [one] { $count } línea no tenía ninguna palabra que aprender.
   *[other] { $count } líneas no tenían ninguna palabra que aprender.
}

app_study_about = Aprende palabras en unos minutos al día
app_no_pack_about = tu propia lista o todo lo que toca repasar
app_ask = Actividad
app_learn = Aprender
app_learn_about = primero te enseño las nuevas
app_hangman_about = letra a letra
app_recall = Recordar
app_recall_about = a partir de la pista
app_spell = Dictado
app_spell_about = después de oírla o de verla
app_lesson = Lección
app_lesson_about = primero el repaso, luego lo nuevo
app_test = Prueba
app_test_about = cada palabra una vez; se corrige al final
app_marking = Corrección
app_kind = Flexible
app_kind_about = si falta un acento o el artículo, tienes otro intento
app_strict = Estricta
app_strict_about = cuentan mayúsculas, acentos y artículos
app_new_words = Palabras nuevas
app_new_words_question = ¿Cuántas palabras nuevas al día?

app_entries = { $count ->
    [one] { $count } entrada
   *[other] { $count } entradas
}
app_section_count = { $count ->
    [one] { $count } sección
   *[other] { $count } secciones
}
app_more_entries = { $count ->
    [one] Y { $count } entrada más.
   *[other] Y { $count } entradas más.
}
app_column = Columna { $number }
app_no_clues = Sin pistas
app_all_sheets = Todas
app_yes = Sí
app_no = No
app_western = Europa occidental
app_central = Europa central
app_cyrillic = Cirílico
app_japanese = Japonés

app_left_out = Aviso: { $file } no es texto UTF-8 y se deja fuera.
app_nothing_new = No había nada nuevo que importar.
app_imported = Se importó lo siguiente: { $news }.
app_records = { $count ->
    [one] { $count } registro
   *[other] { $count } registros
}
app_lists = { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
app_deletions = { $count ->
    [one] la eliminación de { $count } lista
   *[other] la eliminación de { $count } listas
}
app_the_settings = los ajustes
app_imported_names = Se importaron nombres nuevos.
app_imported_for = Los registros son de { $names }, y tú estás jugando como { $player }.

app_in_list = { $list }: { $problem }
app_storage = no se pueden usar los datos guardados: { $cause }
    .page = No se pueden usar los datos guardados: { $cause }.
app_no_such_game = No hay ningún juego ni página que se llame «{ $name }». Elige algo de aquí.
app_no_such_list = No hay ninguna lista llamada { $name }.
app_no_list_name = Ponle un nombre a la lista.
app_list_name_taken = Ya hay una lista llamada { $name }. Elige otro nombre.
app_list_is_not_text = { $name } no es texto UTF-8.
app_not_saving = eso no se puede usar con --no-save, porque no se guardaría nada
    .page = No se está guardando nada, así que eso no se puede conservar.
app_no_words_chosen = indica una lista con --words ARCHIVO o --pack NOMBRE
    .page = Elige una lista o una colección.
app_no_pack_in_language = no hay colección para ese --lang; indica una lista con --words ARCHIVO
    .page = No hay ninguna colección en ese idioma. Elige una lista propia.
app_no_difficulty = { $has_packs ->
    [yes] --difficulty no se puede usar aquí: esas colecciones no tienen palabras así
   *[no] --difficulty no se puede usar aquí: solo las colecciones incluidas tienen dificultad
}
    .page = { $has_packs ->
        [yes] Esas colecciones no tienen palabras de esa dificultad.
       *[no] Solo las colecciones incluidas tienen dificultad.
    }
app_pack_cannot_flip = --flip necesita una colección de idiomas o una lista propia
    .page = Solo se puede invertir una colección de idiomas o una lista propia.
app_nothing_to_flip = --flip necesita una lista: indica --words ARCHIVO o --pack NOMBRE
    .page = Elige la lista o la colección que quieres invertir.
app_two_languages = estas listas están en dos idiomas ({ $one }, { $other }); usa uno cada vez
app_not_in_list = --only '{ $word }' no está en la lista; `hangman check` muestra sus palabras
app_not_for_daily = --daily no se puede usar con --{ $option }: el reto es igual para todos
    .page = El reto de hoy es igual para todos, así que no se puede elegir «{ $option }».
app_not_for_homework = --homework ya trae sus propias palabras y ajustes
    .page = Una tarea ya trae sus propias palabras y ajustes.
app_not_for_hangman = Con esta palabra no se puede jugar al ahorcado.
app_not_an_export = no se importó nada: el archivo no es una exportación de Guesswork
    .page = No se importó nada: el archivo no es una exportación de Guesswork.
app_later_export = no se importó nada: el archivo es de una versión más reciente de Guesswork.
    Ábrelo con ella
    .page = No se importó nada: el archivo es de una versión más reciente de Guesswork. Ábrelo con
        ella.
app_damaged_export = no se importó nada: el archivo está incompleto o dañado. Expórtalo de nuevo
    .page = No se importó nada: el archivo está incompleto o dañado. Expórtalo de nuevo.
app_large_export = no se importó nada: el archivo supera el límite de { $most } MiB
    .page = No se importó nada: el archivo supera el límite de { $most } MiB.
app_many_lists = no se importó nada: el archivo supera el límite de { $most } listas
    .page = No se importó nada: el archivo supera el límite de { $most } listas.
app_import_stopped = la importación se detuvo: { $cause }. Puedes repetirla sin riesgo
    .page = La importación se detuvo: { $cause }. Puedes repetirla sin riesgo.
