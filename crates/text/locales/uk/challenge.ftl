challenge_greeting = Зіграй мій раунд у грі «{ $title }»!
challenge_me = Я
challenge_how_to_play = Друзі зіграють це через --challenge або на сторінці, у розділі «Виклик
    другові».
challenge_needs_round = Для /challenge потрібен завершений раунд, де секрет не змінювався, а
    вгадувати випало тобі.
challenge_wrong_page = для --page потрібна вебадреса, наприклад https://example.org/guesswork/
challenge_again_on_leaving = Коли вийдеш, покажу його ще раз, одним рядком.
challenge_help = передає твій останній раунд другові.

challenge_friend = Твій друг
challenge_you = Ти
challenge_opening = { $name } надсилає тобі цей раунд.
challenge_set_by = { $name } загадує цього разу.
challenge_won = { $name }: вгадано за { $count ->
    [one] { $count } спробу
    [few] { $count } спроби
   *[many] { $count } спроб
}{ $hint ->
    [yes] , з підказкою
   *[no] { "" }
}.
challenge_won_points = { $name }: вгадано, { $points ->
    [one] { $points } бал
    [few] { $points } бали
   *[many] { $points } балів
}.
challenge_lost = { $name }: не вгадано.
challenge_you_win = Перемога твоя!
challenge_draw = Нічия.
challenge_they_win = { $name } перемагає.
challenge_send_back = Кинеш виклик у відповідь?

challenge_no_code = Тут немає виклику. Він починається з GWC1-.
challenge_cut_short = Цей виклик обрізано. Попроси ще раз усе посилання.
challenge_altered = Цей виклик пошкоджено: частина зникла або змінилася. Попроси посилання ще раз.
challenge_later_version = Цей виклик створено в новішій версії Guesswork. Відкрий його в ній.
challenge_other_game = Це виклик для гри { $game }: запусти { $game } --challenge.
    .page = Це виклик для гри «{ $game }».

challenge_title = Виклик другові
challenge_about = Загадай своє слово
challenge_button = Виклик
challenge_word = Твоє слово чи фраза
challenge_clue = Опис, якщо хочеш
challenge_language = Мова слова, якщо вона інша
challenge_send = Надіслати
challenge_any_round = Після раунду будь-якої гри кнопка «Виклик» надсилає цей раунд із твоїм
    результатом.
challenge_received = Тобі надіслали код?
challenge_paste = Встав його сюди
challenge_play_more = Грати: { $title }
