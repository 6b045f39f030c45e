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
