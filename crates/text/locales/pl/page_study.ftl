page_study_title = Nauka
page_study_start = Zacznij
page_study_options = Inne sposoby nauki
page_study_lists = Twoje listy
page_study_week = Najbliższy tydzień
page_study_begin = Zacznij listę
page_study_sections = Działy
page_study_own_list = Własna lista
page_study_add_list = Dodaj listę
page_study_add_list_about = Wklej słowa lub otwórz plik
page_study_forget = Zapomnij
page_study_forget_detail = Słowo zniknie z planu powtórek. Jeśli nadal jest na liście, znów będzie
    nowe.
page_study_button = Ucz się
page_study_list_button = Ucz się: { $name }
page_study_list_options = Inne sposoby nauki: { $name }
page_study_forget_word = Zapomnij: { $word }
page_study_forget_question = Zapomnieć słowo „{ $word }”?
page_study_stage_count = { $stage ->
    [known] znane: { $number }
    [learning] w nauce: { $number }
   *[new] nowe: { $number }
}
page_study_see_progress = Zobacz postępy

page_study_accents = Litery z akcentami
page_study_skip = Pomiń
page_study_show_me = Pokaż
page_study_cover = Zakryj
page_study_was_right = Mam rację
page_study_typo = Literówka
page_study_show_words = Pokaż słowa
page_study_hear = Posłuchaj
page_study_hear_again = Powtórz słowo
page_study_pass = Nie wiem

page_study_got_it = Jasne
page_study_know = Już znam
page_study_mute = Wycisz
page_study_unmute = Włącz głos
page_study_type_number = Albo numer
page_study_built = Twoje słowo
page_study_tiles = Kafelki
page_study_as_hangman = Wisielec
