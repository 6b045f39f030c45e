coach_percent = { $percent }%
coach_about_percent = نحو { $percent }%
coach_over_99 = أكثر من 99%
coach_under_1 = أقل من 1%
coach_chance_with_cases = { $chance } ({ $wins } من { $of })

coach_title = تحليل المدرب:
coach_hit_in_one = إصابة من أول تخمين، من بين { $noun ->
    [letter] { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
    [word] { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
   *[number] { $count ->
        [zero] { $count } رقم
        [one] رقم واحد
        [two] رقمين
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
}: يا له من حظ!
coach_turning_point = أهم خطوة كانت الخطوة { $number }، وهي { $guess ->
    [hint] التلميح
    [giving_up] الاستسلام
   *[other] { $guess }
}: { $slight ->
    [yes] خفضت فرصتك قليلًا
   *[no] خفضت فرصتك من { $before } إلى { $after }
}، وكان يمكن الحفاظ عليها باختيار { $best ->
    [between] أي تخمين من { $best } إلى { $last }
    [letter] أي حرف لم يُجرَّب
    [number] أي رقم لم يُجرَّب
   *[other] { $best }
}.
coach_unlucky = خسارة سببها سوء الحظ: لم تخفض أي خطوة فرصتك.
coach_perfect = لعب مثالي: كل خطوة كانت من أفضل الخطوات.
coach_well_played = أحسنت: لم تخفض أي خطوة فرصتك.
coach_well_played_by = أحسنت: لم تخفض أي خطوة فرصتك، وأفضل تضييق للاحتمالات جاء مع { $guesses }.
coach_well_played_often = أحسنت: لم تخفض أي خطوة فرصتك، وأفضل تضييق للاحتمالات جاء في { $count ->
    [zero] { $count } خطوة
    [one] خطوة واحدة
    [two] خطوتين
    [few] { $count } خطوات
    [many] { $count } خطوة
   *[other] { $count } خطوة
}.
coach_also_fitted = قبل { $guess ->
    [hint] التلميح
    [giving_up] الاستسلام
   *[other] { $guess }
}، { $count ->
    [one] كانت هذه الكلمة مناسبة
    [two] كانت هاتان الكلمتان مناسبتين
   *[other] كانت هذه الكلمات مناسبة
} أيضًا: { $words }.
coach_skill_label = المهارة:
coach_skill = { STRESS($label) } { $skill } من 100.
coach_luck_label = الحظ:
coach_luck = { STRESS($label) } { $luck }
coach_luck_early_hit = جيد. أصبت وما زال أمامك { $noun ->
    [letter] { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
    [word] { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
   *[number] { $count ->
        [zero] { $count } رقم
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
}.
coach_luck_good = جيد. فزت وكانت فرصتك { $chance }.
coach_luck_not_needed = لم تكن هناك حاجة إليه.
coach_luck_no_help = ما كان لينفع بعد { $guess ->
    [hint] التلميح
    [giving_up] الاستسلام
   *[other] { $guess }
}.
coach_luck_none = لم يحالفك. كانت فرصة خطوتك الأخيرة { $chance }.

coach_verdict = { $with_count ->
    [yes] الباقي { $noun ->
        [letter] { $count ->
            [zero] { $count } حرف
            [one] حرف واحد
            [two] حرفان
            [few] { $count } أحرف
            [many] { $count } حرفًا
           *[other] { $count } حرف
        }
        [word] { $count ->
            [zero] { $count } كلمة
            [one] كلمة واحدة
            [two] كلمتان
            [few] { $count } كلمات
            [many] { $count } كلمة
           *[other] { $count } كلمة
        }
       *[number] { $count ->
            [zero] { $count } رقم
            [one] رقم واحد
            [two] رقمان
            [few] { $count } أرقام
            [many] { $count } رقمًا
           *[other] { $count } رقم
        }
    }.{ " " }
   *[no] { "" }
}مع { $guess ->
    [hint] التلميح
    [giving_up] الاستسلام
   *[other] { $guess }
} { $change ->
    [drops] تنخفض فرصتك من { $before } إلى { $after }، وكان يمكن الحفاظ عليها باختيار { $best ->
        [between] أي تخمين من { $best } إلى { $last }
        [letter] أي حرف لم يُجرَّب
        [number] أي رقم لم يُجرَّب
       *[other] { $best }
    }.
    [lifts] ترتفع فرصتك من { $before } إلى { $after }، وهذا أفضل من { $best }.
   *[keeps] تبقى فرصتك { $after }.
}
coach_narrows_most = هذا أفضل تضييق للاحتمالات!
coach_best_guess = من أفضل التخمينات!
coach_count = { $noun ->
    [letter] { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
    [word] { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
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
coach_count_left = { $noun ->
    [letter] بقي { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
    [word] بقيت { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
   *[number] بقي { $count ->
        [zero] { $count } رقم
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
}

coach_column_guess = التخمين
coach_column_left = الباقي قبله
coach_column_chance = فرصة الفوز
coach_column_verdict = التقييم
coach_move = { $name ->
    [hint] التلميح
    [giving_up] الاستسلام
    [between] أي تخمين من { $name } إلى { $last }
    [letter] أي حرف لم يُجرَّب
    [number] أي رقم لم يُجرَّب
   *[other] { $name }
}
coach_whole_word = «{ $word }»
coach_remark_better = الأفضل: { $best }
coach_remark_narrows_most = ★ أفضل تضييق
coach_remark_best = ★ الأفضل
coach_remark_sound = سليم

coach_halving = الحيلة هي التنصيف: نخمّن منتصف ما تبقى. ومهما كان الجواب يختفي النصف، فلا يبقى من
    1000 احتمال إلا واحد بعد 10 تخمينات فقط.
coach_no_hints = حين يكون الجواب «صحيح» أو «خطأ» فقط، تتساوى كل التخمينات الجديدة. أما مع التلميحات،
    فيمكنك تخمين المنتصف واستبعاد النصف كل مرة.
coach_leaning = الحيلة هي الميل: نبتعد عن المنتصف نحو الجهة التي فيها شك أكثر، ونبتعد أكثر كلما قلّت
    المحاولات. هكذا نختبر الأجوبة القديمة ونحصل على أجوبة جديدة.
coach_estimates = الفرص الأولى التي تقل عن 100% تقديرية، حسبتها باللعب بطريقتي.
coach_evil = هذه الفرص لسر يبقى في مكانه. أما سري فيراوغ، فلا فوز إلا مع 100%.
coach_shared_letters = الحيلة أن نفكر في كلمات مناسبة، ثم نجرب حرفًا يشترك فيه كثير منها.
coach_basis_known = هذه الفرص هي نسبة فوز الحاسوب في { $sample ->
    [yes] عينة من الكلمات المعروفة
   *[no] الكلمات المعروفة
} التي تناسب اللوحة، ومنها كلمتك.
coach_basis_category = هذه الفرص هي نسبة فوز الحاسوب في { $sample ->
    [yes] عينة من كلمات
   *[no] كلمات
} فئة { $category } التي تناسب اللوحة، ومنها كلمتك.
coach_clue_told = حين توقفت أخطاؤك، افترضتُ أن الدليل كشف لك الكلمة.
coach_clue_ignored = وهي لا تأخذ الدليل في الحساب.

coach_secret = السر: { $secret }.
coach_lie_was = الكذبة كانت في الجواب { $number }.
coach_no_lie = كل الأجوبة كانت صادقة.
coach_column_answer = الجواب
coach_answer = { $answer ->
    [right] صحيح
    [low] أقل من السر
    [high] أعلى من السر
   *[wrong] خطأ
}
coach_answer_lie = { $answer }: الكذبة
coach_told = { $lie ->
    [yes] كان جوابي «{ $answer }»، وتلك هي الكذبة.
   *[no] كان جوابي «{ $answer }».
}
