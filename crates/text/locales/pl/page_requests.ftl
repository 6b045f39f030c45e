page_request_unknown = Ta strona nie obsługuje żądania „{ $name }”.
page_request_wrong = Nie udało się tego zrozumieć: { $cause }.
page_request_no_game = Nie trwa żadna gra.
page_request_no_list = w tej przeglądarce nie ma takiej listy
page_request_reader_failed = Nie udało się odczytać pliku: jest uszkodzony albo trwa to za długo.
    Zapisz go w innym formacie lub wklej jego tekst.
page_request_not_arrived = Ta część Guesswork się nie wczytała. Sprawdź połączenie i odśwież
    stronę.
