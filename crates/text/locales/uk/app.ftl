app_packs = Набори
app_none = Немає
app_own_list = Свій список
app_own_list_question = Який файл?
app_language = Мова
app_language_question = Яка мова (наприклад, en)?
app_sections = Розділи
app_all_sections = Усі
app_section = { $name }
    .page = { $name } ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    })
app_words = { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}
app_direction = Напрямок
app_as_listed = Як у списку
app_as_listed_about = вгадувати слова
app_flipped = Навиворіт
app_flipped_about = вгадувати їхні описи
app_list_name = { $flipped ->
    [yes] { $name }, навиворіт
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = У файлі { $file } пропущено { $count ->
    [one] { $count } рядок
    [few] { $count } рядки
   *[many] { $count } рядків
}; чому — пояснить `hangman check`.
    .page = У файлі { $file } пропущено { $count ->
        [one] { $count } рядок
        [few] { $count } рядки
       *[many] { $count } рядків
    }; чому — видно в його перегляді у «Списках слів».
app_first_words = Це лише перші слова: { $shown } з { $count }.
app_lines_without_word = Рядків без слова для вивчення: { $count }.

app_study_about = Кілька хвилин на день — і слова твої
app_no_pack_about = свій список або все, що час повторити
app_ask = Як питати
app_learn = Вивчення
app_learn_about = спершу знайомство з новими словами
app_hangman_about = літера за літерою
app_recall = З пам’яті
app_recall_about = за описом
app_spell = Диктант
app_spell_about = на слух або глянувши на слово
app_lesson = Урок
app_lesson_about = повторення, а потім нові слова
app_test = Тест
app_test_about = без повторів, підсумки наприкінці
app_marking = Перевірка
app_kind = М’яка
app_kind_about = бракує значка чи артикля — є ще спроба
app_strict = Сувора
app_strict_about = важливі великі літери, значки й артиклі
app_new_words = Нові слова
app_new_words_question = Скільки нових слів на день?

app_entries = { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}
app_section_count = { $count ->
    [one] { $count } розділ
    [few] { $count } розділи
   *[many] { $count } розділів
}
app_more_entries = І ще { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}.
app_column = Стовпець { $number }
app_no_clues = Без описів
app_all_sheets = Усі
app_yes = Так
app_no = Ні
app_western = Західна Європа
app_central = Центральна Європа
app_cyrillic = Кирилиця
app_japanese = Японія

app_left_out = Увага: файл { $file } пропущено, бо це не текст у UTF-8.
app_nothing_new = Нічого нового для імпорту немає.
app_imported = Імпортовано: { $news }.
app_records = { $count ->
    [one] { $count } запис
    [few] { $count } записи
   *[many] { $count } записів
}
app_lists = { $count ->
    [one] { $count } список
    [few] { $count } списки
   *[many] { $count } списків
}
app_deletions = видалення { $count ->
    [one] { $count } списку
    [few] { $count } списків
   *[many] { $count } списків
}
app_the_settings = налаштування
app_imported_names = Імпортовано нові імена.
app_imported_for = Ці записи належать іншим гравцям ({ $names }), а ти граєш як { $player }.

app_in_list = { $list }: { $problem }
app_storage = не вдається використати збережені дані: { $cause }
    .page = Не вдається використати збережені дані: { $cause }.
app_no_such_game = Гри чи сторінки «{ $name }» немає. Вибери щось тут.
app_no_such_list = Списку «{ $name }» немає.
app_no_list_name = Списку потрібна назва.
app_list_name_taken = Список «{ $name }» уже є. Потрібна інша назва.
app_list_is_not_text = { $name } — не текст у UTF-8.
app_not_saving = з --no-save це не спрацює, бо нічого не збережеться
    .page = Збереження вимкнено, тож залишити це не вийде.
app_no_words_chosen = потрібен список: --words ФАЙЛ або --pack НАЗВА
    .page = Потрібно вибрати список або набір.
app_no_pack_in_language = для цього --lang немає набору; список можна вказати через --words ФАЙЛ
    .page = Набору цією мовою немає. Можна вибрати свій список.
app_no_difficulty = --difficulty тут не спрацює: { $has_packs ->
    [yes] у цих наборах немає таких слів
   *[no] складність мають лише вбудовані набори
}
    .page = { $has_packs ->
        [yes] У цих наборах немає слів такої складності.
       *[no] Складність мають лише вбудовані набори.
    }
app_pack_cannot_flip = для --flip потрібен мовний набір або свій список
    .page = Поміняти слова й описи місцями можна лише в мовному наборі або у своєму списку.
app_nothing_to_flip = для --flip потрібен список: --words ФАЙЛ або --pack НАЗВА
    .page = Щоб поміняти слова й описи місцями, потрібно вибрати список або набір.
app_two_languages = у цих списків різні мови ({ $one } і { $other }), а брати можна лише одну за
    раз
app_not_in_list = --only «{ $word }»: такого слова у списку немає; усі слова покаже `hangman
    check`
app_not_for_daily = --daily не поєднується з --{ $option }: загадка однакова для всіх
    .page = Загадка дня однакова для всіх, тож вибрати для неї «{ $option }» не можна.
app_not_for_homework = --homework має власні слова й налаштування
    .page = Домашнє завдання має власні слова й налаштування.
app_not_for_hangman = Це слово не підходить для гри в шибеницю.
app_not_an_export = нічого не імпортовано: цей файл — не експорт Guesswork
    .page = Нічого не імпортовано: цей файл — не експорт Guesswork.
app_later_export = нічого не імпортовано: файл створено в новішій версії Guesswork. Відкрий його в
    ній
    .page = Нічого не імпортовано: файл створено в новішій версії Guesswork. Відкрий його в ній.
app_damaged_export = нічого не імпортовано: файл обрізаний або пошкоджений. Експортуй його ще раз
    .page = Нічого не імпортовано: файл обрізаний або пошкоджений. Експортуй його ще раз.
app_large_export = нічого не імпортовано: файл перевищує ліміт у { $most } МіБ
    .page = Нічого не імпортовано: файл перевищує ліміт у { $most } МіБ.
app_many_lists = нічого не імпортовано: файл перевищує ліміт у { $most ->
    [one] { $most } список
    [few] { $most } списки
   *[many] { $most } списків
}
    .page = Нічого не імпортовано: файл перевищує ліміт у { $most ->
        [one] { $most } список
        [few] { $most } списки
       *[many] { $most } списків
    }.
app_import_stopped = імпорт зупинився: { $cause }. Можна сміливо спробувати ще раз
    .page = Імпорт зупинився: { $cause }. Можна сміливо спробувати ще раз.
