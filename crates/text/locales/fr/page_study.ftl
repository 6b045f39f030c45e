page_study_title = Étudier
page_study_start = Commencer
page_study_options = Étudier autrement
page_study_lists = Tes listes
page_study_week = La semaine à venir
page_study_begin = Commencer une liste
page_study_sections = Sections
page_study_own_list = Ta propre liste
page_study_add_list = Ajouter une liste
page_study_add_list_about = Colle tes mots, ou ouvre un fichier
page_study_forget = Oublier
page_study_forget_detail = Ce mot sort de tes révisions. S’il est encore dans sa liste, il redevient
    un nouveau mot.
page_study_button = Étudier
page_study_list_button = Étudier { $name }
page_study_list_options = { $name } : étudier autrement
page_study_forget_word = Oublier { $word }
page_study_forget_question = Oublier « { $word } » ?
page_study_stage_count = { $stage ->
    [known] acquis : { $number }
    [learning] en cours : { $number }
   *[new] nouveaux : { $number }
}
page_study_see_progress = Voir tes progrès

page_study_accents = Lettres accentuées
page_study_skip = Passer
page_study_show_me = Montrer
page_study_cover = Cacher
page_study_was_right = J’avais bon
page_study_typo = Mal tapé
page_study_show_words = Voir les mots
page_study_hear = Écouter
page_study_hear_again = Réécouter
page_study_pass = Passer

page_study_got_it = Compris
page_study_know = Je le sais
page_study_mute = Silence
page_study_unmute = Avec voix
page_study_type_number = Ou son numéro
page_study_built = Ton mot
page_study_tiles = Étiquettes
page_study_as_hangman = Au pendu
