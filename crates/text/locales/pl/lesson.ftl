lesson_task_learn = Każdego nowego słowa uczę małymi krokami, a potem wpisujesz je z pamięci.
lesson_task_recall = Wpisz każde słowo z pamięci.
lesson_task_spell = Posłuchaj słowa albo mu się przyjrzyj, a potem je wpisz.
lesson_task_hangman = Odgadnij każde słowo, litera po literze.
lesson_rule_repeats = Słowo z błędem wraca, aż się uda. To, które znasz, za każdym razem odpoczywa
    dłużej.
lesson_rule_test = Test: każde słowo pojawia się raz.
lesson_rule_test_verdicts = Wyniki poznasz na końcu.
lesson_rule_strict = Liczą się wielkie litery, akcenty i rodzajniki.
lesson_rule_strict_hangman = Akcenty się liczą, więc e nie odkrywa é.
lesson_rule_practice = To ćwiczenie: nie korzysta z planu powtórek i go nie zmienia.

lesson_help_know = pomija naukę słowa, które już znasz.
lesson_help_mute = wyłącza lub włącza czytanie słów na głos.
lesson_help_right = uznaje też twoją odpowiedź, teraz i na przyszłość.
lesson_help_typo = oznacza, że znasz słowo, tylko palec się omsknął.
lesson_help_forget = usuwa słowo z planu powtórek.
lesson_help_hint = zmienia słowo w rundę wisielca.
lesson_help_say = czyta słowo jeszcze raz.
lesson_help_look = pokazuje słowo, którego nie słychać.
lesson_help_solve = zgaduje całe słowo. Pomyłka kosztuje życie.
lesson_help_clue = powtarza wskazówkę.
lesson_help_letter = odkrywa literę, ale słowo liczy się wtedy jako błąd.
lesson_help_new = rezygnuje z tego słowa.
lesson_help_help = pokazuje znów tę pomoc.
lesson_help_quit = kończy, tak jak Ctrl-D. Żadna odpowiedź nie przepada.
    .page = kończy. Żadna odpowiedź nie przepada.

lesson_key_accept = uznaj
lesson_key_again = powtórz
lesson_key_know = już znam
lesson_key_pass = nie wiem
lesson_key_reveal = pokaż
lesson_key_skip = pomiń
lesson_key_word = SŁOWO

lesson_heading = Słowo { $number } z { $total }
lesson_heading_again = Słowo { $number } z { $total }, jeszcze raz
lesson_caption = { $list } · { $section }
lesson_new = Nowe
lesson_clue = Wskazówka: { $clue }
lesson_note = Notatka: { $note }
lesson_spell = Napisz: { $word }
lesson_instruction_heard = Wpisz słowo, które słyszysz.
lesson_instruction_shown = Przyjrzyj się. Zaraz je zakryję.
lesson_instruction_covered = Teraz napisz je z pamięci.
lesson_instruction_forms = { $count ->
    [one] Podaj po kolei { $count } formę.
    [few] Podaj po kolei { $count } formy.
   *[many] Podaj po kolei { $count } form.
}
lesson_prompt_answer = Odpowiedź
lesson_prompt_retry = Jeszcze raz
lesson_prompt_copy = Przepisz słowo
lesson_prompt_cover = Naciśnij Enter, by zakryć
lesson_prompt_go_on = Naciśnij Enter, by iść dalej

lesson_new_word = Nowe słowo: { $word }
lesson_meaning = Znaczenie: { $clue }
lesson_reading = Czyta się: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = Wybierz słowo do wskazówki: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Ułóż słowo do wskazówki: { $clue }
   *[no] Ułóż jedno z nowych słów.
}
lesson_letters = Litery: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = Które to słowo?
lesson_instruction_build = Ułóż po kolei.
lesson_prompt_choose = Numer
lesson_prompt_build = Słowo
lesson_choose_one = Podaj numer od 1 do { $count } albo słowo.
lesson_step_passed = Tak: { STRESS($word) }
lesson_step_missed = To { STRESS($word) }. Nic nie szkodzi, jeszcze to powtórzymy.
lesson_hint_when_met = Słowo masz przed sobą. Przyjrzyj mu się i idź dalej.
lesson_know_refused = O to słowo już pytam.
lesson_muted = { $is_muted ->
    [yes] Nie czytam już słów na głos, chyba że poprosisz.
   *[no] Znów czytam słowa na głos.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = Dobrze: { STRESS($word) }
lesson_correct_with_note = Dobrze: { STRESS($word) } ({ $note })
lesson_nearly = Prawie: { $slip }.
lesson_another_word = { $typed } też pasuje, ale mam na myśli inne słowo.
lesson_word_was = Szukane słowo to { $word }.
lesson_you_typed = Twoja odpowiedź: { $typed }.
lesson_if_you_knew = Jeśli znasz to słowo, wpisz /right lub /typo.
    .page = Jeśli znasz to słowo, naciśnij „Mam rację” lub „Literówka”.
lesson_copied = Właśnie tak. To słowo jeszcze wróci.
lesson_copy_nearly = Nie całkiem: { $slip }.
lesson_copy_wrong = Jeszcze nie. Wpisz { $word } albo /new, by pominąć.
    .page = Jeszcze nie. Wpisz { $word } albo naciśnij „Pomiń”.

lesson_row_typed = Wpisano
lesson_row_answer = Ma być
lesson_fault_wrong = { $space ->
    [typed] Błąd: zamiast spacji ma być „{ $answer }”.
    [answer] Błąd: zamiast „{ $typed }” ma być spacja.
   *[neither] Błąd: zamiast „{ $typed }” ma być „{ $answer }”.
}
lesson_fault_wrong_first = { $space ->
    [typed] Błąd: na początku zamiast spacji ma być „{ $answer }”.
    [answer] Błąd: na początku zamiast „{ $typed }” ma być spacja.
   *[neither] Błąd: na początku zamiast „{ $typed }” ma być „{ $answer }”.
}
lesson_fault_wrong_after = { $space ->
    [typed] Błąd: po „{ $before }” zamiast spacji ma być „{ $answer }”.
    [answer] Błąd: po „{ $before }” zamiast „{ $typed }” ma być spacja.
   *[neither] Błąd: po „{ $before }” zamiast „{ $typed }” ma być „{ $answer }”.
}
lesson_fault_missing_first = Brakuje „{ $answer }” na początku.
lesson_fault_missing_after = { $space ->
    [answer] Brakuje spacji po „{ $before }”.
   *[neither] Brakuje „{ $answer }” po „{ $before }”.
}
lesson_fault_extra_first = Niepotrzebne „{ $typed }” na początku.
lesson_fault_extra_after = { $space ->
    [typed] Niepotrzebna spacja po „{ $before }”.
   *[neither] Niepotrzebne „{ $typed }” po „{ $before }”.
}
lesson_fault_swapped = Zła kolejność: zamiast „{ $typed }” ma być „{ $answer }”.

lesson_hint = Odgadnij je litera po literze. Jeszcze wróci.
lesson_hint_in_test = W teście nie ma podpowiedzi.
lesson_hint_on_show = Słowo masz przed sobą. Przepisz je, by iść dalej.
lesson_look = Od teraz pokazuję słowa.
lesson_look_refused = /look działa tylko przy słowach ze słuchu.
    .page = „Pokaż słowa” działa tylko przy słowach ze słuchu.
lesson_say_no_voice = Nie ma tu głosu, który przeczyta to słowo.
lesson_say_refused = To by zdradziło słowo.
lesson_overruled = Zaliczone.
lesson_accepted = Zaliczone. Od teraz uznaję też { $typed }.
lesson_overrule_refused = To działa tylko zaraz po odpowiedzi uznanej za błędną.
lesson_forgotten = { $word } znika z planu powtórek.
lesson_typed_nothing = Nic nie wpisano. Wpisz słowo albo /new, jeśli nie wiesz.
    .page = Nic nie wpisano. Wpisz słowo albo naciśnij „Nie wiem”.
lesson_control_keys = Strzałki i klawisze specjalne to nie litery.

lesson_gone_heading = Twoja lista się zmieniła
lesson_gone_word = „{ $word }”
lesson_gone = { $count ->
    [one] Na twojej liście nie ma już słowa { $words }.
    [few] Na twojej liście nie ma już słów { $words }.
   *[many] Na twojej liście nie ma już słów { $words }.
}
lesson_gone_and_more = { $more ->
    [one] Z twojej listy zniknęły słowa { $words } i jeszcze { $more } inne.
    [few] Z twojej listy zniknęły słowa { $words } i jeszcze { $more } inne.
   *[many] Z twojej listy zniknęły słowa { $words } i jeszcze { $more } innych.
}
lesson_gone_prompt = { $count ->
    [one] Zapomnieć o nim? (t/n)
    [few] Zapomnieć o nich? (t/n)
   *[many] Zapomnieć o nich? (t/n)
}
    .page = { $count ->
        [one] Zapomnieć o nim?
        [few] Zapomnieć o nich?
       *[many] Zapomnieć o nich?
    }
lesson_gone_forgotten = Zapomniane.
lesson_gone_kept = Zostawiam. Więcej o to nie spytam.

lesson_score_none = Tym razem bez żadnej odpowiedzi.
lesson_score_all = Dobrze: { $right } z { $asked }. Brawo!
lesson_score = { $nearly ->
    [0] Dobrze: { $right } z { $asked }.
   *[other] Dobrze: { $right } z { $asked }, prawie dobrze: { $nearly }.
}
lesson_test_nearly = Prawie: { $word }.
lesson_test_slip = Twoja odpowiedź to { $typed }: { $slip }.
lesson_to_practise = Słowa do przećwiczenia:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = { $count ->
    [one] Na następny raz zostaje { $count } słowo.
    [few] Na następny raz zostają { $count } słowa.
   *[many] Na następny raz zostaje { $count } słów.
}
lesson_nothing_due = Nie ma nic do powtórki.
lesson_learnt = { $count ->
    [one] Umiesz już { $count } nowe słowo: { $words }.
    [few] Umiesz już { $count } nowe słowa: { $words }.
   *[many] Umiesz już { $count } nowych słów: { $words }.
}
lesson_more_wait = { $count ->
    [one] Dziś czeka jeszcze { $count } słowo.
    [few] Dziś czekają jeszcze { $count } słowa.
   *[many] Dziś czeka jeszcze { $count } słów.
}
lesson_tomorrow = { $count ->
    [one] Jutro wróci { $count } słowo.
    [few] Jutro wrócą { $count } słowa.
   *[many] Jutro wróci { $count } słów.
}
lesson_over = Koniec lekcji
lesson_another = Jeszcze jedna lekcja?
lesson_choose_a_list = Na początek wybierz listę albo zestaw, np. first-words.
lesson_none_waiting = Żadne z tych słów nie czeka na lekcję.
lesson_come_back_tomorrow = { $count ->
    [one] Wróć jutro, { $date }, by powtórzyć { $count } słowo.
    [few] Wróć jutro, { $date }, by powtórzyć { $count } słowa.
   *[many] Wróć jutro, { $date }, by powtórzyć { $count } słów.
}
lesson_come_back = Wróć za { $days ->
    [one] { $days } dzień
    [few] { $days } dni
   *[many] { $days } dni
}, { $date }, by powtórzyć { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
   *[many] { $count } słów
}.
