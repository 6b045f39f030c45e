page_study_title = Навчання
page_study_start = Почати
page_study_options = Інші способи вчити
page_study_lists = Твої списки
page_study_week = Найближчий тиждень
page_study_begin = Почати список
page_study_sections = Розділи
page_study_own_list = Свій список
page_study_add_list = Додати список
page_study_add_list_about = Встав слова або відкрий файл
page_study_forget = Забути
page_study_forget_detail = Слово зникне з твого розкладу. Якщо воно ще є у списку, то знову стане
    новим.
page_study_button = Вчити
page_study_list_button = Вчити «{ $name }»
page_study_list_options = Інші способи вчити «{ $name }»
page_study_forget_word = Забути «{ $word }»
page_study_forget_question = Забути «{ $word }»?
page_study_stage_count = { $stage ->
    [known] знаю: { $number }
    [learning] вчу: { $number }
   *[new] нові: { $number }
}
page_study_see_progress = Мої успіхи

page_study_accents = Літери зі значками
page_study_skip = Пропустити
page_study_show_me = Показати
page_study_cover = Сховати
page_study_was_right = Я маю рацію
page_study_typo = Одрук
page_study_show_words = Показувати слова
page_study_hear = Послухати
page_study_hear_again = Послухати ще
page_study_pass = Не знаю

page_study_got_it = Зрозуміло
page_study_know = Уже знаю
page_study_mute = Без звуку
page_study_unmute = Зі звуком
page_study_type_number = Або його номер
page_study_built = Твоє слово
page_study_tiles = Плитки
page_study_as_hangman = Шибениця
