coach_percent = { $percent }%
coach_about_percent = близько { $percent }%
coach_over_99 = понад 99%
coach_under_1 = менш ніж 1%
coach_chance_with_cases = { $chance } ({ $wins } з { $of })

coach_title = Розбір від тренера:
coach_hit_in_one = Вгадано з першої спроби, хоча у грі { $noun ->
    [letter] { $count ->
        [one] була { $count } літера
        [few] було { $count } літери
       *[many] було { $count } літер
    }
    [word] { $count ->
        [one] було { $count } слово
        [few] було { $count } слова
       *[many] було { $count } слів
    }
   *[number] { $count ->
        [one] було { $count } число
        [few] було { $count } числа
       *[many] було { $count } чисел
    }
}. Оце пощастило!
coach_turning_point = Найбільше важив хід { $number } ({ $guess ->
    [hint] підказка
    [giving_up] рішення здатися
   *[other] { $guess }
}): { $slight ->
    [yes] твій шанс трохи зменшився
   *[no] твій шанс упав з { $before } до { $after }
}. Його можна було зберегти так: { $best ->
    [between] будь-що від { $best } до { $last }
    [letter] будь-яка ще не названа літера
    [number] будь-яке ще не назване число
   *[other] { $best }
}.
coach_unlucky = Просто не пощастило: жоден хід не зменшив твого шансу.
coach_perfect = Бездоганна гра: кожен хід був найкращим.
coach_well_played = Гарна гра: жоден хід не зменшив твого шансу.
coach_well_played_by = Гарна гра: жоден хід не зменшив твого шансу. Ось що найкраще звузило пошук:
    { $guesses }.
coach_well_played_often = Гарна гра: жоден хід не зменшив твого шансу, а { $count ->
    [one] { $count } раз
    [few] { $count } рази
   *[many] { $count } разів
} тобі вдалося якнайкраще звузити пошук.
coach_also_fitted = Перед { $guess ->
    [hint] підказкою
    [giving_up] рішенням здатися
   *[other] ходом { $guess }
} { $count ->
    [1] підходило й таке слово: { $words }.
   *[other] підходили й такі слова: { $words }.
}
coach_skill_label = Вправність:
coach_skill = { STRESS($label) } { $skill } зі 100.
coach_luck_label = Удача:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = усміхнулася. Вгадано, хоча у грі ще { $noun ->
    [letter] { $count ->
        [one] була { $count } літера
        [few] було { $count } літери
       *[many] було { $count } літер
    }
    [word] { $count ->
        [one] було { $count } слово
        [few] було { $count } слова
       *[many] було { $count } слів
    }
   *[number] { $count ->
        [one] було { $count } число
        [few] було { $count } числа
       *[many] було { $count } чисел
    }
}.
coach_luck_good = усміхнулася. Перемога, хоча шанс був { $chance }.
coach_luck_not_needed = не знадобилася.
coach_luck_no_help = уже не могла допомогти після { $guess ->
    [hint] підказки
    [giving_up] рішення здатися
   *[other] вибору { $guess }
}.
coach_luck_none = не прийшла. Твій останній хід мав шанс { $chance }.

coach_verdict = { $with_count ->
    [yes] У грі { $noun ->
        [letter] { $count ->
            [one] { $count } літера
            [few] { $count } літери
           *[many] { $count } літер
        }
        [word] { $count ->
            [one] { $count } слово
            [few] { $count } слова
           *[many] { $count } слів
        }
       *[number] { $count ->
            [one] { $count } число
            [few] { $count } числа
           *[many] { $count } чисел
        }
    }.{ " " }
   *[no] { "" }
}{ $guess ->
    [hint] Підказка
    [giving_up] Рішення здатися
   *[other] Вибір { $guess }
} { $change ->
    [drops] зменшує твій шанс з { $before } до { $after }.
        Його можна було зберегти так: { $best ->
        [between] будь-що від { $best } до { $last }
        [letter] будь-яка ще не названа літера
        [number] будь-яке ще не назване число
       *[other] { $best }
    }.
    [lifts] збільшує твій шанс з { $before } до { $after } — це краще, ніж { $best }.
   *[keeps] зберігає твій шанс: { $after }.
}
coach_narrows_most = Це найкраще звужує пошук!
coach_best_guess = Кращого ходу немає!
coach_count = { $noun ->
    [letter] { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
    [word] { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
   *[number] { $count ->
        [one] { $count } число
        [few] { $count } числа
       *[many] { $count } чисел
    }
}
coach_count_left = ще { $noun ->
    [letter] { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
    [word] { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
   *[number] { $count ->
        [one] { $count } число
        [few] { $count } числа
       *[many] { $count } чисел
    }
}

coach_column_guess = Спроба
coach_column_left = Було у грі
coach_column_chance = Шанс виграти
coach_column_verdict = Оцінка
coach_move = { $name ->
    [hint] підказка
    [giving_up] здатися
    [between] від { $name } до { $last }
    [letter] будь-яка нова літера
    [number] будь-яке нове число
   *[other] { $name }
}
coach_whole_word = «{ $word }»
coach_remark_better = краще: { $best }
coach_remark_narrows_most = ★ звужує пошук
coach_remark_best = ★ найкраще
coach_remark_sound = добре

coach_halving = Хитрість у тому, щоб ділити навпіл: називай середину того, що лишилося. За
    будь-якої відповіді половина відпадає, тож із 1000 варіантів лишиться один усього за 10 спроб.
coach_no_hints = Коли чуєш лише «так» або «ні», усі нові спроби однаково добрі. З підказками можна
    було б називати середину й щоразу відкидати половину.
coach_leaning = Хитрість у тому, щоб цілитися не в саму середину, а ближче до боку, де більше
    сумнівів. Що менше спроб, то далі відступай. Так ти водночас перевіряєш старі відповіді й
    дістаєш нові.
coach_estimates = Шанси перших ходів, менші за 100%, приблизні: я оцінюю їх за власною стратегією.
coach_evil = Ці шанси — для секрету, який стоїть на місці. Мій тікає, тож перемогу дають лише
    100%.
coach_shared_letters = Пригадай слова, які підходять, і назви літеру, що є в багатьох із них.
coach_basis_known = Ці шанси показують, як часто комп’ютер виграє { $sample ->
    [yes] на вибірці відомих слів
   *[no] на відомих словах
}, що підходять до відкритих літер, разом із твоїм словом.
coach_basis_category = Ці шанси показують, як часто комп’ютер виграє { $sample ->
    [yes] на вибірці слів
   *[no] на словах
} із теми «{ $category }», що підходять до відкритих літер, разом із твоїм словом.
coach_clue_told = Відколи промахи скінчилися, вважаю, що слово тобі підказав опис.
coach_clue_ignored = Опис у них не враховано.

coach_secret = Секрет: { $secret }.
coach_lie_was = Брехнею була відповідь { $number }.
coach_no_lie = Усі відповіді були правдиві.
coach_column_answer = Відповідь
coach_answer = { $answer ->
    [right] так
    [low] замало
    [high] забагато
   *[wrong] ні
}
coach_answer_lie = { $answer }: брехня
coach_told = { $lie ->
    [yes] Моя відповідь — «{ $answer }», і це була брехня.
   *[no] Моя відповідь — «{ $answer }».
}
