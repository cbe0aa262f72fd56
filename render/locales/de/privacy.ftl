### /datenschutz, and the greeting on joining a server

command-privacy = Ansehen, exportieren oder löschen, was Turnpost über dich speichert
    .name = datenschutz

privacy-notice =
    { "**Was Turnpost über dich speichert**" }
    - Deine Discord-ID und deinen Namen auf jedem Server, auf dem du spielst
    - Deine Tische samt Server und Kanal, deine Züge mit Uhrzeit und deine verpassten Fristen
    - Deine Ergebnisse und Wertungszahlen und die Partien, denen du folgst
    - Die Ligen, in denen du spielst oder die du leitest
    - Worauf du mit `/suche` wartest und wen du dort meidest
    - Deine `/einstellungen`, `/notizen` und `/aufträge`

    Was du im Chat schreibst, liest und speichert Turnpost nicht. Wer diesen Bot betreibt, kann lesen, was er speichert.
    Partien bleiben noch { $days } Tage erhalten, nachdem Turnpost von ihrem Server entfernt wurde; deine Einstellungen und Partien in Direktnachrichten, bis du sie löschst.
button-privacy-export = Meine Daten exportieren
button-privacy-ask = Meine Daten löschen …
button-privacy-delete = Endgültig löschen

privacy-exported = Das speichert Turnpost über dich, auf allen Servern. Andere Personen und die verdeckten Teile der Partien fehlen darin.

privacy-sure =
    { "**Deine Daten auf allen Servern löschen?**" } Das lässt sich nicht rückgängig machen.
    - Deine Einstellungen, Notizen, Ergebnisse und Wertungszahlen werden gelöscht.
    - Deine ID und dein Name verschwinden aus jeder Partie. Die Züge bleiben für die anderen erhalten, unter einer Bezeichnung wie „Platz 2“.
    - Du scheidest aus allen Ligen aus. Deine Punkte bleiben dort unter einer solchen Bezeichnung stehen.
privacy-sure-games =
    { $count ->
        [one] - Du gibst deine laufende Partie auf. Ein Computer übernimmt deinen Platz; spielt sonst kein Mensch mit, endet sie.
       *[other] - Du gibst deine { $count } laufenden Partien auf. Ein Computer übernimmt deinen Platz; wo sonst kein Mensch mitspielt, endet die Partie.
    }
privacy-sure-rated = - Eine gewertete Partie zählt für die anderen trotzdem, mit dir auf dem letzten Rang.
privacy-sure-lobbies =
    { $count ->
        [one] - Du verlässt die Lobby, in der du bist.
       *[other] - Du verlässt die { $count } Lobbys, in denen du bist.
    }
privacy-remains = -# Schon gesendete Nachrichten bleiben in Discord. In Sicherungen, Logs und Arbeitsdateien des Bots können Kopien bleiben, bis diese ersetzt werden.
privacy-deleted = Deine Daten sind gelöscht. Du kannst gern wieder mitspielen und fängst dann neu an.
privacy-deleted-but =
    { $count ->
        [one] Deine Daten sind gelöscht, außer an Tisch { $tables }, der beschädigt ist. Sag das bitte der Person, die diesen Bot betreibt.
       *[other] Deine Daten sind gelöscht, außer an den Tischen { $tables }, die beschädigt sind. Sag das bitte der Person, die diesen Bot betreibt.
    }

greeting =
    👋 Hallo! { "**Turnpost**" } bringt Brettspiele auf diesen Server. Zieh jetzt oder erst morgen.
    - `/spiel neu` eröffnet einen Tisch, für eure Runde oder gegen den Computer.
    - `/lernen` oder ein Button unten bringt dir ein Spiel in fünf Minuten bei. Das siehst nur du.
    - `/hilfe` erklärt den Rest.
button-greeting-learn = { $game } lernen
