app_packs = الحزم
app_none = لا شيء
app_own_list = قائمة خاصة
app_own_list_question = أي ملف؟
app_language = اللغة
app_language_question = أي لغة (مثل es)؟
app_sections = الأقسام
app_all_sections = الكل
app_section = { $name }
    .page = { $name } ({ $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    })
app_words = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
app_direction = الاتجاه
app_as_listed = كما هي
app_as_listed_about = تخمين الكلمات
app_flipped = معكوسة
app_flipped_about = تخمين أدلتها
app_list_name = { $flipped ->
    [yes] { $name }، معكوسة
   *[no] { $name }
}
app_list_with_sections = { $count ->
    [0] { $name }
   *[other] { $name }: { $sections }
}
app_skipped_lines = تم تخطي { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
} من { $file }؛ الأمر `hangman check` يوضح السبب.
    .page = تم تخطي { $count ->
        [zero] { $count } سطر
        [one] سطر واحد
        [two] سطرين
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    } من { $file }؛ المعاينة في «قوائم الكلمات» توضح السبب.
app_first_words = هذه أول { $shown } من أصل { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}.
app_lines_without_word = لا توجد كلمة للتعلم في { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
}.

app_study_about = دقائق كل يوم، وكلمات لا تُنسى
app_no_pack_about = قائمتك الخاصة، وإلا فكل ما حانت مراجعته
app_ask = طريقة السؤال
app_learn = تعلُّم
app_learn_about = شرح الكلمات الجديدة أولًا
app_hangman_about = حرفًا حرفًا
app_recall = تذكُّر
app_recall_about = من الدليل
app_spell = إملاء
app_spell_about = بالسماع، أو بعد نظرة
app_lesson = درس
app_lesson_about = ما حانت مراجعته، ثم كلمات جديدة
app_test = اختبار
app_test_about = كل كلمة مرة، والتصحيح في النهاية
app_marking = التصحيح
app_kind = متساهل
app_kind_about = محاولة أخرى عند نسيان علامة أو أداة تعريف
app_strict = صارم
app_strict_about = تُحسب الحروف الكبيرة والعلامات وأدوات التعريف
app_new_words = كلمات جديدة
app_new_words_question = كم كلمة جديدة في اليوم؟

app_entries = { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}
app_section_count = { $count ->
    [zero] { $count } قسم
    [one] قسم واحد
    [two] قسمان
    [few] { $count } أقسام
    [many] { $count } قسمًا
   *[other] { $count } قسم
}
app_more_entries = وهناك أيضًا { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}.
app_column = العمود { $number }
app_no_clues = بلا أدلة
app_all_sheets = كلها
app_yes = نعم
app_no = لا
app_western = أوروبا الغربية
app_central = أوروبا الوسطى
app_cyrillic = السيريلية
app_japanese = اليابانية

app_left_out = تنبيه: الملف { $file } ليس نصًا بترميز UTF-8، فتم استبعاده.
app_nothing_new = لا جديد لاستيراده.
app_imported = تم استيراد ما يلي: { $news }.
app_records = { $count ->
    [zero] { $count } سجل
    [one] سجل واحد
    [two] سجلان
    [few] { $count } سجلات
    [many] { $count } سجلًا
   *[other] { $count } سجل
}
app_lists = { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتان
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
}
app_deletions = حذف { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
}
app_the_settings = الإعدادات
app_imported_names = تم استيراد أسماء جديدة.
app_imported_for = هذه سجلات { $names }، واللعب الآن باسم { $player }.

app_in_list = { $list }: { $problem }
app_storage = تعذر استخدام البيانات المحفوظة: { $cause }
    .page = تعذر استخدام البيانات المحفوظة: { $cause }.
app_no_such_game = لا توجد لعبة أو صفحة باسم «{ $name }». يمكنك الاختيار من هنا.
app_no_such_list = لا توجد قائمة باسم { $name }.
app_no_list_name = القائمة تحتاج إلى اسم.
app_list_name_taken = توجد قائمة باسم { $name } بالفعل. يرجى اختيار اسم آخر.
app_list_is_not_text = الملف { $name } ليس نصًا بترميز UTF-8.
app_not_saving = لا يمكن استخدام هذا مع --no-save، إذ لن يُحفظ شيء
    .page = الحفظ متوقف، فلا يمكن الاحتفاظ بهذا.
app_no_words_chosen = يلزم تحديد قائمة بالخيار --words FILE أو --pack NAME
    .page = يرجى اختيار قائمة أو حزمة.
app_no_pack_in_language = لا توجد حزمة للغة المحددة في --lang؛ يمكن تحديد قائمة بالخيار --words FILE
    .page = لا توجد حزمة بهذه اللغة. يمكنك اختيار قائمة خاصة بك.
app_no_difficulty = لا يمكن استخدام --difficulty هنا: { $has_packs ->
    [yes] ليس في هذه الحزم كلمات بهذه الصعوبة
   *[no] درجات الصعوبة للحزم المدمجة فقط
}
    .page = { $has_packs ->
        [yes] ليس في هذه الحزم كلمات بهذه الصعوبة.
       *[no] درجات الصعوبة للحزم المدمجة فقط.
    }
app_pack_cannot_flip = الخيار --flip يحتاج إلى حزمة لغة أو قائمة خاصة بك
    .page = يمكن عكس حزم اللغات وقوائمك الخاصة فقط.
app_nothing_to_flip = الخيار --flip يحتاج إلى قائمة، تُحدد بالخيار --words FILE أو --pack NAME
    .page = يرجى اختيار قائمة أو حزمة لعكسها.
app_two_languages = هذه القوائم بلغتين ({ $one } و{ $other })؛ يرجى اختيار لغة واحدة في كل مرة
app_not_in_list = الكلمة «{ $word }» المحددة في --only ليست في القائمة؛ الأمر `hangman check` يعرض
    كلماتها
app_not_for_daily = لا يمكن استخدام --daily مع --{ $option }: اللغز واحد للجميع
    .page = لغز اليوم واحد للجميع، فلا يمكن اختيار «{ $option }» له.
app_not_for_homework = الخيار --homework يأتي بكلماته وإعداداته
    .page = لكل واجب كلماته وإعداداته.
app_not_for_hangman = هذه الكلمة لا تصلح للعبة الرجل المشنوق.
app_not_an_export = لم يُستورد شيء: هذا ليس ملف تصدير من Guesswork
    .page = لم يُستورد شيء: هذا ليس ملف تصدير من Guesswork.
app_later_export = لم يُستورد شيء: الملف من إصدار أحدث من Guesswork. يرجى فتحه بذلك الإصدار
    .page = لم يُستورد شيء: الملف من إصدار أحدث من Guesswork. يرجى فتحه بذلك الإصدار.
app_damaged_export = لم يُستورد شيء: الملف ناقص أو تالف. يرجى تصديره من جديد
    .page = لم يُستورد شيء: الملف ناقص أو تالف. يرجى تصديره من جديد.
app_large_export = لم يُستورد شيء: الملف يتجاوز الحد الأقصى، وهو { $most } ميبيبايت
    .page = لم يُستورد شيء: الملف يتجاوز الحد الأقصى، وهو { $most } ميبيبايت.
app_many_lists = لم يُستورد شيء: الملف يتجاوز الحد الأقصى، وهو { $most ->
    [zero] { $most } قائمة
    [one] قائمة واحدة
    [two] قائمتان
    [few] { $most } قوائم
    [many] { $most } قائمة
   *[other] { $most } قائمة
}
    .page = لم يُستورد شيء: الملف يتجاوز الحد الأقصى، وهو { $most ->
        [zero] { $most } قائمة
        [one] قائمة واحدة
        [two] قائمتان
        [few] { $most } قوائم
        [many] { $most } قائمة
       *[other] { $most } قائمة
    }.
app_import_stopped = توقف الاستيراد: { $cause }. يمكن إعادة المحاولة بأمان
    .page = توقف الاستيراد: { $cause }. يمكن إعادة المحاولة بأمان.
