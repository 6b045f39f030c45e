list_account = { $count ->
    [one] { $count } entrée. Format : { $format }.
   *[other] { $count } entrées. Format : { $format }.
}
list_account_language = Langue : { $language }.
list_account_forms = { $count ->
    [one] Formes : { $count } entrée, « { $example } ». Toutes ses formes sont demandées ; avec
        --commas synonyms, une seule suffit.
   *[other] Formes : { $count } entrées, dont « { $example } ». Toutes leurs formes sont
        demandées ; avec --commas synonyms, une seule suffit.
}
    .page = { $count ->
        [one] Formes : { $count } entrée, « { $example } ». Toutes ses formes sont demandées, dans
            l’ordre.
       *[other] Formes : { $count } entrées, dont « { $example } ». Toutes leurs formes sont
            demandées, dans l’ordre.
    }
list_account_synonyms = { $count ->
    [one] Synonymes : { $count } entrée, « { $example } ». Chaque mot est une bonne réponse ;
        --commas forms les demande tous.
   *[other] Synonymes : { $count } entrées, dont « { $example } ». Chaque mot est une bonne
        réponse ; --commas forms les demande tous.
}
    .page = { $count ->
        [one] Synonymes : { $count } entrée, « { $example } ». Chaque mot est une bonne réponse.
       *[other] Synonymes : { $count } entrées, dont « { $example } ». Chaque mot est une bonne
            réponse.
    }
list_account_scanned = Ce qui ressemble à un scan n’a pas été lu, p. { $pages }. S’il contient des
    mots, il faut une reconnaissance de texte (OCR).
list_account_sideways = Le texte incliné ou tourné n’a pas été lu, p. { $pages }.
list_account_pictures = { $count ->
    [one] { $count } image servant d’indice a été ignorée : son mot reste sans indice.
   *[other] { $count } images servant d’indices ont été ignorées : leurs mots restent sans indice.
}
list_account_section = { $count ->
    [one] Section { $name } : { $count } entrée.
   *[other] Section { $name } : { $count } entrées.
}
list_account_skipped = Ligne { $line } ignorée : { $why }.
list_account_more_skipped = { $count ->
    [one] { $count } autre ligne ignorée.
   *[other] { $count } autres lignes ignorées.
}

list_details = { $word } ({ $details })
list_details_joined = { $first } ; { $next }
list_detail = { $kind ->
    [note] note : { $text }
    [forms] formes : { $text }
    [reading] lecture : { $text }
   *[also] aussi : { $text }
}

list_format_pack = pack intégré
list_format_anki_package = paquet Anki
list_format_anki_export = export Anki
list_format_json = JSON
list_format_html_table = tableau HTML
list_format_document = { $kind ->
    [word] document Word
    [slides] diaporama
    [pdf] PDF
   *[open] texte OpenDocument
}
list_format_markdown = Markdown
list_format_markdown_table = tableau Markdown
list_format_text = texte
list_format_kvtml = kvtml { $version }
list_format_sheet = classeur, feuille « { $name } »
list_format_sheets = { $count ->
    [one] classeur, { $count } feuille
   *[other] classeur, { $count } feuilles
}
list_format_clues_below = chaque indice sous son mot (--separator none les séparerait)
    .page = chaque indice sous son mot
list_format_bold_words = mots en gras, chacun avec sa phrase
list_format_one_a_line = un mot ou une expression par ligne
list_format_rare_separator = un mot ou une expression par ligne ; { $kind ->
    [dash] le tiret
   *[mark] « { $mark } »
} est trop rare pour séparer mots et indices, sauf si --separator l’impose
    .page = un mot ou une expression par ligne ; { $kind ->
        [dash] le tiret
       *[mark] « { $mark } »
    } est trop rare pour séparer mots et indices
list_format_separator = { $kind ->
    [tab] colonnes séparées par une tabulation
    [dash] colonnes séparées par un tiret
    [gap] colonnes séparées par un grand espace
    [script] colonnes séparées par un changement d’écriture
    [note] colonnes séparées par une note comme (n.)
    [bracket] colonnes séparées par une parenthèse
    [any] colonnes séparées par divers signes
   *[mark] colonnes séparées par « { $mark } »
}
list_format_panels = { $count } listes côte à côte
list_format_section_columns = une section par colonne
list_format_no_clues = mots en colonne { $words }, sans indices
list_format_columns = mots en colonne { $words }, indices en colonne { $clues }
list_format_header = { $has_title ->
    [yes] en-tête à la ligne { $line }, sous un titre
   *[no] en-tête à la ligne { $line }
}

list_skip_no_letter = il n’y a aucune lettre à deviner
list_skip_too_long = il y a plus de { $count } caractères
list_skip_repeat = le mot figure déjà plus haut
list_skip_no_word = la colonne du mot est vide
list_skip_heading = cela ressemble à un titre
list_skip_extra_columns = il y a plus de colonnes que dans l’en-tête ; il faut mettre les champs
    entre guillemets
list_skip_aside = sa forme diffère du reste de la liste
list_skip_garbled = certaines lettres sont impossibles à décoder
list_skip_picture = c’est un morceau d’image qui est masqué, pas un mot
