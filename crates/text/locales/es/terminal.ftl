terminal_key_yes = Enter sí
terminal_key_skip = Solo Enter: saltar
terminal_key_faster = Espacio acelerar
terminal_key_quit = Ctrl-D salir
terminal_key_hint = ? ayuda
terminal_key_back = Esc volver
terminal_key_more = Enter más
terminal_key_scroll = ↑↓ desplazar
terminal_key_move = ↑↓ mover
terminal_key_unfold = → más
terminal_key_pick = Enter elegir
terminal_key_pick_by_digit = Enter o número elegir
terminal_key_close = Esc cerrar
terminal_key_continue = Enter seguir

terminal_yes_no_question = { $question } (s/n)
terminal_pasted = El texto pegado no cuenta. Pulsa las teclas de una en una.
terminal_escape_gives_up = Pulsa Esc otra vez para rendirte y salir.
terminal_escape_leaves = Pulsa Esc otra vez para salir.

terminal_menu_prompt = Escribe un número o un nombre
terminal_not_on_menu = Eso no está en el menú. Escribe un número del 1 al { $count }, «volver» o
    /quit.
terminal_too_low = Haz la ventana más alta.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = Estadísticas

terminal_failure = { $program }: { $cause }
terminal_stream_failed = falló la entrada o la salida: { $cause }
terminal_not_for_stats = --{ $option } no se puede usar con stats, que muestra todas las rondas de
    un jugador
terminal_wrong_now = GUESSWORK_NOW debe tener la forma 2026-03-08T09:00:00Z: { $cause }
terminal_editor_failed = Tu editor no funcionó: { $cause }. Indica otro en EDITOR.
terminal_no_home = no hay carpeta personal; define GUESSWORK_HOME
terminal_is_folder = es una carpeta; indica un archivo que esté dentro
