page_stats_title = Statistiques
page_stats_change_player = Changer de joueur
page_stats_players_here = Joueurs sur cet appareil
page_stats_players = Joueurs
page_stats_name = Nom
page_stats_whose = Pour { $player }.
page_stats_play = Jouer : { $title }
page_stats_day = { $played ->
    [0] { $date } : pas joué
   *[other] { $won ->
        [one] { $date } : { $won } victoire sur { $played }
       *[other] { $date } : { $won } victoires sur { $played }
    }
}
