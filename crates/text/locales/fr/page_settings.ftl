page_settings_title = Réglages
page_settings_player = Joueur
page_settings_who = Qui joue ?
page_settings_save = Valider
page_settings_sound = Son
page_settings_play_sounds = Activer les sons
page_settings_data = Tes données
page_settings_data_about = Tes parties, leçons, listes et réglages, ainsi que les devoirs et les
    résultats des élèves, sont gardés dans ce navigateur et nulle part ailleurs. Exporte-les pour
    les mettre à l’abri, ou pour les retrouver sur un autre appareil ou dans le terminal. Un import
    s’ajoute à ce qui est déjà là.
page_settings_export = Exporter
page_settings_credits = Crédits et licences
page_settings_import = Importer
page_settings_rename_about = Un autre nom, c’est un autre joueur. Pour corriger le tien et garder
    tes résultats, appuie sur Renommer.
page_settings_renamed = Tu t’appelles maintenant { $name }.
page_settings_playing_as = Tu joues sous le nom « { $name } ».
page_settings_import_too_big = Ce fichier dépasse { $most } Mio : c’est trop pour un export.

page_settings_voices = Voix
page_settings_voices_about = Dans les leçons, les mots sont lus par les voix de cet appareil.
page_settings_no_voices = Cet appareil n’a pas de voix : les leçons affichent donc les mots.
page_settings_voice_language = Langue
page_settings_voice = Voix
page_settings_voice_best = La meilleure pour chaque liste
page_settings_voice_none = Aucune : afficher les mots
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Écouter
page_settings_voice_missing = Cet appareil n’a pas pu lire le mot. Il faut peut-être installer sa
    voix.
page_settings_voice_silent = Cette voix est restée muette. Il faut peut-être l’installer dans les
    réglages de l’appareil.

page_settings_lasts_safari = Safari efface tout cela si tu l’utilises pendant sept jours sans venir
    ici. Une page ajoutée à l’écran d’accueil y échappe, mais elle a son propre stockage : exporte
    ici, puis importe là-bas.
page_settings_lasts_home_screen = Sur l’écran d’accueil, tout est gardé tant que tu ne supprimes
    pas Guesswork. Safari a son propre stockage : pour récupérer ce que tu y as fait, exporte
    là-bas, puis importe ici.
page_settings_lasts_until_cleared = Ce navigateur a accepté de tout garder, tant que tu n’effaces
    pas ses données.
page_settings_lasts_until_full = Ce navigateur peut tout supprimer si l’appareil manque de place,
    ou si on efface ses données.
page_settings_play_as = Jouer en tant que { $name }
