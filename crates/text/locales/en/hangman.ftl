## A series of rounds

hangman_about = Guess the word, and learn it
hangman_welcome = Welcome
hangman_invitation = Do you want to play?
hangman_list_summary = { $name } has { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
} and { $clues ->
    [one] { $clues } clue
   *[other] { $clues } clues
}.
hangman_rules = Find the word, one letter at a time. You have { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
}.
hangman_rules_evil = Evil mode: my word keeps changing, but I never lie. You have { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
}.
hangman_rules_reverse = Think of a word or phrase. I have { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
} to find it.
hangman_rules_answers = Tell me its length: 5, or 3 4 for two words. When I ask about a letter,
    give its positions, as in 2 5, or say no.
hangman_rules_score = A miss costs a life, and a win scores 10 for each life left.
hangman_rules_help = Type /solve and the whole word to risk a life on it. A hint shows the clue for
    half the points, or else a letter for a life; /clue repeats the clue.
    .page = Solve risks a life on the whole word. A hint shows the clue for half the points, or
        else a letter for a life.
hangman_review_heading = Review { $number } of { $total }
hangman_to_remember = Words to remember:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

## Two players

hangman_second_player = Player 2
hangman_set_word = { $setter }, choose a word or phrase. { $guesser }, look away!
hangman_secret_prompt = Secret word
hangman_over_to_you = Over to you, { $guesser }.

## Refusals

hangman_unplayable = That cannot be played, as { $why }.
hangman_no_word = there is no word to play
    .page = There is no word to play.
hangman_no_pack = there is no pack for --lang { $language }; give a list with --words FILE
    .page = There is no pack in that language ({ $language }). Choose a list of your own.
hangman_opponent_needs_match = --opponent needs --two-player
    .page = Only a game for two players has an opponent.

## Its menu

hangman_review = Review
hangman_review_about = the words you missed, as they come due
hangman_two_players = Two players
hangman_two_players_about = take turns to set the word
hangman_default = Default
hangman_no_pack_about = Words of every kind
hangman_difficulty = Difficulty
hangman_any = Any
hangman_easy = Easy
hangman_easy_about = for young children and beginners
hangman_medium = Medium
hangman_hard = Hard
hangman_hard_about = for the well read
hangman_clues = Clues
hangman_clues_default_about = shown for own lists and language packs
hangman_clues_always = Always
hangman_clues_always_about = at no cost
hangman_clues_hint = On request
hangman_clues_hint_about = for half the points
hangman_clues_never = Never
hangman_accents = Accents
hangman_relaxed = Relaxed
hangman_relaxed_about = e also reveals é
hangman_strict = Strict
hangman_strict_about = accents count
hangman_picture = Picture
hangman_gallows = Gallows
hangman_balloons = Balloons
hangman_balloons_about = for young classes
hangman_lives = Lives
hangman_lives_question = How many lives?

## A word of a casual round, and a match

hangman_learn_offer = Type /learn to study this word.
    .page = Press Learn it to study this word.
hangman_learn_taken = { $word } is now in Study.
hangman_opponent = Second player

## Groups of packs

hangman_group_everyday = Everyday things
hangman_group_world = The world
hangman_group_school = School subjects
hangman_group_english = English
hangman_group_languages = Other languages
