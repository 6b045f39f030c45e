## The lists that are kept

page_lists_title = Word lists
page_lists_add = Add a list
# Joins a list's size, sections and language.
page_lists_facts = { $first } · { $next }
page_lists_play = Play hangman
page_lists_set_homework = Set as homework
page_lists_print = Print
page_lists_study_a_unit = Study one unit
page_lists_delete = Delete
page_lists_delete_detail = Your rounds, and the words that are due for review, are kept.
page_lists_edit_named = Edit { $name }
page_lists_delete_named = Delete { $name }
page_lists_delete_question = Delete { $name }?

## Adding or changing a list

page_lists_edit = Edit a list
page_lists_name = Name
page_lists_name_example = Such as Week 4
page_lists_words = Words, one to a line, each with its clue if you like
page_lists_choose_file = Choose a file
page_lists_remove_file = Remove
page_lists_formats =
    Or paste a table, or drop a file here: Word, PDF, Excel, slides, Anki and more.
page_lists_keep = Keep this list
page_lists_words_example = el gato = cat{ "\u000A" }el perro = dog{ "\u000A" }la casa = house

## How a list is read

page_lists_language = Language of the words
page_lists_language_example = Such as Spanish, if the list does not say
page_lists_flip = Swap words and clues
page_lists_as_written = Keep brackets and slashes
page_lists_more_ways = More ways to read it
page_lists_separator = Between word and clue
page_lists_separator_example = tab, dash, none, or the sign
page_lists_word_column = Column of the words
page_lists_word_column_example = a name or a number
page_lists_clue_column = Column of the clues
page_lists_clue_column_example = a name, a number or none
page_lists_sheet = Sheet
page_lists_sheet_example = a name, a number or all
page_lists_encoding = Encoding
page_lists_encoding_example = such as windows-1252
page_lists_automatic = Work it out
page_lists_first_row = The first row is
page_lists_first_row_header = A header
page_lists_first_row_entry = An entry
page_lists_columns = The columns
page_lists_column = Column { $number }
page_lists_commas = Words with commas between them are
page_lists_commas_forms = Forms, all asked for: go, went, gone
page_lists_commas_synonyms = Synonyms, any will do: quick, fast
page_lists_commas_change = Change how commas are read

## The preview

page_lists_preview = How it was read
page_lists_entries = Entries
page_lists_word = Word
page_lists_clue = Clue
page_lists_note = Note
page_lists_also = Also right
page_lists_section = Section
page_lists_forms = Forms
# How a word is read aloud, such as the kana of a kanji word.
page_lists_reading = Reading
page_lists_alternatives = { $first } / { $next }

## A draft

page_lists_draft = Here is what you had typed. It is not kept yet.
page_lists_discard = Discard it

## Changing one row

page_lists_add_word = Add a word
page_lists_mend_word = Change a word
page_lists_find = Find a word
page_lists_tap_to_mend = Choose a word to change it or remove it.
page_lists_pasted_table = The pasted table
