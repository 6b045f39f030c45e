paper_too_many_words = الحد الأقصى للطباعة { $most ->
    [zero] { $most } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $most } كلمات
    [many] { $most } كلمة
   *[other] { $most } كلمة
}. { homework_choose_fewer }
paper_name = الاسم
paper_date = التاريخ
paper_key = نموذج الإجابة
paper_forms = ({ $count ->
    [zero] { $count } صيغة
    [one] صيغة واحدة
    [two] صيغتان
    [few] { $count } صيغ
    [many] { $count } صيغة
   *[other] { $count } صيغة
})

paper_test = اختبار
paper_test_read_out = الكلمات التي بلا دليل تُملى من نموذج الإجابة.
paper_test_task_dictation = أكتبُ كل كلمة أسمعها.
paper_test_task_clues = أكتبُ الكلمة المناسبة لكل دليل.
paper_test_listen = أستمعُ
paper_test_number = { $number }.
paper_test_score = { STRESS($blank) } من { $total }

paper_cards = بطاقات
paper_cards_backs = ظهر البطاقات
paper_cards_advice = تُطبع على الوجهين مع القلب على الحافة الطويلة، ثم تُقص على الخطوط.
paper_cards_too_long = استُبعدت { $word }، لأن نصها أطول مما تتسع له البطاقة.

paper_search = { $count ->
    [1] شبكة كلمات
   *[other] شبكة كلمات { $number } من { $count }
}
paper_search_key = { $count ->
    [1] نموذج الإجابة
   *[other] نموذج الإجابة { $number } من { $count }
}
paper_search_task = أبحثُ عن كل كلمة مرة واحدة: أفقيًا أو رأسيًا أو قطريًا. المسافات محذوفة.
paper_search_letters = الحروف
paper_search_lines = خط يمر بكل كلمة
paper_search_nothing_fits = لا تصلح أي من هذه الكلمات لشبكة الكلمات، فهي تقبل من حرفين إلى
    { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
paper_search_one_letter = استُبعدت { $word }، لأنها من حرف واحد.
paper_search_same_letters = استُبعدت { $word }، لأن حروفها هي حروف كلمة أخرى.
paper_search_too_long = استُبعدت { $word }، لأنها تزيد على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
paper_search_no_place = استُبعدت { $word }، إذ تعذر إخفاؤها مرة واحدة فقط: فهي جزء من كلمة أخرى، أو
    لا مكان لها.
