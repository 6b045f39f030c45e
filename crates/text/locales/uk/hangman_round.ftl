hangman_round_category = Тема: { $category }
hangman_round_letters = Літер: { $count }
hangman_round_clue = Опис: { $clue }
hangman_round_note = Примітка: { $note }
hangman_round_word = Слово: { $blanks }
hangman_round_lives = Життя: { $count }
hangman_round_tried = Уже були: { $letters }
hangman_round_points = Бали: { $count }
hangman_round_found = Є: { STRESS($letters) }
hangman_round_missed = Немає: { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = Важко? Натисни ? — покажу опис.

hangman_round_letter_prompt = Твоя літера
hangman_round_solve_argument = СЛОВО
hangman_round_hit = Так, літера { $letter } є на { $count ->
    [1] місці
   *[other] місцях
} { $positions }.
hangman_round_miss = Літери { $letter } у слові немає.
hangman_round_wrong_word = Ні, це не «{ $word }».
hangman_round_clue_bought = Ось опис — за половину балів раунду.
hangman_round_letter_bought = За одне життя: літера { $letter } є на { $count ->
    [1] місці
   *[other] місцях
} { $positions }.
hangman_round_won = Вітаю! Це { $word }.
hangman_round_won_points = { STRESS($won) } +{ $points ->
    [one] { $points } бал
    [few] { $points } бали
   *[many] { $points } балів
}
hangman_round_lost = Кінець гри. Це було слово { $word }.
hangman_round_word_was = Це було слово { $word }.

hangman_round_typed_nothing = Нічого не введено.
hangman_round_not_a_letter = Це не літера.
hangman_round_more_than_a_letter = Тут більше ніж одна літера.
hangman_round_wrong_length = Тут { $typed ->
    [one] { $typed } літера
    [few] { $typed } літери
   *[many] { $typed } літер
}, а у слові — { $blanks }.
hangman_round_try_a_letter = Введи одну літеру або /solve СЛОВО.
    .page = Введи одну літеру або натисни «Знаю слово».
hangman_round_letter_again = Літера { $letter } уже була. Вибери іншу.
hangman_round_word_again = Слово «{ $word }» уже було.
hangman_round_other_script = Літера { $letter } — з іншої абетки, ніж це слово. Перевір розкладку
    клавіатури.
hangman_round_solve_needs_word = Введи після команди все слово, наприклад /solve fern.
    .page = Введи все слово, щоб його вгадати.
hangman_round_no_clue = Опис не відкрито. Спробуй /hint.
    .page = Опис не відкрито. Натисни «Підказка».
hangman_round_last_life = Підказка забрала б останнє життя. Ти впораєшся!
hangman_round_last_letter = Лишилася тільки одна літера, і знайти її маєш ти.

hangman_round_miss_words = ні, н, нема, немає, no, n, none, 0, -
hangman_round_length_prompt = Скільки літер?
hangman_round_length_advice = Введи кількість літер: наприклад, 5, а для двох слів — 3 4.
hangman_round_length_refused = Введи число до { $most } або по числу на кожне слово, наприклад 3
    4.
hangman_round_length_taken = Рахуй місця від 1, і лише літери.
hangman_round_positions_prompt = Є літера { $letter }? (місця або ні)
    .page = Є літера { $letter }?
hangman_round_positions_advice = Введи місця, наприклад 2 5, або скажи «ні».
hangman_round_positions_refused = Введи місця літери { $letter }, від 1 до { $last }, або скажи
    «ні».
hangman_round_position_taken = На місці { $position } не може бути { $letter }: з твоїх слів, там
    { $other }.
hangman_round_i_guessed = Моя спроба — { $letter }: { $count ->
    [0] промах.
    [1] є на місці { $positions }.
   *[other] є на місцях { $positions }.
}
hangman_round_by_spelling = Жодне відоме мені слово не підходить, тож вгадую за сполученнями
    літер.
hangman_round_i_won = Знаю: { $word }!
hangman_round_i_lost = Перемога твоя!
hangman_round_word_prompt = Що це було за слово?
hangman_round_word_length_clash = Тут { $length ->
    [one] { $length } літера
    [few] { $length } літери
   *[many] { $length } літер
}, а мало бути { $said }. Натисни Enter, щоб зберегти секрет.
hangman_round_word_clash = Не може бути: з твоїх слів, { $count ->
    [0] літери { $letter } там немає.
    [1] літера { $letter } є на місці { $positions }.
   *[other] літера { $letter } є на місцях { $positions }.
}
hangman_round_word_kept = Хай лишається секретом. Гарна гра!
hangman_round_word_fits = Усі відповіді сходяться. Гарна гра!
hangman_round_answer_taken_back = Скасовано: відповідь про літеру { $letter }.
hangman_round_length_taken_back = Скасовано: кількість літер.

hangman_round_share_won = Перемога, збережено життів: { $left } з { $lives }{ $hints ->
    [0] { "" }
    [one] , { $hints } підказка
    [few] , { $hints } підказки
   *[many] , { $hints } підказок
}
hangman_round_share_lost = Поразка за { $turns ->
    [one] { $turns } хід
    [few] { $turns } ходи
   *[many] { $turns } ходів
}{ $hints ->
    [0] { "" }
    [one] , { $hints } підказка
    [few] , { $hints } підказки
   *[many] , { $hints } підказок
}
hangman_round_share_given_up = Здаюся
hangman_round_share_unfinished = Не дограно

hangman_round_score = Рахунок: { $first } — { $first_points }, { $second } — { $second_points }.
hangman_round_turn_to_come = { STRESS($score) } { $name } ще має зіграти.
hangman_round_match_drawn = Зіграно по { $turns ->
    [one] { $turns } раунду
    [few] { $turns } раунди
   *[many] { $turns } раундів
}. Нічия, { $points }:{ $points }.
hangman_round_match_won = Зіграно по { $turns ->
    [one] { $turns } раунду
    [few] { $turns } раунди
   *[many] { $turns } раундів
}. Перемагає { $name } з рахунком { $most }:{ $fewest }!
