page_home_locale = ar-u-nu-latn
page_home_title = Guesswork
page_home_description = أربع ألعاب تخمين، مع ألغاز يومية وقوائم كلمات خاصة بك. بلا حساب، ولا يُرسل
    شيء إلى أي جهة.
page_home_app_description = أربع ألعاب تخمين، مع ألغاز يومية وقوائم كلمات خاصة بك
page_home_starting = جارٍ تشغيل Guesswork. إن لم يعمل، فيرجى فتحه في متصفح حديث مع تفعيل JavaScript.
page_home_old_browser = هذا المتصفح قديم جدًا. يحتاج Guesswork إلى Chrome 120 أو Firefox 126، أو
    الإصدار 17.2 من Safari أو iOS.
page_home_crashed = عذرًا، توقف Guesswork. جولاتك المنتهية محفوظة: تكفي إعادة تحميل الصفحة لمتابعة
    اللعب.

page_home_tab_title = { $screen } · Guesswork
page_home_go_home = الرئيسية
page_home_go_back = رجوع
page_home_close = إغلاق
page_home_cancel = إلغاء
page_home_close_notice = إغلاق هذه الرسالة
page_home_copied = تم النسخ. يمكنك لصقه في أي مكان.
page_home_text_to_copy = نص للنسخ
page_home_copy_this = نسخ هذا النص

page_home_games = الألعاب
page_home_learn = تعلُّم الكلمات
page_home_study = المذاكرة
page_home_words_due = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} للمراجعة
page_home_lists = قوائم الكلمات
page_home_lists_about = لصق قائمتك أو فتحها
page_home_homework = الواجبات
page_home_homework_about = إعداد كلمات للصف، أو طباعتها
page_home_game_options = طرق أخرى للعب: { $title }
page_home_options = طرق أخرى للعب
page_home_play = هيا نلعب

page_home_today = ألغاز اليوم
page_home_your_day = يومك
page_home_next_puzzle = التالي: { $title }
page_home_word_of_day = كلمة اليوم
page_home_liar_of_day = كاذب اليوم
page_home_more_puzzles = ألغاز أخرى
page_home_streak = { $count ->
    [one] يوم واحد
    [two] يومان متتاليان
    [few] { $count } أيام متتالية
    [many] { $count } يومًا متتاليًا
   *[other] { $count } يوم على التوالي
}

page_home_more_packs = حزم أخرى
