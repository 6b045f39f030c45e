letter_about = Знайди мою літеру за п’ять спроб
letter_rules = Я загадую англійську літеру від a до z. У тебе { $tries ->
    [one] { $tries } спроба
    [few] { $tries } спроби
   *[many] { $tries } спроб
}.
letter_rules_hints = Після кожного промаху я кажу, де твоя літера: перед моєю чи після неї.

number_about = Спробуй щастя: від 1 до 10
number_rules = Я загадую число від 1 до { $top }. У тебе { $tries ->
    [one] { $tries } спроба
    [few] { $tries } спроби
   *[many] { $tries } спроб
}.
number_rules_hints = { $hints ->
    [yes] Після кожного промаху я кажу, у який бік шукати.
   *[no] Я кажу лише «так» або «ні».
}
number_rules_daily = Сьогодні в усіх однакове число.
number_rules_series = Числа йдуть одне за одним, доки ти не вийдеш.
number_new = У мене нове число.
number_think_again = Загадай нове число.
number_no_guesses = Не було жодної спроби.
number_score = Влучних спроб: { $right } з { $guesses } ({ $percent },{ $tenth }%).
number_hints = Підказки
number_hints_off = Вимкнено
number_hints_off_about = лише «так» або «ні»
number_hints_on = Увімкнено
number_hints_on_about = «замало» або «забагато»
number_max = Найбільше число
number_max_question = До якого числа?
number_tries = Спроби
number_tries_question = Скільки спроб?

level_about = Піднімися від 100 до пів мільйона
level_rules = Вгадай моє число, доки є спроби, і піднімися на рівень вище.
level_rules_climb = Я кажу, у який бік шукати. З кожним рівнем чисел більше; пройди десятий — і
    вершина твоя.
level_heading = Рівень { $level }: 1-{ $top }, { $tries ->
    [one] { $tries } спроба
    [few] { $tries } спроби
   *[many] { $tries } спроб
}
level_liar_heading = Брехун: 1-{ $top }, { $tries ->
    [one] { $tries } спроба
    [few] { $tries } спроби
   *[many] { $tries } спроб
}
level_tip = Порада: цілься в середину.
level_welcome_back = З поверненням! Введи /continue, щоб грати далі з рівня { $level }.
    .page = З поверненням! Натисни «Продовжити», щоб грати далі з рівня { $level }.
level_under_way = Цей раунд уже триває. Щоб перестрибнути вперед, запусти гру з --level
    { $level }.
    .page = Цей раунд уже триває. Щоб перестрибнути вперед, вибери рівень { $level } у меню «Інші
        способи гри».
level_again = Спробуєш цей рівень ще раз?
level_next = Ідемо на наступний рівень?
level_mastery = Майстерно! Тобі вдалося знайти одне число з пів мільйона.
level_last = Це був останній рівень: більший не вміщується в 64 біти!
level_reached = Досягнуто рівня: { $level }
level_found = { $count ->
    [0] Вгадані числа: жодного
   *[other] Вгадані числа: { $numbers }
}
level_label = Рівень
level_question = З якого рівня почати?

letter_title = Вгадай літеру
number_title = Вгадай число
level_title = Числові сходинки
hangman_title = Шибениця
