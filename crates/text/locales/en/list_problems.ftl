## Why a file gives no list. In a terminal each follows "FILE: "; in the page it stands alone.

list_unreadable = cannot read it: { $detail }
    .page = It cannot be read: { $detail }.
list_too_large = it is larger than the limit of { $mebibytes } MiB
    .page = It is larger than the limit of { $mebibytes } MiB.
list_too_large_unpacked = it is larger than the limit of { $mebibytes } MiB once unpacked
    .page = It is larger than the limit of { $mebibytes } MiB once unpacked.
list_too_large_decoded = it is larger than the limit of { $mebibytes } MiB once decoded
    .page = It is larger than the limit of { $mebibytes } MiB once decoded.
list_too_many_entries = it has more than the limit of 2 million entries
    .page = It has more than the limit of 2 million entries.
list_too_many_rows = it has more rows than the limit of 2 million entries allows
    .page = It has more rows than the limit of 2 million entries allows.
list_too_much_work = it has more rows than the limit of 2 million entries allows, as one with HTML,
    slashes or several brackets counts as several. --as-written keeps words whole
    .page = It has more rows than the limit of 2 million entries allows, as one with HTML, slashes
        or several brackets counts as several. To keep brackets and slashes would spare some.
list_too_many_tables = it has more than the limit of 1,000 sheets, tables or types of note
    .page = It has more than the limit of 1,000 sheets, tables or types of note.
list_too_many_sections = it has more than the limit of 100,000 sections
    .page = It has more than the limit of 100,000 sections.
list_too_many_decks = it has more than the limit of 100,000 decks and fields
    .page = It has more than the limit of 100,000 decks and fields.
list_entry_too_large = it has an entry that is larger than the limit of 1 MiB
    .page = It has an entry that is larger than the limit of 1 MiB.

list_not_a_list = it is { $kind ->
        [rtf] a rich text (RTF) file
        [picture] a picture
        [gzip] a gzip archive
        [zip] a zip archive with no document, workbook or Anki deck in it
        [database] a database
        [html] an HTML page with no table
        [json] JSON with no array of words at its top
        [code] program code, not plain JSON
       *[xml] an XML document (<{ $root }>)
     }, which cannot be read as a list. Save the words as plain text, CSV, xlsx or docx
    .page = It is { $kind ->
            [rtf] a rich text (RTF) file
            [picture] a picture
            [gzip] a gzip archive
            [zip] a zip archive with no document, workbook or Anki deck in it
            [database] a database
            [html] an HTML page with no table
            [json] JSON with no array of words at its top
            [code] program code, not plain JSON
           *[xml] an XML document (<{ $root }>)
         }, which cannot be read as a list. Save the words as plain text, CSV, xlsx or docx.
list_hunspell = it is a Hunspell dictionary: stems with affix codes, not words. To play the bare
    stems, add --separator / --clue-column none
    .page = It is a Hunspell dictionary: stems with affix codes, not words.
list_other_program = it is { $kind ->
        [doc] an old Word document (.doc). Open it in Word or LibreOffice, and save it as docx
        [ppt] an old PowerPoint file (.ppt). Open it in PowerPoint or LibreOffice, and save it as pptx
        [apple] a Pages, Numbers or Keynote file. Choose File, Export To, and then Word, Excel or PowerPoint
       *[office] an Office file of a very old or unknown kind. Open it, and save it as docx or xlsx
    }
    .page = It is { $kind ->
            [doc] an old Word document (.doc). Open it in Word or LibreOffice, and save it as docx.
            [ppt] an old PowerPoint file (.ppt). Open it in PowerPoint or LibreOffice, and save it as pptx.
            [apple] a Pages, Numbers or Keynote file. Choose File, Export To, and then Word, Excel or PowerPoint.
           *[office] an Office file of a very old or unknown kind. Open it, and save it as docx or xlsx.
        }
list_scan = it is a PDF with no text, only pictures of its pages, as a scan is. Use the document that
    it was printed from, or have a scanner app recognise its text (OCR)
    .page = It is a PDF with no text, only pictures of its pages, as a scan is. Use the document that
        it was printed from, or have a scanner app recognise its text (OCR).
list_needs_password = it needs a password. Open it, and save a copy without one
    .page = It needs a password. Open it, and save a copy without one.
list_undecodable = it is a PDF whose text cannot be decoded, as its fonts do not say which letters they
    draw. Use the document that it was made from, or have its text recognised (OCR)
    .page = It is a PDF whose text cannot be decoded, as its fonts do not say which letters they draw.
        Use the document that it was made from, or have its text recognised (OCR).
list_too_many_pages = it has more than the limit of { $count } pages or slides. Save the part with the
    words as a file of its own
    .page = It has more than the limit of { $count } pages or slides. Save the part with the words as
        a file of its own.
list_reader_failed = it is damaged in a way that stops the reader. Open it, and save it again
    .page = It is damaged in a way that stops the reader. Open it, and save it again.

list_damaged = it is damaged: { $detail }
    .page = It is damaged: { $detail }.
list_damage_no_database = it holds no database
list_damage_no_notes = its database has no notes
list_damage_row = a row of its database cannot be read
list_damage_pages = the pages of its database do not fit together
list_damage_pdf = it starts as a PDF, but its pages cannot be found
list_damage_records = its records break off
list_damage_cell = a cell's text is missing
list_damage_part = { $part }: { $detail }
list_broken_json = its JSON is broken: { $detail }
    .page = Its JSON is broken: { $detail }.
list_wrong_entry = its entry { $number } is wrong: { $detail }
    .page = Its entry { $number } is wrong: { $detail }.
list_broken_xml = its XML is broken at line { $line }: { $detail }
    .page = Its XML is broken at line { $line }: { $detail }.
list_deep_xml = its XML is nested too deeply
    .page = Its XML is nested too deeply.
list_unfinished_xml = its XML breaks off before the end
    .page = Its XML breaks off before the end.

list_unknown_language = it declares the language '{ $name }'; use a language's name or code, such as
    Spanish, es or pt-BR, or give --lang
    .page = It declares the language '{ $name }'; use a language's name or code, such as Spanish, es
        or pt-BR.
list_no_entry = it has no usable entry
    .page = It has no usable entry.
list_all_skipped = it has no usable entry; line { $line } was skipped, as { $why }
    .page = It has no usable entry; line { $line } was skipped, as { $why }.

## Where a file could be read in more than one way

list_wrong_encoding = it is not { $encoding } text. Save it as UTF-8, or name its encoding, as in
    --encoding windows-1252
    .page = It is not { $encoding } text.
list_header_or_entry = line { $line } ({ $cells }) could be a header or an entry. Say which with
    --header or --header=no
    .page = Line { $line } ({ $cells }) could be a header or an entry.
list_doubtful_separator = nearly every line has one '{ $mark }', which may part word from clue. Say
    which with --separator { $mark } or --separator none
    .page = Nearly every line has one '{ $mark }', which may part word from clue.
list_two_separators = most lines have both '{ $first }' and { $second_kind ->
        [dash] a dash
        [gap] a wide gap
       *[mark] '{ $second }'
     }, so it is not clear where the word ends. Say which with --separator
    .page = Most lines have both '{ $first }' and { $second_kind ->
            [dash] a dash
            [gap] a wide gap
           *[mark] '{ $second }'
         }, so it is not clear where the word ends.
list_several_sheets = it has several sheets. Take them all with --sheet all, or choose with --sheet
    from: { $names }
    .page = It has several sheets.
list_no_such_sheet = it has no sheet '{ $name }'. Take them all with --sheet all, or choose with
    --sheet from: { $names }
    .page = It has no sheet '{ $name }'.
list_no_sections = there is no section '{ $name }', nor any other
    .page = There is no section '{ $name }', nor any other.
list_no_such_section = there is no section '{ $name }'. Choose with --section from: { $names }
    .page = There is no section '{ $name }'.

# $columns is a line for each column.
list_which_columns = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Say which with --word-column and
    --clue-column, by name or number
    .page = { $cause }
list_which_columns_or_words = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Say which with
    --word-column and --clue-column, by name or number. If these are all words, put one on each line;
    if each line is one phrase, use --separator none
    .page = { $cause }
list_which_clue_column = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }Say which with
    --clue-column, by name or number, or --clue-column none
    .page = { $cause }
list_column_line = { "  " }{ $number }: { $cells }
list_no_column_at = it has no column { $number }
    .page = It has no column { $number }.
list_no_column_named = it has no column named '{ $name }'
    .page = It has no column named '{ $name }'.
list_header_names_no_words = its header does not say which column has the words
    .page = Its header does not say which column has the words.
list_side_by_side = it has two lists side by side
    .page = It has two lists side by side.
list_unnamed_columns = it has three or more columns and no header that says which has the words
    .page = It has three or more columns and no header that says which has the words.
list_unclear_sides = its first column is long for words, and the other could have them as well
    .page = Its first column is long for words, and the other could have them as well.
list_only_labels = its first column only repeats a few labels
    .page = Its first column only repeats a few labels.
list_empty_word_column = its word column is empty, and what is beside it may be the meanings
    .page = Its word column is empty, and what is beside it may be the meanings.
list_unclear_clues = it is not clear which column has the clues
    .page = It is not clear which column has the clues.

## The questions that settle it

list_ask_word_column = Which column has the words (name or number)?
    .page = Which column has the words?
list_ask_clue_column = Which has the clues (name, number or none)?
    .page = Which has the clues?
list_ask_header = Is that line a header? (y/n)
    .page = Is that line a header?
list_ask_separator = What parts a word from its clue (such as , or { list_dash })?
# What a player may type for a dash.
list_dash = dash
list_ask_sheet = Which sheet (name, number or all)?
    .page = Which sheet?
list_ask_section = Which section?
list_ask_encoding = Which encoding, such as windows-1252?
    .page = Which encoding?

## What a setting takes, told after a value that it does not

list_give_language = use a language's name or code, such as Spanish, es or pt-BR
list_give_encoding = use a label such as windows-1252 or shift_jis
list_give_separator = give tab, dash, none, or the text itself
list_give_one_line = a separator cannot span lines
list_give_column = columns are numbered from 1
list_give_commas = give forms or synonyms
list_give_pack = the packs are { $names }
list_give_difficulty = no such difficulty
