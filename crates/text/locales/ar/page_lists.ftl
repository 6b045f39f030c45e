page_lists_title = قوائم الكلمات
page_lists_add = إضافة قائمة
page_lists_facts = { $first } · { $next }
page_lists_play = الرجل المشنوق
page_lists_set_homework = إنشاء واجب
page_lists_print = طباعة
page_lists_study_a_unit = مذاكرة قسم واحد
page_lists_delete = حذف
page_lists_delete_detail = تبقى جولاتك والكلمات التي حانت مراجعتها محفوظة.
page_lists_edit_named = تعديل { $name }
page_lists_delete_named = حذف { $name }
page_lists_delete_question = حذف { $name }؟

page_lists_edit = تعديل قائمة
page_lists_name = الاسم
page_lists_name_example = مثل: الأسبوع 4
page_lists_words = الكلمات، كلمة في كل سطر، ومعها دليلها إن شئت
page_lists_choose_file = اختيار ملف
page_lists_remove_file = إزالة
page_lists_formats = ويمكن لصق جدول، أو إفلات ملف هنا: Word أو PDF أو Excel أو عرض تقديمي أو Anki
    وغيرها.
page_lists_keep = حفظ القائمة
page_lists_words_example = cat = قطة{ "\u000A" }dog = كلب{ "\u000A" }house = بيت

page_lists_language = لغة الكلمات
page_lists_language_example = مثل الإنجليزية، إن لم تذكرها القائمة
page_lists_flip = عكس الكلمات والأدلة
page_lists_as_written = إبقاء الأقواس والشرطات المائلة
page_lists_more_ways = طرق أخرى لقراءتها
page_lists_separator = الفاصل بين الكلمة والدليل
page_lists_separator_example = إما tab أو dash أو none أو العلامة
page_lists_word_column = عمود الكلمات
page_lists_word_column_example = اسم أو رقم
page_lists_clue_column = عمود الأدلة
page_lists_clue_column_example = اسم أو رقم أو none
page_lists_sheet = الورقة
page_lists_sheet_example = اسم أو رقم أو all
page_lists_encoding = الترميز
page_lists_encoding_example = مثل windows-1256
page_lists_automatic = تلقائي
page_lists_first_row = الصف الأول
page_lists_first_row_header = رؤوس أعمدة
page_lists_first_row_entry = عنصر
page_lists_columns = الأعمدة
page_lists_column = العمود { $number }
page_lists_commas = الكلمات التي بينها فواصل
page_lists_commas_forms = صيغ، تُطلب كلها: go, went, gone
page_lists_commas_synonyms = مرادفات، يكفي أحدها: quick, fast
page_lists_commas_change = تغيير قراءة الفواصل

page_lists_preview = كيف قُرئت القائمة
page_lists_entries = العناصر
page_lists_word = الكلمة
page_lists_clue = الدليل
page_lists_note = ملاحظة
page_lists_also = صحيح أيضًا
page_lists_section = القسم
page_lists_forms = الصيغ
page_lists_reading = القراءة
page_lists_alternatives = { $first } / { $next }

page_lists_draft = هذا ما كتبته سابقًا. لم يُحفظ بعد.
page_lists_discard = حذف المسودة

page_lists_add_word = إضافة كلمة
page_lists_mend_word = تعديل كلمة
page_lists_find = البحث عن كلمة
page_lists_tap_to_mend = يمكنك اختيار كلمة لتعديلها أو إزالتها.
page_lists_pasted_table = الجدول الملصق
