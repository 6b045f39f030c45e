homework_about = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}: { $settings }
homework_setting_recall = من الأدلة
homework_setting_spell = إملاء
homework_setting_hangman = لعبة الرجل المشنوق
homework_setting_test = اختبار
homework_setting_practice = تدريب
homework_setting_learn = تعلُّم
homework_setting_strict = تصحيح صارم
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }، إعادة
   *[other] { $title }، إعادة ({ $number })
}

homework_trust = الإجابات موجودة في الرابط، وتزوير الرمز ممكن: يكتشف Guesswork تلف الرمز، لكنه لا
    يكتشف الغش.
homework_privacy = يحتوي الرابط على العنوان والكلمات والأدلة والإعدادات. ويحتوي الرمز على تلك
    الكلمات واسم التلميذ والتاريخ وما كُتب في كل إجابة خاطئة. لا يرسل Guesswork شيئًا إلى أي جهة.
homework_needs_title = يرجى إدخال عنوان للواجب لا يزيد على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
homework_no_words = يرجى اختيار كلمة واحدة على الأقل.
homework_choose_fewer = يرجى اختيار قسم، أو كلمات أقل.
homework_too_many_words = الحد الأقصى للواجب { $most ->
    [zero] { $most } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $most } كلمات
    [many] { $most } كلمة
   *[other] { $most } كلمة
}. { homework_choose_fewer }
homework_too_much_text = الحد الأقصى لنص الواجب { $most } كيبيبايت. { homework_choose_fewer }
homework_link_too_long = الحد الأقصى لطول الرابط { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}. { homework_choose_fewer }
homework_unplayable_word = يجب أن تحتوي كل كلمة على حرف، وألا يزيد طولها على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
homework_unclued = { $count ->
    [one] كلمة واحدة بلا دليل: { $word }. سينطقها الاختبار أو يعرضها لحظة قبل السؤال عنها. يمكن
        إضافة دليل لها أو استبعادها.
    [two] كلمتان بلا دليل، إحداهما { $word }. سينطق الاختبار كلًا منهما أو يعرضها لحظة قبل السؤال
        عنها. يمكن إضافة دليل لهما أو استبعادهما.
   *[other] عدد الكلمات التي بلا دليل { $count }، منها { $word }. سينطق الاختبار كلًا منها أو يعرضها
        لحظة قبل السؤال عنها. يمكن إضافة أدلة لها أو استبعادها.
}

homework_not_on_the_web = ليس للصفحة عنوان على الويب، فلن يعمل رابطها عند غيرك. يرجى إرسال الواجب في
    ملف.
homework_too_long_for_mail = هذا الرابط أطول مما تقبله بعض برامج البريد: طوله { $length ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}، وقد تقطعه عند { $most }. يرجى إرسال الواجب في ملف، أو اختيار كلمات أقل.
homework_too_long_for_qr = سعة رمز QR هي { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}، وطول هذا الرابط { $length }. يرجى اختيار كلمات أقل.
homework_dense_qr = كثرة الكلمات تجعل نقش الرمز دقيقًا. قد يحتاج التلاميذ إلى الاقتراب لمسحه.

homework_not_a_link = هذا ليس رابط واجب، أو هو بدايته فقط. يمكنك طلب الرابط كاملًا من معلمك.
homework_link_cut_short = رابط الواجب ناقص. يمكنك طلب الرابط كاملًا من معلمك، أو طلب الواجب في ملف.
homework_link_altered = تغيّر رابط الواجب في الطريق. يمكنك طلبه من معلمك مرة أخرى، أو طلب الواجب في
    ملف.
homework_link_too_large = هذا الواجب كبير جدًا: الحد الأقصى { $words ->
    [zero] { $words } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $words } كلمات
    [many] { $words } كلمة
   *[other] { $words } كلمة
}، و{ $kib } كيبيبايت من النص، ورابط طوله { $characters ->
    [zero] { $characters } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $characters } أحرف
    [many] { $characters } حرفًا
   *[other] { $characters } حرف
}. يمكنك طلب واجب أقصر من معلمك.
homework_link_later_version = رابط الواجب من إصدار أحدث من Guesswork. يمكنك تحديث Guesswork، أو طلب
    الواجب في ملف من معلمك.

homework_rule_test = هذا اختبار: كل كلمة تأتي مرة واحدة، بلا تلميحات.
homework_rule_practice = محاولتك الأولى هي التي تُحسب، وإن أخطأت في كلمة عادت إليك حتى يصح جوابك.
homework_rule_end = في النهاية تظهر درجتك، ومعها رمز للتسليم.
homework_welcome = أهلًا بك
homework_name_prompt = اسمك
homework_name_request = ما اسمك كما يعرفه معلمك؟
homework_name_needed = نحتاج إلى اسمك، ليعرف معلمك لمن هذا العمل.
homework_help_quit = للخروج، ومثله Ctrl-D.
homework_welcome_back = أهلًا بعودتك! أنجزت { $done } من أصل { $total ->
    [zero] { $total } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $total } كلمات
    [many] { $total } كلمة
   *[other] { $total } كلمة
}.
homework_done_before = كانت درجتك { $right } من { $total } يوم { $date }. يمكنك المحاولة من جديد، أو
    كتابة /quit لرؤية ذلك الرمز مرة أخرى.
    .page = كانت درجتك { $right } من { $total } يوم { $date }. إليك محاولة أخرى.
homework_left_unfinished = أنجزت { $done } من أصل { $total ->
    [zero] { $total } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $total } كلمات
    [many] { $total } كلمة
   *[other] { $total } كلمة
}. يمكنك فتح الواجب مرة أخرى لإكماله.
homework_hand_in = عليك تسليم هذا الرمز كاملًا:
homework_hand_in_link = أو إرسال هذا الرابط، وهو يضيفه إلى النتائج عند معلمك: { $link }
homework_your_number = رقمك السري هو { $number }. من الأفضل كتابته على ورقة: فبه يمكنك العودة إلى
    عملك.
homework_wrong_number = هذا ليس الرقم السري لأي شخص اسمه { $name } هنا.
homework_earlier_code = رمزك للدرجة { $right } من { $total } يوم { $date }:
homework_log_warning = تنبيه: { $cause }.

homework_progress = أنجزت { $done } من أصل { $total ->
    [zero] { $total } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $total } كلمات
    [many] { $total } كلمة
   *[other] { $total } كلمة
}
homework_score = الدرجة { $right } من { $total }
homework_score_on_date = الدرجة { $right } من { $total } يوم { $date }
homework_code_caption = { $title }، { $pupil }: الدرجة { $right } من { $total } يوم { $date }.
