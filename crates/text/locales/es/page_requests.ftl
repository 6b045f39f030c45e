page_request_unknown = Esta página no puede hacer «{ $name }».
page_request_wrong = No se entendió la solicitud: { $cause }.
page_request_no_game = No hay ningún juego en marcha.
page_request_no_list = esa lista no está guardada en este navegador
page_request_reader_failed =
    No se pudo leer este archivo: está dañado o tarda demasiado. Guárdalo en otro formato o pega su
    texto.
page_request_not_arrived =
    Esta parte de Guesswork no se cargó. Revisa la conexión y recarga la página.
