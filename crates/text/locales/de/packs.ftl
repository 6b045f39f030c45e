pack_title = { $name ->
    [french-500] Französisch 500
    [german-500] Deutsch 500
    [spanish-500] Spanisch 500
    [spelling] Rechtschreibung
    [advanced] Für Profis
    [animals] Tiere
    [arts] Kunst
    [body] Körper und Gefühle
    [cities] Städte
    [computing] Computer
    [countries] Länder
    [food] Essen
    [french] Französisch
    [geography] Erdkunde
    [german] Deutsch
    [history] Geschichte und Sagen
    [home] Zuhause und Schule
    [idioms] Redewendungen
    [jobs] Berufe
    [maths] Mathe
    [music] Musik
    [nature] Natur
    [phrases] Ausdrücke
    [science] Wissenschaft
    [space] Weltall
    [spanish] Spanisch
    [sports] Sport und Spiel
    [travel] Reisen
   *[other] { $name }
}
pack_about = { $name ->
    [french-500] 500 Alltagswörter, nach Themen
    [german-500] 500 Alltagswörter, nach Themen
    [spanish-500] 500 Alltagswörter, nach Themen
    [spelling] 300 englische Stolperwörter, nach Alter
    [advanced] Nützliche und schöne Wörter, die sich lohnen
    [animals] Vom Bauernhof bis in die Tiefsee
    [arts] Malerei, Bücher, Theater und Film
    [body] Von Kopf bis Fuß: Sinne, Gesundheit, Launen
    [cities] Hauptstädte, Häfen und berühmte Skylines
    [computing] Geräte, Code und das Internet
    [countries] Von Grenze zu Grenze um die Welt
    [food] Obstkorb, Bäckerei und Gewürzregal
    [french] Alltagswörter mit englischen Hinweisen
    [geography] Landschaften, Karten, Flüsse, Gipfel und Meere
    [german] Alltagswörter mit englischen Hinweisen
    [history] Ferne Zeiten und alte Erzählungen
    [home] Zimmer, Klassenräume und Kleidung
    [idioms] Sprüche, in denen mehr steckt
    [jobs] Was Leute den ganzen Tag so machen
    [maths] Zahlen, Formen und Muster
    [music] Instrumente, Stimmen und Rhythmen
    [nature] Pflanzen, Bäume, Wetter und Jahreszeiten
    [phrases] Grüße, Sprüche und kurze Sprichwörter
    [science] Physik, Chemie und Biologie
    [space] Planeten, Sterne und der Weg dorthin
    [spanish] Alltagswörter mit englischen Hinweisen
    [sports] Vom Schulhof aufs Siegertreppchen
    [travel] Fahrzeuge, Ausflüge und Ferien
   *[other] { $name }
}

pack_first_words = Erste Wörter
pack_first_words_in = Erste Wörter: { $language }
pack_first_words_about = 300 Alltagswörter mit Bildern
pack_first_words_lacks = „Erste Wörter“ gibt es nur in diesen Sprachen: { $languages }.

pack_language_name = { $code ->
    [en] Englisch
    [es] Spanisch
    [fr] Französisch
    [de] Deutsch
    [pt] Portugiesisch
    [pl] Polnisch
    [uk] Ukrainisch
    [ar] Arabisch
    [it] Italienisch
    [tr] Türkisch
    [ru] Russisch
    [zh] Chinesisch
    [ja] Japanisch
    [ko] Koreanisch
    [nl] Niederländisch
    [la] Latein
    [el] Griechisch
    [he] Hebräisch
    [hi] Hindi
    [sv] Schwedisch
    [cs] Tschechisch
    [ro] Rumänisch
    [hu] Ungarisch
    [fa] Persisch
    [vi] Vietnamesisch
    [th] Thai
    [ca] Katalanisch
    [da] Dänisch
    [fi] Finnisch
    [no] Norwegisch
   *[other] { $name }
}
