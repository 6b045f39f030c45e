page_homework_title = Домашні завдання
page_homework_for_teachers = Учителям
page_homework_set = Дати завдання
page_homework_set_about = Посиланням, QR-кодом або файлом
page_homework_results = Результати
page_homework_results_about = Кому з чим потрібна допомога
page_homework_paper = Друк
page_homework_paper_about = Тести, картки й пошук слів
page_homework_guide = Довідка
page_homework_guide_about = Як усе працює, на одній сторінці
page_homework_for_pupils = Учням
page_homework_link = Посилання на завдання
page_homework_link_example = Встав його сюди
page_homework_open = Відкрити
page_homework_begun = Розпочаті тут завдання
page_homework_find = Знайти
page_homework_go_on = Продовжити
page_homework_show_code = Показати код
page_homework_maybe_cut = Якщо сюди тебе привело посилання на завдання, то воно обрізане. Попроси
    в учителя повне.
page_homework_none_begun = На цьому пристрої немає завдань на таке ім’я.

page_homework_words = Слова
page_homework_source = Зі списку або набору
page_homework_choose = Вибрати…
page_homework_your_lists = Ваші списки
page_homework_packs = Набори
page_homework_open_file = Відкрити файл
page_homework_paste_words = Або вставте слова, по одному в рядку
page_homework_reading = Мова, напрямок і стовпці
page_homework_only_sections = Лише ці розділи
page_homework_title_label = Назва
page_homework_default_title = Слова тижня
page_homework_words_example = cat = кіт{ "\u000A" }dog = собака
page_homework_tick_all = Усі
page_homework_tick_none = Жодного
page_homework_chosen = Вибрано { $count } з { $total }

page_homework_how = Параметри
page_homework_ask = Як питати слова
page_homework_ask_recall = За описом
page_homework_ask_recall_about = Учні бачать опис і вводять слово.
page_homework_ask_spell = Диктант
page_homework_ask_spell_about = Учні чують слово або ненадовго бачать його, а потім вводять.
page_homework_ask_hangman = Шибениця
page_homework_ask_hangman_about = Учні вгадують слово літера за літерою.
page_homework_kind = Тип
page_homework_learn = Вивчення
page_homework_learn_about = Учні знайомляться з кожним словом, вибирають і складають його, а потім
    вводять.
page_homework_practice = Тренування
page_homework_practice_about = Є підказки, а слово з помилкою повертається, доки відповідь не буде
    правильною.
page_homework_test = Тест
page_homework_test_about = Кожне слово один раз, у випадковому порядку, без підказок; підсумки
    наприкінці.
page_homework_marking = Перевірка
page_homework_gentle = М’яка
page_homework_gentle_about = Великі літери не враховуються. Відповідь без діакритичного знака чи
    артикля не дає бала й позначається як майже правильна.
page_homework_strict = Сувора
page_homework_make = Створити завдання

page_homework_send = Надсилання
page_homework_try_it = Спробувати як учень
page_homework_change = Змінити
page_homework_as_file = Файлом
page_homework_as_file_about = Один файл містить і Guesswork, і завдання. Він відкривається у
    браузері комп’ютера без інтернету.
page_homework_save_file = Зберегти файл
page_homework_as_link = Посиланням
page_homework_no_address = Цю сторінку відкрито з диска, тож посилання на неї ні в кого більше не
    працюватиме.
page_homework_address = Адреса сайту, якщо Guesswork є і там
page_homework_address_example = https://…
page_homework_not_an_address = Це ще не вебадреса. Зразок: school.example/guesswork.
page_homework_the_link = Посилання
page_homework_copy_link = Копіювати посилання
page_homework_show_qr = Показати QR-код
page_homework_qr = Посилання у вигляді QR-коду
page_homework_qr_advice = Наведіть на нього камеру.
page_homework_next_step = Наприкінці кожен учень отримує QR-код і посилання, щоб здати роботу.
    Вони потрапляють на сторінку «{ $results }».

page_homework_name_example = Щоб учитель тебе впізнав
page_homework_start = Почати
page_homework_trial_note = Це бачитимуть ваші учні. Поки ви пробуєте, нічого не зберігається.
page_homework_pupil_note = Можеш зупинитися й продовжити пізніше на цьому пристрої. Нічого нікуди
    не надсилається.
page_homework_trial_name = Учитель
page_homework_own_device = Цим пристроєм користуюся лише я
page_homework_number_wanted = Тут уже є робота на таке ім’я. Якщо вона твоя, введи свій номер.
page_homework_number = Твій секретний номер
page_homework_no_number = Почати заново без нього
page_homework_name_and_number = { $name }, секретний номер { $number }
page_homework_next_pupil = Наступний учень
page_homework_end_trial = Назад до надсилання
page_homework_another_go = Спробувати ще
page_homework_study = Вчити мої слова
page_homework_stopped = { $pupil }, усе збережено. Щоб закінчити, відкрий це завдання знову.

page_homework_finished = Готово, { $pupil }!
page_homework_well_done = Молодчина, { $pupil }!
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Здати роботу
page_homework_show_teacher = Дай учителю відсканувати цей код або надішли його.
page_homework_hand_in_about = Тут твоє ім’я, результат і всі відповіді з помилками.
page_homework_save = Зберегти
page_homework_practise = Слова для тренування
page_homework_misses = Твої помилки
page_homework_you_typed = У тебе
page_homework_earlier = Попередні спроби
page_homework_copy_code = Копіювати код

page_homework_paste_results = Вставте те, що надіслали учні
page_homework_paste_results_example = Можна цілі листи, у будь-якому порядку
page_homework_add_results = Додати результати
page_homework_open_files = Відкрити файли
page_homework_drop_files = Або перетягніть файли сюди.
page_homework_send_again = Надіслати ще раз
page_homework_set_missed = Задати слова з помилками
page_homework_save_csv = Зберегти як CSV
page_homework_save_all_csv = Зберегти все як CSV
page_homework_delete_detail = Його результати теж буде видалено з цього пристрою. Надіслані
    посилання й коди працюватимуть і далі.
page_homework_pasted_text = вставлений текст
page_homework_delete_question = Видалити «{ $title }»?
page_homework_deleted = «{ $title }» видалено.
page_homework_this_link = це посилання
page_homework_link_cut = Посилання обрізано. Результатів у ньому: { $found } з { $count }.
page_homework_send_on = На інший пристрій

page_homework_class = Клас
page_homework_class_example = Мій клас
page_homework_no_class = Інші результати
page_homework_add_class = Додати клас
page_homework_register = Журнал
page_homework_names = Імена, по одному в рядку
page_homework_register_about = Імена лишаються на цьому пристрої. У посилання на завдання вони
    ніколи не потрапляють.
page_homework_delete_class = Видалити клас
page_homework_delete_class_detail = Його журнал і всі результати буде видалено з цього пристрою.
page_homework_missing = Не здали
page_homework_remind = Копіювати нагадування
page_homework_strangers = Немає в журналі
page_homework_strangers_about = Виберіть ім’я, щоб указати, хто це.
page_homework_term = Семестр
page_homework_term_table = Семестр за учнями й завданнями
page_homework_term_legend = Відсоток правильних відповідей із першої спроби. Знак ? — немає в
    журналі.
page_homework_overall = Разом
page_homework_weakest_first = Спершу найслабші
page_homework_set_revision = Задати найважчі слова
page_homework_save_term_csv = Зберегти семестр як CSV
page_homework_times_missed = Помилок
page_homework_same_as = Це той самий учень, що й
page_homework_join = Об’єднати
page_homework_part = Хтось інший

page_homework_by_pupil = За учнями
page_homework_most_missed = Найбільше помилок
page_homework_none_missed = Помилок немає ні в кого.
page_homework_pupil = Учень
page_homework_score_heading = Бали
page_homework_date = Дата
page_homework_more_pupils = Показати ще учнів
page_homework_marks_legend = ✓ правильно, ~ майже, ✕ неправильно. Зараховано лише перші відповіді.
page_homework_typed = Введено
page_homework_marks_table = { $title }, за учнями й словами
page_homework_mark = { $mark ->
    [right] правильно
    [nearly] майже
   *[wrong] неправильно
}
page_homework_mark_typed = { $mark ->
    [nearly] майже: { $typed }
   *[wrong] неправильно: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = На папері
page_homework_paper_kind = Що створити
page_homework_paper_test = Тест
page_homework_paper_cards = Картки
page_homework_paper_search = Пошук слів
page_homework_print = Друкувати
page_homework_another_grid = Інша сітка
