page_play_hint = تلميح
page_play_solve = الحل
page_play_undo = تراجع
page_play_coach = المدرب
page_play_new = جديد
page_play_give_up = استسلام
page_play_give_up_question = الاستسلام في لغز اليوم؟
page_play_give_up_detail = سيظهر لك الحل، وتُحسب خسارة.
page_play_forfeit_question = الاستسلام في هذه الكلمة؟
page_play_forfeit_detail = لا نقاط لك عنها، وينتقل الدور.
page_play_learn = سأتعلمها
page_play_quit = خروج

page_play_whole_word = الكلمة كاملة
page_play_type_letter = حرفك
page_play_or_type = أو بالكتابة
page_play_guess = تخمين
page_play_ok = حسنًا
page_play_yes = نعم
page_play_no = لا
page_play_pause = إيقاف مؤقت
page_play_go_on = متابعة
page_play_continue = استكمال

page_play_again = نلعب ثانية
page_play_share = مشاركة

page_play_help_command = { $button }: { $effect }
page_play_skill = المهارة { $skill } من 100
page_play_chance_fell = { $before } ↙ { $after }
page_play_review_table = كل التخمينات
page_play_review_move = الخطوة
page_play_review_left = الباقي
page_play_review_chance = الفرصة

page_play_keys = المفاتيح
page_play_key = { $state ->
    [hit] { $key }، في الكلمة
    [miss] { $key }، ليس في الكلمة
    [tried] { $key }، سبقت تجربته
    [ruled-out] { $key }، مستبعد
    [doubted] { $key }، ممكن إن كانت هناك كذبة
    [secret] { $key }، السر
   *[other] { $key }
}

page_play_new_word = كلمة جديدة
page_play_tap_places = المطلوب النقر على كل مواضع الحرف.
page_play_position = الموضع { $position }
page_play_points = النقاط: { $points }
page_play_lives = القلوب: { $left } من { $lives }

page_play_guesses = التخمينات
page_play_number_pad = لوحة الأرقام
page_play_erase = مسح
page_play_tries_left = { $count ->
    [0] لم تبق محاولات
    [one] بقيت محاولة واحدة
    [two] بقيت محاولتان
    [few] بقيت { $count } محاولات
    [many] بقيت { $count } محاولة
   *[other] بقيت { $count } محاولة
}
page_play_new_secret = { $kind ->
    [letter] حرف جديد
   *[number] رقم جديد
}
page_play_last_found = { $kind ->
    [letter] الحرف السابق: تم اكتشافه
   *[number] الرقم السابق: تم اكتشافه
}
page_play_last_secret = { $kind ->
    [letter] الحرف السابق: { $secret }
   *[number] الرقم السابق: { $secret }
}
page_play_last_none = { $kind ->
    [letter] الحرف السابق: لا يوجد
   *[number] الرقم السابق: لا يوجد
}
page_play_guess_answer = { $guess }: { $answer ->
    [right] صحيح
    [low] أقل من السر
    [high] أعلى من السر
   *[wrong] خطأ
}
page_play_guess_lie = { $guess }: { $answer ->
    [right] صحيح
    [low] أقل من السر
    [high] أعلى من السر
   *[wrong] خطأ
}، وهذه كذبة
page_play_lie = كذبة
