menu_main = Головне меню
menu_today = Загадки дня
menu_today_about = Однакові для всіх, раз на день
menu_statistics_about = Серії, рекорди й вивчені слова
menu_settings = Налаштування
menu_settings_about = Гравець, звук і мова
menu_more = Інші способи гри
menu_more_about = Режими, набори, свої списки, повторення
menu_more_advice = Грай із тренером, проти брехуна чи хитруна або навпаки — загадуй.
menu_quit = Вийти
menu_back = Назад
menu_thanks = Дякую за гру в Guesswork!
menu_answer_help = Введи відповідь або просто натисни Enter, щоб пропустити.

menu_player = Гравець
menu_who = Хто грає?
menu_sound = Звук
menu_sound_state = { $on ->
    [yes] увімкнено
   *[no] вимкнено
}

menu_play = Грати
menu_not_set = не задано
menu_chosen = вибрано
menu_list_number = { $number } — { $name }
menu_list_numbers = Введи номер: { $offers }.
menu_write_offer = Щоб створити чи змінити список у своєму редакторі, введи /write і назву.
menu_write_name = Мої слова
menu_write_how = По слову в рядку. Далі можна додати опис, наприклад:  fern = папороть
menu_write_end = Збережи й закрий цей файл, щоб повернутися до Guesswork.

menu_due = повторити: { $due }
menu_review = Повторення
menu_review_about = Що час повторити з усіх списків
menu_go_on = Продовжити цей список
menu_other_words = Інші слова
menu_other_words_about = Набір або свій список, і як питати
menu_progress = Успіхи
menu_progress_about = Що нове, що вчу і що вже знаю

menu_today_label = Сьогодні:
menu_today_standing = { $puzzle } — { $standing }
menu_today_sentence = Сьогодні: { $standings }.
menu_next_up = Далі — «{ $puzzle }».
menu_all_done = На сьогодні все!
menu_card = Картка дня
menu_card_about = Усі результати, щоб поділитися
menu_card_heading = Картка дня

menu_rename = Змінити ім’я
menu_rename_about = виправити ім’я, зберігши результати
menu_rename_question = Твоє нове ім’я

menu_language = Мова
