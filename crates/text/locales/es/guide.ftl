guide_set = 1. Asigna la tarea
guide_set_words = Elige «{ page_homework_set }». Abre tu lista de palabras, pégala o usa una
    colección, y marca las palabras que quieras. Solo puntúan los aciertos al primer intento.
guide_set_send = Luego copia el enlace, proyecta el código QR o guarda el archivo. Nadie necesita
    una cuenta, y cada estudiante ve la tarea en su propio idioma.
guide_set_file = Si abriste Guesswork desde tu equipo y no desde un sitio web, envía el archivo. Los
    teléfonos y los Chromebooks escolares no suelen abrir estos archivos: para ellos, usa un enlace.
guide_do = 2. Tu clase la hace
guide_do_start = Cada estudiante escribe su nombre y empieza. Puede parar y seguir más tarde en el
    mismo dispositivo. Al final recibe su puntuación, y un código QR y un enlace para entregar.
guide_do_shared = En un equipo compartido, cada estudiante recibe un número secreto y, al terminar,
    pulsa «{ page_homework_next_pupil }». Nadie más puede abrir su trabajo.
guide_back = 3. Recoge los resultados
guide_back_collect = Pasa por las mesas con la cámara del teléfono, o abre los enlaces que te
    envíen. También puedes elegir «{ page_homework_results }» y pegar correos enteros. Si un
    resultado llega dos veces, solo cuenta una.
guide_back_read = Verás la puntuación de cada estudiante y las palabras más falladas. Con
    «{ page_homework_set_missed }» creas la siguiente tarea.
guide_term = Una clase a lo largo del trimestre
guide_term_register = Pulsa «{ page_homework_add_class }» y pega los nombres. Así verás a quién le
    falta entregar y cómo va cada estudiante semana a semana. Elige un nombre para unirlo a otro.
guide_term_kept = Los resultados se quedan en este navegador hasta que los elimines. Para llevarlos
    a otro dispositivo, expórtalos.
guide_trust = Hasta dónde puedes confiar
guide_trust_about = Las respuestas van en el enlace, así que usa esto para practicar, y el papel
    para las calificaciones importantes. Cualquiera que tenga un código puede leer de quién es y qué
    falló.
