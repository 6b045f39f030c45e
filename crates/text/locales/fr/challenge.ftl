challenge_greeting = { $title } : relève mon défi !
challenge_me = Moi
challenge_how_to_play = Ce défi se joue avec --challenge, ou sur la page, dans « Lancer un défi ».
challenge_needs_round = Pour /challenge, il faut une partie finie, où tu devinais un secret qui ne
    bouge pas.
challenge_wrong_page = --page demande une adresse web, comme https://example.org/guesswork/
challenge_again_on_leaving = Il s’affichera de nouveau, d’un seul bloc, quand tu quitteras.
challenge_help = envoie ta dernière partie à quelqu’un.

challenge_friend = Ton adversaire
challenge_you = Toi
challenge_opening = { $name } te lance ce défi.
challenge_set_by = { $name } a préparé ce défi.
challenge_won = { $hint ->
    [yes] { $count ->
        [one] { $name } : trouvé en { $count } essai, avec un joker.
       *[other] { $name } : trouvé en { $count } essais, avec un joker.
    }
   *[no] { $count ->
        [one] { $name } : trouvé en { $count } essai.
       *[other] { $name } : trouvé en { $count } essais.
    }
}
challenge_won_points = { $points ->
    [one] { $name } : trouvé, pour { $points } point.
   *[other] { $name } : trouvé, pour { $points } points.
}
challenge_lost = { $name } : pas trouvé.
challenge_you_win = Tu remportes le défi !
challenge_draw = Égalité.
challenge_they_win = { $name } remporte le défi.
challenge_send_back = Un défi en retour ?

challenge_no_code = Il n’y a pas de défi là-dedans. Un défi commence par GWC1-.
challenge_cut_short = Ce défi est incomplet. Redemande le lien en entier.
challenge_altered = Ce défi est abîmé : un morceau manque ou a changé. Redemande le lien.
challenge_later_version = Ce défi vient d’une version plus récente de Guesswork. Ouvre-le avec
    cette version.
challenge_other_game = Ce défi est pour un autre jeu : lance { $game } --challenge.
    .page = Ce défi est pour un autre jeu : { $game }.

challenge_title = Lancer un défi
challenge_about = Fais deviner ton propre mot
challenge_button = Défier
challenge_word = Ton mot ou ton expression
challenge_clue = Un indice, si tu veux
challenge_language = Sa langue, si c’en est une autre
challenge_send = Envoyer
challenge_any_round = Dans tous les jeux, le bouton Défier envoie la partie que tu viens de finir,
    avec ton résultat.
challenge_received = Tu as reçu un code ?
challenge_paste = Colle-le ici
challenge_play_more = Jouer : { $title }
