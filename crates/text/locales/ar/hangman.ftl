hangman_about = نخمّن الكلمة ونتعلمها
hangman_welcome = أهلًا بك
hangman_invitation = هل نلعب؟
hangman_list_summary = { $name }: { $entries ->
    [zero] { $entries } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $entries } عناصر
    [many] { $entries } عنصرًا
   *[other] { $entries } عنصر
} و{ $clues ->
    [zero] { $clues } دليل
    [one] دليل واحد
    [two] دليلان
    [few] { $clues } أدلة
    [many] { $clues } دليلًا
   *[other] { $clues } دليل
}.
hangman_rules = هيا نكتشف الكلمة حرفًا حرفًا. لديك { $lives ->
    [zero] { $lives } قلب
    [one] قلب واحد
    [two] قلبان
    [few] { $lives } قلوب
    [many] { $lives } قلبًا
   *[other] { $lives } قلب
}.
hangman_rules_evil = وضع الماكر: كلمتي تتغير باستمرار، لكني لا أكذب أبدًا. لديك { $lives ->
    [zero] { $lives } قلب
    [one] قلب واحد
    [two] قلبان
    [few] { $lives } قلوب
    [many] { $lives } قلبًا
   *[other] { $lives } قلب
}.
hangman_rules_reverse = عليك التفكير في كلمة أو عبارة. لديّ { $lives ->
    [zero] { $lives } قلب
    [one] قلب واحد
    [two] قلبان
    [few] { $lives } قلوب
    [many] { $lives } قلبًا
   *[other] { $lives } قلب
} لاكتشافها.
hangman_rules_answers = أحتاج إلى طولها: 5 مثلًا، أو 3 4 لكلمتين. وحين أسأل عن حرف، فالجواب مواضعه،
    مثل 2 5، أو «لا».
hangman_rules_score = كل خطأ يكلفك قلبًا، وعند الفوز لك 10 نقاط عن كل قلب باقٍ.
hangman_rules_help = يمكنك المجازفة بقلب بكتابة /solve ثم الكلمة كاملة. التلميح يكشف الدليل مقابل
    نصف النقاط، أو حرفًا مقابل قلب؛ والأمر /clue يعيد الدليل.
    .page = زر «الحل» لتخمين الكلمة كاملة، والخطأ يكلفك قلبًا. التلميح يكشف الدليل مقابل نصف النقاط،
        أو حرفًا مقابل قلب.
hangman_review_heading = المراجعة { $number } من { $total }
hangman_to_remember = كلمات للتذكر:
hangman_reminder = { $has_clue ->
    [yes] { STRESS($word) }: { $clue }
   *[no] { STRESS($word) }
}

hangman_second_player = لاعب 2
hangman_set_word = دورك يا { $setter } لاختيار كلمة أو عبارة. ممنوع النظر يا { $guesser }!
hangman_secret_prompt = الكلمة السرية
hangman_over_to_you = دورك الآن يا { $guesser }.

hangman_unplayable = هذا لا يصلح للعب: { $why }.
hangman_no_word = لا توجد كلمة للعب
    .page = لا توجد كلمة للعب.
hangman_no_pack = لا توجد حزمة للغة { $language } المحددة في --lang؛ يمكن تحديد قائمة بالخيار
    --words FILE
    .page = لا توجد حزمة بهذه اللغة ({ $language }). يمكنك اختيار قائمة خاصة بك.
hangman_opponent_needs_match = الخيار --opponent يحتاج إلى --two-player
    .page = لا يوجد منافس إلا في لعبة للاعبَين.

hangman_review = مراجعة
hangman_review_about = كلمات أخطأت فيها، حين يأتي موعدها
hangman_two_players = لاعبان
hangman_two_players_about = اختيار الكلمة بالتناوب
hangman_default = الافتراضي
hangman_no_pack_about = كلمات من كل نوع
hangman_difficulty = الصعوبة
hangman_any = الكل
hangman_easy = سهل
hangman_easy_about = للصغار والمبتدئين
hangman_medium = متوسط
hangman_hard = صعب
hangman_hard_about = لمحبي القراءة
hangman_clues = الأدلة
hangman_clues_default_about = تظهر مع القوائم الخاصة وحزم اللغات
hangman_clues_always = دائمًا
hangman_clues_always_about = بلا مقابل
hangman_clues_hint = عند الطلب
hangman_clues_hint_about = مقابل نصف النقاط
hangman_clues_never = بلا أدلة
hangman_accents = علامات الحروف
hangman_relaxed = متساهل
hangman_relaxed_about = الحرف e يكشف é أيضًا
hangman_strict = صارم
hangman_strict_about = العلامات تُحسب
hangman_picture = الصورة
hangman_gallows = مشنقة
hangman_balloons = بالونات
hangman_balloons_about = لصفوف الصغار
hangman_lives = القلوب
hangman_lives_question = كم قلبًا؟

hangman_learn_offer = لإضافة هذه الكلمة إلى المذاكرة: /learn.
    .page = زر «سأتعلمها» يضيف هذه الكلمة إلى المذاكرة.
hangman_learn_taken = أصبحت كلمة { $word } في «المذاكرة».
hangman_opponent = اللاعب الثاني

hangman_group_everyday = من حياتنا اليومية
hangman_group_world = العالم
hangman_group_school = المواد الدراسية
hangman_group_english = الإنجليزية
hangman_group_languages = لغات أخرى
