today_liar_puzzle = الكاذب
today_to_play = بانتظارك
today_under_way = قيد اللعب
today_won = فوز
today_lost = خسارة
today_streak = السلسلة: { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}.
today_wait_minutes = ألغاز جديدة بعد { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}.
today_wait_hours = ألغاز جديدة بعد { $hours ->
    [zero] { $hours } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $hours } ساعات
    [many] { $hours } ساعة
   *[other] { $hours } ساعة
}.
today_wait = ألغاز جديدة بعد { $hours ->
    [zero] { $hours } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $hours } ساعات
    [many] { $hours } ساعة
   *[other] { $hours } ساعة
} و{ $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}.

today_card_of_day = Guesswork
today_card_of_game = { $liar ->
    [yes] Guesswork: الكاذب
   *[no] Guesswork: { $game }
}
today_card_name = { $title } #{ $number }
today_card_heading = { $name }، { $date }
today_card_day = الألغاز المحلولة: { $won } من { $played }
today_card_streak = السلسلة اليومية: { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
