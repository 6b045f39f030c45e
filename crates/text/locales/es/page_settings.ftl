page_settings_title = Ajustes
page_settings_player = Jugador
page_settings_who = ¿Quién juega?
page_settings_save = Guardar
page_settings_sound = Sonido
page_settings_play_sounds = Activar sonidos
page_settings_data = Tus datos
page_settings_data_about =
    Tus rondas, lecciones, listas y ajustes, y las tareas con sus resultados, se guardan solo en
    este navegador. Expórtalos para tener una copia, o para llevarlos a otro dispositivo o a la
    terminal. Lo que importes se suma a lo que ya hay.
page_settings_export = Exportar
page_settings_credits = Créditos y licencias
page_settings_import = Importar
page_settings_rename_about =
    Otro nombre es otro jugador. Para corregir el tuyo sin perder tu historial, pulsa «Cambiar
    nombre».
page_settings_renamed = Ahora te llamas { $name }.
page_settings_playing_as = Juegas como { $name }.
page_settings_import_too_big =
    Ese archivo supera los { $most } MiB, más de lo que puede ocupar una exportación.

page_settings_voices = Voces
page_settings_voices_about = Las lecciones dicen las palabras con las voces de este dispositivo.
page_settings_no_voices =
    Este dispositivo no tiene voces propias, así que las lecciones muestran las palabras.
page_settings_voice_language = Idioma
page_settings_voice = Voz
page_settings_voice_best = La mejor para cada lista
page_settings_voice_none = Ninguna: mostrar las palabras
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Escuchar
page_settings_voice_missing =
    Este dispositivo no pudo decir la palabra. Quizá haya que instalar la voz.
page_settings_voice_silent =
    Esa voz no sonó. Quizá haya que instalarla en los ajustes de este dispositivo.

page_settings_lasts_safari =
    Safari borra todo esto si lo usas siete días sin pasar por aquí. Las páginas añadidas a la
    pantalla de inicio se salvan, pero guardan sus datos aparte: exporta aquí e importa allí.
page_settings_lasts_home_screen =
    En la pantalla de inicio, esto se conserva hasta que quites Guesswork. Safari guarda sus datos
    aparte: para traer lo que hiciste allí, expórtalo allí e impórtalo aquí.
page_settings_lasts_until_cleared =
    Este navegador aceptó conservar todo esto hasta que borres sus datos.
page_settings_lasts_until_full =
    Este navegador puede eliminar todo esto si falta espacio en el dispositivo o si se borran sus
    datos.
page_settings_play_as = Jugar como { $name }
