guide_set = 1. Aufgabe stellen
guide_set_words = Wählen Sie „{ page_homework_set }“. Öffnen Sie Ihre Wortliste, fügen Sie sie ein
    oder nehmen Sie ein Paket, und haken Sie die gewünschten Wörter an. Einen Punkt gibt es nur,
    wenn der erste Versuch stimmt.
guide_set_send = Kopieren Sie dann den Link, zeigen Sie den QR-Code am Beamer oder speichern Sie die
    Datei. Niemand braucht ein Konto, und alle sehen die Aufgabe in ihrer eigenen Sprache.
guide_set_file = Haben Sie Guesswork von Ihrem Computer geöffnet und nicht von einer Website,
    verschicken Sie die Datei. Handys und Schul-Chromebooks öffnen solche Dateien oft nicht; dort
    braucht es einen Link.

guide_do = 2. Die Klasse arbeitet
guide_do_start = Alle geben ihren Namen ein, legen los und können unterbrechen und später auf
    demselben Gerät weitermachen. Am Ende erhalten sie ihr Ergebnis sowie einen QR-Code und einen
    Link zum Abgeben.
guide_do_shared = An einem gemeinsamen Computer erhält jede Person eine Geheimzahl und drückt zum
    Schluss „{ page_homework_next_pupil }“. Niemand sonst kann ihre Arbeit öffnen.

guide_back = 3. Ergebnisse einsammeln
guide_back_collect = Gehen Sie mit der Handykamera durch die Reihen oder öffnen Sie die Links, die
    Ihnen die Klasse schickt. Oder wählen Sie „{ page_homework_results }“ und fügen Sie ganze
    E-Mails ein. Ein doppelt abgegebenes Ergebnis zählt nur einmal.
guide_back_read = Sie sehen die Punkte jeder Person und die Wörter mit den meisten Fehlern. Mit
    „{ page_homework_set_missed }“ wird daraus die nächste Hausaufgabe.

guide_term = Eine Klasse durchs Halbjahr begleiten
guide_term_register = Wählen Sie „{ page_homework_add_class }“ und fügen Sie die Namen ein. Dann
    sehen Sie, wer nicht abgegeben hat und wie sich alle über die Wochen entwickeln. Wählen Sie
    einen Namen, um ihn einem anderen zuzuordnen.
guide_term_kept = Die Ergebnisse bleiben in diesem Browser, bis Sie sie löschen. Mit einem Export
    nehmen Sie sie auf ein anderes Gerät mit.

guide_trust = Worauf Verlass ist
guide_trust_about = Die Lösungen stehen im Link. Nutzen Sie ihn also zum Üben, und Papier, wenn es
    um Noten geht. Wer einen Ergebniscode hat, kann darin den Namen und die Fehler lesen.
