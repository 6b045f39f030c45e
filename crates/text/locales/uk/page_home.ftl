page_home_locale = uk-UA
page_home_title = Guesswork
page_home_description = Чотири гри на вгадування із загадками дня та власними списками слів. Без
    реєстрації, і нічого нікуди не надсилається.
page_home_app_description = Чотири гри на вгадування із загадками дня та власними списками слів
page_home_starting = Guesswork запускається. Якщо нічого не відбувається, відкрий сторінку в
    сучасному браузері з увімкненим JavaScript.
page_home_old_browser = Цей браузер застарий для Guesswork: потрібен Chrome 120, Firefox 126 або
    Safari чи iOS 17.2.
page_home_crashed = Ой, у Guesswork стався збій. Завершені раунди збережено: онови сторінку й грай
    далі.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = На головну
page_home_go_back = Назад
page_home_close = Закрити
page_home_cancel = Скасувати
page_home_close_notice = Закрити це повідомлення
page_home_copied = Скопійовано. Можна вставити будь-куди.
page_home_text_to_copy = Текст для копіювання
page_home_copy_this = Це потрібно скопіювати

page_home_games = Ігри
page_home_learn = Вчимо слова
page_home_study = Навчання
page_home_words_due = Повторити { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}
page_home_lists = Списки слів
page_home_lists_about = Встав або відкрий свої
page_home_homework = Домашні завдання
page_home_homework_about = Задати слова класу чи надрукувати
page_home_game_options = Інші способи гри «{ $title }»
page_home_options = Інші способи гри
page_home_play = Грати

page_home_today = Загадки дня
page_home_your_day = Твій день
page_home_next_puzzle = Далі: { $title }
page_home_word_of_day = Слово дня
page_home_liar_of_day = Брехун дня
page_home_more_puzzles = Ще загадки
page_home_streak = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
} поспіль

page_home_more_packs = Ще набори
