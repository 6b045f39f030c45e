page_stats_title = Statystyki
page_stats_change_player = Zmień gracza
page_stats_players_here = Gracze na tym urządzeniu
page_stats_players = Gracze
page_stats_name = Imię
page_stats_whose = Gracz: { $player }.
page_stats_play = Zagraj: { $title }
page_stats_day = { $played ->
    [0] { $date }: bez gry
   *[other] { $date }: wygrane { $won } z { $played }
}
