report_unreadable_file = تعذرت قراءة { $file }: { $cause }.
report_file_too_large = حجم { $file } يتجاوز الحد الأقصى، وهو { $most } ميبيبايت. يرجى تقسيمه.
report_file_too_large_unpacked = حجم { $file } بعد فك الضغط يتجاوز الحد الأقصى، وهو { $most }
    ميبيبايت. يرجى تقسيمه.
report_too_many = بإضافة { $file } تتجاوز البيانات سعة التقرير الواحد (الرموز: { $codes }، الواجبات:
    { $homeworks }، الإجابات: { $answers }، الحجم: { $most } ميبيبايت). يرجى إضافة عدد أقل في كل
    مرة.
report_no_code = لا يوجد رمز نتيجة في { $file }. رمز النتيجة يبدأ بـ GW1.
report_more_problems = وهناك أيضًا { $count ->
    [zero] { $count } مشكلة
    [one] مشكلة واحدة
    [two] مشكلتان
    [few] { $count } مشكلات
    [many] { $count } مشكلة
   *[other] { $count } مشكلة
} من هذا النوع.
report_place = { $file }، السطر { $line }
report_code_cut_short = الرمز { $start }… في { $place } تالف: آخره مقطوع.
report_code_altered = الرمز { $start }… في { $place } تالف: جزء منه مفقود أو معدَّل.
report_code_too_large = الرمز { $start }… في { $place } يتجاوز بعد فك الضغط الحد الأقصى، وهو 1
    ميبيبايت.
report_code_later_version = الرمز { $start }… في { $place } من إصدار أحدث من Guesswork. يرجى تحديث
    Guesswork، أو توجيه التلميذ إلى استخدام نسختك.
report_ask_named_pupil = يبدو أنه من { $pupil }: يرجى طلب الرمز كاملًا مرة أخرى.
report_ask_pupil = يرجى طلب الرمز كاملًا من التلميذ مرة أخرى.
report_added = { $count ->
    [0] لم تُضف أي نتيجة.
    [one] تمت إضافة نتيجة واحدة.
    [two] تمت إضافة نتيجتين.
    [few] تمت إضافة { $count } نتائج.
    [many] تمت إضافة { $count } نتيجة.
   *[other] تمت إضافة { $count } نتيجة.
}
report_here_already = الموجود من قبل: { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتان
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}.

report_numbered_title = { $title } ({ $number })
report_about = { $about }. { $pupils ->
    [zero] { $pupils } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $pupils } تلاميذ
    [many] { $pupils } تلميذًا
   *[other] { $pupils } تلميذ
}، ونسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%.
report_no_results = { $about }. لا نتائج بعد.
report_missing_count = في انتظار التسليم: { $count }.
report_missing = لم يتم التسليم: { STRESS($names) }.
report_strangers = خارج كشف الأسماء: { STRESS($names) }.
report_reminder = يرجى تسليم واجب { $title }: { $names }.
report_separator = { "؛ " }

report_by_pupil = حسب التلميذ:
report_go = المحاولة { $go }
report_result = { $go ->
    [0] { $pupil }: الدرجة { $right } من { $total } يوم { $date }.
   *[other] { $pupil }، المحاولة { $go }: الدرجة { $right } من { $total } يوم { $date }.
}
report_missed = الأخطاء: { $words }.
report_miss_typed = { $word } (كُتبت { $typed })
report_grid_pupil = { $go ->
    [0] { STRESS($pupil) }
   *[other] { STRESS($pupil) }، المحاولة { $go }
}
report_grid_score = { $right } من { $total }
report_grid_legend = · صحيحة، ~ قريبة، ✗ خاطئة. الكلمات مرقمة أدناه.
report_grid_cut = المساحة تتسع لأول { $count } فقط.

report_by_word = حسب الكلمة، الأكثر أخطاء أولًا:
report_word_number = { $number }.{ " " }
report_missed_by = أخطأ فيها { $missed } من { $pupils }
report_word = { STRESS($word) }: أخطأ فيها { $missed } من { $pupils }.
report_word_typed = { STRESS($word) }: أخطأ فيها { $missed } من { $pupils }. ما كُتب: { $answers }.
report_answer = { $times ->
    [1] { $typed }
    [zero] { $typed } ({ $times } مرة)
    [two] { $typed } (مرتان)
    [few] { $typed } ({ $times } مرات)
    [many] { $typed } ({ $times } مرة)
   *[other] { $typed } ({ $times } مرة)
}
report_nobody_missed = لم يخطئ أحد في: { STRESS($words) }.

report_term = الفصل الدراسي، الأضعف أولًا
report_revision_title = مراجعة
report_pupil = { $pupil }: { $about }
report_pupil_about = { $count ->
    [one] نسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%.
    [zero] نسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%، في { $done } من أصل { $count }
        واجب.
    [two] نسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%، في { $done } من أصل واجبين.
    [few] نسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%، في { $done } من أصل { $count }
        واجبات.
    [many] نسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%، في { $done } من أصل { $count }
        واجبًا.
   *[other] نسبة الإجابات الصحيحة في المحاولة الأولى { $percent }%، في { $done } من أصل { $count }
        واجب.
}
report_pupil_absent = لم يتم تسليم شيء.
report_keeps_missing = أخطاء متكررة: { $words }.
report_sender = { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتان
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
} باسم { $name }، { $count ->
    [one] يوم
   *[other] منذ
} { $date }

report_register_empty = كشف الأسماء فارغ. يرجى إدخال اسم في كل سطر.
report_register_too_large = الحد الأقصى لكشف الأسماء { $most ->
    [zero] { $most } اسم
    [one] اسم واحد
    [two] اسمان
    [few] { $most } أسماء
    [many] { $most } اسمًا
   *[other] { $most } اسم
}.
report_register_long_name = السطر { $line } في كشف الأسماء يزيد على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}. يرجى إدخال اسم واحد في كل سطر.
report_register_unreadable = تعذرت قراءة كشف الأسماء: { $cause }.
report_register_not_text = كشف الأسماء ليس نصًا بترميز UTF-8. يرجى حفظه بهذا الترميز، باسم واحد في
    كل سطر.
report_class_needs_name = يرجى إدخال اسم للصف لا يزيد على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
report_class_name_taken = يوجد صف باسم { $name } بالفعل.
