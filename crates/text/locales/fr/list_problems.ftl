list_unreadable = lecture impossible : { $detail }
    .page = Lecture impossible : { $detail }.
list_too_large = le fichier dépasse la limite de { $mebibytes } Mio
    .page = Le fichier dépasse la limite de { $mebibytes } Mio.
list_too_large_unpacked = une fois décompressé, le fichier dépasse la limite de { $mebibytes } Mio
    .page = Une fois décompressé, le fichier dépasse la limite de { $mebibytes } Mio.
list_too_large_decoded = une fois décodé, le fichier dépasse la limite de { $mebibytes } Mio
    .page = Une fois décodé, le fichier dépasse la limite de { $mebibytes } Mio.
list_too_many_entries = la liste dépasse la limite de 2 millions d’entrées
    .page = La liste dépasse la limite de 2 millions d’entrées.
list_too_many_rows = il y a trop de lignes pour la limite de 2 millions d’entrées
    .page = Il y a trop de lignes pour la limite de 2 millions d’entrées.
list_too_much_work = il y a trop de lignes pour la limite de 2 millions d’entrées, car une ligne
    avec du HTML, des barres obliques ou plusieurs parenthèses compte plusieurs fois. --as-written
    garde les mots entiers
    .page = Il y a trop de lignes pour la limite de 2 millions d’entrées, car une ligne avec du
        HTML, des barres obliques ou plusieurs parenthèses compte plusieurs fois. L’option « Garder
        parenthèses et barres obliques » en réduirait le nombre.
list_too_many_tables = le fichier dépasse la limite de 1000 feuilles, tableaux ou types de note
    .page = Le fichier dépasse la limite de 1000 feuilles, tableaux ou types de note.
list_too_many_sections = la liste dépasse la limite de 100 000 sections
    .page = La liste dépasse la limite de 100 000 sections.
list_too_many_decks = le fichier dépasse la limite de 100 000 paquets et champs
    .page = Le fichier dépasse la limite de 100 000 paquets et champs.
list_entry_too_large = une entrée dépasse la limite de 1 Mio
    .page = Une entrée dépasse la limite de 1 Mio.

list_not_a_list = c’est { $kind ->
    [rtf] un fichier de texte enrichi (RTF)
    [picture] une image
    [gzip] une archive gzip
    [zip] une archive zip sans document, classeur ni paquet Anki
    [database] une base de données
    [html] une page HTML sans tableau
    [json] du JSON sans tableau de mots à sa racine
    [code] du code informatique, et non du simple JSON
   *[xml] un document XML (<{ $root }>)
} : impossible d’y lire une liste. Il faut enregistrer les mots en texte brut, CSV, xlsx ou docx
    .page = C’est { $kind ->
        [rtf] un fichier de texte enrichi (RTF)
        [picture] une image
        [gzip] une archive gzip
        [zip] une archive zip sans document, classeur ni paquet Anki
        [database] une base de données
        [html] une page HTML sans tableau
        [json] du JSON sans tableau de mots à sa racine
        [code] du code informatique, et non du simple JSON
       *[xml] un document XML (<{ $root }>)
    } : impossible d’y lire une liste. Il faut enregistrer les mots en texte brut, CSV, xlsx ou
        docx.
list_hunspell = c’est un dictionnaire Hunspell : des radicaux avec des codes d’affixes, pas des
    mots. Pour jouer les radicaux seuls, ajouter --separator / --clue-column none
    .page = C’est un dictionnaire Hunspell : des radicaux avec des codes d’affixes, pas des mots.
list_other_program = c’est { $kind ->
    [doc] un ancien document Word (.doc). Il faut l’ouvrir dans Word ou LibreOffice, puis
        l’enregistrer en docx
    [ppt] un ancien fichier PowerPoint (.ppt). Il faut l’ouvrir dans PowerPoint ou LibreOffice, puis
        l’enregistrer en pptx
    [apple] un fichier Pages, Numbers ou Keynote. Il faut choisir Fichier, Exporter vers, puis Word,
        Excel ou PowerPoint
   *[office] un fichier Office très ancien ou de type inconnu. Il faut l’ouvrir, puis l’enregistrer
        en docx ou xlsx
}
    .page = C’est { $kind ->
        [doc] un ancien document Word (.doc). Il faut l’ouvrir dans Word ou LibreOffice, puis
            l’enregistrer en docx.
        [ppt] un ancien fichier PowerPoint (.ppt). Il faut l’ouvrir dans PowerPoint ou LibreOffice,
            puis l’enregistrer en pptx.
        [apple] un fichier Pages, Numbers ou Keynote. Il faut choisir Fichier, Exporter vers, puis
            Word, Excel ou PowerPoint.
       *[office] un fichier Office très ancien ou de type inconnu. Il faut l’ouvrir, puis
            l’enregistrer en docx ou xlsx.
    }
list_scan = c’est un PDF sans texte : ses pages sont des images, comme dans un scan. Il faut
    utiliser le document d’origine, ou une application de reconnaissance de texte (OCR)
    .page = C’est un PDF sans texte : ses pages sont des images, comme dans un scan. Il faut
        utiliser le document d’origine, ou une application de reconnaissance de texte (OCR).
list_needs_password = le fichier est protégé par un mot de passe. Il faut l’ouvrir, puis en
    enregistrer une copie sans mot de passe
    .page = Le fichier est protégé par un mot de passe. Il faut l’ouvrir, puis en enregistrer une
        copie sans mot de passe.
list_undecodable = le texte de ce PDF est impossible à décoder, car ses polices n’indiquent pas
    quelles lettres elles dessinent. Il faut utiliser le document d’origine, ou la reconnaissance de
    texte (OCR)
    .page = Le texte de ce PDF est impossible à décoder, car ses polices n’indiquent pas quelles
        lettres elles dessinent. Il faut utiliser le document d’origine, ou la reconnaissance de
        texte (OCR).
list_too_many_pages = le fichier dépasse la limite de { $count } pages ou diapositives. Il faut
    enregistrer à part celles qui contiennent les mots
    .page = Le fichier dépasse la limite de { $count } pages ou diapositives. Il faut enregistrer à
        part celles qui contiennent les mots.
list_reader_failed = le fichier est trop endommagé pour être lu. Il faut l’ouvrir, puis
    l’enregistrer de nouveau
    .page = Le fichier est trop endommagé pour être lu. Il faut l’ouvrir, puis l’enregistrer de
        nouveau.

list_damaged = le fichier est endommagé : { $detail }
    .page = Le fichier est endommagé : { $detail }.
list_damage_no_database = il ne contient aucune base de données
list_damage_no_notes = sa base de données n’a aucune note
list_damage_row = une ligne de sa base de données est illisible
list_damage_pages = les pages de sa base de données ne concordent pas
list_damage_pdf = il commence comme un PDF, mais ses pages sont introuvables
list_damage_records = ses données s’interrompent avant la fin
list_damage_cell = le texte d’une cellule manque
list_damage_part = { $part } : { $detail }
list_broken_json = le JSON est mal formé : { $detail }
    .page = Le JSON est mal formé : { $detail }.
list_wrong_entry = l’entrée { $number } est incorrecte : { $detail }
    .page = L’entrée { $number } est incorrecte : { $detail }.
list_broken_xml = le XML est mal formé à la ligne { $line } : { $detail }
    .page = Le XML est mal formé à la ligne { $line } : { $detail }.
list_deep_xml = le XML a trop de niveaux imbriqués
    .page = Le XML a trop de niveaux imbriqués.
list_unfinished_xml = le XML s’interrompt avant la fin
    .page = Le XML s’interrompt avant la fin.

list_unknown_language = la langue déclarée, « { $name } », est inconnue ; il faut un nom ou un code
    de langue, comme espagnol, es ou pt-BR, ou bien --lang
    .page = La langue déclarée, « { $name } », est inconnue ; il faut un nom ou un code de langue,
        comme espagnol, es ou pt-BR.
list_no_entry = aucune entrée n’est utilisable
    .page = Aucune entrée n’est utilisable.
list_all_skipped = aucune entrée n’est utilisable ; la ligne { $line } a été ignorée, car { $why }
    .page = Aucune entrée n’est utilisable ; la ligne { $line } a été ignorée, car { $why }.

list_wrong_encoding = ce n’est pas du texte { $encoding }. Il faut l’enregistrer en UTF-8, ou
    préciser son encodage, par exemple --encoding windows-1252
    .page = Ce n’est pas du texte { $encoding }.
list_header_or_entry = la ligne { $line } ({ $cells }) peut être un en-tête ou une entrée. À
    préciser avec --header ou --header=no
    .page = La ligne { $line } ({ $cells }) peut être un en-tête ou une entrée.
list_doubtful_separator = presque toutes les lignes ont un « { $mark } », qui sépare peut-être le
    mot de l’indice. À préciser avec --separator { $mark } ou --separator none
    .page = Presque toutes les lignes ont un « { $mark } », qui sépare peut-être le mot de l’indice.
list_two_separators = la plupart des lignes ont à la fois « { $first } » et { $second_kind ->
    [dash] un tiret
    [gap] un grand espace
   *[mark] « { $second } »
} : on ne sait pas où finit le mot. À préciser avec --separator
    .page = La plupart des lignes ont à la fois « { $first } » et { $second_kind ->
        [dash] un tiret
        [gap] un grand espace
       *[mark] « { $second } »
    } : on ne sait pas où finit le mot.
list_several_sheets = il y a plusieurs feuilles. --sheet all les prend toutes ; --sheet en choisit
    parmi : { $names }
    .page = Il y a plusieurs feuilles.
list_no_such_sheet = il n’y a pas de feuille « { $name } ». --sheet all les prend toutes ; --sheet
    en choisit parmi : { $names }
    .page = Il n’y a pas de feuille « { $name } ».
list_no_sections = il n’y a pas de section « { $name } », ni aucune autre
    .page = Il n’y a pas de section « { $name } », ni aucune autre.
list_no_such_section = il n’y a pas de section « { $name } ». À choisir avec --section parmi :
    { $names }
    .page = Il n’y a pas de section « { $name } ».

list_which_columns = { $cause } :{ "\u000A" }{ $columns }{ "\u000A" }À préciser avec --word-column
    et --clue-column, par nom ou par numéro
    .page = { $cause }
list_which_columns_or_words = { $cause } :{ "\u000A" }{ $columns }{ "\u000A" }À préciser avec
    --word-column et --clue-column, par nom ou par numéro. S’il n’y a que des mots, en mettre un
    par ligne ; si chaque ligne est une expression, utiliser --separator none
    .page = { $cause }
list_which_clue_column = { $cause } :{ "\u000A" }{ $columns }{ "\u000A" }À préciser avec
    --clue-column, par nom ou par numéro, ou avec --clue-column none
    .page = { $cause }
list_column_line = { "  " }{ $number } : { $cells }
list_no_column_at = il n’y a pas de colonne { $number }
    .page = Il n’y a pas de colonne { $number }.
list_no_column_named = aucune colonne ne s’appelle « { $name } »
    .page = Aucune colonne ne s’appelle « { $name } ».
list_header_names_no_words = l’en-tête ne dit pas quelle colonne contient les mots
    .page = L’en-tête ne dit pas quelle colonne contient les mots.
list_side_by_side = il y a deux listes côte à côte
    .page = Il y a deux listes côte à côte.
list_unnamed_columns = il y a au moins trois colonnes, sans en-tête pour dire laquelle contient les
    mots
    .page = Il y a au moins trois colonnes, sans en-tête pour dire laquelle contient les mots.
list_unclear_sides = le texte de la première colonne est bien long : les mots sont peut-être dans
    l’autre
    .page = Le texte de la première colonne est bien long : les mots sont peut-être dans l’autre.
list_only_labels = la première colonne ne fait que répéter quelques étiquettes
    .page = La première colonne ne fait que répéter quelques étiquettes.
list_empty_word_column = la colonne des mots est vide, et sa voisine contient peut-être leur sens
    .page = La colonne des mots est vide, et sa voisine contient peut-être leur sens.
list_unclear_clues = on ne sait pas quelle colonne contient les indices
    .page = On ne sait pas quelle colonne contient les indices.

list_ask_word_column = Quelle colonne contient les mots (nom ou numéro) ?
    .page = Quelle colonne contient les mots ?
list_ask_clue_column = Laquelle contient les indices (nom, numéro, ou 0 pour aucune) ?
    .page = Laquelle contient les indices ?
list_ask_header = Cette ligne est-elle un en-tête ? (o/n)
    .page = Cette ligne est-elle un en-tête ?
list_ask_separator = Quel signe sépare le mot de son indice (« , » ou « { list_dash } », par exemple) ?
list_dash = tiret
list_ask_sheet = Quelle feuille (nom, numéro, ou 0 pour toutes) ?
    .page = Quelle feuille ?
list_ask_section = Quelle section ?
list_ask_encoding = Quel encodage (windows-1252, par exemple) ?
    .page = Quel encodage ?

list_give_language = il faut un nom ou un code de langue, comme espagnol, es ou pt-BR
list_give_encoding = il faut un nom comme windows-1252 ou shift_jis
list_give_separator = il faut tab, dash, none, ou le signe lui-même
list_give_one_line = un séparateur doit tenir sur une ligne
list_give_column = les colonnes sont numérotées à partir de 1
list_give_commas = il faut forms ou synonyms
list_give_pack = les packs sont { $names }
list_give_difficulty = cette difficulté n’existe pas
