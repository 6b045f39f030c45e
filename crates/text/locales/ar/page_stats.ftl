page_stats_title = الإحصاءات
page_stats_change_player = تغيير اللاعب
page_stats_players_here = اللاعبون على هذا الجهاز
page_stats_players = اللاعبون
page_stats_name = الاسم
page_stats_whose = إحصاءات { $player }.
page_stats_play = إلى لعبة { $title }
page_stats_day = { $played ->
    [0] { $date }: بلا لعب
   *[other] { $date }: فوز في { $won } من { $played }
}
