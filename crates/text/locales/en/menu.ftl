## The main menu

menu_main = Main menu
menu_today = Today's puzzles
menu_today_about = The same for everyone, one try a day
menu_statistics_about = Streaks, records and words learned
menu_settings = Settings
menu_settings_about = Player, sound and language
menu_more = More ways to play
menu_more_about = Modes, packs, your own lists, review
menu_more_advice = Play with a coach, against a liar or an evil secret, or in reverse.
menu_quit = Quit
menu_back = Back
menu_thanks = Thanks for playing Guesswork!
menu_answer_help = Type your answer, or press Enter alone to skip.

## Settings

menu_player = Player
menu_who = Who is playing?
menu_sound = Sound
menu_sound_state = { $on ->
    [yes] on
   *[no] off
}

## A game's options

menu_play = Play
menu_not_set = not set
menu_chosen = chosen
menu_list_number = { $number } for { $name }
menu_list_numbers = Type { $offers }.
menu_write_offer = To make or change a list in your editor, type /write and a name.
menu_write_name = My words
menu_write_how = One word a line. A clue may follow it, as in:  fern = a plant with fronds
menu_write_end = Save and close this to go back to Guesswork.

## Study

menu_due = { $due } due
menu_review = Review
menu_review_about = What is due, from all your lists
menu_go_on = Go on with this list
menu_other_words = Other words
menu_other_words_about = Any pack or your own list, and how to ask
menu_progress = Progress
menu_progress_about = New, learning and known

## Today's puzzles

menu_today_label = Today:
menu_today_standing = { $puzzle } { $standing }
menu_today_sentence = Today: { $standings }.
menu_next_up = Next up: { $puzzle }.
menu_all_done = That is all for today!
menu_card = Card for the day
menu_card_about = All your results, to share
menu_card_heading = Today's card

## Renaming a player

menu_rename = Rename
menu_rename_about = mend your name, and keep your record
menu_rename_question = Your new name

menu_language = Language
