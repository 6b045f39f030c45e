homework_about = { $count ->
    [one] { $count } palabra: { $settings }
   *[other] { $count } palabras: { $settings }
}
homework_setting_recall = con pistas
homework_setting_spell = dictado
homework_setting_hangman = ahorcado
homework_setting_test = prueba
homework_setting_practice = práctica
homework_setting_learn = aprendizaje
homework_setting_strict = corrección estricta
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }, otra vez
   *[other] { $title }, otra vez ({ $number })
}

homework_trust = Las respuestas van en el enlace y los códigos se pueden falsificar: Guesswork
    detecta si un código está dañado, pero no las trampas.
homework_privacy = El enlace contiene el título, las palabras, las pistas y los ajustes. El código
    contiene esas palabras, el nombre de quien hizo la tarea, la fecha y lo que escribió en cada
    fallo. Guesswork no envía nada a ningún sitio.
homework_needs_title = Ponle a la tarea un título de { $most } caracteres como máximo.
homework_no_words = Elige al menos una palabra.
homework_choose_fewer = Elige una sección o menos palabras.
homework_too_many_words = Una tarea admite hasta { $most } palabras. { homework_choose_fewer }
homework_too_much_text = Una tarea admite hasta { $most } KiB de texto. { homework_choose_fewer }
homework_link_too_long = Un enlace admite hasta { $most } caracteres. { homework_choose_fewer }
homework_unplayable_word = Cada palabra debe tener alguna letra y { $most } caracteres como máximo.
homework_unclued = { $count ->
    [one] Hay una palabra sin pista: { $word }. La prueba la dirá en voz alta, o la mostrará un
        momento, antes de pedirla. Ponle una pista o quítala.
   *[other] Hay { $count } palabras sin pista, como { $word }. La prueba dirá cada una en voz alta,
        o la mostrará un momento, antes de pedirla. Ponles pistas o quítalas.
}

homework_not_on_the_web = La página no tiene dirección web, así que su enlace no le serviría a nadie
    más. Envía la tarea como archivo.
homework_too_long_for_mail = Este enlace es demasiado largo para algunos programas de correo: tiene
    { $length } caracteres y podrían cortarlo en { $most }. Envía la tarea como archivo o elige
    menos palabras.
homework_too_long_for_qr = En un código QR caben { $most } caracteres, y este enlace tiene
    { $length }. Elige menos palabras.
homework_dense_qr = Con tantas palabras, el código QR queda muy denso. Quizá haya que acercarse para
    escanearlo.

homework_not_a_link = Eso no es un enlace de tarea, o es solo el principio. Pídele a tu profe el
    enlace entero.
homework_link_cut_short = El enlace de esta tarea está incompleto. Pídele a tu profe el enlace
    entero o la tarea en un archivo.
homework_link_altered = El enlace de esta tarea se alteró por el camino. Pídele a tu profe que te lo
    envíe otra vez o que te pase la tarea en un archivo.
homework_link_too_large = Esta tarea es demasiado grande: los límites son { $words } palabras,
    { $kib } KiB de texto y un enlace de { $characters } caracteres. Pídele a tu profe una más
    corta.
homework_link_later_version = El enlace de esta tarea es de una versión más reciente de Guesswork.
    Actualiza Guesswork o pídele a tu profe la tarea en un archivo.

homework_rule_test = Esto es una prueba: cada palabra sale una vez, sin ayudas.
homework_rule_practice = Solo puntúa el primer intento. Las palabras que falles volverán hasta que
    las aciertes.
homework_rule_end = Al final verás tu puntuación y un código para entregar.
homework_welcome = ¡Hola!
homework_name_prompt = Tu nombre
homework_name_request = Escribe el nombre por el que te conoce tu profe.
homework_name_needed = Escribe tu nombre, para que tu profe sepa de quién es la tarea.
homework_help_quit = sale, igual que Ctrl-D.
homework_welcome_back = ¡Hola de nuevo! Palabras hechas: { $done } de { $total }.
homework_done_before = El { $date } acertaste { $right } de { $total }. Inténtalo otra vez, o
    escribe /quit para ver aquel código.
    .page = El { $date } acertaste { $right } de { $total }. Aquí tienes otro intento.
homework_left_unfinished = Palabras hechas: { $done } de { $total }. Abre la tarea otra vez para
    terminarla.
homework_hand_in = Entrega este código, completo:
homework_hand_in_link = O envía este enlace, que lo añade a los resultados de tu profe: { $link }
homework_your_number = Tu número secreto es { $number }. Anótalo: con él puedes volver a tu tarea.
homework_wrong_number = Aquí no hay nadie que se llame { $name } y tenga ese número secreto.
homework_earlier_code = Tu código del { $date }, cuando acertaste { $right } de { $total }:
homework_log_warning = Aviso: { $cause }.

homework_progress = Palabras hechas: { $done } de { $total }
homework_score = Aciertos: { $right } de { $total }
homework_score_on_date = Aciertos: { $right } de { $total }, el { $date }
homework_code_caption = { $title }, { $pupil }: acertó { $right } de { $total } el { $date }.
