page_stats_title = Estatísticas
page_stats_change_player = Trocar jogador
page_stats_players_here = Jogadores neste aparelho
page_stats_players = Jogadores
page_stats_name = Nome
page_stats_whose = De { $player }.
page_stats_play = Jogar { $title }
page_stats_day = { $played ->
    [0] { $date }: não jogou
   *[other] { $date }: venceu { $won } de { $played }
}
