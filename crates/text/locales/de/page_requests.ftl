page_request_unknown = „{ $name }“ geht auf dieser Seite nicht.
page_request_wrong = Das wurde nicht verstanden: { $cause }.
page_request_no_game = Gerade läuft kein Spiel.
page_request_no_list = diese Liste ist in diesem Browser nicht gespeichert
page_request_reader_failed =
    Diese Datei ließ sich nicht lesen: Sie ist beschädigt, oder es dauert zu lange. Bitte in einem
    anderen Format speichern oder den Text einfügen.
page_request_not_arrived =
    Dieser Teil von Guesswork wurde nicht geladen. Bitte die Verbindung prüfen und neu laden.
