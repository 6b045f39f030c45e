engine_welcome = أهلًا بك في لعبة { $title }!
engine_welcome_commands = لعرض الأوامر: /help، وللخروج: /quit.
engine_good_luck = حظًا سعيدًا يا { $name }.
engine_name_prompt = اسمك (أو Enter للاسم { $name })
engine_name_taken = الاسم { $name } مستخدم هنا. نحتاج إلى اسم آخر.
engine_round_heading = الجولة { $number }
engine_play_again = نلعب مرة أخرى؟
engine_finish = مفتاح Enter للإنهاء
engine_thanks = شكرًا على اللعب!
engine_thanks_by_name = شكرًا على اللعب يا { $name }!
engine_tally_player = { $played ->
    [0] لا جولات لك هذه المرة.
    [one] فزت في { $won } من أصل جولة واحدة.
    [two] فزت في { $won } من أصل جولتين.
    [few] فزت في { $won } من أصل { $played } جولات.
    [many] فزت في { $won } من أصل { $played } جولة.
   *[other] فزت في { $won } من أصل { $played } جولة.
}
engine_tally_computer = { $played ->
    [0] لم ألعب أي جولة.
    [one] أنا فزتُ في { $won } من أصل جولة واحدة.
    [two] أنا فزتُ في { $won } من أصل جولتين.
    [few] أنا فزتُ في { $won } من أصل { $played } جولات.
    [many] أنا فزتُ في { $won } من أصل { $played } جولة.
   *[other] أنا فزتُ في { $won } من أصل { $played } جولة.
}
engine_tally_named = { $played ->
    [0] { $name }: لا جولات.
    [one] { $name }: فوز في { $won } من أصل جولة واحدة.
    [two] { $name }: فوز في { $won } من أصل جولتين.
    [few] { $name }: فوز في { $won } من أصل { $played } جولات.
    [many] { $name }: فوز في { $won } من أصل { $played } جولة.
   *[other] { $name }: فوز في { $won } من أصل { $played } جولة.
}

engine_daily_heading = الجولة 1
    .page = لغز اليوم
engine_daily_had = لعبت لغز اليوم. غدًا لغز جديد.
engine_daily_saved = لغزك محفوظ. يمكنك العودة اليوم لإكماله.
    .page = يمكنك العودة اليوم لإكمال لغزك.
engine_daily_resumed = أهلًا بعودتك! اللغز كما تركته.
engine_daily_moved_elsewhere = استمر هذا اللغز في نافذة أخرى. وهذا ما وصل إليه.

engine_help_heading = طريقة اللعب
engine_help_hint = يساعدك قليلًا.
engine_help_new = يترك هذه الجولة ويبدأ غيرها.
engine_help_why = يحلل جولتك الأخيرة، تخمينًا تخمينًا.
engine_help_help = يعرض هذا الشرح من جديد.
engine_help_quit = يغلق اللعبة، ومثله Ctrl-D.
engine_coach_heading = المدرب

engine_why_needs_round = الأمر /why يحتاج إلى جولة منتهية كان التخمين فيها لك.
engine_why_no_review = ليس لدى المدرب تحليل لتلك الجولة.
engine_unknown_command = لا يوجد هنا أمر /{ $name }. لعرض الأوامر: /help.
engine_missing_slash = هذا الأمر يُكتب مع الشرطة المائلة: /{ $name }.
engine_needs_round = هذا الأمر يعمل أثناء الجولة فقط.
engine_yes_or_no = الجواب ن (نعم) أو ل (لا)، من فضلك.
engine_control_keys = مفاتيح الأسهم والوظائف والتحكم ليست تخمينات.
engine_line_too_long = هذا السطر أطول من أن يكون جوابًا.
engine_line_not_text = هذا ليس نصًا بترميز UTF-8، فلا أستطيع قراءته.
engine_wrong_secret = القيمة «{ $text }» لا تصلح للخيار --secret. { $cause }
    .page = لا يمكن أن يكون السر «{ $text }». { $cause }

engine_yes_words = نعم, ن, أجل, اجل
engine_no_words = لا, ل, كلا

engine_unnamed_player = لاعب
