challenge_greeting = أتحداك بجولتي في لعبة { $title }!
challenge_me = أنا
challenge_how_to_play = يلعبها أصدقاؤك بالخيار --challenge، أو من «تحدي الأصدقاء» في الصفحة.
challenge_needs_round = الأمر /challenge يحتاج إلى جولة منتهية، سرها ثابت والتخمين فيها لك.
challenge_wrong_page = الخيار --page يحتاج إلى عنوان ويب، مثل https://example.org/guesswork/
challenge_again_on_leaving = سيظهر مرة أخرى كاملًا عند الخروج.
challenge_help = يرسل جولتك الأخيرة إلى أحد أصدقائك.

challenge_friend = أحد أصدقائك
challenge_you = أنت
challenge_opening = وصلتك هذه الجولة من { $name }.
challenge_set_by = هذه الجولة من إعداد { $name }.
challenge_won = { $name }: فوز بعد { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $count } تخمينات
    [many] { $count } تخمينًا
   *[other] { $count } تخمين
}{ $hint ->
    [yes] ، مع تلميح.
   *[no] { "." }
}
challenge_won_points = { $name }: فوز، والنقاط { $points }.
challenge_lost = { $name }: بقي السر مجهولًا.
challenge_you_win = فزت بالتحدي!
challenge_draw = النتيجة تعادل.
challenge_they_win = الفوز بالتحدي من نصيب { $name }.
challenge_send_back = هل نرد بتحدٍّ جديد؟

challenge_no_code = لا يوجد تحدٍّ هنا. رمز التحدي يبدأ بـ GWC1.
challenge_cut_short = هذا التحدي ناقص. يمكنك طلب الرابط كاملًا من جديد.
challenge_altered = هذا التحدي تالف: جزء منه ضاع أو تغيّر. يمكنك طلب الرابط من جديد.
challenge_later_version = هذا التحدي من إصدار أحدث من Guesswork. يرجى فتحه بذلك الإصدار.
challenge_other_game = هذا التحدي للعبة { $game }: يمكنك لعبه بتشغيل { $game } مع الخيار
    --challenge.
    .page = هذا التحدي للعبة { $game }.

challenge_title = تحدي الأصدقاء
challenge_about = إرسال كلمة من اختيارك
challenge_button = التحدي
challenge_word = كلمتك أو عبارتك
challenge_clue = دليل، إن شئت
challenge_language = لغتها، إن كانت بلغة أخرى
challenge_send = إرسال
challenge_any_round = بعد جولة في أي لعبة، يرسل زر «التحدي» تلك الجولة مع نتيجتك.
challenge_received = هل وصلك رمز؟
challenge_paste = مكان لصق الرمز
challenge_play_more = إلى لعبة { $title }
