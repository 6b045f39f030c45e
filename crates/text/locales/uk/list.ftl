list_account = { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}. Формат: { $format }.
list_account_language = Мова: { $language }.
list_account_forms = Форми: { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}, { $count ->
    [1] а саме
   *[other] наприклад
} «{ $example }». Потрібно назвати всі форми; з --commas synonyms правильною буде кожна окремо.
    .page = Форми: { $count ->
        [one] { $count } запис
        [few] { $count } записи
       *[many] { $count } записів
    }, { $count ->
        [1] а саме
       *[other] наприклад
    } «{ $example }». Потрібно назвати всі форми по порядку.
list_account_synonyms = Синоніми: { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}, { $count ->
    [1] а саме
   *[other] наприклад
} «{ $example }». Кожне слово — правильна відповідь; з --commas forms потрібно назвати всі.
    .page = Синоніми: { $count ->
        [one] { $count } запис
        [few] { $count } записи
       *[many] { $count } записів
    }, { $count ->
        [1] а саме
       *[other] наприклад
    } «{ $example }». Кожне слово — правильна відповідь.
list_account_scanned = Не прочитано те, що схоже на скан, на с. { $pages }. Якщо там є слова,
    можна розпізнати текст (OCR).
list_account_sideways = Не прочитано похилий або повернутий текст на с. { $pages }.
list_account_pictures = Пропущено { $count ->
    [1] { $count } зображення, що було замість опису, тож його слово лишилося без опису.
    [one] { $count } зображення, що було замість опису, тож ці слова лишилися без описів.
    [few] { $count } зображення, що були замість описів, тож ці слова лишилися без описів.
   *[many] { $count } зображень, що були замість описів, тож ці слова лишилися без описів.
}
list_account_section = Розділ «{ $name }»: { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}.
list_account_skipped = Пропущено рядок { $line }: { $why }.
list_account_more_skipped = Пропущено ще { $count ->
    [one] { $count } рядок
    [few] { $count } рядки
   *[many] { $count } рядків
}.
list_details = { $word } ({ $details })
list_details_joined = { $first }; { $next }
list_detail = { $kind ->
    [note] примітка: { $text }
    [forms] форми: { $text }
    [reading] читання: { $text }
   *[also] також: { $text }
}

list_format_pack = вбудований набір
list_format_anki_package = пакунок Anki
list_format_anki_export = експорт Anki
list_format_json = JSON
list_format_html_table = таблиця HTML
list_format_document = { $kind ->
    [word] документ Word
    [slides] презентація
    [pdf] PDF
   *[open] текст OpenDocument
}
list_format_markdown = Markdown
list_format_markdown_table = таблиця Markdown
list_format_text = текст
list_format_kvtml = kvtml { $version }
list_format_sheet = електронна таблиця, аркуш «{ $name }»
list_format_sheets = електронна таблиця, { $count ->
    [one] { $count } аркуш
    [few] { $count } аркуші
   *[many] { $count } аркушів
}
list_format_clues_below = кожен опис під своїм словом (--separator none їх роз’єднає)
    .page = кожен опис під своїм словом
list_format_bold_words = слова жирним шрифтом, кожне зі своїм реченням
list_format_one_a_line = по слову чи фразі в рядку
list_format_rare_separator = по слову чи фразі в рядку; { $kind ->
    [dash] тире
   *[mark] «{ $mark }»
} трапляється надто рідко, щоб відділяти слова від описів, хіба що це вказано в --separator
    .page = по слову чи фразі в рядку; { $kind ->
        [dash] тире
       *[mark] «{ $mark }»
    } трапляється надто рідко, щоб відділяти слова від описів
list_format_separator = стовпці розділено { $kind ->
    [tab] табуляцією
    [dash] знаком тире
    [gap] широким проміжком
    [script] зміною абетки
    [note] приміткою на зразок (n.)
    [bracket] дужкою
    [any] різними знаками
   *[mark] знаком «{ $mark }»
}
list_format_panels = { $count ->
    [one] { $count } список
    [few] { $count } списки
   *[many] { $count } списків
} поруч
list_format_section_columns = по розділу в кожному стовпці
list_format_no_clues = слова у стовпці { $words }, описів немає
list_format_columns = слова у стовпці { $words }, описи у стовпці { $clues }
list_format_header = { $has_title ->
    [yes] заголовки в рядку { $line }, над ними назва
   *[no] заголовки в рядку { $line }
}

list_skip_no_letter = немає жодної літери для вгадування
list_skip_too_long = довжина перевищує { $count ->
    [one] { $count } символ
    [few] { $count } символи
   *[many] { $count } символів
}
list_skip_repeat = таке слово вже було
list_skip_no_word = у стовпці слів порожньо
list_skip_heading = це схоже на заголовок
list_skip_extra_columns = стовпців більше, ніж заголовків; поля слід узяти в лапки
list_skip_aside = це не схоже на решту списку
list_skip_garbled = деякі літери не вдається розкодувати
list_skip_picture = приховано частину зображення, а не слово
