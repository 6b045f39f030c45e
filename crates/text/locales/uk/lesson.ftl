lesson_task_learn = Кожне нове слово вчимо крок за кроком, а потім ти пишеш його з пам’яті.
lesson_task_recall = Пиши кожне слово з пам’яті.
lesson_task_spell = Послухай або роздивися слово, а тоді напиши його.
lesson_task_hangman = Вгадуй кожне слово, літера за літерою.
lesson_rule_repeats = Слово з помилкою повертатиметься, доки ти його не запам’ятаєш. А те, яке
    знаєш, щоразу відпочиває довше.
lesson_rule_test = Тест: кожне слово буде один раз.
lesson_rule_test_verdicts = Що правильно, дізнаєшся наприкінці.
lesson_rule_strict = Важливо все: великі літери, значки над літерами й артиклі.
lesson_rule_strict_hangman = Значки над літерами важливі, тож e не відкриває é.
lesson_rule_practice = Це тренування: воно не залежить від твого розкладу й не змінює його.

lesson_help_know = пропускає вивчення слова, яке ти вже знаєш.
lesson_help_mute = вимикає або знову вмикає читання слів уголос.
lesson_help_right = зараховує твою відповідь як правильну — тепер і надалі.
lesson_help_typo = означає, що слово ти знаєш, просто палець схибив.
lesson_help_forget = прибирає слово з твого розкладу.
lesson_help_hint = перетворює слово на раунд шибениці.
lesson_help_say = вимовляє слово ще раз.
lesson_help_look = показує слово, якого не чути.
lesson_help_solve = дає назвати все слово. Помилка забирає життя.
lesson_help_clue = повторює опис.
lesson_help_letter = відкриває літеру, але слово тоді не зараховується.
lesson_help_new = пропускає слово, якого ти не знаєш.
lesson_help_help = показує це ще раз.
lesson_help_quit = завершує урок, як і Ctrl-D. Жодна відповідь не зникне.
    .page = завершує урок. Жодна відповідь не зникне.

lesson_key_accept = зарахуй
lesson_key_again = ще раз
lesson_key_know = вже знаю
lesson_key_pass = не знаю
lesson_key_reveal = покажи
lesson_key_skip = далі
lesson_key_word = СЛОВО

lesson_heading = Слово { $number } з { $total }
lesson_heading_again = Слово { $number } з { $total }, ще раз
lesson_caption = { $list } · { $section }
lesson_new = Нове
lesson_clue = Опис: { $clue }
lesson_note = Примітка: { $note }
lesson_spell = Напиши: { $word }
lesson_instruction_heard = Напиши слово, яке чуєш.
lesson_instruction_shown = Придивися. Потім слово сховається.
lesson_instruction_covered = Тепер напиши його з пам’яті.
lesson_instruction_forms = Напиши { $count ->
    [one] { $count } форму
    [few] { $count } форми
   *[many] { $count } форм
} по порядку.
lesson_prompt_answer = Твоя відповідь
lesson_prompt_retry = Ще раз
lesson_prompt_copy = Перепиши його
lesson_prompt_cover = Натисни Enter, щоб сховати
lesson_prompt_go_on = Натисни Enter — і далі

lesson_new_word = Нове слово: { $word }
lesson_meaning = Значення: { $clue }
lesson_reading = Читається: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = Вибери слово за описом: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Склади слово за описом: { $clue }
   *[no] Склади одне зі своїх нових слів.
}
lesson_letters = Літери: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = Яке це слово?
lesson_instruction_build = Розстав по порядку.
lesson_prompt_choose = Його номер
lesson_prompt_build = Слово
lesson_choose_one = Введи номер від 1 до { $count } або саме слово.
lesson_step_passed = Так: { STRESS($word) }
lesson_step_missed = Це { STRESS($word) }. Нічого страшного: ми його ще повторимо.
lesson_hint_when_met = Слово перед тобою. Добре роздивися його — і далі.
lesson_know_refused = Це слово я вже питаю.
lesson_muted = { $is_muted ->
    [yes] Не читатиму слова вголос, доки не попросиш.
   *[no] Знову читатиму слова вголос.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = Правильно: { STRESS($word) }
lesson_correct_with_note = Правильно: { STRESS($word) } ({ $note })
lesson_nearly = Майже: { $slip }.
lesson_another_word = Інше слово: { $typed } теж підходить, але я маю на увазі не його.
lesson_word_was = Це було слово { $word }.
lesson_you_typed = Твоя відповідь: { $typed }.
lesson_if_you_knew = Якщо ти знаєш це слово, введи /right або /typo.
    .page = Якщо ти знаєш це слово, натисни «Я маю рацію» або «Одрук».
lesson_copied = Саме так. Це слово ще повернеться.
lesson_copy_nearly = Не зовсім: { $slip }.
lesson_copy_wrong = Ще ні. Введи { $word } або /new, щоб пропустити.
    .page = Ще ні. Введи { $word } або натисни «Пропустити».

lesson_row_typed = У тебе
lesson_row_answer = Треба
lesson_fault_wrong = Помилка: { $space ->
    [typed] замість пробілу має бути «{ $answer }».
    [answer] замість «{ $typed }» має бути пробіл.
   *[neither] замість «{ $typed }» має бути «{ $answer }».
}
lesson_fault_wrong_first = Помилка: на початку { $space ->
    [typed] замість пробілу має бути «{ $answer }».
    [answer] замість «{ $typed }» має бути пробіл.
   *[neither] замість «{ $typed }» має бути «{ $answer }».
}
lesson_fault_wrong_after = Помилка: після «{ $before }» { $space ->
    [typed] замість пробілу має бути «{ $answer }».
    [answer] замість «{ $typed }» має бути пробіл.
   *[neither] замість «{ $typed }» має бути «{ $answer }».
}
lesson_fault_missing_first = Бракує «{ $answer }» на початку.
lesson_fault_missing_after = { $space ->
    [answer] Бракує пробілу після «{ $before }».
   *[neither] Бракує «{ $answer }» після «{ $before }».
}
lesson_fault_extra_first = Зайве «{ $typed }» на початку.
lesson_fault_extra_after = { $space ->
    [typed] Зайвий пробіл після «{ $before }».
   *[neither] Зайве «{ $typed }» після «{ $before }».
}
lesson_fault_swapped = Не той порядок: замість «{ $typed }» має бути «{ $answer }».

lesson_hint = Вгадай його літера за літерою. Воно ще повернеться.
lesson_hint_in_test = У тесті підказок немає.
lesson_hint_on_show = Слово перед тобою. Перепиши його — і далі.
lesson_look = Відтепер я показуватиму слова.
lesson_look_refused = /look — для слів, які треба писати на слух.
    .page = «Показувати слова» — для слів, які треба писати на слух.
lesson_say_no_voice = Тут немає голосу для цього слова.
lesson_say_refused = Якщо я його вимовлю, то видам відповідь.
lesson_overruled = Зараховано.
lesson_accepted = Зараховано. Відтепер { $typed } теж підходить.
lesson_overrule_refused = Так можна лише одразу після незарахованої відповіді.
lesson_forgotten = Слово { $word } прибрано з розкладу.
lesson_typed_nothing = Нічого не введено. Напиши слово або /new, якщо не знаєш.
    .page = Нічого не введено. Напиши слово або натисни «Не знаю».
lesson_control_keys = Стрілки та службові клавіші — це не літери.

lesson_gone_heading = Твій список змінився
lesson_gone_word = «{ $word }»
lesson_gone = { $count ->
    [1] У твоєму списку вже немає слова { $words }.
   *[other] У твоєму списку вже немає слів { $words }.
}
lesson_gone_and_more = У твоєму списку вже немає { $words } і ще { $more ->
    [one] { $more } слова
    [few] { $more } слів
   *[many] { $more } слів
}.
lesson_gone_prompt = { $count ->
    [1] Забути його? (т/н)
   *[other] Забути їх? (т/н)
}
    .page = { $count ->
        [1] Забути його?
       *[other] Забути їх?
    }
lesson_gone_forgotten = Забуто.
lesson_gone_kept = Залишаю. Більше про це не питатиму.

lesson_score_none = Жодної відповіді не було.
lesson_score_all = Правильно { $right } з { $asked }. Молодчина!
lesson_score = { $nearly ->
    [0] Правильно { $right } з { $asked }.
   *[other] Правильно { $right } з { $asked }, і ще { $nearly } — майже.
}
lesson_test_nearly = Майже: { $word }.
lesson_test_slip = Твоя відповідь — { $typed }: { $slip }.
lesson_to_practise = Потренуй ці слова:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = На наступний раз лишається { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}.
lesson_nothing_due = Повторювати поки нічого.
lesson_learnt = Вивчено { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}: { $words }.
lesson_more_wait = Сьогодні { $count ->
    [one] чекає ще { $count } слово
    [few] чекають ще { $count } слова
   *[many] чекають ще { $count } слів
}.
lesson_tomorrow = Завтра повторимо { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}.
lesson_over = Урок закінчено
lesson_another = Ще один урок?
lesson_choose_a_list = Для початку вибери список або набір, наприклад first-words.
lesson_none_waiting = Жодне з цих слів не чекає на урок.
lesson_come_back_tomorrow = Повертайся завтра, { $date }: повторимо { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}.
lesson_come_back = Повертайся через { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}, { $date }: повторимо { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[many] { $count } слів
}.
