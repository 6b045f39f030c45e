list_unreadable = تعذرت قراءة الملف: { $detail }
    .page = تعذرت قراءة الملف: { $detail }.
list_too_large = حجم الملف يتجاوز الحد الأقصى، وهو { $mebibytes } ميبيبايت
    .page = حجم الملف يتجاوز الحد الأقصى، وهو { $mebibytes } ميبيبايت.
list_too_large_unpacked = حجم الملف بعد فك الضغط يتجاوز الحد الأقصى، وهو { $mebibytes } ميبيبايت
    .page = حجم الملف بعد فك الضغط يتجاوز الحد الأقصى، وهو { $mebibytes } ميبيبايت.
list_too_large_decoded = حجم الملف بعد فك الترميز يتجاوز الحد الأقصى، وهو { $mebibytes } ميبيبايت
    .page = حجم الملف بعد فك الترميز يتجاوز الحد الأقصى، وهو { $mebibytes } ميبيبايت.
list_too_many_entries = الملف يتجاوز الحد الأقصى، وهو مليونا عنصر
    .page = الملف يتجاوز الحد الأقصى، وهو مليونا عنصر.
list_too_many_rows = صفوف الملف أكثر مما يسمح به الحد الأقصى، وهو مليونا عنصر
    .page = صفوف الملف أكثر مما يسمح به الحد الأقصى، وهو مليونا عنصر.
list_too_much_work = صفوف الملف أكثر مما يسمح به الحد الأقصى، وهو مليونا عنصر، لأن الصف الذي فيه
    HTML أو شرطات مائلة أو عدة أقواس يُحسب عدة صفوف. الخيار --as-written يبقي الكلمات كما هي
    .page = صفوف الملف أكثر مما يسمح به الحد الأقصى، وهو مليونا عنصر، لأن الصف الذي فيه HTML أو
        شرطات مائلة أو عدة أقواس يُحسب عدة صفوف. خيار «إبقاء الأقواس والشرطات المائلة» يقلل العدد.
list_too_many_tables = الملف يتجاوز الحد الأقصى، وهو 1000 من الأوراق أو الجداول أو أنواع الملاحظات
    .page = الملف يتجاوز الحد الأقصى، وهو 1000 من الأوراق أو الجداول أو أنواع الملاحظات.
list_too_many_sections = الملف يتجاوز الحد الأقصى، وهو 100 ألف قسم
    .page = الملف يتجاوز الحد الأقصى، وهو 100 ألف قسم.
list_too_many_decks = الملف يتجاوز الحد الأقصى، وهو 100 ألف من مجموعات البطاقات والحقول
    .page = الملف يتجاوز الحد الأقصى، وهو 100 ألف من مجموعات البطاقات والحقول.
list_entry_too_large = في الملف عنصر يتجاوز الحد الأقصى، وهو 1 ميبيبايت
    .page = في الملف عنصر يتجاوز الحد الأقصى، وهو 1 ميبيبايت.

list_not_a_list = لا يمكن قراءة الملف كقائمة، فهو { $kind ->
    [rtf] ملف نص منسق (RTF)
    [picture] صورة
    [gzip] أرشيف gzip
    [zip] أرشيف zip ليس فيه مستند ولا مصنف ولا مجموعة بطاقات Anki
    [database] قاعدة بيانات
    [html] صفحة HTML بلا جدول
    [json] ملف JSON ليس في مستواه الأعلى مصفوفة كلمات
    [code] شيفرة برمجية، لا JSON خالص
   *[xml] مستند XML جذره <{ $root }>
}. يرجى حفظ الكلمات كنص عادي أو بتنسيق CSV أو xlsx أو docx
    .page = لا يمكن قراءة الملف كقائمة، فهو { $kind ->
        [rtf] ملف نص منسق (RTF)
        [picture] صورة
        [gzip] أرشيف gzip
        [zip] أرشيف zip ليس فيه مستند ولا مصنف ولا مجموعة بطاقات Anki
        [database] قاعدة بيانات
        [html] صفحة HTML بلا جدول
        [json] ملف JSON ليس في مستواه الأعلى مصفوفة كلمات
        [code] شيفرة برمجية، لا JSON خالص
       *[xml] مستند XML جذره <{ $root }>
    }. يرجى حفظ الكلمات كنص عادي أو بتنسيق CSV أو xlsx أو docx.
list_hunspell = هذا قاموس Hunspell: جذوع مع رموز للزوائد، لا كلمات. للعب بالجذوع وحدها يمكن إضافة
    --separator / --clue-column none
    .page = هذا قاموس Hunspell: جذوع مع رموز للزوائد، لا كلمات.
list_other_program = { $kind ->
    [doc] هذا مستند Word قديم (doc).
        يرجى فتحه في Word أو LibreOffice، وحفظه بتنسيق docx
    [ppt] هذا ملف PowerPoint قديم (ppt).
        يرجى فتحه في PowerPoint أو LibreOffice، وحفظه بتنسيق pptx
    [apple] هذا ملف Pages أو Numbers أو Keynote.
        يرجى اختيار «ملف»، ثم «تصدير إلى»، ثم Word أو Excel أو PowerPoint
   *[office] هذا ملف Office من نوع قديم جدًا أو غير معروف.
        يرجى فتحه وحفظه بتنسيق docx أو xlsx
}
    .page = { $kind ->
        [doc] هذا مستند Word قديم (doc).
            يرجى فتحه في Word أو LibreOffice، وحفظه بتنسيق docx.
        [ppt] هذا ملف PowerPoint قديم (ppt).
            يرجى فتحه في PowerPoint أو LibreOffice، وحفظه بتنسيق pptx.
        [apple] هذا ملف Pages أو Numbers أو Keynote.
            يرجى اختيار «ملف»، ثم «تصدير إلى»، ثم Word أو Excel أو PowerPoint.
       *[office] هذا ملف Office من نوع قديم جدًا أو غير معروف.
            يرجى فتحه وحفظه بتنسيق docx أو xlsx.
    }
list_scan = هذا ملف PDF بلا نص، ليس فيه إلا صور لصفحاته، كالمستند الممسوح ضوئيًا. يرجى استخدام
    المستند الأصلي، أو استخراج نصه بتطبيق للمسح الضوئي (OCR)
    .page = هذا ملف PDF بلا نص، ليس فيه إلا صور لصفحاته، كالمستند الممسوح ضوئيًا. يرجى استخدام
        المستند الأصلي، أو استخراج نصه بتطبيق للمسح الضوئي (OCR).
list_needs_password = الملف محمي بكلمة مرور. يرجى فتحه وحفظ نسخة منه بلا كلمة مرور
    .page = الملف محمي بكلمة مرور. يرجى فتحه وحفظ نسخة منه بلا كلمة مرور.
list_undecodable = هذا ملف PDF يتعذر فك ترميز نصه، لأن خطوطه لا تبيّن الحروف التي ترسمها. يرجى
    استخدام المستند الأصلي، أو استخراج نصه بالتعرف الضوئي على الحروف (OCR)
    .page = هذا ملف PDF يتعذر فك ترميز نصه، لأن خطوطه لا تبيّن الحروف التي ترسمها. يرجى استخدام
        المستند الأصلي، أو استخراج نصه بالتعرف الضوئي على الحروف (OCR).
list_too_many_pages = عدد الصفحات أو الشرائح يتجاوز الحد الأقصى، وهو { $count }. يرجى حفظ الجزء الذي
    فيه الكلمات في ملف مستقل
    .page = عدد الصفحات أو الشرائح يتجاوز الحد الأقصى، وهو { $count }. يرجى حفظ الجزء الذي فيه
        الكلمات في ملف مستقل.
list_reader_failed = في الملف تلف يمنع قراءته. يرجى فتحه وحفظه من جديد
    .page = في الملف تلف يمنع قراءته. يرجى فتحه وحفظه من جديد.

list_damaged = الملف تالف: { $detail }
    .page = الملف تالف: { $detail }.
list_damage_no_database = ليس فيه قاعدة بيانات
list_damage_no_notes = قاعدة بياناته خالية من الملاحظات
list_damage_row = تعذرت قراءة صف من قاعدة بياناته
list_damage_pages = صفحات قاعدة بياناته غير متوافقة
list_damage_pdf = بدايته بداية ملف PDF، لكن تعذر العثور على صفحاته
list_damage_records = سجلاته تنقطع قبل نهايتها
list_damage_cell = نص إحدى الخلايا مفقود
list_damage_part = { $part }: { $detail }
list_broken_json = في بنية JSON خلل: { $detail }
    .page = في بنية JSON خلل: { $detail }.
list_wrong_entry = في العنصر { $number } خطأ: { $detail }
    .page = في العنصر { $number } خطأ: { $detail }.
list_broken_xml = في بنية XML خلل عند السطر { $line }: { $detail }
    .page = في بنية XML خلل عند السطر { $line }: { $detail }.
list_deep_xml = بنية XML متداخلة أكثر من اللازم
    .page = بنية XML متداخلة أكثر من اللازم.
list_unfinished_xml = بنية XML تنقطع قبل نهايتها
    .page = بنية XML تنقطع قبل نهايتها.

list_unknown_language = الملف يذكر أن لغته «{ $name }»؛ يلزم اسم لغة أو رمزها، مثل Spanish أو es أو
    pt-BR، أو استخدام --lang
    .page = الملف يذكر أن لغته «{ $name }»؛ يلزم اسم لغة أو رمزها، مثل Spanish أو es أو pt-BR.
list_no_entry = ليس في الملف عنصر صالح
    .page = ليس في الملف عنصر صالح.
list_all_skipped = ليس في الملف عنصر صالح؛ تم تخطي السطر { $line }: { $why }
    .page = ليس في الملف عنصر صالح؛ تم تخطي السطر { $line }: { $why }.

list_wrong_encoding = الملف ليس نصًا بترميز { $encoding }. يرجى حفظه بترميز UTF-8، أو تحديد ترميزه،
    مثل --encoding windows-1252
    .page = الملف ليس نصًا بترميز { $encoding }.
list_header_or_entry = السطر { $line } ({ $cells }) قد يكون رؤوس أعمدة أو عنصرًا. يمكن تحديد ذلك
    بالخيار --header أو --header=no
    .page = السطر { $line } ({ $cells }) قد يكون رؤوس أعمدة أو عنصرًا.
list_doubtful_separator = في كل سطر تقريبًا علامة «{ $mark }» واحدة، وقد تكون الفاصل بين الكلمة
    والدليل. يمكن تحديد ذلك بالخيار --separator { $mark } أو --separator none
    .page = في كل سطر تقريبًا علامة «{ $mark }» واحدة، وقد تكون الفاصل بين الكلمة والدليل.
list_two_separators = في معظم الأسطر «{ $first }» و{ $second_kind ->
    [dash] شرطة
    [gap] فراغ واسع
   *[mark] «{ $second }»
} معًا، فلا يتضح أين تنتهي الكلمة. يمكن تحديد الفاصل بالخيار --separator
    .page = في معظم الأسطر «{ $first }» و{ $second_kind ->
        [dash] شرطة
        [gap] فراغ واسع
       *[mark] «{ $second }»
    } معًا، فلا يتضح أين تنتهي الكلمة.
list_several_sheets = في الملف عدة أوراق. يمكن أخذها كلها بالخيار --sheet all، أو الاختيار بالخيار
    --sheet من: { $names }
    .page = في الملف عدة أوراق.
list_no_such_sheet = ليس في الملف ورقة باسم «{ $name }». يمكن أخذ الأوراق كلها بالخيار --sheet all،
    أو الاختيار بالخيار --sheet من: { $names }
    .page = ليس في الملف ورقة باسم «{ $name }».
list_no_sections = لا يوجد قسم باسم «{ $name }»، ولا أي قسم آخر
    .page = لا يوجد قسم باسم «{ $name }»، ولا أي قسم آخر.
list_no_such_section = لا يوجد قسم باسم «{ $name }». يمكن الاختيار بالخيار --section من: { $names }
    .page = لا يوجد قسم باسم «{ $name }».

list_which_columns = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }يمكن التحديد بالخيارين
    --word-column و --clue-column، بالاسم أو الرقم
    .page = { $cause }
list_which_columns_or_words = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }يمكن التحديد بالخيارين
    --word-column و --clue-column، بالاسم أو الرقم. إن كانت كلها كلمات، فيلزم وضع كل كلمة في سطر؛
    وإن كان كل سطر عبارة واحدة، فيلزم استخدام --separator none
    .page = { $cause }
list_which_clue_column = { $cause }:{ "\u000A" }{ $columns }{ "\u000A" }يمكن التحديد بالخيار
    --clue-column، بالاسم أو الرقم، أو استخدام --clue-column none
    .page = { $cause }
list_column_line = { "  " }{ $number }: { $cells }
list_no_column_at = ليس في الملف عمود رقمه { $number }
    .page = ليس في الملف عمود رقمه { $number }.
list_no_column_named = ليس في الملف عمود باسم «{ $name }»
    .page = ليس في الملف عمود باسم «{ $name }».
list_header_names_no_words = رؤوس الأعمدة لا تبيّن أي عمود فيه الكلمات
    .page = رؤوس الأعمدة لا تبيّن أي عمود فيه الكلمات.
list_side_by_side = في الملف قائمتان متجاورتان
    .page = في الملف قائمتان متجاورتان.
list_unnamed_columns = في الملف ثلاثة أعمدة أو أكثر، بلا رؤوس تبيّن أيها فيه الكلمات
    .page = في الملف ثلاثة أعمدة أو أكثر، بلا رؤوس تبيّن أيها فيه الكلمات.
list_unclear_sides = نصوص العمود الأول أطول من الكلمات المعتادة، وقد تكون الكلمات في العمود الآخر
    .page = نصوص العمود الأول أطول من الكلمات المعتادة، وقد تكون الكلمات في العمود الآخر.
list_only_labels = العمود الأول لا يحوي إلا بضع تسميات مكررة
    .page = العمود الأول لا يحوي إلا بضع تسميات مكررة.
list_empty_word_column = عمود الكلمات فارغ، وقد يكون ما بجانبه هو المعاني
    .page = عمود الكلمات فارغ، وقد يكون ما بجانبه هو المعاني.
list_unclear_clues = لا يتضح أي عمود فيه الأدلة
    .page = لا يتضح أي عمود فيه الأدلة.

list_ask_word_column = أي عمود فيه الكلمات (الاسم أو الرقم)؟
    .page = أي عمود فيه الكلمات؟
list_ask_clue_column = أي عمود فيه الأدلة (الاسم أو الرقم، أو 0 إن لم توجد)؟
    .page = أي عمود فيه الأدلة؟
list_ask_header = هل هذا السطر رؤوس أعمدة؟ (y/n)
    .page = هل هذا السطر رؤوس أعمدة؟
list_ask_separator = ما الفاصل بين الكلمة ودليلها (مثل , أو { list_dash })؟
list_dash = شرطة
list_ask_sheet = أي ورقة (الاسم أو الرقم، أو 0 للكل)؟
    .page = أي ورقة؟
list_ask_section = أي قسم؟
list_ask_encoding = أي ترميز، مثل windows-1252؟
    .page = أي ترميز؟

list_give_language = يلزم اسم لغة أو رمزها، مثل الإسبانية أو es أو pt-BR
list_give_encoding = يلزم اسم ترميز مثل windows-1252 أو shift_jis
list_give_separator = المقبول tab أو dash أو none أو نص الفاصل نفسه
list_give_one_line = لا يمكن أن يمتد الفاصل على أكثر من سطر
list_give_column = ترقيم الأعمدة يبدأ من 1
list_give_commas = المقبول forms أو synonyms
list_give_pack = الحزم هي { $names }
list_give_difficulty = لا توجد درجة صعوبة بهذا الاسم
