option_unknown = no existe la opción --{ $option }
    .page = Esta dirección tiene una opción que Guesswork no conoce: «{ $option }».
option_wrong = el valor '{ $value }' no es válido para --{ $option }: { $cause }
    .page = «{ $value }» no sirve para «{ $option }»: { $cause }
option_clash = --{ $option } no se puede usar con --{ $other }
    .page = Las opciones «{ $option }» y «{ $other }» no se pueden combinar. Elige una.
option_values = admite { $values }
option_seed = admite un número entero, a partir de 0
option_no_daily_liar = este juego no tiene reto diario con --liar. Prueba level-guess --daily --liar
    .page = Este juego no tiene reto diario con mentiras. Prueba «Mentiroso de hoy», en «Retos de
        hoy».

option_mode = Modo
option_classic = Clásico
option_classic_about = el juego de siempre
option_coach = Entrenador
option_coach_about = mira qué tal fue cada intento
option_evil = Malvado
option_evil_about = el secreto se te va escapando
option_reverse = Al revés
option_reverse_about = la máquina adivina tu secreto
option_liar = Mentiroso
option_liar_about = una respuesta puede ser mentira
