cli_only_for_hangman = الخيار --{ $option } خاص بلعبة الرجل المشنوق، وليس لهذا الأمر
cli_unreadable = { $file }: تعذرت قراءته: { $cause }
cli_cannot_write = تعذرت الكتابة في { $folder }: { $cause }
cli_no_such_program = لا يوجد برنامج باسم «{ $name }»؛ الأمر `launcher --help` يعرض الألعاب

cli_check_needs_list = الأمر check يحتاج إلى ملف، أو إلى --pack NAME
cli_list_summary = { $list }: { $summary }

cli_wrong_word = الكلمة «{ $text }» غير صالحة. { $cause }
cli_not_text = هذا ليس نصًا بترميز UTF-8.
cli_skipped_line = تم تخطي السطر { $number }. { $cause }

cli_not_in_schedule = كلمة «{ $word }» ليست في جدولك.
cli_forgotten = { $has_clue ->
    [yes] خرجت كلمة { STRESS($word) } ({ $clue }) من جدولك.
   *[no] خرجت كلمة { STRESS($word) } من جدولك.
}

cli_lives_not_for_homework = الخيار --lives للعب فقط؛ للواجب عدد القلوب المعتاد
cli_homework_set = { $title } ({ $about }). يمكن تجربته بالأمر `hangman study --no-save --homework
    LINK`.
cli_page_unreadable = { $page }: تعذرت قراءته: { $cause }. الخيار --as file يحتاج إلى ملف الصفحة
    index.html
cli_not_the_page = { $page }: هذه ليست صفحة Guesswork. الخيار --as file يحتاج إلى ملف الصفحة
    index.html
cli_standard_input = الإدخال القياسي
cli_no_results = لا توجد نتائج للتقرير
cli_nobody_missed = لم يخطئ أحد في أي كلمة.

cli_switch_player = هل نلعب باسم { $name } من الآن؟
cli_switched_player = اللعب الآن باسم { $name }.
cli_how_to_switch = لعرضها، يمكنك اختيار اسم { $name } من «الإعدادات» في launcher، أو بالخيار
    --player.
