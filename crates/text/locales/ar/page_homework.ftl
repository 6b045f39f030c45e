page_homework_title = الواجبات
page_homework_for_teachers = للمعلمين
page_homework_set = إنشاء واجب
page_homework_set_about = برابط أو رمز QR أو ملف
page_homework_results = النتائج
page_homework_results_about = من يحتاج إلى مساعدة، وفي ماذا
page_homework_paper = طباعة
page_homework_paper_about = اختبارات وبطاقات وشبكات كلمات
page_homework_guide = الإرشادات
page_homework_guide_about = طريقة العمل كلها في صفحة واحدة
page_homework_for_pupils = للتلاميذ
page_homework_link = رابط الواجب
page_homework_link_example = مكان لصق الرابط
page_homework_open = فتح
page_homework_begun = واجبات بدأتها هنا
page_homework_find = بحث
page_homework_go_on = متابعة
page_homework_show_code = عرض الرمز
page_homework_maybe_cut = إن وصلت إلى هنا من رابط واجبك، فالرابط ناقص. يمكنك طلبه كاملًا من معلمك.
page_homework_none_begun = لا توجد على هذا الجهاز واجبات بهذا الاسم.

page_homework_words = الكلمات
page_homework_source = من قائمة أو حزمة
page_homework_choose = اختيار…
page_homework_your_lists = قوائمك
page_homework_packs = الحزم
page_homework_open_file = فتح ملف
page_homework_paste_words = أو لصق الكلمات، كلمة في كل سطر
page_homework_reading = اللغة والاتجاه والأعمدة
page_homework_only_sections = هذه الأقسام فقط
page_homework_title_label = العنوان
page_homework_default_title = كلمات هذا الأسبوع
page_homework_words_example = cat = قطة{ "\u000A" }dog = كلب
page_homework_tick_all = الكل
page_homework_tick_none = لا شيء
page_homework_chosen = تم اختيار { $count } من { $total }

page_homework_how = الطريقة
page_homework_ask = السؤال عن كل كلمة
page_homework_ask_recall = من دليلها
page_homework_ask_recall_about = يرى التلاميذ الدليل، ويكتبون الكلمة.
page_homework_ask_spell = بالإملاء
page_homework_ask_spell_about = يسمع التلاميذ الكلمة أو يلقون نظرة عليها، ثم يكتبونها.
page_homework_ask_hangman = الرجل المشنوق
page_homework_ask_hangman_about = يكتشف التلاميذ الكلمة حرفًا حرفًا.
page_homework_kind = النوع
page_homework_learn = تعلُّم
page_homework_learn_about = يتعرف التلاميذ على كل كلمة، ثم يختارونها ويركّبونها، ثم يكتبونها.
page_homework_practice = تدريب
page_homework_practice_about = التلميحات متاحة، وتعود الكلمة بعد الخطأ حتى تُكتب صحيحة.
page_homework_test = اختبار
page_homework_test_about = كل كلمة مرة واحدة، بترتيب عشوائي وبلا تلميحات، والتصحيح في النهاية.
page_homework_marking = التصحيح
page_homework_gentle = متساهل
page_homework_gentle_about = لا فرق بين الحروف الكبيرة والصغيرة. الإجابة التي تنقصها علامة حرف أو
    أداة تعريف لا تنال درجة، وتظهر على أنها قريبة.
page_homework_strict = صارم
page_homework_make = إنشاء الواجب

page_homework_send = إرسال الواجب
page_homework_try_it = تجربته كتلميذ
page_homework_change = تعديل
page_homework_as_file = في ملف
page_homework_as_file_about = ملف واحد يضم Guesswork والواجب. يُفتح في متصفح الحاسوب دون اتصال
    بالشبكة.
page_homework_save_file = حفظ الملف
page_homework_as_link = برابط
page_homework_no_address = فُتحت هذه الصفحة من قرص، فلن يعمل رابطها عند غيرك.
page_homework_address = عنوان Guesswork على الويب، إن وُجد
page_homework_address_example = https://…
page_homework_not_an_address = هذا ليس عنوان ويب بعد. مثال: school.example/guesswork.
page_homework_the_link = الرابط
page_homework_copy_link = نسخ الرابط
page_homework_show_qr = عرض رمز QR
page_homework_qr = الرابط في رمز QR
page_homework_qr_advice = يكفي توجيه الكاميرا إليه.
page_homework_next_step = في النهاية يحصل كل تلميذ على رمز QR ورابط للتسليم. ويُجمع ما يسلّمه
    التلاميذ في صفحة { $results }.

page_homework_name_example = كما يعرفه معلمك
page_homework_start = لنبدأ
page_homework_trial_note = هذا ما يراه تلاميذك. لا يُحفظ شيء أثناء التجربة.
page_homework_pupil_note = يمكنك التوقف والمتابعة لاحقًا على هذا الجهاز. لا يُرسل شيء إلى أي جهة.
page_homework_trial_name = المعلم
page_homework_own_device = لا يستخدم هذا الجهاز غيري
page_homework_number_wanted = هنا عمل سابق بهذا الاسم. إن كان عملك، فما رقمك السري؟
page_homework_number = رقمك السري
page_homework_no_number = البدء من جديد دونه
page_homework_name_and_number = { $name }، الرقم السري { $number }
page_homework_next_pupil = التلميذ التالي
page_homework_end_trial = العودة إلى الإرسال
page_homework_another_go = محاولة أخرى
page_homework_study = مذاكرة كلماتي
page_homework_stopped = عملك محفوظ يا { $pupil }. يمكنك فتح هذا الواجب مرة أخرى لإكماله.

page_homework_finished = انتهيت يا { $pupil }!
page_homework_well_done = أحسنت يا { $pupil }!
page_homework_code_file = { $title } - { $pupil }
page_homework_hand_in = تسليم الواجب
page_homework_show_teacher = يمكنك عرض هذا أمام كاميرا معلمك، أو إرساله.
page_homework_hand_in_about = فيه اسمك ودرجتك وما كتبته في كل خطأ.
page_homework_save = حفظ
page_homework_practise = كلمات للتدريب
page_homework_misses = أخطاؤك
page_homework_you_typed = جوابك
page_homework_earlier = محاولات سابقة
page_homework_copy_code = نسخ رمزها

page_homework_paste_results = لصق ما أرسله تلاميذك
page_homework_paste_results_example = تُقبل رسائل البريد كاملة، بأي ترتيب
page_homework_add_results = إضافة النتائج
page_homework_open_files = فتح ملفات
page_homework_drop_files = ويمكن إفلات الملفات هنا.
page_homework_send_again = إعادة الإرسال
page_homework_set_missed = واجب من الأخطاء
page_homework_save_csv = حفظ كملف CSV
page_homework_save_all_csv = حفظ الكل كملف CSV
page_homework_delete_detail = ستُحذف نتائجه من هذا الجهاز أيضًا. وتبقى الروابط والرموز المرسلة
    صالحة.
page_homework_pasted_text = النص الملصق
page_homework_delete_question = حذف { $title }؟
page_homework_deleted = تم حذف { $title }.

page_homework_this_link = هذا الرابط
page_homework_link_cut = الرابط ناقص: فيه { $found } من أصل { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}.
page_homework_send_on = إرسال إلى جهاز آخر

page_homework_class = الصف
page_homework_class_example = صفي
page_homework_no_class = نتائج أخرى
page_homework_add_class = إضافة صف
page_homework_register = كشف الأسماء
page_homework_names = الأسماء، اسم في كل سطر
page_homework_register_about = تبقى الأسماء على هذا الجهاز، ولا تدخل أبدًا في رابط الواجب.
page_homework_delete_class = حذف الصف
page_homework_delete_class_detail = سيُحذف كشف أسمائه وكل نتائجه من هذا الجهاز.
page_homework_missing = لم يتم التسليم
page_homework_remind = نسخ تذكير
page_homework_strangers = خارج كشف الأسماء
page_homework_strangers_about = يمكن اختيار اسم لتحديد صاحبه.
page_homework_term = الفصل الدراسي
page_homework_term_table = الفصل الدراسي، حسب التلميذ والواجب
page_homework_term_legend = نسبة الإجابات الصحيحة في المحاولة الأولى. العلامة ? لاسم خارج الكشف.
page_homework_overall = الإجمالي
page_homework_weakest_first = الأضعف أولًا
page_homework_set_revision = واجب من أصعب الكلمات
page_homework_save_term_csv = حفظ الفصل كملف CSV
page_homework_times_missed = الأخطاء
page_homework_same_as = هذا التلميذ هو نفسه
page_homework_join = دمج
page_homework_part = شخص آخر

page_homework_by_pupil = حسب التلميذ
page_homework_most_missed = الأخطاء الشائعة
page_homework_none_missed = لم يخطئ أحد في أي كلمة.
page_homework_pupil = التلميذ
page_homework_score_heading = الدرجة
page_homework_date = التاريخ
page_homework_more_pupils = عرض تلاميذ آخرين
page_homework_marks_legend = ✓ صحيحة، ~ قريبة، ✕ خاطئة. تُحسب الإجابات الأولى فقط.
page_homework_typed = ما كُتب
page_homework_marks_table = { $title }، حسب التلميذ والكلمة
page_homework_mark = { $mark ->
    [right] صحيحة
    [nearly] قريبة
   *[wrong] خاطئة
}
page_homework_mark_typed = { $mark ->
    [nearly] قريبة: { $typed }
   *[wrong] خاطئة: { $typed }
}
page_homework_typed_times = { $count ->
    [1] { $typed }
   *[other] { $typed } ×{ $count }
}

page_homework_paper_options = الورقة
page_homework_paper_kind = النوع
page_homework_paper_test = اختبار
page_homework_paper_cards = بطاقات
page_homework_paper_search = شبكة كلمات
page_homework_print = طباعة
page_homework_another_grid = شبكة أخرى
