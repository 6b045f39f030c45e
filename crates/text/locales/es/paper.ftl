paper_too_many_words = Se pueden imprimir hasta { $most } palabras. { homework_choose_fewer }
paper_name = Nombre
paper_date = Fecha
paper_key = Soluciones
paper_forms = ({ $count } formas)

paper_test = Prueba
paper_test_read_out = Dicta las palabras que no tienen pista; están en las soluciones.
paper_test_task_dictation = Escribe cada palabra que oigas.
paper_test_task_clues = Escribe la palabra que corresponde a cada pista.
paper_test_listen = Escucha
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } de { $total }

paper_cards = Tarjetas
paper_cards_backs = Reversos
paper_cards_advice = Imprime a doble cara, girando por el borde largo, y recorta por las líneas.
paper_cards_too_long = Queda fuera { $word }: su texto no cabe en una tarjeta.

paper_search = { $count ->
    [1] Sopa de letras
   *[other] Sopa de letras { $number } de { $count }
}
paper_search_key = { $count ->
    [1] Soluciones
   *[other] Soluciones { $number } de { $count }
}
paper_search_task = Busca cada palabra una vez: en horizontal, en vertical o en diagonal. Van sin
    espacios.
paper_search_letters = Letras
paper_search_lines = Una línea sobre cada palabra
paper_search_nothing_fits = Ninguna de estas palabras sirve para una sopa de letras: deben tener de
    2 a { $most } letras.
paper_search_one_letter = Queda fuera { $word }: solo tiene una letra.
paper_search_same_letters = Queda fuera { $word }: tiene las mismas letras que otra palabra.
paper_search_too_long = Queda fuera { $word }: tiene más de { $most } letras.
paper_search_no_place = Queda fuera { $word }: no se pudo esconder una sola vez, porque forma parte
    de otra palabra o no cabe.
