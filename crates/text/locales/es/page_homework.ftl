page_homework_title = Tareas
page_homework_for_teachers = Para docentes
page_homework_set = Asignar tarea
page_homework_set_about = Con un enlace, un código QR o un archivo
page_homework_results = Resultados
page_homework_results_about = Quién necesita ayuda y con qué
page_homework_paper = Imprimir
page_homework_paper_about = Pruebas, tarjetas y sopas de letras
page_homework_guide = Guía
page_homework_guide_about = Cómo funciona todo, en una página
page_homework_for_pupils = Para estudiantes
page_homework_link = El enlace de una tarea
page_homework_link_example = Pégalo aquí
page_homework_open = Abrir
page_homework_begun = Tareas que empezaste aquí
page_homework_find = Buscar
page_homework_go_on = Seguir
page_homework_show_code = Ver código
page_homework_maybe_cut =
    Si llegaste aquí con el enlace de una tarea, estaba incompleto. Pídeselo entero a tu profe.
page_homework_none_begun = En este dispositivo no hay tareas de nadie con ese nombre.

page_homework_words = Palabras
page_homework_source = De una lista o una colección
page_homework_choose = Elegir…
page_homework_your_lists = Tus listas
page_homework_packs = Colecciones
page_homework_open_file = Abrir archivo
page_homework_paste_words = O pégalas, una por línea
page_homework_reading = Idioma, sentido y columnas
page_homework_only_sections = Solo estas secciones
page_homework_title_label = Título
page_homework_default_title = Palabras de la semana
page_homework_words_example = cat = el gato{ "\u000A" }dog = el perro
page_homework_tick_all = Todas
page_homework_tick_none = Ninguna
page_homework_chosen = Elegidas: { $count } de { $total }

page_homework_how = Cómo
page_homework_ask = Preguntar cada palabra
page_homework_ask_recall = Con su pista
page_homework_ask_recall_about = Ven la pista y escriben la palabra.
page_homework_ask_spell = Como dictado
page_homework_ask_spell_about = Oyen la palabra, o la ven un momento, y luego la escriben.
page_homework_ask_hangman = Como ahorcado
page_homework_ask_hangman_about = Adivinan la palabra letra a letra.
page_homework_kind = Tipo
page_homework_learn = Aprender
page_homework_learn_about = Ven cada palabra, la eligen, la forman y luego la escriben.
page_homework_practice = Practicar
page_homework_practice_about = Hay ayudas, y cada palabra fallada vuelve hasta que sale bien.
page_homework_test = Prueba
page_homework_test_about =
    Cada palabra sale una vez, en orden aleatorio, sin ayudas y con la corrección al final.
page_homework_marking = Corrección
page_homework_gentle = Flexible
page_homework_gentle_about =
    Las mayúsculas no cuentan. Si falta un acento o el artículo, no puntúa y figura como «casi».
page_homework_strict = Estricta
page_homework_make = Crear la tarea

page_homework_send = Enviar la tarea
page_homework_try_it = Probar como estudiante
page_homework_change = Modificar
page_homework_as_file = Como archivo
page_homework_as_file_about =
    Un solo archivo contiene Guesswork y la tarea. Se abre en el navegador de un equipo de
    escritorio o portátil, sin conexión.
page_homework_save_file = Guardar archivo
page_homework_as_link = Como enlace
page_homework_no_address =
    Esta página se abrió desde un disco, así que su enlace no le serviría a nadie más.
page_homework_address = Si Guesswork también está en un sitio web, su dirección
page_homework_address_example = https://…
page_homework_not_an_address = Aún no es una dirección web. Sería algo como escuela.example/guesswork.
page_homework_the_link = El enlace
page_homework_copy_link = Copiar enlace
page_homework_show_qr = Ver código QR
page_homework_qr = El enlace como código QR
page_homework_qr_advice = Enfócalo con una cámara.
page_homework_next_step =
    Al terminar, cada estudiante recibe un código QR y un enlace para entregar. Se recogen en
    { $results }.

page_homework_name_example = Como te conoce tu profe
page_homework_start = Empezar
page_homework_trial_note = Esto es lo que verá tu clase. Mientras pruebas, no se guarda nada.
page_homework_pupil_note =
    Puedes parar y seguir más tarde en este dispositivo. No se envía nada a ningún sitio.
page_homework_trial_name = Docente
page_homework_own_device = Solo yo uso este dispositivo
page_homework_number_wanted = Alguien con este nombre ya trabajó aquí. Si fuiste tú, pon tu número.
page_homework_number = Tu número secreto
page_homework_no_number = Empezar de cero sin él
page_homework_name_and_number = { $name }, número secreto { $number }
page_homework_next_pupil = Siguiente estudiante
page_homework_end_trial = Volver al envío
page_homework_another_go = Otro intento
page_homework_study = Estudiar mis palabras
page_homework_stopped = Ya está guardada, { $pupil }. Abre esta tarea otra vez para terminarla.

page_homework_finished = ¡Terminaste, { $pupil }!
page_homework_well_done = ¡Muy bien, { $pupil }!
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = Entregar
page_homework_show_teacher = Muestra esto a la cámara de tu profe, o envíalo.
page_homework_hand_in_about = Lleva tu nombre, tu puntuación y lo que escribiste en cada fallo.
page_homework_save = Guardar
page_homework_practise = Palabras para practicar
page_homework_misses = Tus fallos
page_homework_you_typed = Pusiste
page_homework_earlier = Intentos anteriores
page_homework_copy_code = Copiar su código

page_homework_paste_results = Pega lo que te envió tu clase
page_homework_paste_results_example = Sirven correos enteros, en cualquier orden
page_homework_add_results = Añadir resultados
page_homework_open_files = Abrir archivos
page_homework_drop_files = O arrastra archivos aquí.
page_homework_send_again = Volver a enviar
page_homework_set_missed = Asignar las falladas
page_homework_save_csv = Guardar en CSV
page_homework_save_all_csv = Guardar todo en CSV
page_homework_delete_detail =
    Sus resultados también se eliminan de este dispositivo. Los enlaces y códigos ya enviados siguen
    funcionando.
page_homework_pasted_text = el texto pegado
page_homework_delete_question = ¿Eliminar { $title }?
page_homework_deleted = Se eliminó { $title }.

page_homework_this_link = este enlace
page_homework_link_cut = El enlace está incompleto. Resultados que trae: { $found } de { $count }.
page_homework_send_on = Enviar a otro dispositivo

page_homework_class = Clase
page_homework_class_example = Mi clase
page_homework_no_class = Otros resultados
page_homework_add_class = Añadir clase
page_homework_register = Lista de clase
page_homework_names = Nombres, uno por línea
page_homework_register_about =
    Los nombres se quedan en este dispositivo. Nunca van en el enlace de una tarea.
page_homework_delete_class = Eliminar la clase
page_homework_delete_class_detail =
    La lista de clase y todos sus resultados se eliminan de este dispositivo.
page_homework_missing = Sin entregar
page_homework_remind = Copiar recordatorio
page_homework_strangers = No figuran en la lista
page_homework_strangers_about = Elige un nombre para indicar quién es.
page_homework_term = El trimestre
page_homework_term_table = El trimestre, por estudiante y tarea
page_homework_term_legend =
    Porcentaje de aciertos en el primer intento. El signo ? marca a quien no figura en la lista de
    clase.
page_homework_overall = Total
page_homework_weakest_first = Menos aciertos primero
page_homework_set_revision = Asignar las más difíciles
page_homework_save_term_csv = Guardar trimestre en CSV
page_homework_times_missed = Fallos
page_homework_same_as = Es la misma persona que
page_homework_join = Unir
page_homework_part = Es otra persona

page_homework_by_pupil = Por estudiante
page_homework_most_missed = Más falladas
page_homework_none_missed = Nadie falló ninguna palabra.
page_homework_pupil = Nombre
page_homework_score_heading = Aciertos
page_homework_date = Fecha
page_homework_more_pupils = Ver más estudiantes
page_homework_marks_legend = ✓ bien, ~ casi, ✕ mal. Solo cuenta la primera respuesta.
page_homework_typed = Respuestas
page_homework_marks_table = { $title }, por estudiante y palabra
page_homework_mark = { $mark ->
    [right] bien
    [nearly] casi
   *[wrong] mal
}
page_homework_mark_typed = { $mark ->
    [nearly] casi: { $typed }
   *[wrong] mal: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = En papel
page_homework_paper_kind = Crear
page_homework_paper_test = Prueba
page_homework_paper_cards = Tarjetas
page_homework_paper_search = Sopa de letras
page_homework_print = Imprimir
page_homework_another_grid = Otra sopa
