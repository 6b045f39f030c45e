page_settings_title = الإعدادات
page_settings_player = اللاعب
page_settings_who = من سيلعب؟
page_settings_save = حفظ
page_settings_sound = الصوت
page_settings_play_sounds = تشغيل الأصوات
page_settings_data = بياناتك
page_settings_data_about = جولاتك ودروسك وقوائمك وإعداداتك، وأي واجبات مع نتائج التلاميذ، محفوظة في
    هذا المتصفح وحده. يمكنك تصديرها احتياطًا، أو لنقلها إلى جهاز آخر أو إلى الطرفية. الاستيراد يضيف
    إلى الموجود هنا.
page_settings_export = تصدير
page_settings_credits = الشكر والتراخيص
page_settings_import = استيراد
page_settings_rename_about = الاسم الجديد يعني لاعبًا جديدًا. لتصحيح اسمك مع بقاء سجلك، هناك زر
    «تغيير الاسم».
page_settings_renamed = اسمك الآن { $name }.
page_settings_playing_as = اللعب الآن باسم { $name }.
page_settings_import_too_big = حجم هذا الملف يتجاوز { $most } ميبيبايت، وهو أكبر من أي ملف تصدير.

page_settings_voices = أصوات النطق
page_settings_voices_about = تُنطق كلمات الدروس بأصوات هذا الجهاز.
page_settings_no_voices = ليس في هذا الجهاز صوت للنطق، فتعرض الدروس كلماتها مكتوبة.
page_settings_voice_language = اللغة
page_settings_voice = صوت النطق
page_settings_voice_best = الأنسب لكل قائمة
page_settings_voice_none = بلا صوت: عرض الكلمات
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = استماع
page_settings_voice_missing = لم يتمكن هذا الجهاز من نطق الكلمة. قد يلزم تثبيت صوت لغتها.
page_settings_voice_silent = لم يُسمع شيء من هذا الصوت. قد يلزم تثبيته من إعدادات الجهاز.

page_settings_lasts_safari = يحذف Safari كل هذا بعد سبعة أيام من استخدامه دون زيارة هذه الصفحة.
    الصفحة المضافة إلى الشاشة الرئيسية مستثناة، لكن تخزينها منفصل: فيلزم التصدير هنا والاستيراد
    هناك.
page_settings_lasts_home_screen = على الشاشة الرئيسية، يبقى هذا محفوظًا حتى إزالة Guesswork. تخزين
    Safari منفصل: لنقل ما أنجزته هناك، يلزم تصديره هناك واستيراده هنا.
page_settings_lasts_until_cleared = وافق هذا المتصفح على الاحتفاظ بكل هذا إلى أن تُمسح بياناته.
page_settings_lasts_until_full = قد يحذف هذا المتصفح كل هذا إذا ضاقت مساحة الجهاز، أو عند مسح
    بياناته.
page_settings_play_as = اللعب باسم { $name }
