range_rule_reverse = عليك التفكير في { $noun ->
    [letter] حرف
   *[number] رقم
} من المدى المعروض، وسأكتشفه أنا.
range_rule_reverse_liar = يمكنك الكذب مرة واحدة في الاتجاه، لكن لا كذب حين يصح تخميني.
range_rule_reverse_answers = { $noun ->
    [letter] بعد كل تخمين، أنتظر جوابك عن حرفك. يكفي أول حرف من الجواب.
   *[number] بعد كل تخمين، أنتظر جوابك عن رقمك.
}
    .page = { $noun ->
        [letter] بعد كل تخمين، أنتظر جوابك عن حرفك.
       *[number] بعد كل تخمين، أنتظر جوابك عن رقمك.
    }
range_rule_undo = للتراجع عن جواب: /undo.
    .page = زر «تراجع» يلغي آخر جواب.
range_rule_liar = قد يكون أحد أجوبتي كذبة تشير إلى الاتجاه الخطأ. التخمين الصحيح يفوز دائمًا،
    ويُستبعد { $noun ->
    [letter] الحرف
   *[number] الرقم
} إذا خالفه جوابان.
range_rule_liar_repeat = يمكنك تكرار تخمين لاختبار جوابه.
range_rule_evil = وضع الماكر: { $noun ->
    [letter] حرفي
   *[number] رقمي
} يتنقل باستمرار، لكني { $liar ->
    [yes] لا أكذب أكثر من مرة.
   *[no] لا أكذب أبدًا.
} هل يمكنك محاصرته؟

range_typed_nothing = لم يصلني شيء.
range_not_a_number = هذا ليس رقمًا.
range_not_whole = هذا ليس عددًا صحيحًا.
range_out_of_range = هذا خارج المدى.
range_pick_number = المطلوب رقم من 1 إلى { $top }.
range_several_letters = هذا أكثر من حرف.
range_not_a_letter = هذا ليس من حروفي.
range_pick_letter = المطلوب حرف إنجليزي واحد من a إلى z.
range_already_tried = جرّبت { $guess } من قبل. لنجرب غيره.

range_guess_prompt = التخمين { $number }
range_number_verdict = { $answer ->
    [low] تخمينك صغير!
    [high] تخمينك كبير!
   *[wrong] ليس رقمي.
}
range_number_reply = { $answer ->
    [low] { STRESS($verdict) } رقمي أكبر من { $guess }.
    [high] { STRESS($verdict) } رقمي أصغر من { $guess }.
    [wrong] { STRESS($verdict) } استبعدنا { $guess } إذن.
   *[right] نعم، { $guess }!
}
range_letter_verdict = { $answer ->
    [low] إنه يأتي قبل حرفي.
   *[high] إنه يأتي بعد حرفي.
}
range_letter_reply = { $answer ->
    [low] اخترت { $guess }. { STRESS($verdict) }
    [high] اخترت { $guess }. { STRESS($verdict) }
   *[other] اخترت { $guess }.
}
range_ruled_out_before = للعلم: هذا كان مستبعدًا من قبل.
range_won = مبروك! وجدته بعد { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $count } تخمينات
    [many] { $count } تخمينًا
   *[other] { $count } تخمين
}.
range_lost = لم تبق محاولات. { STRESS($secret_was) }
range_secret_was = { $noun ->
    [letter] الحرف كان { $secret }.
   *[number] الرقم كان { $secret }.
}
range_hint = أقترح { $guess }: { $why ->
    [last] لم يبق غيره.
    [any] فرصته مثل فرصة غيره.
    [middle] إنه منتصف ما تبقى.
    [safe] يضمن لك الفوز، بكذبة أو من دونها.
   *[unsure] الفوز غير مضمون الآن، لكن هذا ما كنت سأختاره.
} هذه الجولة لن تسجل رقمًا قياسيًا.

range_no_lie = لم تكن هناك كذبة هذه المرة.
range_my_lie = الكذبة كانت في الجواب { $number }: { $answer ->
    [high] { $noun ->
        [letter] حرفي ليس قبل
       *[number] رقمي ليس أصغر من
    }
   *[low] { $noun ->
        [letter] حرفي ليس بعد
       *[number] رقمي ليس أكبر من
    }
} { $guess }.
range_your_lie = الكذبة كانت في الجواب { $number }: { $answer ->
    [high] { $noun ->
        [letter] حرفك ليس قبل
       *[number] رقمك ليس أصغر من
    }
   *[low] { $noun ->
        [letter] حرفك ليس بعد
       *[number] رقمك ليس أكبر من
    }
} { $guess }.

range_answer_words = { $answer ->
    [high] { $noun ->
        [letter] قبله, ق, قبل, earlier, e, before, b, lower, <, -
       *[number] أصغر, اصغر, ص, أقل, اقل, تحت, lower, l, less, smaller, <, -
    }
    [low] { $noun ->
        [letter] بعده, ب, بعد, later, l, after, a, higher, >, +
       *[number] أكبر, اكبر, ك, أكثر, اكثر, أعلى, اعلى, فوق, higher, h, more, bigger, >, +
    }
    [wrong] لا, ل, خطأ, خطا, no, n, wrong
   *[right] نعم, ن, صحيح, صح, yes, y, right, correct, =
}
range_is_it = هل هو { $guess }؟ ({ $answers })
    .page = هل هو { $guess }؟
range_unknown_answer = الأجوبة الممكنة: { $answers }.
range_i_guessed = خمّنتُ { $guess }: { $noun ->
    [letter] حرفك { $answer ->
        [high] قبل
        [low] بعد
        [wrong] ليس
       *[right] هو
    }
   *[number] رقمك { $answer ->
        [high] أصغر من
        [low] أكبر من
        [wrong] ليس
       *[right] هو
    }
} { $guess }.
range_i_guessed_doubting = خمّنتُ { $guess }: حسب جوابك، { $answer ->
    [high] { $noun ->
        [letter] حرفك قبل
       *[number] رقمك أصغر من
    }
   *[low] { $noun ->
        [letter] حرفك بعد
       *[number] رقمك أكبر من
    }
} { $guess }.
range_i_won = عرفتُه بعد { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $count } تخمينات
    [many] { $count } تخمينًا
   *[other] { $count } تخمين
}!
range_i_lost = انتهت محاولاتي. فزت عليّ!
range_quoted_answer = { $answer ->
    [high] { $noun ->
        [letter] «قبل { $guess }»
       *[number] «أصغر من { $guess }»
    }
    [low] { $noun ->
        [letter] «بعد { $guess }»
       *[number] «أكبر من { $guess }»
    }
    [wrong] «ليس { $guess }»
   *[right] «{ $guess }»
}
range_clash_with_answer = لا يمكن أن يصح الجواب { $quoted }، فقد قلت { $answer ->
    [high] { $noun ->
        [letter] إنه قبل { $guess }.
       *[number] إنه أصغر من { $guess }.
    }
    [low] { $noun ->
        [letter] إنه بعد { $guess }.
       *[number] إنه أكبر من { $guess }.
    }
   *[wrong] «لا» لكل ما سواه.
}
range_clash_with_range = لا يمكن أن يصح الجواب { $quoted }، فالمدى من { $first } إلى { $last }.
range_second_lie = هذا غير ممكن حتى مع كذبة واحدة: لا يوجد { $noun ->
    [letter] حرف
   *[number] رقم
} من { $first } إلى { $last } يوافق الجواب { $quoted }.
range_answer_again = يمكنك الإجابة من جديد، أو كتابة /undo.
    .page = يمكنك الإجابة من جديد، أو الضغط على «تراجع».
range_taken_back = تم التراجع عن { $quoted }.
range_nothing_to_undo = لا يوجد جواب للتراجع عنه.
range_no_hints_in_reverse = لا تلميحات هنا: السر عندك أنت!
range_start_afresh = حسنًا، لنبدأ من جديد.

range_span = من { $first } إلى { $last }
range_only = { $value } فقط
range_count = ({ $noun ->
    [letter] { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
   *[number] { $count ->
        [zero] { $count } رقم
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
})
range_possible = { $detail ->
    [count] ما زال ممكنًا: { STRESS($values) } { STRESS($count) }
    [tried] ما زال ممكنًا: { STRESS($values) }، عدا { $tried }
   *[none] ما زال ممكنًا: { STRESS($values) }
}
range_possible_short = { $detail ->
    [count] { STRESS($values) } { STRESS($count) }
    [tried] { STRESS($values) }، عدا { $tried }
   *[none] { STRESS($values) }
}
range_possible_in_doubt = ما زال ممكنًا: { STRESS($trusted) } إن صدقت كل الأجوبة؛
    { STRESS($doubted) } إن كان أحدها كذبة
range_possible_after_lie = ما زال ممكنًا: { STRESS($doubted) }، فقد مضت الكذبة
range_plain_state = { $possible }. { $count ->
    [0] لم تبق محاولات
    [one] بقيت محاولة واحدة
    [two] بقيت محاولتان
    [few] بقيت { $count } محاولات
    [many] بقيت { $count } محاولة
   *[other] بقيت { $count } محاولة
}.

range_tries_left = { $count ->
    [0] لم تبق محاولات
    [one] بقيت محاولة واحدة
    [two] بقيت محاولتان
    [few] بقيت { $count } محاولات
    [many] بقيت { $count } محاولة
   *[other] بقيت { $count } محاولة
}
range_key_lie_told = مضت الكذبة، والباقي صدق.
range_key_possible = الممكن: { STRESS($values) }
range_key_trusted = بلا كذبة: { STRESS($values) }
range_key_doubted = مع كذبة: { STRESS($values) }
range_zoomed_in = عرض مكبر
range_lie_mark = كذبة!
range_last_round = { $narrow ->
    [yes] السابقة:
   *[no] الجولة السابقة:
}
range_last_secret = كان { $secret }

range_share_level = المستوى { $level }
range_share_size = { $noun ->
    [letter] { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
   *[number] { $count ->
        [zero] { $count } رقم
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
}
range_share_won = { $puzzle }: فوز في المحاولة { $guesses } من { $tries }{ $extra ->
    [hint] ، مع تلميح
    [skill] ، المهارة { $skill }
   *[none] { "" }
}
range_share_lost = { $puzzle }: بقي السر مجهولًا بعد { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتين
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}{ $extra ->
    [hint] ، مع تلميح
    [skill] ، المهارة { $skill }
   *[none] { "" }
}
range_share_given_up = { $puzzle }: استسلام
range_share_unfinished = { $puzzle }: لم تكتمل الجولة
