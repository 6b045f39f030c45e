page_lists_title = Listas de palavras
page_lists_add = Nova lista
page_lists_facts = { $first } · { $next }
page_lists_play = Jogar forca
page_lists_set_homework = Passar tarefa
page_lists_print = Imprimir
page_lists_study_a_unit = Estudar uma seção
page_lists_delete = Excluir
page_lists_delete_detail = As suas rodadas e as palavras para rever continuam guardadas.
page_lists_edit_named = Editar { $name }
page_lists_delete_named = Excluir { $name }
page_lists_delete_question = Excluir { $name }?

page_lists_edit = Editar lista
page_lists_name = Nome
page_lists_name_example = Ex.: Semana 4
page_lists_words = Palavras, uma por linha, com pista se quiser
page_lists_choose_file = Escolher arquivo
page_lists_remove_file = Remover
page_lists_formats = Ou cole uma tabela, ou solte um arquivo aqui: Word, PDF, Excel, slides, Anki
    e outros.
page_lists_keep = Guardar a lista
page_lists_words_example = cat = gato{ "\u000A" }dog = cão{ "\u000A" }house = casa

page_lists_language = Idioma das palavras
page_lists_language_example = Ex.: inglês, se a lista não disser
page_lists_flip = Inverter palavras e pistas
page_lists_as_written = Manter parênteses e barras
page_lists_more_ways = Mais opções de leitura
page_lists_separator = Entre a palavra e a pista
page_lists_separator_example = tab, dash, none ou o sinal
page_lists_word_column = Coluna das palavras
page_lists_word_column_example = nome ou número
page_lists_clue_column = Coluna das pistas
page_lists_clue_column_example = nome, número ou none
page_lists_sheet = Planilha
page_lists_sheet_example = nome, número ou all
page_lists_encoding = Codificação
page_lists_encoding_example = ex.: windows-1252
page_lists_automatic = Automático
page_lists_first_row = A primeira linha é
page_lists_first_row_header = Um cabeçalho
page_lists_first_row_entry = Um item
page_lists_columns = As colunas
page_lists_column = Coluna { $number }
page_lists_commas = Palavras separadas por vírgulas são
page_lists_commas_forms = Formas, todas pedidas: go, went, gone
page_lists_commas_synonyms = Sinônimos, basta um: quick, fast
page_lists_commas_change = Mudar a leitura das vírgulas

page_lists_preview = Prévia da lista
page_lists_entries = Itens
page_lists_word = Palavra
page_lists_clue = Pista
page_lists_note = Nota
page_lists_also = Também vale
page_lists_section = Seção
page_lists_forms = Formas
page_lists_reading = Leitura
page_lists_alternatives = { $first } / { $next }

page_lists_draft = Aqui está o que você tinha digitado. Ainda não foi guardado.
page_lists_discard = Descartar

page_lists_add_word = Nova palavra
page_lists_mend_word = Editar palavra
page_lists_find = Procurar palavra
page_lists_tap_to_mend = Escolha uma palavra para editar ou remover.
page_lists_pasted_table = Tabela colada
