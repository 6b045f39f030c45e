page_settings_title = Налаштування
page_settings_player = Гравець
page_settings_who = Хто грає?
page_settings_save = Зберегти
page_settings_sound = Звук
page_settings_play_sounds = Грати зі звуком
page_settings_data = Твої дані
page_settings_data_about = Твої раунди, уроки, списки й налаштування, а також домашні завдання з
    результатами учнів зберігаються лише в цьому браузері. Експортуй їх, щоб не втратити або щоб
    перенести на інший пристрій чи в термінал. Імпорт доповнює те, що вже є.
page_settings_export = Експорт
page_settings_credits = Подяки й ліцензії
page_settings_import = Імпорт
page_settings_rename_about = Інше ім’я — це інший гравець. Щоб виправити своє й зберегти
    результати, натисни «Змінити ім’я».
page_settings_renamed = Тепер твоє ім’я — { $name }.
page_settings_playing_as = Ти граєш як { $name }.
page_settings_import_too_big = Цей файл більший за { $most } МіБ, а експорт таким великим не
    буває.

page_settings_voices = Голоси
page_settings_voices_about = На уроках слова звучать голосами цього пристрою.
page_settings_no_voices = На цьому пристрої немає власних голосів, тож на уроках слова буде
    показано.
page_settings_voice_language = Мова
page_settings_voice = Голос
page_settings_voice_best = Найкращий для кожного списку
page_settings_voice_none = Без голосу: показувати слова
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Послухати
page_settings_voice_missing = Пристрій не зміг вимовити слово. Можливо, треба встановити голос.
page_settings_voice_silent = Цей голос мовчить. Можливо, його треба встановити в налаштуваннях
    пристрою.

page_settings_lasts_safari = Safari видалить усе це, якщо ти сім днів користуватимешся ним і не
    зайдеш сюди. Сторінки на початковому екрані це не стосується, але сховище в неї окреме: зроби
    експорт тут, а імпорт — там.
page_settings_lasts_home_screen = На початковому екрані все зберігається, доки ти не видалиш
    Guesswork. У Safari сховище окреме: щоб перенести дані звідти, зроби експорт там, а імпорт —
    тут.
page_settings_lasts_until_cleared = Цей браузер погодився зберігати все це, доки ти не очистиш
    його дані.
page_settings_lasts_until_full = Цей браузер може видалити все це, якщо на пристрої забракне місця
    або якщо очистити його дані.
page_settings_play_as = Грати як { $name }
