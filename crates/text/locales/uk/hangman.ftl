hangman_about = Вгадай слово й запам’ятай його
hangman_welcome = Привіт!
hangman_invitation = Хочеш зіграти?
hangman_list_summary = { $name }: { $entries ->
    [one] { $entries } запис
    [few] { $entries } записи
   *[many] { $entries } записів
} і { $clues ->
    [one] { $clues } опис
    [few] { $clues } описи
   *[many] { $clues } описів
}.
hangman_rules = Вгадай слово, літера за літерою. У тебе { $lives ->
    [one] { $lives } життя
    [few] { $lives } життя
   *[many] { $lives } життів
}.
hangman_rules_evil = Режим «Хитрун»: моє слово весь час змінюється, але я не брешу. У тебе
    { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    }.
hangman_rules_reverse = Загадай слово чи фразу, а я вгадуватиму. У мене { $lives ->
    [one] { $lives } життя
    [few] { $lives } життя
   *[many] { $lives } життів
}.
hangman_rules_answers = Скажи, скільки там літер: наприклад, 5, а для двох слів — 3 4. Коли я
    назву літеру, введи її місця, наприклад 2 5, або скажи «ні».
hangman_rules_score = Промах забирає життя, а перемога дає по 10 балів за кожне, що лишилося.
hangman_rules_help = Введи /solve і все слово, якщо хочеш ризикнути життям. Підказка показує опис
    за половину балів або літеру за одне життя; /clue повторює опис.
    .page = Натисни «Знаю слово», щоб назвати його повністю й ризикнути життям. Підказка показує
        опис за половину балів або літеру за одне життя.
hangman_review_heading = Повторення { $number } з { $total }
hangman_to_remember = Запам’ятай ці слова:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = Гравець 2
hangman_set_word = { $setter }, загадай слово чи фразу. { $guesser }, не підглядай!
hangman_secret_prompt = Загадане слово
hangman_over_to_you = { $guesser }, твоя черга.

hangman_unplayable = Таке загадати не вийде: { $why }.
hangman_no_word = немає слова для гри
    .page = Немає слова для гри.
hangman_no_pack = для --lang { $language } немає набору; вкажи список через --words ФАЙЛ
    .page = Набору цією мовою ({ $language }) немає. Вибери свій список.
hangman_opponent_needs_match = для --opponent потрібен --two-player
    .page = Суперник буває лише у грі вдвох.

hangman_review = Повторення
hangman_review_about = невгадані слова, коли настане їхній час
hangman_two_players = Удвох
hangman_two_players_about = загадуйте слова по черзі
hangman_default = Як завжди
hangman_no_pack_about = Слова на різні теми
hangman_difficulty = Складність
hangman_any = Будь-яка
hangman_easy = Легка
hangman_easy_about = для малечі й новачків
hangman_medium = Середня
hangman_hard = Висока
hangman_hard_about = для начитаних
hangman_clues = Описи
hangman_clues_default_about = видно у своїх списках і мовних наборах
hangman_clues_always = Щоразу
hangman_clues_always_about = задарма
hangman_clues_hint = На прохання
hangman_clues_hint_about = за половину балів
hangman_clues_never = Ніколи
hangman_accents = Значки над літерами
hangman_relaxed = М’яко
hangman_relaxed_about = e відкриває також é
hangman_strict = Суворо
hangman_strict_about = значки важливі
hangman_picture = Малюнок
hangman_gallows = Шибениця
hangman_balloons = Кульки
hangman_balloons_about = для молодших класів
hangman_lives = Життя
hangman_lives_question = Скільки життів?

hangman_learn_offer = Введи /learn, щоб вивчити це слово.
    .page = Натисни «Вивчити», щоб узяти це слово в уроки.
hangman_learn_taken = Слово { $word } тепер у «Навчанні».
hangman_opponent = Другий гравець

hangman_group_everyday = Щоденне життя
hangman_group_world = Світ
hangman_group_school = Шкільні предмети
hangman_group_english = Англійська
hangman_group_languages = Інші мови
