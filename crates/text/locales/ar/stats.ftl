stats_heading = إحصاءات { $player }
stats_no_rounds = لا جولات بعد
stats_no_rounds_plain = لا جولات بعد.

stats_plain_figure = { $label }: { $value }.
stats_number = { STRESS($number) }
stats_rounds = الجولات
stats_wins = مرات الفوز
stats_wins_value = { STRESS($won) } ({ $percent }%)
stats_streak = سلسلة الفوز
stats_streak_value = { STRESS($streak) } (الأفضل { $best })
stats_daily_streak = السلسلة اليومية
stats_daily_streak_value = { STRESS($count) } { $count ->
    [few] أيام
    [many] يومًا
   *[other] يوم
}
stats_fewest_guesses = أقل عدد تخمينات
stats_best_level = أفضل مستوى
stats_points = النقاط
stats_best_round = أفضل جولة
stats_best_round_value = { STRESS($points) } { $points ->
    [few] نقاط
   *[other] نقطة
}
stats_words_due = كلمات للمراجعة
stats_words_due_value = { STRESS($due) } ({ $later } لاحقًا)
stats_words_learned = كلمات تعلمتها
stats_mode_wins = { $mode ->
    [coach] الفوز مع المدرب
    [evil] الفوز على الماكر
    [liar] الفوز على الكاذب
    [reverse] فوز الحاسوب
   *[two_player] الفوز في المباريات
}
stats_mode_wins_value = { STRESS($won) } من { $played }

stats_histogram = الفوز حسب عدد التخمينات
stats_histogram_span = { $from }-{ $to }
stats_histogram_plain = مرات الفوز بعد { $guesses } { $most ->
    [few] تخمينات
    [many] تخمينًا
   *[other] تخمين
}: { $wins }.

stats_calendar = الألغاز اليومية
stats_calendar_plain = { $date }: فوز في { $won } من { $played }.
stats_calendar_key = ● فوز بالكل  ◐ بالبعض  ○ بلا فوز
stats_weekday = { $day ->
    [1] ن
    [2] ث
    [3] ر
    [4] خ
    [5] ج
    [6] س
   *[7] ح
}

stats_players = اللاعبون على هذا الحاسوب
stats_player_plain = { $name }: الجولات { $played }، مرات الفوز { $won }، النقاط { $points }.

stats_record_level = رقم قياسي جديد: اجتياز المستوى { $level }!
stats_record_points = رقم قياسي جديد: { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}!
stats_record_guesses = رقم قياسي جديد: { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينان
    [few] { $count } تخمينات
    [many] { $count } تخمينًا
   *[other] { $count } تخمين
}!
stats_record_streak = رقم قياسي جديد: الفوز { $count ->
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
} على التوالي!
stats_right_guesses = التخمينات الصحيحة
stats_right_value = { STRESS($percent) }.{ $tenth }% من { $guesses }
