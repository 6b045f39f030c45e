report_unreadable_file = Не вдається прочитати { $file }: { $cause }.
report_file_too_large = { $file } перевищує ліміт у { $most } МіБ. Розділіть на частини.
report_file_too_large_unpacked = { $file } після розпакування перевищує ліміт у { $most } МіБ.
    Розділіть на частини.
report_too_many = { $file } уже не вміщується в один звіт. Його ліміти: кодів — { $codes },
    завдань — { $homeworks }, відповідей — { $answers }, обсяг — { $most } МіБ. Додавайте менше за
    раз.
report_no_code = Коду результату не знайдено ({ $file }). Код починається з GW1-.
report_more_problems = Подібних проблем іще { $count }.
report_place = { $file }, рядок { $line }
report_code_cut_short = Код { $start }… ({ $place }) пошкоджено: він обрізаний.
report_code_altered = Код { $start }… ({ $place }) пошкоджено: частину втрачено або змінено.
report_code_too_large = Код { $start }… ({ $place }) після розпакування перевищує ліміт в 1 МіБ.
report_code_later_version = Код { $start }… ({ $place }) створено в новішій версії Guesswork.
    Оновіть Guesswork або попросіть учня скористатися вашою копією.
report_ask_named_pupil = Схоже, його надсилає { $pupil }: попросіть увесь код іще раз.
report_ask_pupil = Попросіть учня надіслати весь код іще раз.
report_added = Додано { $count ->
    [one] { $count } результат
    [few] { $count } результати
   *[many] { $count } результатів
}.
report_here_already = Уже було додано раніше: { $count }.

report_numbered_title = { $title } ({ $number })
report_about = { $about }. { $pupils ->
    [one] { $pupils } учень
    [few] { $pupils } учні
   *[many] { $pupils } учнів
}, { $percent }% правильних відповідей із першої спроби.
report_no_results = { $about }. Результатів ще немає.
report_missing_count = Ще не здали: { $count }.
report_missing = Не здали: { STRESS($names) }.
report_strangers = Немає в журналі: { STRESS($names) }.
report_reminder = Будь ласка, здайте завдання «{ $title }»: { $names }.
report_separator = { "; " }

report_by_pupil = За учнями:
report_go = спроба { $go }
report_result = { $go ->
    [0] { $pupil }: правильно { $right } з { $total }, { $date }.
   *[other] { $pupil }, спроба { $go }: правильно { $right } з { $total }, { $date }.
}
report_missed = Помилки: { $words }.
report_miss_typed = { $word } (введено { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }, спроба { $go }
}
report_grid_score = { $right } з { $total }
report_grid_legend = · правильно, ~ майже, ✗ неправильно. Номери слів наведено нижче.
report_grid_cut = Уміщуються лише перші слова: { $count }.

report_by_word = За словами, спершу найважчі:
report_word_number = { $number }.{ " " }
report_missed_by = помилок — { $missed } з { $pupils }
report_word = { STRESS($word) }: помилок — { $missed } з { $pupils }.
report_word_typed = { STRESS($word) }: помилок — { $missed } з { $pupils }. Введено: { $answers }.
report_answer = { $times ->
    [1] { $typed }
    [one] { $typed } ({ $times } раз)
    [few] { $typed } ({ $times } рази)
   *[many] { $typed } ({ $times } разів)
}
report_nobody_missed = Без жодної помилки: { STRESS($words) }.

report_term = Семестр, спершу найслабші
report_revision_title = Повторення
report_pupil = { $pupil }: { $about }
report_pupil_about = { $count ->
    [1] { $percent }% правильних відповідей із першої спроби.
   *[other] { $percent }% правильних відповідей із першої спроби; здано завдань: { $done } з
        { $count }.
}
report_pupil_absent = Нічого не здано.
report_keeps_missing = Постійні помилки: { $words }.
report_sender = { $count ->
    [1] Один результат на ім’я { $name }, { $date }
   *[other] { $count ->
        [one] { $count } результат
        [few] { $count } результати
       *[many] { $count } результатів
    } на ім’я { $name }, починаючи з { $date }
}

report_register_empty = У журналі немає імен. Введіть по одному імені в рядку.
report_register_too_large = Журнал може містити до { $most } імен.
report_register_long_name = У рядку { $line } журналу понад { $most ->
    [one] { $most } символ
    [few] { $most } символи
   *[many] { $most } символів
}. Введіть по одному імені в рядку.
report_register_unreadable = Не вдається прочитати журнал: { $cause }.
report_register_not_text = Журнал — не текст у UTF-8. Збережіть його в цьому кодуванні, по одному
    імені в рядку.
report_class_needs_name = Дайте класу назву завдовжки до { $most } символів.
report_class_name_taken = Клас «{ $name }» уже є.
