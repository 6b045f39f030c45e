page_play_hint = Підказка
page_play_solve = Знаю слово
page_play_undo = Скасувати
page_play_coach = Тренер
page_play_new = Нова гра
page_play_give_up = Здатися
page_play_give_up_question = Здатися й не догравати загадку дня?
page_play_give_up_detail = Ти побачиш відповідь, але це буде поразка.
page_play_forfeit_question = Здатися й не вгадувати це слово?
page_play_forfeit_detail = Балів за нього не буде, і черга перейде далі.
page_play_learn = Вивчити
page_play_quit = Вийти

page_play_whole_word = Усе слово
page_play_type_letter = Введи літеру
page_play_or_type = Або введи
page_play_guess = Вгадати
page_play_ok = OK
page_play_yes = Так
page_play_no = Ні
page_play_pause = Пауза
page_play_go_on = Далі
page_play_continue = Продовжити

page_play_again = Грати ще
page_play_share = Поділитися

page_play_help_command = { $button }: { $effect }
page_play_skill = Вправність { $skill } зі 100
page_play_chance_fell = { $before } ↘ { $after }
page_play_review_table = Усі спроби
page_play_review_move = Хід
page_play_review_left = У грі
page_play_review_chance = Шанс

page_play_keys = Клавіші
page_play_key = { $state ->
    [hit] { $key }, є у слові
    [miss] { $key }, немає у слові
    [tried] { $key }, уже було
    [ruled-out] { $key }, відпадає
    [doubted] { $key }, можливо, якщо була брехня
    [secret] { $key }, секрет
   *[other] { $key }
}

page_play_new_word = Нове слово
page_play_tap_places = Торкнися кожного місця, де вона стоїть.
page_play_position = Місце { $position }
page_play_points = Бали: { $points }
page_play_lives = Життя: { $left } з { $lives }

page_play_guesses = Спроби
page_play_number_pad = Цифрова клавіатура
page_play_erase = Стерти
page_play_tries_left = Ще { $count ->
    [one] { $count } спроба
    [few] { $count } спроби
   *[many] { $count } спроб
}
page_play_new_secret = { $kind ->
    [letter] Нова літера
   *[number] Нове число
}
page_play_last_found = { $kind ->
    [letter] Попередня літера: вгадано
   *[number] Попереднє число: вгадано
}
page_play_last_secret = { $kind ->
    [letter] Попередня літера: { $secret }
   *[number] Попереднє число: { $secret }
}
page_play_last_none = { $kind ->
    [letter] Попередня літера: немає
   *[number] Попереднє число: немає
}
page_play_guess_answer = { $answer ->
    [right] { $guess }: так
    [low] { $guess }: замало
    [high] { $guess }: забагато
   *[wrong] { $guess }: ні
}
page_play_guess_lie = { $answer ->
    [right] { $guess }: так, брехня
    [low] { $guess }: замало, брехня
    [high] { $guess }: забагато, брехня
   *[wrong] { $guess }: ні, брехня
}
page_play_lie = брехня
