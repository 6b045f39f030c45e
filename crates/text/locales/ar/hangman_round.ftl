hangman_round_category = الفئة: { $category }
hangman_round_letters = الحروف: { $count }
hangman_round_clue = الدليل: { $clue }
hangman_round_note = ملاحظة: { $note }
hangman_round_word = الكلمة: { $blanks }
hangman_round_lives = القلوب: { $count }
hangman_round_tried = ما جُرِّب: { $letters }
hangman_round_points = النقاط: { $count }
hangman_round_found = صحيح { STRESS($letters) }
hangman_round_missed = خطأ { STRESS($letters) }
hangman_round_note_beside_clue = ({ $note })
hangman_round_clue_offer = صعبة؟ المفتاح ? يعطيك دليلًا.

hangman_round_letter_prompt = حرفك
hangman_round_solve_argument = الكلمة
hangman_round_hit = نعم، الحرف { $letter } في { $count ->
    [one] الموضع
    [two] الموضعين
   *[other] المواضع
} { $positions }.
hangman_round_miss = الحرف { $letter } ليس في الكلمة.
hangman_round_wrong_word = لا، ليست «{ $word }».
hangman_round_clue_bought = إليك الدليل، مقابل نصف نقاط هذه الجولة.
hangman_round_letter_bought = مقابل قلب واحد: الحرف { $letter } في { $count ->
    [one] الموضع
    [two] الموضعين
   *[other] المواضع
} { $positions }.
hangman_round_won = مبروك! الكلمة هي { $word }.
hangman_round_won_points = { STRESS($won) } ربحت { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
hangman_round_lost = انتهت اللعبة. الكلمة كانت { $word }.
hangman_round_word_was = الكلمة كانت { $word }.

hangman_round_typed_nothing = لم يصلني شيء.
hangman_round_not_a_letter = هذا ليس حرفًا.
hangman_round_more_than_a_letter = هذا أكثر من حرف.
hangman_round_wrong_length = كتبت { $typed ->
    [zero] { $typed } حرف
    [one] حرفًا واحدًا
    [two] حرفين
    [few] { $typed } أحرف
    [many] { $typed } حرفًا
   *[other] { $typed } حرف
}، وعدد حروف الكلمة { $blanks }.
hangman_round_try_a_letter = يمكنك تجربة حرف واحد، أو كتابة /solve ثم الكلمة.
    .page = يمكنك تجربة حرف واحد، أو الضغط على «الحل».
hangman_round_letter_again = جرّبت { $letter } من قبل. لنجرب حرفًا آخر.
hangman_round_word_again = جرّبت «{ $word }» من قبل.
hangman_round_other_script = الحرف { $letter } ليس من أبجدية الكلمة. هل لغة لوحة المفاتيح صحيحة؟
hangman_round_solve_needs_word = تُكتب الكلمة كاملة بعد الأمر، مثل /solve fern.
    .page = الحل يحتاج إلى الكلمة كاملة.
hangman_round_no_clue = لا يوجد دليل ظاهر. يمكنك تجربة /hint.
    .page = لا يوجد دليل ظاهر. يمكنك الضغط على «تلميح».
hangman_round_last_life = التلميح سيأخذ قلبك الأخير. يمكنك الفوز من دونه!
hangman_round_last_letter = بقي حرف واحد فقط، وسأترك لك اكتشافه.

hangman_round_miss_words = لا, ل, كلا, لا يوجد, no, n, none, 0, -
hangman_round_length_prompt = كم عدد الحروف؟
hangman_round_length_advice = المطلوب طولها، مثل 5؛ أو 3 4 لكلمتين.
hangman_round_length_refused = المطلوب رقم لا يزيد على { $most }، أو رقم لكل كلمة، مثل 3 4.
hangman_round_length_taken = نعدّ المواضع من 1، ونحسب الحروف فقط.
hangman_round_positions_prompt = هل فيها { $letter }؟ (المواضع، أو لا)
    .page = هل فيها { $letter }؟
hangman_round_positions_advice = الجواب بالمواضع، مثل 2 5؛ أو «لا».
hangman_round_positions_refused = المطلوب مواضع { $letter }، من 1 إلى { $last }؛ أو «لا».
hangman_round_position_taken = لا يمكن أن يكون { $letter } في الموضع { $position }، فقد قلت إن فيه
    { $other }.
hangman_round_i_guessed = خمّنتُ { $letter }: { $count ->
    [0] ليس في الكلمة.
    [one] إنه في الموضع { $positions }.
    [two] إنه في الموضعين { $positions }.
   *[other] إنه في المواضع { $positions }.
}
hangman_round_by_spelling = لا أعرف كلمة تناسب، فسأعتمد على أنماط الإملاء.
hangman_round_i_won = عرفتها: { $word }!
hangman_round_i_lost = فزت عليّ!
hangman_round_word_prompt = ماذا كانت كلمتك؟
hangman_round_word_length_clash = فيها { $length ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}، لكنك قلت { $said }. مفتاح Enter يبقيها سرًا.
hangman_round_word_clash = هذا غير ممكن، فقد قلت إن الحرف { $letter } { $count ->
    [0] ليس فيها.
    [one] في الموضع { $positions }.
    [two] في الموضعين { $positions }.
   *[other] في المواضع { $positions }.
}
hangman_round_word_kept = ستبقى سرًا إذن. أحسنت!
hangman_round_word_fits = كل أجوبتك مطابقة. أحسنت!
hangman_round_answer_taken_back = تم التراجع عن جوابك عن الحرف { $letter }.
hangman_round_length_taken_back = تم التراجع عن عدد الحروف.

hangman_round_share_won = فوز، وبقي { $left } من أصل { $lives ->
    [zero] { $lives } قلب
    [one] قلب واحد
    [two] قلبين
    [few] { $lives } قلوب
    [many] { $lives } قلبًا
   *[other] { $lives } قلب
}{ $hints ->
    [0] { "" }
    [one] ، مع تلميح واحد
    [two] ، مع تلميحين
    [few] ، مع { $hints } تلميحات
    [many] ، مع { $hints } تلميحًا
   *[other] ، مع { $hints } تلميح
}
hangman_round_share_lost = خسارة بعد { $turns ->
    [zero] { $turns } دور
    [one] دور واحد
    [two] دورين
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
}{ $hints ->
    [0] { "" }
    [one] ، مع تلميح واحد
    [two] ، مع تلميحين
    [few] ، مع { $hints } تلميحات
    [many] ، مع { $hints } تلميحًا
   *[other] ، مع { $hints } تلميح
}
hangman_round_share_given_up = استسلام
hangman_round_share_unfinished = لم تكتمل الجولة

hangman_round_score = النتيجة: { $first } { $first_points }، { $second } { $second_points }.
hangman_round_turn_to_come = { STRESS($score) } بقي دور { $name }.
hangman_round_match_drawn = بعد { $turns ->
    [zero] { $turns } دور
    [one] دور واحد
    [two] دورين
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
} لكل طرف، انتهت المباراة بالتعادل: { $points } لكل طرف.
hangman_round_match_won = بعد { $turns ->
    [zero] { $turns } دور
    [one] دور واحد
    [two] دورين
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
} لكل طرف، الفوز بالمباراة من نصيب { $name }: { $most } مقابل { $fewest }!
