homework_about = { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}: { $settings }
homework_setting_recall = за описами
homework_setting_spell = диктант
homework_setting_hangman = шибениця
homework_setting_test = тест
homework_setting_practice = тренування
homework_setting_learn = вивчення
homework_setting_strict = сувора перевірка
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }, ще раз
   *[other] { $title }, ще раз ({ $number })
}

homework_trust = Відповіді містяться в посиланні, а код можна підробити: Guesswork виявляє
    пошкодження коду, але не шахрайство.
homework_privacy = Посилання містить назву, слова, описи й налаштування. Код містить ці слова,
    ім’я учня, дату й усі помилкові відповіді. Guesswork нічого нікуди не надсилає.
homework_needs_title = Дайте завданню назву завдовжки до { $most } символів.
homework_no_words = Виберіть хоча б одне слово.
homework_choose_fewer = Виберіть розділ або менше слів.
homework_too_many_words = Завдання може містити щонайбільше { $most ->
    [one] { $most } слово
    [few] { $most } слова
   *[many] { $most } слів
}. { homework_choose_fewer }
homework_too_much_text = Завдання може містити щонайбільше { $most } КіБ тексту.
    { homework_choose_fewer }
homework_link_too_long = Посилання може містити щонайбільше { $most ->
    [one] { $most } символ
    [few] { $most } символи
   *[many] { $most } символів
}. { homework_choose_fewer }
homework_unplayable_word = У кожному слові має бути хоча б одна літера й щонайбільше { $most ->
    [one] { $most } символ
    [few] { $most } символи
   *[many] { $most } символів
}.
homework_unclued = { $count ->
    [1] Одне слово не має опису: { $word }. Перш ніж запитати це слово, тест озвучить його або на
        мить покаже. Додайте опис або вилучіть слово.
   *[other] Слів без опису: { $count }, наприклад { $word }. Перш ніж запитати таке слово, тест
        озвучить його або на мить покаже. Додайте описи або вилучіть ці слова.
}

homework_not_on_the_web = Сторінка не має вебадреси, тож її посилання ні в кого більше не
    відкриється. Надішліть завдання файлом.
homework_too_long_for_mail = Це посилання задовге для деяких поштових програм: у ньому
    { $length ->
        [one] { $length } символ
        [few] { $length } символи
       *[many] { $length } символів
    }, а вони можуть обрізати його до { $most }. Надішліть завдання файлом або виберіть менше
    слів.
homework_too_long_for_qr = QR-код уміщує { $most ->
    [one] { $most } символ
    [few] { $most } символи
   *[many] { $most } символів
}, а в цьому посиланні їх { $length }. Виберіть менше слів.
homework_dense_qr = Слів багато, тож візерунок дрібний. Можливо, учням доведеться підійти ближче,
    щоб його відсканувати.

homework_not_a_link = Це не посилання на завдання або лише його початок. Попроси в учителя все
    посилання.
homework_link_cut_short = Посилання на завдання обрізано. Попроси в учителя все посилання або файл
    із завданням.
homework_link_altered = Посилання на завдання змінилося дорогою. Попроси вчителя надіслати його ще
    раз або надіслати завдання файлом.
homework_link_too_large = Це завдання завелике: дозволено до { $words } слів, до { $kib } КіБ
    тексту й посилання до { $characters } символів. Попроси в учителя коротше.
homework_link_later_version = Це посилання створено в новішій версії Guesswork. Онови Guesswork
    або попроси в учителя файл із завданням.

homework_rule_test = Це тест: кожне слово буде один раз, без підказок.
homework_rule_practice = Зараховується перша спроба, а слово з помилкою повертатиметься, доки ти
    його не запам’ятаєш.
homework_rule_end = Наприкінці отримаєш свій результат і код, який треба здати.
homework_welcome = Привіт!
homework_name_prompt = Твоє ім’я
homework_name_request = Назвися так, щоб учитель тебе впізнав.
homework_name_needed = Введи своє ім’я, щоб учитель знав, чия це робота.
homework_help_quit = завершує роботу, як і Ctrl-D.
homework_welcome_back = З поверненням! Пройдено слів: { $done } з { $total }.
homework_done_before = Твій результат за { $date }: правильно { $right } з { $total }. Спробуй ще
    раз або введи /quit, щоб знову побачити той код.
    .page = Твій результат за { $date }: правильно { $right } з { $total }. Ось іще одна спроба.
homework_left_unfinished = Пройдено слів: { $done } з { $total }. Щоб закінчити, відкрий завдання
    знову.
homework_hand_in = Здай цей код, увесь до кінця:
homework_hand_in_link = Або надішли це посилання — воно додасть код до результатів у вчителя:
    { $link }
homework_your_number = Твій секретний номер — { $number }. Запиши його: з ним ти зможеш
    повернутися до своєї роботи.
homework_wrong_number = Тут немає нікого на ім’я { $name } з таким секретним номером.
homework_earlier_code = Твій код за { $date } (правильно { $right } з { $total }):
homework_log_warning = Увага: { $cause }.

homework_progress = Пройдено слів: { $done } з { $total }
homework_score = Правильно { $right } з { $total }
homework_score_on_date = Правильно { $right } з { $total }, { $date }
homework_code_caption = { $title }, { $pupil }: правильно { $right } з { $total }, { $date }.
