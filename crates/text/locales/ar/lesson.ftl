lesson_task_learn = أعلّمك كل كلمة جديدة بخطوات صغيرة، ثم يأتي دورك لكتابتها من الذاكرة.
lesson_task_recall = هيا نكتب كل كلمة من الذاكرة.
lesson_task_spell = نسمع كل كلمة أو نراها، ثم نكتبها.
lesson_task_hangman = هيا نكتشف كل كلمة حرفًا حرفًا.
lesson_rule_repeats = إن أخطأت في كلمة عادت إليك حتى يصح جوابك. وكلما عرفتها غابت عنك مدة أطول.
lesson_rule_test = اختبار: كل كلمة تأتي مرة واحدة.
lesson_rule_test_verdicts = يظهر التصحيح في النهاية.
lesson_rule_strict = تُحسب الحروف الكبيرة وعلامات الحروف وأدوات التعريف.
lesson_rule_strict_hangman = علامات الحروف تُحسب، فالحرف e لا يكشف é.
lesson_rule_practice = هذا تدريب: لا يتبع جدولك ولا يغيّره.

lesson_help_know = يتخطى شرح كلمة سبق أن تعلمتها.
lesson_help_mute = يوقف نطق الكلمات، أو يعيده.
lesson_help_right = يعني أن جوابك صحيح أيضًا، الآن وفي المرات القادمة.
lesson_help_typo = يعني أنك عرفت الكلمة، لكن إصبعك أخطأ المفتاح.
lesson_help_forget = يخرج الكلمة من جدولك.
lesson_help_hint = يحوّل الكلمة إلى جولة من لعبة الرجل المشنوق.
lesson_help_say = ينطق الكلمة مرة أخرى.
lesson_help_look = يعرض الكلمة إن تعذر سماعها.
lesson_help_solve = لتخمين الكلمة كاملة. الخطأ يكلفك قلبًا.
lesson_help_clue = يعيد الدليل.
lesson_help_letter = يكشف حرفًا، وتُحسب الكلمة عندها خطأ.
lesson_help_new = يترك هذه الكلمة.
lesson_help_help = يعرض هذا الشرح من جديد.
lesson_help_quit = ينهي الدرس، ومثله Ctrl-D. لن يضيع أي جواب.
    .page = ينهي الدرس. لن يضيع أي جواب.

lesson_key_accept = قبول
lesson_key_again = إعادة
lesson_key_know = أعرفها
lesson_key_pass = تجاوز
lesson_key_reveal = كشف
lesson_key_skip = تخطي
lesson_key_word = الكلمة

lesson_heading = الكلمة { $number } من { $total }
lesson_heading_again = الكلمة { $number } من { $total }، مرة أخرى
lesson_caption = { $list } · { $section }
lesson_new = جديدة
lesson_clue = الدليل: { $clue }
lesson_note = ملاحظة: { $note }
lesson_spell = إملاء: { $word }
lesson_instruction_heard = نسمع الكلمة، ثم نكتبها.
lesson_instruction_shown = لننظر جيدًا، فستُغطّى الكلمة.
lesson_instruction_covered = والآن نكتبها من الذاكرة.
lesson_instruction_forms = المطلوب { $count ->
    [zero] { $count } صيغة
    [one] صيغة واحدة
    [two] صيغتان
    [few] { $count } صيغ
    [many] { $count } صيغة
   *[other] { $count } صيغة
}، بالترتيب.
lesson_prompt_answer = جوابك
lesson_prompt_retry = مرة أخرى
lesson_prompt_copy = نكتبها لنتابع
lesson_prompt_cover = مفتاح Enter لتغطيتها
lesson_prompt_go_on = مفتاح Enter للمتابعة

lesson_new_word = كلمة جديدة: { $word }
lesson_meaning = المعنى: { $clue }
lesson_reading = تُقرأ: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = لنختر الكلمة التي تعني: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] لنركّب الكلمة التي تعني: { $clue }
   *[no] لنركّب إحدى كلماتك الجديدة.
}
lesson_letters = الحروف: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = أي كلمة هي؟
lesson_instruction_build = هيا نرتبها.
lesson_prompt_choose = رقمها
lesson_prompt_build = الكلمة
lesson_choose_one = المطلوب رقم من 1 إلى { $count }، أو الكلمة نفسها.
lesson_step_passed = نعم: { STRESS($word) }
lesson_step_missed = إنها { STRESS($word) }. لا بأس: سنعود إليها.
lesson_hint_when_met = الكلمة أمامك. ننظر إليها جيدًا، ثم نتابع.
lesson_know_refused = وصلنا بالفعل إلى السؤال عن هذه الكلمة.
lesson_muted = { $is_muted ->
    [yes] لن أنطق الكلمات إلا بطلب منك.
   *[no] سأعود إلى نطق الكلمات.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = صحيح: { STRESS($word) }
lesson_correct_with_note = صحيح: { STRESS($word) } ({ $note })
lesson_nearly = اقتربت: { $slip }.
lesson_another_word = كلمة أخرى: { $typed } مناسبة أيضًا، لكني أقصد غيرها.
lesson_word_was = الكلمة كانت { $word }.
lesson_you_typed = كتبت { $typed }.
lesson_if_you_knew = إن كنت قد عرفتها، فيمكنك كتابة /right أو /typo.
    .page = إن كنت قد عرفتها، فيمكنك الضغط على «جوابي صحيح» أو «خطأ مطبعي».
lesson_copied = هكذا تمامًا. سنعود إليها.
lesson_copy_nearly = ليس تمامًا: { $slip }.
lesson_copy_wrong = ليس بعد. المطلوب كتابة { $word }، أو /new لتخطيها.
    .page = ليس بعد. المطلوب كتابة { $word }، أو الضغط على «تخطي».

lesson_row_typed = جوابك
lesson_row_answer = الصواب
lesson_fault_wrong = خطأ: { $space ->
    [typed] الصواب «{ $answer }» بدل المسافة.
    [answer] الصواب مسافة بدل «{ $typed }».
   *[neither] الصواب «{ $answer }» بدل «{ $typed }».
}
lesson_fault_wrong_first = خطأ في البداية: { $space ->
    [typed] الصواب «{ $answer }» بدل المسافة.
    [answer] الصواب مسافة بدل «{ $typed }».
   *[neither] الصواب «{ $answer }» بدل «{ $typed }».
}
lesson_fault_wrong_after = خطأ بعد «{ $before }»: { $space ->
    [typed] الصواب «{ $answer }» بدل المسافة.
    [answer] الصواب مسافة بدل «{ $typed }».
   *[neither] الصواب «{ $answer }» بدل «{ $typed }».
}
lesson_fault_missing_first = نقص: «{ $answer }» في البداية.
lesson_fault_missing_after = { $space ->
    [answer] نقص: مسافة بعد «{ $before }».
   *[neither] نقص: «{ $answer }» بعد «{ $before }».
}
lesson_fault_extra_first = زيادة: «{ $typed }» في البداية.
lesson_fault_extra_after = { $space ->
    [typed] زيادة: مسافة بعد «{ $before }».
   *[neither] زيادة: «{ $typed }» بعد «{ $before }».
}
lesson_fault_swapped = ترتيب معكوس: الصواب «{ $answer }» بدل «{ $typed }».

lesson_hint = لنكتشفها حرفًا حرفًا. وسنعود إليها لاحقًا.
lesson_hint_in_test = لا تلميحات في الاختبار.
lesson_hint_on_show = الكلمة أمامك. نكتبها لنتابع.
lesson_look = سأعرض الكلمات من الآن.
lesson_look_refused = الأمر /look للكلمات المسموعة فقط.
    .page = زر «عرض الكلمات» للكلمات المسموعة فقط.
lesson_say_no_voice = لا يوجد هنا صوت لنطق هذه الكلمة.
lesson_say_refused = هذا سيكشف الكلمة.
lesson_overruled = حُسب جوابك صحيحًا.
lesson_accepted = حُسب جوابك صحيحًا. سأقبل { $typed } من الآن.
lesson_overrule_refused = هذا متاح فقط بعد أن أحسب جوابك خطأ، وقبل السؤال التالي.
lesson_forgotten = خرجت كلمة { $word } من جدولك.
lesson_typed_nothing = لم يصلني شيء. المطلوب كتابة الكلمة، أو /new لتجاوزها.
    .page = لم يصلني شيء. المطلوب كتابة الكلمة، أو الضغط على «تجاوز».
lesson_control_keys = مفاتيح الأسهم والوظائف والتحكم ليست حروفًا.

lesson_gone_heading = تغيّرت قائمتك
lesson_gone_word = «{ $word }»
lesson_gone = لم تعد { $count ->
    [one] الكلمة
    [two] الكلمتان
   *[other] الكلمات
} { $words } في قائمتك.
lesson_gone_and_more = لم تعد في قائمتك الكلمات { $words }، ومعها { $more ->
    [zero] { $more } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $more } كلمات
    [many] { $more } كلمة
   *[other] { $more } كلمة
}.
lesson_gone_prompt = { $count ->
    [two] هل أنساهما؟ (ن/ل)
   *[other] هل أنساها؟ (ن/ل)
}
    .page = { $count ->
        [two] هل أنساهما؟
       *[other] هل أنساها؟
    }
lesson_gone_forgotten = حسنًا، نسيتُ.
lesson_gone_kept = لن أحذف شيئًا، ولن أسأل ثانية.

lesson_score_none = لا أجوبة هذه المرة.
lesson_score_all = أصبت في { $right } من { $asked }. أحسنت!
lesson_score = { $nearly ->
    [0] أصبت في { $right } من { $asked }.
   *[other] أصبت في { $right } من { $asked }، واقتربت في { $nearly }.
}
lesson_test_nearly = اقتربت: { $word }.
lesson_test_slip = كتبت { $typed }: { $slip }.
lesson_to_practise = كلمات للتدريب:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = بقيت { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} للمرة القادمة.
lesson_nothing_due = لا شيء للمراجعة الآن.
lesson_learnt = تعلمت { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}: { $words }.
lesson_more_wait = ما زالت في انتظارك اليوم { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}.
lesson_tomorrow = غدًا تعود { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}.
lesson_over = انتهى الدرس
lesson_another = درس آخر؟
lesson_choose_a_list = للبدء، يمكنك اختيار قائمة، أو حزمة مثل first-words.
lesson_none_waiting = لا توجد بين هذه الكلمات كلمة تنتظر درسًا.
lesson_come_back_tomorrow = موعدنا غدًا، بتاريخ { $date }، مع { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}.
lesson_come_back = موعدنا بعد { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}، بتاريخ { $date }، مع { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}.
