page_study_title = المذاكرة
page_study_start = لنبدأ
page_study_options = طرق أخرى للمذاكرة
page_study_lists = قوائمك
page_study_week = الأسبوع القادم
page_study_begin = بدء قائمة
page_study_sections = الأقسام
page_study_own_list = قائمتك الخاصة
page_study_add_list = إضافة قائمة
page_study_add_list_about = لصق كلماتك، أو فتح ملف
page_study_forget = نسيان
page_study_forget_detail = ستخرج من جدولك. وإن كانت لا تزال في قائمتها، فستعود كلمة جديدة.
page_study_button = مذاكرة
page_study_list_button = مذاكرة { $name }
page_study_list_options = طرق أخرى لمذاكرة { $name }
page_study_forget_word = نسيان { $word }
page_study_forget_question = نسيان { $word }؟
page_study_stage_count = { $stage ->
    [known] أعرفها: { $number }
    [learning] أتعلمها: { $number }
   *[new] جديدة: { $number }
}
page_study_see_progress = عرض تقدمك

page_study_accents = حروف بعلامات
page_study_skip = تخطي
page_study_show_me = كشف الكلمة
page_study_cover = تغطية
page_study_was_right = جوابي صحيح
page_study_typo = خطأ مطبعي
page_study_show_words = عرض الكلمات
page_study_hear = استماع
page_study_hear_again = إعادة النطق
page_study_pass = تجاوز

page_study_got_it = فهمت
page_study_know = أعرفها
page_study_mute = كتم
page_study_unmute = إلغاء الكتم
page_study_type_number = أو رقمها
page_study_built = كلمتك
page_study_tiles = القطع
page_study_as_hangman = الرجل المشنوق
