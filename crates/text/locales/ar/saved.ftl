saved_wrong_player = قيمة --player غير صالحة. { $cause }
    .page = { $cause }
saved_name_empty = لا يمكن أن يكون الاسم فارغًا.
saved_name_too_long = لا يمكن أن يزيد الاسم على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.

saved_ignored = تنبيه: تم تجاهل { $file }: { $cause }.
saved_cannot_save = تنبيه: تعذر الحفظ: { $cause }. اللعب مستمر.
saved_cannot_read = تعذرت قراءة { $file }: { $cause }
    .page = تعذرت قراءة { $file }: { $cause }.
saved_skipped_damaged = تم تخطي { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
} في { $file } بسبب التلف؛ لم يُحذف شيء.
saved_skipped_later = تم تخطي { $count ->
    [zero] { $count } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $count } أسطر
    [many] { $count } سطرًا
   *[other] { $count } سطر
} من إصدار أحدث في { $file }؛ لم يُحذف شيء.
saved_skipped_both = تم تخطي { $damaged ->
    [zero] { $damaged } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $damaged } أسطر
    [many] { $damaged } سطرًا
   *[other] { $damaged } سطر
} بسبب التلف و{ $later ->
    [zero] { $later } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $later } أسطر
    [many] { $later } سطرًا
   *[other] { $later } سطر
} من إصدار أحدث في { $file }؛ لم يُحذف شيء.
