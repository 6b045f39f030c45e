list_account = { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}. التنسيق: { $format }.
list_account_language = اللغة: { $language }.
list_account_forms = الصيغ: { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}، مثل «{ $example }». تُطلب الصيغ كلها؛ والخيار --commas synonyms يجعل كلًا منها إجابة صحيحة.
    .page = الصيغ: { $count ->
        [zero] { $count } عنصر
        [one] عنصر واحد
        [two] عنصران
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    }، مثل «{ $example }». تُطلب الصيغ كلها، بالترتيب.
list_account_synonyms = المرادفات: { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}، مثل «{ $example }». كل كلمة إجابة صحيحة؛ والخيار --commas forms يطلبها كلها.
    .page = المرادفات: { $count ->
        [zero] { $count } عنصر
        [one] عنصر واحد
        [two] عنصران
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    }، مثل «{ $example }». كل كلمة إجابة صحيحة.
list_account_scanned = لم يُقرأ ما يبدو أنه ممسوح ضوئيًا في ص { $pages }. إن كانت فيه كلمات فيرجى
    استخراجها بالتعرف الضوئي على الحروف (OCR).
list_account_sideways = لم يُقرأ النص المائل أو المُدار في ص { $pages }.
list_account_pictures = { $count ->
    [zero] لم تُستبعد أي صورة.
    [one] استُبعدت صورة واحدة كانت دليلًا، فبقيت كلمتها بلا دليل.
    [two] استُبعدت صورتان كانتا دليلين، فبقيت كلمتاهما بلا دليل.
    [few] استُبعدت { $count } صور كانت أدلة، فبقيت كلماتها بلا أدلة.
    [many] استُبعدت { $count } صورة كانت أدلة، فبقيت كلماتها بلا أدلة.
   *[other] استُبعدت { $count } صورة كانت أدلة، فبقيت كلماتها بلا أدلة.
}
list_account_section = القسم { $name }: { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}.
list_account_skipped = تم تخطي السطر { $line }: { $why }.
list_account_more_skipped = وتم أيضًا تخطي { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
}.

list_details = { $word } ({ $details })
list_details_joined = { $first }؛ { $next }
list_detail = { $kind ->
    [note] ملاحظة: { $text }
    [forms] الصيغ: { $text }
    [reading] القراءة: { $text }
   *[also] أيضًا: { $text }
}

list_format_pack = حزمة مدمجة
list_format_anki_package = حزمة Anki
list_format_anki_export = ملف تصدير من Anki
list_format_json = JSON
list_format_html_table = جدول HTML
list_format_document = { $kind ->
    [word] مستند Word
    [slides] عرض تقديمي
    [pdf] PDF
   *[open] مستند OpenDocument
}
list_format_markdown = Markdown
list_format_markdown_table = جدول Markdown
list_format_text = نص
list_format_kvtml = kvtml { $version }
list_format_sheet = مصنف، الورقة «{ $name }»
list_format_sheets = مصنف، { $count ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتان
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
list_format_clues_below = كل دليل تحت كلمته (الخيار --separator none يفصل بينهما)
    .page = كل دليل تحت كلمته
list_format_bold_words = كلمات بخط عريض، كل منها مع جملتها
list_format_one_a_line = كلمة أو عبارة في كل سطر
list_format_rare_separator = كلمة أو عبارة في كل سطر؛ { $kind ->
    [dash] الشرطة
   *[mark] العلامة «{ $mark }»
} ترد في أسطر قليلة لا تكفي لفصل الكلمات عن الأدلة، إلا إذا حُددت بالخيار --separator
    .page = كلمة أو عبارة في كل سطر؛ { $kind ->
        [dash] الشرطة
       *[mark] العلامة «{ $mark }»
    } ترد في أسطر قليلة لا تكفي لفصل الكلمات عن الأدلة
list_format_separator = أعمدة يفصل بينها { $kind ->
    [tab] حرف جدولة
    [dash] شرطة
    [gap] فراغ واسع
    [script] تغيّر الأبجدية
    [note] ملاحظة مثل (n.)
    [bracket] قوس
    [any] علامات مختلفة
   *[mark] «{ $mark }»
}
list_format_panels = { $count ->
    [two] قائمتان متجاورتان
    [few] { $count } قوائم متجاورة
   *[other] { $count } قائمة متجاورة
}
list_format_section_columns = قسم في كل عمود
list_format_no_clues = الكلمات في العمود { $words }، بلا أدلة
list_format_columns = الكلمات في العمود { $words }، والأدلة في العمود { $clues }
list_format_header = { $has_title ->
    [yes] رؤوس الأعمدة في السطر { $line } وفوقها عنوان
   *[no] رؤوس الأعمدة في السطر { $line }
}

list_skip_no_letter = ليس فيه حرف للتخمين
list_skip_too_long = طوله يزيد على { $count ->
    [zero] { $count } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $count } أحرف
    [many] { $count } حرفًا
   *[other] { $count } حرف
}
list_skip_repeat = فيه تكرار لكلمة سابقة
list_skip_no_word = عمود الكلمة فيه فارغ
list_skip_heading = يبدو أنه عنوان
list_skip_extra_columns = أعمدته أكثر من رؤوس الأعمدة؛ يلزم وضع حقوله بين علامتي اقتباس
list_skip_aside = شكله يختلف عن بقية القائمة
list_skip_garbled = تعذر فك ترميز بعض حروفه
list_skip_picture = يخفي جزءًا من صورة، لا كلمة
