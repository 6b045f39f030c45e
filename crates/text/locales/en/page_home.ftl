## Before the scripts run. The build writes these into index.html and the manifest

# Whose way of writing dates and numbers is used.
page_home_locale = en-GB
page_home_title = Guesswork
page_home_description =
    Four guessing games, with daily puzzles and your own word lists. No account, and nothing is sent
    anywhere.
page_home_app_description = Four guessing games, with daily puzzles and your own word lists
page_home_starting =
    Guesswork is starting. If it does not, open it in a recent browser, with JavaScript turned on.
page_home_old_browser =
    This browser is too old for Guesswork, which needs Chrome 120, Firefox 126, or Safari or iOS 17.2.
page_home_crashed = Sorry, Guesswork has stopped. Your finished rounds are safe: reload to play on.

## On any screen

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = Home
page_home_go_back = Back
page_home_close = Close
page_home_cancel = Cancel
page_home_close_notice = Close this message
page_home_copied = Copied. Paste it wherever you like.
page_home_text_to_copy = Text to copy
page_home_copy_this = Copy this

## The home screen

page_home_games = Games
page_home_learn = Learn words
page_home_study = Study
page_home_words_due = { $count ->
    [one] { $count } word due
   *[other] { $count } words due
}
page_home_lists = Word lists
page_home_lists_about = Paste or open your own
page_home_homework = Homework
page_home_homework_about = Set words for a class, or print them
page_home_game_options = More ways to play { $title }
page_home_options = More ways to play
page_home_play = Play

## Today’s puzzles

page_home_today = Today’s puzzles
page_home_your_day = Your day
page_home_next_puzzle = Next: { $title }
page_home_word_of_day = Today’s word
page_home_liar_of_day = Today’s liar
page_home_more_puzzles = More puzzles
page_home_streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}

## More ways to play

page_home_more_packs = More packs
