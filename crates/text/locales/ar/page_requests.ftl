page_request_unknown = لا تستطيع هذه الصفحة تنفيذ «{ $name }».
page_request_wrong = تعذر فهم الطلب: { $cause }.
page_request_no_game = لا توجد لعبة جارية.
page_request_no_list = هذه القائمة غير محفوظة في هذا المتصفح
page_request_reader_failed = تعذرت قراءة هذا الملف: إما أنه تالف أو أن قراءته تطول كثيرًا. يرجى حفظه
    بتنسيق آخر، أو لصق نصه.
page_request_not_arrived = لم يصل هذا الجزء من Guesswork. يرجى التحقق من الاتصال وإعادة تحميل
    الصفحة.
