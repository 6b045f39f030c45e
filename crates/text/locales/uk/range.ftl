range_rule_reverse = { $noun ->
    [letter] Загадай літеру в показаних межах, а я її вгадаю.
   *[number] Загадай число в показаних межах, а я його вгадаю.
}
range_rule_reverse_liar = Один раз можеш збрехати, у який бік шукати. Але якщо я вгадаю, кажи
    правду.
range_rule_reverse_answers = Після кожної спроби кажи, де { $noun ->
    [letter] твоя літера
   *[number] твоє число
}. Досить першої літери відповіді.
    .page = Після кожної спроби кажи, де { $noun ->
        [letter] твоя літера
       *[number] твоє число
    }.
range_rule_undo = Введи /undo, щоб скасувати відповідь.
    .page = Натисни «Скасувати», щоб відповісти інакше.
range_rule_liar = Одна моя відповідь може бути брехнею і вказати не в той бік. Влучна спроба
    завжди перемагає, а { $noun ->
        [letter] літера відпадає, коли проти неї дві відповіді.
       *[number] число відпадає, коли проти нього дві відповіді.
    }
range_rule_liar_repeat = Спробу можна повторити, щоб перевірити відповідь.
range_rule_evil = Режим «Хитрун»: { $noun ->
    [letter] моя літера
   *[number] моє число
} весь час тікає, але я { $liar ->
    [yes] збрешу щонайбільше раз
   *[no] не брешу
}. Спробуй упіймати!

range_typed_nothing = Нічого не введено.
range_not_a_number = Це не число.
range_not_whole = Це не ціле число.
range_out_of_range = Це число поза межами гри.
range_pick_number = Вибери число від 1 до { $top }.
range_several_letters = Тут більше ніж одна літера.
range_not_a_letter = У моїй абетці такого немає.
range_pick_letter = Вибери одну англійську літеру від a до z.
range_already_tried = Варіант { $guess } уже був. Вибери інший.

range_guess_prompt = Спроба { $number }
range_number_verdict = { $answer ->
    [low] Замало!
    [high] Забагато!
   *[wrong] Це не моє число.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } Моє більше за { $guess }.
    [high] { STRESS($verdict) } Моє менше за { $guess }.
    [wrong] { STRESS($verdict) } Отже, { $guess } відпадає.
   *[right] Так, { $guess }!
}
range_letter_verdict = { $answer ->
    [low] Вона стоїть перед моєю.
   *[high] Вона стоїть після моєї.
}
range_letter_reply = { $answer ->
    [low] Твоя літера — { $guess }. { STRESS($verdict) }
    [high] Твоя літера — { $guess }. { STRESS($verdict) }
   *[other] Твоя літера — { $guess }.
}
range_ruled_out_before = Зверни увагу: цей варіант уже відпав.
range_won = Вітаю! Вгадано за { $count ->
    [one] { $count } спробу
    [few] { $count } спроби
   *[many] { $count } спроб
}.
range_lost = Спроби скінчилися. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] Це була літера { $secret }.
   *[number] Це було число { $secret }.
}
range_hint = Спробуй { $guess }: { $why ->
    [last] нічого іншого не лишилося.
    [any] цей варіант не гірший за інші.
    [middle] це середина того, що лишилося.
    [safe] так перемога не втече, навіть якщо була брехня.
   *[unsure] перемоги вже не обіцяю, але мій вибір такий.
} Рекорду в цьому раунді вже не буде.

range_no_lie = Цього разу брехні не було.
range_my_lie = Брехнею була відповідь { $number }: { $answer ->
    [high] { $noun ->
        [letter] моя літера стоїть не раніше за { $guess }.
       *[number] моє число не менше за { $guess }.
    }
   *[low] { $noun ->
        [letter] моя літера стоїть не пізніше за { $guess }.
       *[number] моє число не більше за { $guess }.
    }
}
range_your_lie = Брехнею була відповідь { $number }: { $answer ->
    [high] { $noun ->
        [letter] твоя літера стоїть не раніше за { $guess }.
       *[number] твоє число не менше за { $guess }.
    }
   *[low] { $noun ->
        [letter] твоя літера стоїть не пізніше за { $guess }.
       *[number] твоє число не більше за { $guess }.
    }
}

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] раніше, р, перед, до, earlier, e, <, -
       *[number] менше, м, нижче, забагато, lower, l, <, -
    }
    [low] { $noun ->
        [letter] пізніше, п, після, далі, later, l, >, +
       *[number] більше, б, вище, замало, higher, h, >, +
    }
    [wrong] ні, н, неправильно, no, n
   *[right] так, т, правильно, yes, y, =
}
range_is_it = Це { $guess }? ({ $answers })
    .page = Це { $guess }?
range_unknown_answer = Вибери одну з відповідей: { $answers }.
range_i_guessed = Моя спроба — { $guess }: { $noun ->
    [letter] твоя літера { $answer ->
        [high] стоїть раніше за { $guess }
        [low] стоїть пізніше за { $guess }
        [wrong] не { $guess }
       *[right] саме { $guess }
    }
   *[number] твоє число { $answer ->
        [high] менше за { $guess }
        [low] більше за { $guess }
        [wrong] не { $guess }
       *[right] саме { $guess }
    }
}.
range_i_guessed_doubting = Моя спроба — { $guess }: ти кажеш, що { $answer ->
    [high] { $noun ->
        [letter] твоя літера стоїть раніше за { $guess }.
       *[number] твоє число менше за { $guess }.
    }
   *[low] { $noun ->
        [letter] твоя літера стоїть пізніше за { $guess }.
       *[number] твоє число більше за { $guess }.
    }
}
range_i_won = Є! Вгадано за { $count ->
    [one] { $count } спробу
    [few] { $count } спроби
   *[many] { $count } спроб
}!
range_i_lost = У мене скінчилися спроби. Перемога твоя!
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] «раніше за { $guess }»
       *[number] «менше за { $guess }»
    }
    [low] { $noun ->
        [letter] «пізніше за { $guess }»
       *[number] «більше за { $guess }»
    }
    [wrong] «не { $guess }»
   *[right] «{ $guess }»
}
range_clash_with_answer = { $quoted } не може бути правдою: з твоїх слів, { $answer ->
    [high] { $noun ->
        [letter] літера стоїть раніше за { $guess }.
       *[number] число менше за { $guess }.
    }
    [low] { $noun ->
        [letter] літера стоїть пізніше за { $guess }.
       *[number] число більше за { $guess }.
    }
   *[wrong] усі інші варіанти не підходять.
}
range_clash_with_range = { $quoted } не може бути правдою: межі — від { $first } до { $last }.
range_second_lie = Так не буває, навіть з однією брехнею: до відповіді { $quoted } не підходить
    { $noun ->
        [letter] жодна літера
       *[number] жодне число
    } від { $first } до { $last }.
range_answer_again = Дай іншу відповідь або введи /undo.
    .page = Дай іншу відповідь або натисни «Скасувати».
range_taken_back = Скасовано: { $quoted }.
range_nothing_to_undo = Скасовувати поки нічого.
range_no_hints_in_reverse = Тут підказок немає: секрет знаєш ти!
range_start_afresh = Гаразд, почнімо спочатку.

range_span = від { $first } до { $last }
range_only = лише { $value }
range_count = ({ $noun ->
    [letter] { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
   *[number] { $count ->
        [one] { $count } число
        [few] { $count } числа
       *[many] { $count } чисел
    }
})
range_possible = { $detail ->
    [count] Ще у грі: { STRESS($values) } { STRESS($count) }
    [tried] Ще у грі: { STRESS($values) }, але не { $tried }
   *[none] Ще у грі: { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }, але не { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = Ще у грі: { STRESS($trusted) }, якщо всі відповіді правдиві;
    { STRESS($doubted) }, якщо одна була брехнею
range_possible_after_lie = Ще у грі: { STRESS($doubted) }, бо брехня вже була
range_plain_state = { $possible }. Лишається { $count ->
    [one] { $count } спроба
    [few] { $count } спроби
   *[many] { $count } спроб
}.

range_tries_left = Ще { $count ->
    [one] { $count } спроба
    [few] { $count } спроби
   *[many] { $count } спроб
}
range_key_lie_told = Брехня вже була: далі лише правда.
range_key_possible = У грі: { STRESS($values) }
range_key_trusted = Без брехні: { STRESS($values) }
range_key_doubted = З брехнею: { STRESS($values) }
range_zoomed_in = збільшено
range_lie_mark = брехня!
range_last_round = { $narrow ->
    [yes] Було:
   *[no] Минулий раунд:
}
range_last_secret = Секрет: { $secret }

range_share_level = Рівень { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
   *[number] { $count ->
        [one] { $count } число
        [few] { $count } числа
       *[many] { $count } чисел
    }
}
range_share_won = { $puzzle }: вгадано за { $guesses ->
    [one] { $guesses } спробу
    [few] { $guesses } спроби
   *[many] { $guesses } спроб
} з { $tries }{ $extra ->
    [hint] , з підказкою
    [skill] , вправність { $skill }
   *[none] { "" }
}
range_share_lost = { $puzzle }: не вгадано за { $tries ->
    [one] { $tries } спробу
    [few] { $tries } спроби
   *[many] { $tries } спроб
}{ $extra ->
    [hint] , з підказкою
    [skill] , вправність { $skill }
   *[none] { "" }
}
range_share_given_up = { $puzzle }: здаюся
range_share_unfinished = { $puzzle }: не дограно
