## How a list was understood

list_account = { $count ->
    [one] { $count } entry. Format: { $format }.
   *[other] { $count } entries. Format: { $format }.
}
list_account_language = Language: { $language }.
list_account_forms = { $count ->
    [one] Forms: { $count } entry, "{ $example }". All its forms are asked for; --commas synonyms makes each a right answer.
   *[other] Forms: { $count } entries, such as "{ $example }". All their forms are asked for; --commas synonyms makes each a right answer.
}
    .page = { $count ->
        [one] Forms: { $count } entry, "{ $example }". All its forms are asked for, in order.
       *[other] Forms: { $count } entries, such as "{ $example }". All their forms are asked for, in order.
    }
list_account_synonyms = { $count ->
    [one] Synonyms: { $count } entry, "{ $example }". Each word is a right answer; --commas forms asks for all.
   *[other] Synonyms: { $count } entries, such as "{ $example }". Each word is a right answer; --commas forms asks for all.
}
    .page = { $count ->
        [one] Synonyms: { $count } entry, "{ $example }". Each word is a right answer.
       *[other] Synonyms: { $count } entries, such as "{ $example }". Each word is a right answer.
    }
list_account_scanned = Did not read what looks like a scan, on p. { $pages }. If it has words,
    have them recognised (OCR).
list_account_sideways = Did not read text that is slanted or on its side, on p. { $pages }.
list_account_pictures = { $count ->
    [one] Left out { $count } picture that stands as a clue, so its word has none.
   *[other] Left out { $count } pictures that stand as clues, so their words have none.
}
list_account_section = { $count ->
    [one] Section { $name }: { $count } entry.
   *[other] Section { $name }: { $count } entries.
}
list_account_skipped = Skipped line { $line }: { $why }.
list_account_more_skipped = { $count ->
    [one] Skipped { $count } line besides.
   *[other] Skipped { $count } lines besides.
}

list_details = { $word } ({ $details })
list_details_joined = { $first }; { $next }
list_detail = { $kind ->
    [note] note: { $text }
    [forms] forms: { $text }
    [reading] reading: { $text }
   *[also] also: { $text }
}

## The parts of a format, which are joined as a list

list_format_pack = built-in pack
list_format_anki_package = Anki package
list_format_anki_export = Anki export
list_format_json = JSON
list_format_html_table = HTML table
list_format_document = { $kind ->
    [word] Word document
    [slides] slides
    [pdf] PDF
   *[open] OpenDocument text
}
list_format_markdown = Markdown
list_format_markdown_table = Markdown table
list_format_text = text
list_format_kvtml = kvtml { $version }
list_format_sheet = workbook, sheet '{ $name }'
list_format_sheets = { $count ->
    [one] workbook, { $count } sheet
   *[other] workbook, { $count } sheets
}
list_format_clues_below = each clue below its word (--separator none would part them)
    .page = each clue below its word
list_format_bold_words = words in bold, each with its sentence
list_format_one_a_line = one word or phrase a line
list_format_rare_separator = one word or phrase a line; { $kind ->
        [dash] a dash
       *[mark] '{ $mark }'
    } is on too few lines to part words from clues, unless --separator says so
    .page = one word or phrase a line; { $kind ->
            [dash] a dash
           *[mark] '{ $mark }'
        } is on too few lines to part words from clues
list_format_separator = { $kind ->
    [tab] columns parted by a tab
    [dash] columns parted by a dash
    [gap] columns parted by a wide gap
    [script] columns parted by a change of script
    [note] columns parted by a note such as (n.)
    [bracket] columns parted by a bracket
    [any] columns parted by various marks
   *[mark] columns parted by '{ $mark }'
}
list_format_panels = { $count } lists side by side
list_format_section_columns = a section in each column
list_format_no_clues = words in column { $words }, no clues
list_format_columns = words in column { $words }, clues in column { $clues }
list_format_header = { $has_title ->
    [yes] header on line { $line } with a title above it
   *[no] header on line { $line }
}

## Why a line gave no entry

list_skip_no_letter = it has no letter to guess
list_skip_too_long = it is longer than { $count } characters
list_skip_repeat = it repeats an earlier word
list_skip_no_word = its word column is empty
list_skip_heading = it looks like a heading
list_skip_extra_columns = it has more columns than the header; quote its fields
list_skip_aside = it is not shaped like the rest of the list
list_skip_garbled = some of its letters cannot be decoded
list_skip_picture = it hides part of a picture, not a word
