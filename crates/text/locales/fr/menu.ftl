menu_main = Menu principal
menu_today = Énigmes du jour
menu_today_about = Les mêmes pour tous, une fois par jour
menu_statistics_about = Séries, records et mots appris
menu_settings = Réglages
menu_settings_about = Joueur, son et langue
menu_more = Jouer autrement
menu_more_about = Modes, packs, listes perso, révisions
menu_more_advice = Joue avec un coach, contre un menteur, en mode diabolique ou inversé.
menu_quit = Quitter
menu_back = Retour
menu_thanks = Merci d’avoir joué à Guesswork !
menu_answer_help = Tape ta réponse, ou juste Entrée pour passer.

menu_player = Joueur
menu_who = Qui joue ?
menu_sound = Son
menu_sound_state = { $on ->
    [yes] activé
   *[no] coupé
}

menu_play = Jouer
menu_not_set = non défini
menu_chosen = choisi
menu_list_number = { $number } pour { $name }
menu_list_numbers = Tape { $offers }.
menu_write_offer = Pour créer ou modifier une liste dans ton éditeur, tape /write et un nom.
menu_write_name = Mes mots
menu_write_how = Un mot par ligne. Un indice peut le suivre, comme ceci :  sapin = un arbre
    toujours vert
menu_write_end = Enregistre et ferme ce fichier pour revenir à Guesswork.

menu_due = { $due } à revoir
menu_review = Réviser
menu_review_about = Les mots à revoir de toutes tes listes
menu_go_on = Continuer cette liste
menu_other_words = Autres mots
menu_other_words_about = Un pack ou ta liste, et le type d’exercice
menu_progress = Progrès
menu_progress_about = Mots nouveaux, en cours et acquis

menu_today_label = Aujourd’hui :
menu_today_standing = { $puzzle } ({ $standing })
menu_today_sentence = Aujourd’hui : { $standings }.
menu_next_up = À suivre : { $puzzle }.
menu_all_done = C’est tout pour aujourd’hui !
menu_card = Carte du jour
menu_card_about = Tous tes résultats, à partager
menu_card_heading = Carte du jour

menu_rename = Renommer
menu_rename_about = corrige ton nom et garde tes résultats
menu_rename_question = Ton nouveau nom

menu_language = Langue
