## Progress

page_study_title = Study
page_study_start = Start
page_study_options = More ways to study
page_study_lists = Your lists
page_study_week = The coming week
page_study_begin = Begin a list
page_study_sections = Sections
page_study_own_list = Your own list
page_study_add_list = Add a list
page_study_add_list_about = Paste your words, or open a file
page_study_forget = Forget
page_study_forget_detail =
    It leaves your schedule. If its list still has it, it is a new word again.
page_study_button = Study
page_study_list_button = Study { $name }
page_study_list_options = More ways to study { $name }
page_study_forget_word = Forget { $word }
page_study_forget_question = Forget { $word }?
# How many words of a list. The number is in bold.
page_study_stage_count = { $stage ->
    [known] { $number } known
    [learning] { $number } learning
   *[new] { $number } new
}
page_study_see_progress = See your progress

## The flashcard

page_study_accents = Accented letters
page_study_skip = Skip
page_study_show_me = Show me
page_study_cover = Cover it
page_study_was_right = I was right
page_study_typo = Typo
page_study_show_words = Show words
page_study_hear = Hear it
page_study_hear_again = Hear it again
page_study_pass = Pass

## The steps of teaching

page_study_got_it = Got it
page_study_know = I know it
page_study_mute = Mute
page_study_unmute = Unmute
page_study_type_number = Or its number
page_study_built = Your word
page_study_tiles = Tiles
page_study_as_hangman = As hangman
