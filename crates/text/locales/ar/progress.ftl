progress_review_empty = لا شيء للمراجعة الآن. إن أخطأت في كلمة فستعود إليك هنا.
progress_review_next = لا شيء للمراجعة الآن. موعد الكلمة التالية { $days ->
    [1] غدًا
    [zero] بعد { $days } يوم
    [two] بعد يومين
    [few] بعد { $days } أيام
    [many] بعد { $days } يومًا
   *[other] بعد { $days } يوم
}، بتاريخ { $date }.
progress_review_due = بقيت { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} للمراجعة: يمكنك العودة متى شئت.
progress_nothing_due = لا شيء للمراجعة الآن
progress_due = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} للمراجعة
progress_outlook_none = بعد كل درس، تعود إليك كلماته قبل نسيانها بقليل.
progress_outlook_next = موعد الكلمة التالية { $days ->
    [1] غدًا
    [zero] بعد { $days } يوم
    [two] بعد يومين
    [few] بعد { $days } أيام
    [many] بعد { $days } يومًا
   *[other] بعد { $days } يوم
}، بتاريخ { $date }.
progress_outlook_due = كلما عرفت كلمة غابت عنك مدة أطول.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = كلمات أخرى
progress_counts = { $new } جديدة، { $learning } أتعلمها، { $known } أعرفها
progress_list = { $name }: { $counts }.
progress_section = القسم { $name }: { $counts }.
progress_column_known = أعرفها
progress_column_learning = أتعلمها
progress_column_new = جديدة
progress_key = █ أعرفها  ▒ أتعلمها  · جديدة

progress_week_heading = مراجعات الأسبوع القادم
progress_week = كلمات للمراجعة في الأسبوع القادم: { $days }.
progress_week_day = { $day } { $count }
progress_today = اليوم
progress_weekday = { $number ->
    [1] الاثنين
    [2] الثلاثاء
    [3] الأربعاء
    [4] الخميس
    [5] الجمعة
    [6] السبت
   *[7] الأحد
}
progress_weekday_short = { $number ->
    [1] ن
    [2] ث
    [3] ر
    [4] خ
    [5] ج
    [6] س
   *[7] ح
}

progress_hardest_heading = أصعب الكلمات
progress_hard_word = كلمة صعبة: { $word }، { $misses }.
progress_misses = { $count ->
    [zero] { $count } خطأ
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
}
progress_misses_typed = { $count ->
    [zero] { $count } خطأ
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأً
   *[other] { $count } خطأ
}؛ كتبت { $typed }
