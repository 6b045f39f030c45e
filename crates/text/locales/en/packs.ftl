## The built-in packs. Their words and clues are English, but for those named after a language

pack_title = { $name ->
    [french-500] French 500
    [german-500] German 500
    [spanish-500] Spanish 500
    [spelling] Spelling
    [advanced] Advanced words
    [animals] Animals
    [arts] Arts
    [body] Body and feelings
    [cities] Cities
    [computing] Computing
    [countries] Countries
    [food] Food
    [french] French
    [geography] Geography
    [german] German
    [history] History and myth
    [home] Home and school
    [idioms] Idioms
    [jobs] Jobs
    [maths] Maths
    [music] Music
    [nature] Nature
    [phrases] Phrases
    [science] Science
    [space] Space
    [spanish] Spanish
    [sports] Sports and games
    [travel] Travel
   *[other] { $name }
}
pack_about = { $name ->
    [french-500] 500 everyday words, topic by topic
    [german-500] 500 everyday words, topic by topic
    [spanish-500] 500 everyday words, topic by topic
    [spelling] 300 often misspelt words, by age
    [advanced] Useful, beautiful words worth knowing
    [animals] From the farmyard to the deep sea
    [arts] Painting, books, theatre and film
    [body] Head to toe, senses, health and moods
    [cities] Capitals, ports and famous skylines
    [computing] Machines, code and the internet
    [countries] Around the world, border by border
    [food] Fruit bowl, bakery and spice rack
    [french] Everyday words, with clues in English
    [geography] Landforms, maps, rivers, peaks and seas
    [german] Everyday words, with clues in English
    [history] Times long past and tales long told
    [home] Rooms, classrooms and things to wear
    [idioms] Sayings that mean more than they say
    [jobs] What people do all day
    [maths] Numbers, shapes and patterns
    [music] Instruments, voices and rhythms
    [nature] Plants, trees, weather and seasons
    [phrases] Greetings, sayings and short proverbs
    [science] Physics, chemistry and biology
    [space] Planets, stars and the way to reach them
    [spanish] Everyday words, with clues in English
    [sports] From the playground to the podium
    [travel] Vehicles, journeys and holidays
   *[other] { $name }
}

## The picture course

pack_first_words = First words
pack_first_words_in = First words: { $language }
pack_first_words_about = 300 everyday words, with pictures
pack_first_words_lacks = The first words come only in these languages: { $languages }.

# A language's name as it would stand in a list of them. $name is the English one, which will do
# for a rare language.
pack_language_name = { $code ->
    [en] English
   *[other] { $name }
}
