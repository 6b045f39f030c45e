page_request_unknown = Cette page ne sait pas faire « { $name } ».
page_request_wrong = Demande incomprise : { $cause }.
page_request_no_game = Aucune partie n’est en cours.
page_request_no_list = cette liste n’est pas dans ce navigateur
page_request_reader_failed = Ce fichier est abîmé, ou trop long à lire. Il faut l’enregistrer dans
    un autre format, ou coller son texte.
page_request_not_arrived = Un élément de Guesswork ne s’est pas chargé. Vérifie la connexion, puis
    recharge la page.
