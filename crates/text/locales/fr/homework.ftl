homework_about = { $count ->
    [one] { $count } mot : { $settings }
   *[other] { $count } mots : { $settings }
}
homework_setting_recall = avec indices
homework_setting_spell = dictée
homework_setting_hangman = pendu
homework_setting_test = test
homework_setting_practice = exercice
homework_setting_learn = découverte
homework_setting_strict = correction stricte
homework_heading = { STRESS($title) } ({ $about }).
homework_follow_up_title = { $number ->
    [1] { $title }, reprise
   *[other] { $title }, reprise ({ $number })
}

homework_trust = Les réponses figurent dans le lien, et un code peut être falsifié : Guesswork
    détecte un code endommagé, mais pas la triche.
homework_privacy = Un lien contient le titre, les mots, les indices et les réglages. Un code
    contient ces mots, le nom de l’élève, la date et ce qui a été saisi à chaque erreur. Guesswork
    ne transmet aucune donnée.
homework_needs_title = Donnez un titre au devoir ({ $most } caractères au maximum).
homework_no_words = Choisissez au moins un mot.
homework_choose_fewer = Choisissez une section, ou moins de mots.
homework_too_many_words = Un devoir est limité à { $most } mots. { homework_choose_fewer }
homework_too_much_text = Un devoir est limité à { $most } Kio de texte. { homework_choose_fewer }
homework_link_too_long = Un lien est limité à { $most } caractères. { homework_choose_fewer }
homework_unplayable_word = Chaque mot doit compter au moins une lettre, et au plus { $most }
    caractères.
homework_unclued = { $count ->
    [one] Un mot n’a pas d’indice : { $word }. Le test le prononcera, ou l’affichera un instant,
        avant de le demander. Donnez-lui un indice ou retirez-le.
   *[other] { $count } mots n’ont pas d’indice, dont { $word }. Le test les prononcera, ou les
        affichera un instant, avant de les demander. Donnez-leur un indice ou retirez-les.
}

homework_not_on_the_web = La page n’a pas d’adresse web : son lien ne fonctionnerait que chez vous.
    Envoyez le devoir sous forme de fichier.
homework_too_long_for_mail = Ce lien est trop long pour certaines messageries : il compte
    { $length } caractères, et elles risquent de le couper à { $most }. Envoyez le devoir sous
    forme de fichier, ou choisissez moins de mots.
homework_too_long_for_qr = Un code QR contient au plus { $most } caractères, et ce lien en compte
    { $length }. Choisissez moins de mots.
homework_dense_qr = Avec autant de mots, le motif est très fin. Les élèves devront peut-être
    s’approcher pour le scanner.

homework_not_a_link = Ce n’est pas un lien de devoir, ou alors il en manque la fin. Demande le lien
    entier à ton professeur.
homework_link_cut_short = Ce lien est incomplet. Demande à ton professeur le lien entier, ou le
    fichier du devoir.
homework_link_altered = Ce lien a été abîmé en route. Demande à ton professeur de le renvoyer, ou
    d’envoyer le fichier du devoir.
homework_link_too_large = Ce devoir est trop gros : les limites sont de { $words } mots, { $kib }
    Kio de texte et { $characters } caractères pour le lien. Demande un devoir plus court à ton
    professeur.
homework_link_later_version = Ce lien vient d’une version plus récente de Guesswork. Mets Guesswork
    à jour, ou demande le fichier du devoir à ton professeur.

homework_rule_test = C’est un test : chaque mot passe une seule fois, sans joker.
homework_rule_practice = C’est ton premier essai qui compte. Un mot manqué revient jusqu’à ce que
    tu le saches.
homework_rule_end = À la fin, tu auras ton score et un code à rendre.
homework_welcome = Bienvenue
homework_name_prompt = Ton nom
homework_name_request = Donne ton nom comme en classe, pour que ton professeur le reconnaisse.
homework_name_needed = Tape ton nom, pour que ton professeur sache qui a fait ce devoir.
homework_help_quit = quitte, comme Ctrl-D.
homework_welcome_back = Te revoilà ! Tu as déjà fait { $done ->
    [one] { $done } mot
   *[other] { $done } mots
} sur { $total }.
homework_done_before = Tu as eu { $right } sur { $total } le { $date }. Recommence, ou tape /quit
    pour revoir ton code.
    .page = Tu as eu { $right } sur { $total } le { $date }. C’est reparti pour un tour !
homework_left_unfinished = Tu as fait { $done ->
    [one] { $done } mot
   *[other] { $done } mots
} sur { $total }. Rouvre le devoir pour le finir.
homework_hand_in = Rends ce code, en entier :
homework_hand_in_link = Ou envoie ce lien, qui l’ajoute aux résultats de ton professeur : { $link }
homework_your_number = Ton numéro secret est le { $number }. Note-le : il te permettra de retrouver
    ton travail.
homework_wrong_number = Ici, ce numéro secret ne va pas avec le nom « { $name } ».
homework_earlier_code = Ton code du { $date }, avec { $right } sur { $total } :
homework_log_warning = Attention : { $cause }.

homework_progress = { $done ->
    [one] { $done } mot fait sur { $total }
   *[other] { $done } mots faits sur { $total }
}
homework_score = { $right ->
    [one] { $right } mot juste sur { $total }
   *[other] { $right } mots justes sur { $total }
}
homework_score_on_date = { $right } sur { $total }, le { $date }
homework_code_caption = { $title }, { $pupil } : { $right } sur { $total }, le { $date }.
