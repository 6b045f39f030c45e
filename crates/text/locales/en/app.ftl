## Choosing words

app_packs = Packs
app_none = None
app_own_list = Own list
app_own_list_question = Which file?
app_language = Language
app_language_question = Which language (such as es)?
app_sections = Sections
app_all_sections = All
app_section = { $name }
    .page = { $name } ({ $count ->
        [one] { $count } word
       *[other] { $count } words
    })
app_words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
app_direction = Direction
app_as_listed = As listed
app_as_listed_about = guess the words
app_flipped = Flipped
app_flipped_about = guess their clues
app_list_name = { $flipped ->
    [yes] { $name }, flipped
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = { $count ->
    [one] Skipped { $count } line of { $file }; `hangman check` tells why.
   *[other] Skipped { $count } lines of { $file }; `hangman check` tells why.
}
    .page = { $count ->
        [one] Skipped { $count } line of { $file }; its preview in Word lists tells why.
       *[other] Skipped { $count } lines of { $file }; its preview in Word lists tells why.
    }
app_first_words = These are the first { $shown } of { $count } words.
app_lines_without_word = { $count ->
    [one] { $count } line had no word to learn.
   *[other] { $count } lines had no word to learn.
}

## Study's menu

app_study_about = Learn words for good, in minutes a day
app_no_pack_about = your own list, or else all that is due
app_ask = Ask
app_learn = Learn
app_learn_about = new words are taught first
app_hangman_about = a letter at a time
app_recall = Recall
app_recall_about = from the clue
app_spell = Spell
app_spell_about = from the sound, or after a look
app_lesson = Lesson
app_lesson_about = what is due, then new words
app_test = Test
app_test_about = every word once, verdicts at the end
app_marking = Marking
app_kind = Kind
app_kind_about = a missing accent or article gets another try
app_strict = Strict
app_strict_about = capitals, accents and articles all count
app_new_words = New words
app_new_words_question = How many new words a day?

## Kept lists and their preview

app_entries = { $count ->
    [one] { $count } entry
   *[other] { $count } entries
}
app_section_count = { $count ->
    [one] { $count } section
   *[other] { $count } sections
}
app_more_entries = { $count ->
    [one] And { $count } more entry.
   *[other] And { $count } more entries.
}
app_column = Column { $number }
app_no_clues = No clues
app_all_sheets = All of them
app_yes = Yes
app_no = No
app_western = Western European
app_central = Central European
app_cyrillic = Cyrillic
app_japanese = Japanese

## Export and import

app_left_out = Warning: { $file } is not UTF-8 text, and is left out.
app_nothing_new = There was nothing new to import.
# A list of the four below.
app_imported = Imported { $news }.
app_records = { $count ->
    [one] { $count } record
   *[other] { $count } records
}
app_lists = { $count ->
    [one] { $count } list
   *[other] { $count } lists
}
app_deletions = { $count ->
    [one] the deletion of { $count } list
   *[other] the deletion of { $count } lists
}
app_the_settings = the settings
app_imported_names = Imported new names.
app_imported_for = The records are those of { $names }, and you are playing as { $player }.

## Errors. In a terminal they follow the program's name and a colon

app_in_list = { $list }: { $problem }
app_storage = cannot use what is saved: { $cause }
    .page = What is saved cannot be used: { $cause }.
app_no_such_game = There is no game or page called "{ $name }". Choose one from here.
app_no_such_list = There is no list called { $name }.
app_no_list_name = Give the list a name.
app_list_name_taken = There is a list called { $name } already. Choose another name.
app_list_is_not_text = { $name } is not UTF-8 text.
app_not_saving = that cannot be used with --no-save, as nothing would be kept
    .page = Nothing is being saved, so that cannot be kept.
app_no_words_chosen = give a list with --words FILE, or --pack NAME
    .page = Choose a list or a pack.
app_no_pack_in_language = there is no pack for that --lang; give a list with --words FILE
    .page = There is no pack in that language. Choose a list of your own.
app_no_difficulty = { $has_packs ->
    [yes] --difficulty cannot be used here: those packs have no such words
   *[no] --difficulty cannot be used here: only the built-in packs have one
}
    .page = { $has_packs ->
        [yes] Those packs have no words of that difficulty.
       *[no] Only the built-in packs have a difficulty.
    }
app_pack_cannot_flip = --flip needs a language pack, or a list of your own
    .page = Only a language pack, or a list of your own, can be flipped.
app_nothing_to_flip = --flip needs a list: give --words FILE or --pack NAME
    .page = Choose a list or a pack to flip.
app_two_languages = these lists are in { $one } and { $other }; take one language at a time
app_not_in_list = --only '{ $word }' is not in the list; `hangman check` shows its words
app_not_for_daily = --daily cannot be used with --{ $option }: the puzzle is the same for everyone
    .page = Today’s puzzle is the same for everyone, so “{ $option }” cannot be chosen for it.
app_not_for_homework = --homework brings its own words and settings
    .page = A homework brings its own words and settings.
app_not_for_hangman = This word cannot be played as hangman.
app_not_an_export = nothing was imported: the file is not a Guesswork export
    .page = Nothing was imported: the file is not a Guesswork export.
app_later_export = nothing was imported: the file is from a later version of Guesswork. Open it with that one
    .page = Nothing was imported: the file is from a later version of Guesswork. Open it with that one.
app_damaged_export = nothing was imported: the file is cut short or damaged. Export it again
    .page = Nothing was imported: the file is cut short or damaged. Export it again.
app_large_export = nothing was imported: the file is over the limit of { $most } MiB
    .page = Nothing was imported: the file is over the limit of { $most } MiB.
app_many_lists = nothing was imported: the file is over the limit of { $most } lists
    .page = Nothing was imported: the file is over the limit of { $most } lists.
app_import_stopped = the import stopped: { $cause }. It is safe to try again
    .page = The import stopped: { $cause }. It is safe to try again.
