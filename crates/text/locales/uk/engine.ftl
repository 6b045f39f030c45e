engine_welcome = Вітаю у грі «{ $title }»!
engine_welcome_commands = Команди — /help, вихід — /quit.
engine_good_luck = Хай щастить, { $name }!
engine_name_prompt = Твоє ім’я (Enter — { $name })
engine_name_taken = Тут уже є гравець на ім’я { $name }. Вибери інше ім’я.
engine_round_heading = Раунд { $number }
engine_play_again = Зіграємо ще?
engine_finish = Натисни Enter, щоб завершити
engine_thanks = Дякую за гру!
engine_thanks_by_name = Дякую за гру, { $name }!
engine_tally_player = { $played ->
    [0] У тебе не зіграно жодного раунду.
   *[other] Твої перемоги: { $won } з { $played }.
}
engine_tally_computer = { $played ->
    [0] У мене не зіграно жодного раунду.
   *[other] Мої перемоги: { $won } з { $played }.
}
engine_tally_named = { $played ->
    [0] { $name }: не зіграно жодного раунду.
   *[other] { $name }: перемог — { $won } з { $played }.
}

engine_daily_heading = Раунд 1
    .page = Загадка дня
engine_daily_had = Сьогоднішню загадку вже зіграно. Завтра буде нова.
engine_daily_saved = Загадку збережено. Повертайся сьогодні, щоб дограти.
    .page = Повертайся сьогодні, щоб дограти загадку.
engine_daily_resumed = З поверненням! Загадка чекає на тому самому місці.
engine_daily_moved_elsewhere = Цю загадку продовжили в іншому вікні. Ось що в ній зараз.

engine_help_heading = Як грати
engine_help_hint = наводить на думку.
engine_help_new = дає здатися й почати новий раунд.
engine_help_why = розбирає твій останній раунд, хід за ходом.
engine_help_help = показує це ще раз.
engine_help_quit = завершує гру, як і Ctrl-D.
engine_coach_heading = Тренер

engine_why_needs_round = Для /why потрібен завершений раунд, у якому вгадувати випало тобі.
engine_why_no_review = Тренер не має розбору цього раунду.
engine_unknown_command = Команди /{ $name } тут немає. Усі команди покаже /help.
engine_missing_slash = Якщо це команда, введи /{ $name }, зі скісною рискою.
engine_needs_round = Ця команда діє лише під час раунду.
engine_yes_or_no = Введи т (так) або н (ні).
engine_control_keys = Стрілки та службові клавіші — це не спроби.
engine_line_too_long = Цей рядок задовгий для відповіді.
engine_line_not_text = Не можу це прочитати: це не текст у UTF-8.
engine_wrong_secret = --secret «{ $text }» не підходить. { $cause }
    .page = Загадати «{ $text }» не вийде. { $cause }

engine_yes_words = так, т
engine_no_words = ні, н

engine_unnamed_player = Гравець
