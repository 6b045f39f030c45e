## Any sheet

paper_too_many_words = Paper takes at most { $most } words. { homework_choose_fewer }
paper_name = Name
paper_date = Date
paper_key = Answer key
paper_forms = ({ $count } forms)

## A test

paper_test = Test
paper_test_read_out = Read out each word that has no clue, from the key.
paper_test_task_dictation = Write each word that you hear.
paper_test_task_clues = Write the word for each clue.
paper_test_listen = Listen
paper_test_number = { $number }.
# The stressed part is a line to write the score on.
paper_test_score = { STRESS($blank) } of { $total }

## Cards

paper_cards = Cards
paper_cards_backs = Backs
paper_cards_advice = Print on both sides, flipping on the long edge, and cut along the lines.
paper_cards_too_long = Left out: { $word }, whose text is too long for a card.

## Word searches

paper_search = { $count ->
    [1] Word search
   *[other] Word search { $number } of { $count }
}
paper_search_key = { $count ->
    [1] Answer key
   *[other] Answer key { $number } of { $count }
}
paper_search_task = Find each word once: across, down or slanting. Spaces are left out.
paper_search_letters = Letters
paper_search_lines = A line through each word
paper_search_nothing_fits = None of these words fits a word search, which takes 2 to { $most } letters.
paper_search_one_letter = Left out: { $word }, which has only one letter.
paper_search_same_letters = Left out: { $word }, which has the same letters as another word.
paper_search_too_long = Left out: { $word }, which has more than { $most } letters.
paper_search_no_place = Left out: { $word }, which could not be hidden just once, as it is part of
    another word or has no room.
