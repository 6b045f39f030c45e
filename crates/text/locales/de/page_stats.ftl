page_stats_title = Statistik
page_stats_change_player = Profil wechseln
page_stats_players_here = Profile auf diesem Gerät
page_stats_players = Profile
page_stats_name = Name
page_stats_whose = Für { $player }.
page_stats_play = { $title } spielen
page_stats_day = { $played ->
    [0] { $date }: nicht gespielt
   *[other] { $date }: { $won } von { $played } gewonnen
}
