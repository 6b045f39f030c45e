option_unknown = es gibt keine Option --{ $option }
    .page = Diese Adresse enthält eine Option, die Guesswork nicht kennt: „{ $option }“.
option_wrong = ungültiger Wert '{ $value }' für --{ $option }: { $cause }
    .page = „{ $value }“ passt nicht für „{ $option }“: { $cause }
option_clash = --{ $option } geht nicht zusammen mit --{ $other }
    .page = „{ $option }“ und „{ $other }“ passen nicht zusammen. Wähle eins davon.
option_values = möglich sind { $values }
option_seed = möglich sind ganze Zahlen ab 0
option_no_daily_liar = dieses Spiel hat kein Tagesrätsel mit --liar. Versuch es mit
    level-guess --daily --liar
    .page = Dieses Spiel hat kein Tagesrätsel mit Lügner. Probier „Der Lügner“ bei den Tagesrätseln.

option_mode = Modus
option_classic = Klassisch
option_classic_about = das normale Spiel
option_coach = Coach
option_coach_about = zeigt, wie gut jeder Versuch war
option_evil = Fies
option_evil_about = die Lösung weicht dir ständig aus
option_reverse = Andersrum
option_reverse_about = du denkst dir was aus, der Computer rät
option_liar = Lügner
option_liar_about = eine Antwort kann gelogen sein
