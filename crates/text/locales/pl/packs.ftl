pack_title = { $name ->
    [french-500] Francuski 500
    [german-500] Niemiecki 500
    [spanish-500] Hiszpański 500
    [spelling] Pisownia
    [advanced] Trudniejsze słowa
    [animals] Zwierzęta
    [arts] Sztuka
    [body] Ciało i uczucia
    [cities] Miasta
    [computing] Informatyka
    [countries] Kraje
    [food] Jedzenie
    [french] Francuski
    [geography] Geografia
    [german] Niemiecki
    [history] Historia i mity
    [home] Dom i szkoła
    [idioms] Idiomy
    [jobs] Zawody
    [maths] Matematyka
    [music] Muzyka
    [nature] Przyroda
    [phrases] Zwroty
    [science] Nauki przyrodnicze
    [space] Kosmos
    [spanish] Hiszpański
    [sports] Sport i gry
    [travel] Podróże
   *[other] { $name }
}
pack_about = { $name ->
    [french-500] 500 codziennych słów, temat po temacie
    [german-500] 500 codziennych słów, temat po temacie
    [spanish-500] 500 codziennych słów, temat po temacie
    [spelling] 300 słów o trudnej pisowni, według wieku
    [advanced] Przydatne i piękne słowa, które warto znać
    [animals] Od wiejskiej zagrody po morskie głębiny
    [arts] Malarstwo, książki, teatr i film
    [body] Od stóp do głów: zmysły, zdrowie, nastroje
    [cities] Stolice, porty i słynne panoramy
    [computing] Komputery, programy i internet
    [countries] Dookoła świata, od granicy do granicy
    [food] Owoce, wypieki i przyprawy
    [french] Codzienne słowa, wskazówki po angielsku
    [geography] Krajobrazy, mapy, rzeki, szczyty i morza
    [german] Codzienne słowa, wskazówki po angielsku
    [history] Dawne czasy i stare opowieści
    [home] Pokoje, klasy i ubrania
    [idioms] Powiedzonka z ukrytym znaczeniem
    [jobs] Co ludzie robią przez cały dzień
    [maths] Liczby, figury i wzory
    [music] Instrumenty, głosy i rytmy
    [nature] Rośliny, drzewa, pogoda i pory roku
    [phrases] Powitania, powiedzenia i krótkie przysłowia
    [science] Fizyka, chemia i biologia
    [space] Planety, gwiazdy i jak do nich dolecieć
    [spanish] Codzienne słowa, wskazówki po angielsku
    [sports] Z podwórka na podium
    [travel] Pojazdy, wyprawy i wakacje
   *[other] { $name }
}

pack_first_words = Pierwsze słowa
pack_first_words_in = Pierwsze słowa: { $language }
pack_first_words_about = 300 codziennych słów z obrazkami
pack_first_words_lacks = Zestaw „Pierwsze słowa” jest tylko w tych językach: { $languages }.

pack_language_name = { $code ->
    [en] Angielski
    [es] Hiszpański
    [fr] Francuski
    [de] Niemiecki
    [pt] Portugalski
    [pl] Polski
    [uk] Ukraiński
    [ar] Arabski
    [it] Włoski
    [tr] Turecki
    [ru] Rosyjski
    [zh] Chiński
    [ja] Japoński
    [ko] Koreański
    [nl] Niderlandzki
    [la] Łaciński
    [el] Grecki
    [he] Hebrajski
    [hi] Hindi
    [sv] Szwedzki
    [cs] Czeski
    [ro] Rumuński
    [hu] Węgierski
    [fa] Perski
    [vi] Wietnamski
    [th] Tajski
    [ca] Kataloński
    [da] Duński
    [fi] Fiński
    [no] Norweski
   *[other] { $name }
}
