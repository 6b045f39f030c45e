marking_slip_accents = علامات الحروف تحتاج إلى مراجعة
marking_slip_kana = هناك خلط بين الهيراغانا والكاتاكانا
marking_slip_article = أداة التعريف ناقصة
marking_slip_article_and_accents = أداة التعريف ناقصة، وعلامات الحروف تحتاج إلى مراجعة
marking_slip_forms = بعض الصيغ ناقص

marking_wrong_article = الأداة هي «{ $article }»، لا «{ $typed }».
marking_wrong_form = الصيغة { $number } هي «{ $form }»، لا «{ $typed }».
marking_forms_order = ترتيب الصيغ غير صحيح.
marking_all_forms = { $count ->
    [2] الصيغتان مطلوبتان، بالترتيب.
   *[other] الصيغ كلها مطلوبة بالترتيب، وعددها { $count }.
}
marking_final_letter = { $is_final ->
    [yes] في آخر الكلمة يُكتب الحرف «{ $letter }»، لا «{ $typed }».
   *[no] الشكل «{ $typed }» لآخر الكلمة فقط. هنا يُكتب «{ $letter }».
}
