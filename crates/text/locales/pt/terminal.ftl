terminal_key_yes = Enter sim
terminal_key_skip = Só Enter para pular
terminal_key_faster = Espaço acelerar
terminal_key_quit = Ctrl-D sair
terminal_key_hint = ? dica
terminal_key_back = Esc voltar
terminal_key_more = Enter mais
terminal_key_scroll = ↑↓ rolar
terminal_key_move = ↑↓ mover
terminal_key_unfold = → mais
terminal_key_pick = Enter escolher
terminal_key_pick_by_digit = Enter ou nº escolher
terminal_key_close = Esc fechar
terminal_key_continue = Enter continuar

terminal_yes_no_question = { $question } (s/n)
terminal_pasted = Texto colado não vale. Aperte uma tecla de cada vez.
terminal_escape_gives_up = Aperte Esc de novo para desistir da rodada e sair.
terminal_escape_leaves = Aperte Esc de novo para sair.

terminal_menu_prompt = Digite um número ou um nome
terminal_not_on_menu = Isso não está no menu. Escolha de 1 a { $count }, voltar ou /quit.
terminal_too_low = Aumente a altura da janela.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = Estatísticas

terminal_failure = { $program }: { $cause }
terminal_stream_failed = falha de entrada ou saída: { $cause }
terminal_not_for_stats = --{ $option } não funciona com stats, que mostra todas as rodadas de quem
    joga
terminal_wrong_now = GUESSWORK_NOW deve seguir o formato 2026-03-08T09:00:00Z: { $cause }
terminal_editor_failed = O seu editor não funcionou: { $cause }. Indique outro em EDITOR.
terminal_no_home = não há pasta pessoal; defina GUESSWORK_HOME
terminal_is_folder = é uma pasta; indique um arquivo dentro dela
