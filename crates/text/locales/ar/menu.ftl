menu_main = القائمة الرئيسية
menu_today = ألغاز اليوم
menu_today_about = الألغاز نفسها للجميع، مرة كل يوم
menu_statistics_about = السلاسل والأرقام القياسية وما تعلمته
menu_settings = الإعدادات
menu_settings_about = اللاعب والصوت واللغة
menu_more = طرق أخرى للعب
menu_more_about = الأوضاع والحزم وقوائمك والمراجعة
menu_more_advice = يمكنك اللعب مع المدرب، أو ضد الكاذب أو الماكر، أو بتبادل الأدوار.
menu_quit = خروج
menu_back = رجوع
menu_thanks = شكرًا على اللعب مع Guesswork!
menu_answer_help = يمكنك كتابة جوابك، أو الضغط على Enter وحده للتخطي.

menu_player = اللاعب
menu_who = من سيلعب؟
menu_sound = الصوت
menu_sound_state = { $on ->
    [yes] يعمل
   *[no] متوقف
}

menu_play = هيا نلعب
menu_not_set = غير محدد
menu_chosen = تم اختياره
menu_list_number = { $number } لقائمة { $name }
menu_list_numbers = يمكنك كتابة { $offers }.
menu_write_offer = لإنشاء قائمة أو تعديلها في محررك، يمكنك كتابة /write ثم اسمها.
menu_write_name = كلماتي
menu_write_how = كلمة في كل سطر. ويمكن أن يتبعها دليل، مثل:  fern = نبات السرخس
menu_write_end = للعودة إلى Guesswork، يكفي حفظ هذا الملف وإغلاقه.

menu_due = { $due } للمراجعة
menu_review = مراجعة
menu_review_about = ما حانت مراجعته من كل قوائمك
menu_go_on = متابعة هذه القائمة
menu_other_words = كلمات أخرى
menu_other_words_about = أي حزمة أو قائمة خاصة، وطريقة السؤال
menu_progress = التقدم
menu_progress_about = الجديد، وما أتعلمه، وما أعرفه

menu_today_label = اليوم:
menu_today_standing = { $puzzle } ({ $standing })
menu_today_sentence = اليوم: { $standings }.
menu_next_up = التالي: { $puzzle }.
menu_all_done = هذا كل شيء اليوم!
menu_card = بطاقة اليوم
menu_card_about = كل نتائجك، للمشاركة
menu_card_heading = بطاقة اليوم

menu_rename = تغيير الاسم
menu_rename_about = تصحيح اسمك مع بقاء سجلك
menu_rename_question = اسمك الجديد

menu_language = اللغة
