guide_set = 1. Zadaj słowa
guide_set_words = Wybierz „{ page_homework_set }”. Otwórz lub wklej swoją listę albo weź gotowy
    zestaw i zaznacz potrzebne słowa. Punkt daje tylko dobra odpowiedź za pierwszym razem.
guide_set_send = Potem skopiuj link, wyświetl kod QR na projektorze albo zapisz plik. Nikt nie
    potrzebuje konta, a każdy uczeń widzi zadanie w swoim języku.
guide_set_file = Jeśli otwierasz Guesswork z własnego komputera, a nie ze strony internetowej,
    wyślij plik. Telefony i szkolne Chromebooki często nie otwierają takich plików, więc do nich
    potrzebny jest link.

guide_do = 2. Uczniowie pracują
guide_do_start = Każdy uczeń podpisuje się i zaczyna. Może przerwać i dokończyć później na tym
    samym urządzeniu. Na koniec dostaje wynik oraz kod QR i link do oddania.
guide_do_shared = Na wspólnym komputerze każdy uczeń dostaje tajny numer, a po skończeniu naciska
    „{ page_homework_next_pupil }”. Nikt inny nie otworzy jego pracy.

guide_back = 3. Zbierz wyniki
guide_back_collect = Przejdź po klasie i zeskanuj kody telefonem albo otwórz linki od uczniów.
    Możesz też wybrać „{ page_homework_results }” i wkleić całe e-maile. Wynik przysłany dwa razy
    liczy się raz.
guide_back_read = Zobaczysz wynik każdego ucznia i najczęściej mylone słowa. Przycisk
    „{ page_homework_set_missed }” tworzy z nich następne zadanie.

guide_term = Klasa przez cały semestr
guide_term_register = Naciśnij „{ page_homework_add_class }” i wklej listę uczniów. Zobaczysz,
    czyich prac brakuje i jak każdemu idzie z tygodnia na tydzień. Wybierz imię, aby połączyć je z
    innym.
guide_term_kept = Wyniki zostają w tej przeglądarce, dopóki ich nie usuniesz. Eksport pozwala
    przenieść je na inne urządzenie.

guide_trust = Na czym można polegać
guide_trust_about = Odpowiedzi są zapisane w linku, więc takie zadania służą do ćwiczeń, a
    sprawdziany na ocenę lepiej robić na papierze. Każdy, kto ma kod ucznia, może odczytać jego
    imię i błędy.
