option_unknown = l’option --{ $option } n’existe pas
    .page = Cette adresse contient une option que Guesswork ne connaît pas : « { $option } ».
option_wrong = « { $value } » ne convient pas pour --{ $option } : { $cause }
    .page = « { $value } » ne convient pas pour « { $option } » : { $cause }
option_clash = --{ $option } est incompatible avec --{ $other }
    .page = « { $option } » et « { $other } » ne vont pas ensemble. Il faut choisir.
option_values = les valeurs possibles sont { $values }
option_seed = il faut un nombre entier, à partir de 0
option_no_daily_liar = ce jeu n’a pas d’énigme du jour avec --liar. Essaie level-guess --daily
    --liar
    .page = Ce jeu n’a pas d’énigme du jour avec un menteur. Essaie « Le Menteur », dans les énigmes
        du jour.

option_mode = Mode
option_classic = Classique
option_classic_about = le jeu habituel
option_coach = Coach
option_coach_about = découvre ce que valait chaque essai
option_evil = Diabolique
option_evil_about = le secret t’échappe sans arrêt
option_reverse = Inversé
option_reverse_about = l’ordinateur devine ton secret
option_liar = Menteur
option_liar_about = une réponse peut être un mensonge
