page_lists_title = Списки слів
page_lists_add = Додати список
page_lists_facts = { $first } · { $next }
page_lists_play = Грати в шибеницю
page_lists_set_homework = Задати додому
page_lists_print = Друк
page_lists_study_a_unit = Вчити один розділ
page_lists_delete = Видалити
page_lists_delete_detail = Зіграні раунди та слова для повторення залишаться.
page_lists_edit_named = Змінити «{ $name }»
page_lists_delete_named = Видалити «{ $name }»
page_lists_delete_question = Видалити «{ $name }»?

page_lists_edit = Змінити список
page_lists_name = Назва
page_lists_name_example = Наприклад, Тиждень 4
page_lists_words = Слова, по одному в рядку, за бажання — з описами
page_lists_choose_file = Вибрати файл
page_lists_remove_file = Прибрати
page_lists_formats = Можна також вставити таблицю або перетягнути сюди файл: Word, PDF, Excel,
    презентацію, Anki тощо.
page_lists_keep = Зберегти список
page_lists_words_example = cat = кіт{ "\u000A" }dog = собака{ "\u000A" }house = будинок

page_lists_language = Мова слів
page_lists_language_example = Наприклад, англійська, якщо не вказано
page_lists_flip = Поміняти слова й описи місцями
page_lists_as_written = Залишати дужки й скісні риски
page_lists_more_ways = Інші способи прочитати
page_lists_separator = Між словом і описом
page_lists_separator_example = tab, dash, none або сам знак
page_lists_word_column = Стовпець слів
page_lists_word_column_example = назва чи номер
page_lists_clue_column = Стовпець описів
page_lists_clue_column_example = назва, номер або none
page_lists_sheet = Аркуш
page_lists_sheet_example = назва, номер або all
page_lists_encoding = Кодування
page_lists_encoding_example = наприклад, windows-1251
page_lists_automatic = Автоматично
page_lists_first_row = Перший рядок — це
page_lists_first_row_header = Заголовок
page_lists_first_row_entry = Запис
page_lists_columns = Стовпці
page_lists_column = Стовпець { $number }
page_lists_commas = Слова через кому — це
page_lists_commas_forms = Форми, потрібні всі: go, went, gone
page_lists_commas_synonyms = Синоніми, досить одного: quick, fast
page_lists_commas_change = Читати коми інакше

page_lists_preview = Як список прочитано
page_lists_entries = Записи
page_lists_word = Слово
page_lists_clue = Опис
page_lists_note = Примітка
page_lists_also = Теж правильно
page_lists_section = Розділ
page_lists_forms = Форми
page_lists_reading = Читання
page_lists_alternatives = { $first } / { $next }

page_lists_draft = Ось що було введено раніше. Це ще не збережено.
page_lists_discard = Відкинути

page_lists_add_word = Додати слово
page_lists_mend_word = Змінити слово
page_lists_find = Знайти слово
page_lists_tap_to_mend = Щоб змінити чи видалити слово, досить натиснути на нього.
page_lists_pasted_table = Вставлена таблиця
