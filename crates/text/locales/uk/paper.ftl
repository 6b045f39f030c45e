paper_too_many_words = Надрукувати можна щонайбільше { $most ->
    [one] { $most } слово
    [few] { $most } слова
   *[many] { $most } слів
}. { homework_choose_fewer }
paper_name = Ім’я
paper_date = Дата
paper_key = Відповіді
paper_forms = ({ $count ->
    [one] { $count } форма
    [few] { $count } форми
   *[many] { $count } форм
})

paper_test = Тест
paper_test_read_out = Слова без опису продиктуйте з аркуша відповідей.
paper_test_task_dictation = Запиши кожне слово, яке почуєш.
paper_test_task_clues = Напиши слово до кожного опису.
paper_test_listen = Слухай
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } з { $total }

paper_cards = Картки
paper_cards_backs = Звороти
paper_cards_advice = Надрукуйте з обох боків, перевертаючи по довгому краю, і розріжте по лініях.
paper_cards_too_long = Пропущено { $word }: текст задовгий для картки.

paper_search = { $count ->
    [1] Пошук слів
   *[other] Пошук слів, { $number } з { $count }
}
paper_search_key = { $count ->
    [1] Відповіді
   *[other] Відповіді, { $number } з { $count }
}
paper_search_task = Знайди кожне слово один раз: у рядку, у стовпчику або навскіс. Пробіли
    пропущено.
paper_search_letters = Літери
paper_search_lines = Кожне слово перекреслено лінією
paper_search_nothing_fits = Жодне з цих слів не підходить для пошуку слів: потрібно від 2 до
    { $most } літер.
paper_search_one_letter = Пропущено { $word }: лише одна літера.
paper_search_same_letters = Пропущено { $word }: ті самі літери, що й в іншому слові.
paper_search_too_long = Пропущено { $word }: літер більше ніж { $most }.
paper_search_no_place = Пропущено { $word }: не вдалося сховати рівно один раз, бо це частина
    іншого слова або бракує місця.
