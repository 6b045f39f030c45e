page_settings_title = Einstellungen
page_settings_player = Profil
page_settings_who = Wer spielt?
page_settings_save = Speichern
page_settings_sound = Ton
page_settings_play_sounds = Töne abspielen
page_settings_data = Deine Daten
page_settings_data_about =
    Deine Runden, Lektionen, Listen und Einstellungen sowie Hausaufgaben samt Ergebnissen liegen nur
    in diesem Browser. Exportiere sie zur Sicherheit oder um sie auf ein anderes Gerät oder ins
    Terminal mitzunehmen. Ein Import ergänzt, was schon da ist.
page_settings_export = Exportieren
page_settings_credits = Quellen und Lizenzen
page_settings_import = Importieren
page_settings_rename_about = Ein zweiter Name ist ein zweites Profil. Willst du deinen Namen ändern
    und deine Ergebnisse behalten, drück „Umbenennen“.
page_settings_renamed = Du heißt jetzt { $name }.
page_settings_playing_as = Du spielst als { $name }.
page_settings_import_too_big = Diese Datei hat über { $most } MiB. So groß kann kein Export sein.

page_settings_voices = Stimmen
page_settings_voices_about = In Lektionen lesen die Stimmen dieses Geräts die Wörter vor.
page_settings_no_voices = Dieses Gerät hat keine eigene Stimme. Darum zeigen Lektionen die Wörter an.
page_settings_voice_language = Sprache
page_settings_voice = Stimme
page_settings_voice_best = Die beste für jede Liste
page_settings_voice_none = Keine: Wörter zeigen
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Anhören
page_settings_voice_missing =
    Dieses Gerät konnte das Wort nicht vorlesen. Vielleicht muss die Stimme erst installiert werden.
page_settings_voice_silent =
    Diese Stimme blieb stumm. Vielleicht muss sie erst in den Geräteeinstellungen installiert werden.

page_settings_lasts_safari = Wenn du Safari an sieben Tagen benutzt, ohne diese Seite zu besuchen,
    wird all das gelöscht. Eine Seite auf dem Home-Bildschirm bleibt verschont, hat aber ihren
    eigenen Speicher: Exportiere hier und importiere dort.
page_settings_lasts_home_screen =
    Auf dem Home-Bildschirm bleibt alles erhalten, bis du Guesswork entfernst. Safari hat einen
    eigenen Speicher: Was du dort gemacht hast, kannst du dort exportieren und hier importieren.
page_settings_lasts_until_cleared =
    Dieser Browser behält all das, bis du seine Daten löschst.
page_settings_lasts_until_full =
    Dieser Browser kann all das löschen, wenn der Platz auf dem Gerät knapp wird oder die
    Browserdaten gelöscht werden.
page_settings_play_as = Als { $name } spielen
