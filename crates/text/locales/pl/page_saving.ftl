page_saving_trouble = Nie zapisano: { $trouble ->
    [full] w tej przeglądarce zabrakło miejsca
   *[closed] nie można otworzyć pamięci tej przeglądarki
}. Nowa praca przepadnie po zamknięciu karty, chyba że ją wyeksportujesz.
page_saving_export = Eksportuj
page_saving_again = Wszystko jest już zapisane.
page_saving_not_saved = Nie udało się tego zapisać. Nie zamykaj karty, dopóki nie skończysz.
page_saving_import_undone = Niczego nie zaimportowano: { $trouble ->
    [full] w tej przeglądarce nie ma miejsca na ten plik
   *[closed] przeglądarka nie mogła zapisać pliku
}. Dotychczasowe dane się nie zmieniły.

page_saving_safari_prints = Safari drukuje nagłówek długiego testu tylko na pierwszej stronie, a w
    wersjach starszych niż 18.2 stosuje własne marginesy.

page_saving_wait = Chwileczkę
