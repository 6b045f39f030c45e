page_stats_title = Статистика
page_stats_change_player = Змінити гравця
page_stats_players_here = Гравці на цьому пристрої
page_stats_players = Гравці
page_stats_name = Ім’я
page_stats_whose = Гравець: { $player }.
page_stats_play = Грати: { $title }
page_stats_day = { $played ->
    [0] { $date }: не зіграно
   *[other] { $date }: виграно { $won } з { $played }
}
