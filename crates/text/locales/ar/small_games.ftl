letter_about = خمس محاولات لاكتشاف حرفي
letter_rules = أفكر في حرف إنجليزي من a إلى z. لديك { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}.
letter_rules_hints = بعد كل خطأ، أخبرك هل جاء تخمينك قبل حرفي أم بعده.

number_about = لنجرب حظنا من 1 إلى 10
number_rules = أفكر في رقم من 1 إلى { $top }. لديك { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}.
number_rules_hints = { $hints ->
    [yes] بعد كل خطأ، أخبرك هل رقمي أكبر أم أصغر.
   *[no] جوابي «صحيح» أو «خطأ» فقط.
}
number_rules_daily = رقم اليوم واحد للجميع.
number_rules_series = رقم بعد رقم، ويمكنك الخروج متى شئت.
number_new = عندي رقم جديد.
number_think_again = دورك لاختيار رقم جديد.
number_no_guesses = لا تخمينات هذه المرة.
number_score = أصبت في { $right } من أصل { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخمينًا
   *[other] { $guesses } تخمين
} ({ $percent }.{ $tenth }%).
number_hints = التلميحات
number_hints_off = متوقفة
number_hints_off_about = صحيح أو خطأ فقط
number_hints_on = تعمل
number_hints_on_about = أكبر أو أصغر
number_max = أكبر رقم
number_max_question = إلى أي رقم؟
number_tries = المحاولات
number_tries_question = كم محاولة؟

level_about = نصعد من 100 إلى نصف مليون
level_rules = إن وجدت رقمي قبل نفاد محاولاتك، صعدت مستوى.
level_rules_climb = سأخبرك هل رقمي أكبر أم أصغر. كل مستوى أوسع مما قبله، والبطولة لمن يجتاز العاشر.
level_heading = المستوى { $level }: من 1 إلى { $top }، { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}
level_liar_heading = الكاذب: من 1 إلى { $top }، { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}
level_tip = نصيحة: المنتصف أفضل تخمين.
level_welcome_back = أهلًا بعودتك! للمتابعة من المستوى { $level }: /continue.
    .page = أهلًا بعودتك! زر «استكمال» ينقلك إلى المستوى { $level }.
level_under_way = بدأت هذه الجولة بالفعل. للانتقال إلى المستوى { $level }، يمكنك البدء بالخيار
    --level ورقمه.
    .page = بدأت هذه الجولة بالفعل. للتقدم مباشرة، يمكنك اختيار المستوى { $level } من «طرق أخرى
        للعب».
level_again = نعيد هذا المستوى؟
level_next = ننتقل إلى المستوى التالي؟
level_mastery = فزت بالبطولة! وجدت رقمًا واحدًا بين نصف مليون.
level_last = كان هذا المستوى الأخير: لا تتسع 64 بت لأكبر منه!
level_reached = وصلت إلى المستوى: { $level }
level_found = { $count ->
    [0] الأرقام المكتشفة: لا شيء
   *[other] الأرقام المكتشفة: { $numbers }
}
level_label = المستوى
level_question = من أي مستوى نبدأ؟

letter_title = الحرف الخفي
number_title = الرقم الخفي
level_title = سُلّم الأرقام
hangman_title = الرجل المشنوق
