page_saving_trouble = Nicht gespeichert: { $trouble ->
    [full] Der Speicher dieses Browsers ist voll.
   *[closed] Der Speicher dieses Browsers lässt sich nicht öffnen.
} Ohne Export geht alles Neue verloren, sobald dieser Tab geschlossen wird.
page_saving_export = Exportieren
page_saving_again = Jetzt ist alles gespeichert.
page_saving_not_saved = Das ließ sich nicht speichern. Lass diesen Tab offen, bis du fertig bist.
page_saving_import_undone = Nichts importiert: { $trouble ->
    [full] Dieser Browser hat keinen Platz für die Datei.
   *[closed] Dieser Browser konnte die Daten nicht speichern.
} Was schon da war, bleibt unverändert.

page_saving_safari_prints = Safari druckt die Überschrift eines langen Tests nur auf die erste Seite
    und verwendet vor Version 18.2 eigene Ränder.

page_saving_wait = Einen Moment
