page_stats_title = Estadísticas
page_stats_change_player = Cambiar jugador
page_stats_players_here = Jugadores de este dispositivo
page_stats_players = Jugadores
page_stats_name = Nombre
page_stats_whose = Datos de { $player }.
page_stats_play = Jugar a «{ $title }»
page_stats_day = { $played ->
    [0] { $date }: sin jugar
   *[other] { $date }: ganaste { $won } de { $played }
}
