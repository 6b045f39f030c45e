pack_title = { $name ->
    [french-500] Français 500
    [german-500] Allemand 500
    [spanish-500] Espagnol 500
    [spelling] Orthographe
    [advanced] Mots savants
    [animals] Animaux
    [arts] Arts
    [body] Corps et émotions
    [cities] Villes
    [computing] Informatique
    [countries] Pays
    [food] À table
    [french] Français
    [geography] Géographie
    [german] Allemand
    [history] Histoire et mythes
    [home] Maison et école
    [idioms] Expressions
    [jobs] Métiers
    [maths] Maths
    [music] Musique
    [nature] Nature
    [phrases] Petites phrases
    [science] Sciences
    [space] Espace
    [spanish] Espagnol
    [sports] Sports et jeux
    [travel] Voyages
   *[other] { $name }
}
pack_about = { $name ->
    [french-500] 500 mots courants, thème par thème
    [german-500] 500 mots courants, thème par thème
    [spanish-500] 500 mots courants, thème par thème
    [spelling] 300 mots anglais piégeux, par âge
    [advanced] De beaux mots, utiles à connaître
    [animals] De la ferme au fond des mers
    [arts] Peinture, livres, théâtre et cinéma
    [body] De la tête aux pieds, sens, santé, humeurs
    [cities] Capitales, ports et panoramas célèbres
    [computing] Machines, code et Internet
    [countries] Le tour du monde, pays par pays
    [food] Fruits, pains et épices
    [french] Mots courants, avec indices en anglais
    [geography] Reliefs, cartes, fleuves, monts et mers
    [german] Mots courants, avec indices en anglais
    [history] Temps anciens et vieilles légendes
    [home] Les pièces, la classe et les vêtements
    [idioms] À ne pas prendre au pied de la lettre
    [jobs] Ce que font les gens toute la journée
    [maths] Nombres, formes et motifs
    [music] Instruments, voix et rythmes
    [nature] Plantes, arbres, météo et saisons
    [phrases] Salutations, dictons et proverbes
    [science] Physique, chimie et biologie
    [space] Planètes, étoiles et fusées pour y aller
    [spanish] Mots courants, avec indices en anglais
    [sports] De la cour de récré au podium
    [travel] Véhicules, trajets et vacances
   *[other] { $name }
}

pack_first_words = Premiers mots
pack_first_words_in = Premiers mots : { $language }
pack_first_words_about = 300 mots courants, en images
pack_first_words_lacks = Le pack « Premiers mots » n’existe que dans ces langues : { $languages }.

pack_language_name = { $code ->
    [en] Anglais
    [es] Espagnol
    [fr] Français
    [de] Allemand
    [pt] Portugais
    [pl] Polonais
    [uk] Ukrainien
    [ar] Arabe
    [it] Italien
    [tr] Turc
    [ru] Russe
    [zh] Chinois
    [ja] Japonais
    [ko] Coréen
    [nl] Néerlandais
    [la] Latin
    [el] Grec
    [he] Hébreu
    [hi] Hindi
    [sv] Suédois
    [cs] Tchèque
    [ro] Roumain
    [hu] Hongrois
    [fa] Persan
    [vi] Vietnamien
    [th] Thaï
    [ca] Catalan
    [da] Danois
    [fi] Finnois
    [no] Norvégien
   *[other] { $name }
}
