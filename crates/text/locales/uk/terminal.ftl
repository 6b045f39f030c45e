terminal_key_yes = Enter так
terminal_key_skip = Enter пропустити
terminal_key_faster = Пробіл швидше
terminal_key_quit = Ctrl-D вихід
terminal_key_hint = ? підказка
terminal_key_back = Esc назад
terminal_key_more = Enter ще
terminal_key_scroll = ↑↓ гортати
terminal_key_move = ↑↓ рух
terminal_key_unfold = → ще
terminal_key_pick = Enter вибір
terminal_key_pick_by_digit = Enter чи цифра вибір
terminal_key_close = Esc закрити
terminal_key_continue = Enter далі

terminal_yes_no_question = { $question } (т/н)
terminal_pasted = Вставлений текст не рахується. Натискай по одній клавіші.
terminal_escape_gives_up = Натисни Esc ще раз, щоб здатися й вийти.
terminal_escape_leaves = Натисни Esc ще раз, щоб вийти.

terminal_menu_prompt = Введи номер або назву
terminal_not_on_menu = Такого в меню немає. Введи номер від 1 до { $count }, «назад» або /quit.
terminal_too_low = Зроби вікно вищим.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = Статистика

terminal_failure = { $program }: { $cause }
terminal_stream_failed = помилка введення або виведення: { $cause }
terminal_not_for_stats = --{ $option } не поєднується з командою stats: вона показує всі раунди
    гравця
terminal_wrong_now = GUESSWORK_NOW має бути у форматі 2026-03-08T09:00:00Z: { $cause }
terminal_editor_failed = Редактор не спрацював: { $cause }. Вкажи інший у змінній EDITOR.
terminal_no_home = домашньої папки немає, тож потрібно задати GUESSWORK_HOME
terminal_is_folder = це папка, а потрібен файл у ній
