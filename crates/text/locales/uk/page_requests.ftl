page_request_unknown = Ця сторінка не вміє виконувати «{ $name }».
page_request_wrong = Не вдалося зрозуміти запит: { $cause }.
page_request_no_game = Гру не розпочато.
page_request_no_list = у цьому браузері немає такого списку
page_request_reader_failed = Не вдалося прочитати файл: він пошкоджений або читається надто довго.
    Можна зберегти його в іншому форматі або вставити його текст.
page_request_not_arrived = Ця частина Guesswork не завантажилася. Перевір з’єднання й онови
    сторінку.
