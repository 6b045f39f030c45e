## Keys, at the foot of a screen

terminal_key_yes = Enter yes
terminal_key_skip = Enter alone to skip
terminal_key_faster = Space faster
terminal_key_quit = Ctrl-D quit
terminal_key_hint = ? hint
terminal_key_back = Esc back
terminal_key_more = Enter more
terminal_key_scroll = ↑↓ scroll
terminal_key_move = ↑↓ move
terminal_key_unfold = → more
terminal_key_pick = Enter pick
terminal_key_pick_by_digit = Enter or digit pick
terminal_key_close = Esc close
terminal_key_continue = Enter continue

## Questions

terminal_yes_no_question = { $question } (y/n)
terminal_pasted = Pasted text is not played. Press one key at a time.
terminal_escape_gives_up = Press Esc again to give this round up and leave.
terminal_escape_leaves = Press Esc again to leave.

## Menus

terminal_menu_prompt = Type a number or a name
terminal_not_on_menu = That is not on the menu. Choose 1 to { $count }, back, or /quit.
terminal_too_low = A taller window, please.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = Statistics

## Failures

terminal_failure = { $program }: { $cause }
terminal_stream_failed = input or output failed: { $cause }
terminal_not_for_stats = --{ $option } cannot be used with stats, which shows all of a player's rounds
terminal_wrong_now = GUESSWORK_NOW must be like 2026-03-08T09:00:00Z: { $cause }
terminal_editor_failed = Your editor did not work: { $cause }. Set EDITOR to name another.
terminal_no_home = there is no home folder, so set GUESSWORK_HOME
terminal_is_folder = it is a folder; name a file inside it
