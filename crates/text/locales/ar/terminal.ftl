terminal_key_yes = Enter نعم
terminal_key_skip = Enter وحده للتخطي
terminal_key_faster = Space أسرع
terminal_key_quit = Ctrl-D خروج
terminal_key_hint = ? تلميح
terminal_key_back = Esc رجوع
terminal_key_more = Enter المزيد
terminal_key_scroll = ↑↓ تمرير
terminal_key_move = ↑↓ تنقل
terminal_key_unfold = → المزيد
terminal_key_pick = Enter اختيار
terminal_key_pick_by_digit = Enter أو رقم للاختيار
terminal_key_close = Esc إغلاق
terminal_key_continue = Enter متابعة

terminal_yes_no_question = { $question } (ن/ل)
terminal_pasted = لا أقبل النص الملصق. مفتاح واحد في كل مرة، من فضلك.
terminal_escape_gives_up = ضغطة أخرى على Esc للاستسلام والخروج.
terminal_escape_leaves = ضغطة أخرى على Esc للخروج.

terminal_menu_prompt = رقم الخيار أو اسمه
terminal_not_on_menu = هذا ليس من الخيارات. المتاح: من 1 إلى { $count }، أو «رجوع»، أو /quit.
terminal_too_low = يرجى تكبير النافذة.
terminal_item = { $number }. { $label }
terminal_item_about = { $number }. { $label } ({ $about })
terminal_item_value = { $number }. { $label }: { $value }
terminal_item_value_about = { $number }. { $label }: { $value } ({ $about })
terminal_statistics = الإحصاءات

terminal_failure = { $program }: { $cause }
terminal_stream_failed = فشل الإدخال أو الإخراج: { $cause }
terminal_not_for_stats = لا يمكن استخدام --{ $option } مع stats، فهو يعرض كل جولات اللاعب
terminal_wrong_now = يجب أن تكون قيمة GUESSWORK_NOW مثل 2026-03-08T09:00:00Z: { $cause }
terminal_editor_failed = لم يعمل محررك: { $cause }. يمكن تحديد محرر آخر في المتغير EDITOR.
terminal_no_home = لا يوجد مجلد رئيسي، فيلزم ضبط GUESSWORK_HOME
terminal_is_folder = هذا مجلد؛ يلزم تحديد ملف داخله
