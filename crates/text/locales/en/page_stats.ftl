## Statistics

page_stats_title = Statistics
page_stats_change_player = Change player
page_stats_players_here = Players on this device
page_stats_players = Players
page_stats_name = Name
page_stats_whose = For { $player }.
page_stats_play = Play { $title }
page_stats_day = { $played ->
    [0] { $date }: not played
   *[other] { $date }: won { $won } of { $played }
}
