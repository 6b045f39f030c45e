page_study_title = Estudiar
page_study_start = Empezar
page_study_options = Más formas de estudiar
page_study_lists = Tus listas
page_study_week = Los próximos 7 días
page_study_begin = Empieza una lista
page_study_sections = Secciones
page_study_own_list = Tu propia lista
page_study_add_list = Añadir lista
page_study_add_list_about = Pega tus palabras o abre un archivo
page_study_forget = Olvidar
page_study_forget_detail =
    Sale de tu plan de repaso. Si sigue en su lista, vuelve a ser una palabra nueva.
page_study_button = Estudiar
page_study_list_button = Estudiar { $name }
page_study_list_options = Más formas de estudiar { $name }
page_study_forget_word = Olvidar { $word }
page_study_forget_question = ¿Olvidar { $word }?
page_study_stage_count = { $stage ->
    [known] sabidas: { $number }
    [learning] en curso: { $number }
   *[new] nuevas: { $number }
}
page_study_see_progress = Ver tu progreso

page_study_accents = Letras con acento
page_study_skip = Saltar
page_study_show_me = Mostrar
page_study_cover = Taparla
page_study_was_right = Estaba bien
page_study_typo = Tecleé mal
page_study_show_words = Ver palabras
page_study_hear = Escuchar
page_study_hear_again = Oír otra vez
page_study_pass = Pasar

page_study_got_it = Entendido
page_study_know = Ya la sé
page_study_mute = Sin voz
page_study_unmute = Con voz
page_study_type_number = O su número
page_study_built = Tu palabra
page_study_tiles = Fichas
page_study_as_hangman = Como ahorcado
