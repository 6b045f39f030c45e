guide_set = 1. Donnez le devoir
guide_set_words = Choisissez « { page_homework_set } ». Ouvrez ou collez votre liste, ou prenez un
    pack, puis cochez les mots voulus. Seule une réponse juste du premier coup rapporte un point.
guide_set_send = Copiez ensuite le lien, projetez le code QR ou enregistrez le fichier. Aucun compte
    n’est nécessaire, et chaque élève voit l’interface dans sa langue.
guide_set_file = Si vous avez ouvert Guesswork depuis votre ordinateur, et non depuis un site,
    envoyez le fichier. Les téléphones et les Chromebook scolaires refusent souvent ces fichiers :
    pour eux, il faut un lien.
guide_do = 2. Vos élèves le font
guide_do_start = Chaque élève donne son nom et commence. On peut s’arrêter, puis reprendre plus tard
    sur le même appareil. À la fin, l’élève obtient son score, ainsi qu’un code QR et un lien à
    rendre.
guide_do_shared = Sur un ordinateur partagé, chaque élève reçoit un numéro secret et appuie sur
    « { page_homework_next_pupil } » après avoir fini. Personne d’autre ne peut ouvrir son travail.
guide_back = 3. Relevez les résultats
guide_back_collect = Passez dans les rangs pour scanner les codes avec votre téléphone, ou ouvrez
    les liens que les élèves envoient. Vous pouvez aussi choisir « { page_homework_results } » et y
    coller des e-mails entiers. Un résultat reçu deux fois ne compte qu’une fois.
guide_back_read = Vous obtenez le score de chaque élève et les mots les plus manqués.
    « { page_homework_set_missed } » crée le devoir suivant.
guide_term = Suivre une classe sur un trimestre
guide_term_register = Appuyez sur « { page_homework_add_class } » et collez les noms des élèves.
    Vous voyez alors qui n’a pas rendu son devoir, et les résultats de chaque élève au fil des
    semaines. Choisissez un nom pour le fusionner avec un autre.
guide_term_kept = Les résultats restent dans ce navigateur tant que vous ne les supprimez pas. Un
    export permet de les transférer sur un autre appareil.
guide_trust = Fiabilité et confidentialité
guide_trust_about = Les réponses figurent dans le lien : réservez ces devoirs à l’entraînement, et
    gardez le papier pour les notes qui comptent. Toute personne qui a le code d’un élève peut y
    lire son nom et ses erreurs.
