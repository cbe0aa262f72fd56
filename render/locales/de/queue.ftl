command-queue = Mit Leuten zusammenfinden, die dasselbe spielen wollen
    .name = suche
command-queue-game = Auf dieses Spiel warten; ohne Angabe auf jedes
    .name = spiel
command-queue-players = Auf einen Tisch mit so vielen Personen warten; ohne Angabe auf jeden
    .name = personen
command-queue-pace = Wie lange ein Zug dauern darf; ohne Angabe einen Tag
    .name = tempo
command-queue-avoid = Nie mit dieser Person an einen Tisch vermittelt werden. Sie erfährt es nicht
    .name = meiden
button-queue = Partie für mich finden
button-queue-enter = Suche starten
button-queue-renew = Speichern und verlängern
button-queue-leave = Suche beenden
button-queue-unavoid = Nicht mehr meiden
button-match-yes = Bin dabei
button-match-no = Jetzt nicht
queue-invitation = 🤝 Wähle alles, worauf du Lust hast, und drück dann **{ button-queue-enter }**.
queue-entry =
    🤝 Deine Suche läuft bis { $when }.
    { $games } · { $counts } Personen · { $pace }
queue-expired =
    ⌛ Deine Suche ist am { $when } ohne Partie abgelaufen.
    { $games } · { $counts } Personen · { $pace }
queue-expired-again = Mit `/suche` in { $channel } suchst du weiter.
queue-others =
    { $count ->
        [0] Sonst wartet noch niemand.
       *[other] Weitere Wartende: { $count }. Mit passenden Wünschen: { $alike }.
    }
queue-how = Bevor eine Partie beginnt, bekommst du einen Ping und bestätigst. Sie ist gewertet. Ähnliche Wertungen und gemeinsame wache Stunden gehen vor, mit der Wartezeit immer weniger.
queue-avoid-how = Mit der Option `meiden` vermittelt dich `/suche` nie an eine bestimmte Person.
queue-avoided = Du meidest { $who }. Um das zurückzunehmen, nenne die Person noch einmal in der Option `meiden`.
queue-avoids = Die Suche bringt dich auf keinem Server mit { $who } zusammen. Die Person erfährt es nicht.
queue-avoids-no-more = Die Suche darf dich wieder mit { $who } zusammenbringen.
queue-left = Deine Suche ist beendet.
queue-matched = Bitte bestätige sie, hier oder in { $channel }.
queue-confirmed = Du hast bestätigt. Die anderen werden in { $channel } gefragt.
queue-players = { $count } Personen
queue-choose-games = Welche Spiele?
queue-choose-counts = Wie viele am Tisch?
match-terms = 🤝 Partie gefunden: { $game } · { $pace } · { lobby-rated }
match-asking = Sie beginnt, sobald alle bestätigt haben. Wer das bis { $when } nicht tut, beendet damit die eigene Suche.
match-starting = Alle haben bestätigt. Ihr Thread wird in { $channel } geöffnet.
match-started = Die Partie hat in { $channel } begonnen.
match-off = Sie kam nicht zustande. Wer bestätigt hat oder noch Zeit dazu hatte, sucht weiter.
match-failed = Sie konnte in { $channel } nicht beginnen: Der Server hat zu viele offene Tische, oder es ließ sich kein Thread öffnen. Ein Admin kann das mit `/prüfen` untersuchen; danach findet `/suche` eine neue.
refusal-queue-no-such-table = Keines dieser Spiele wird mit so vielen Personen in diesem Tempo gespielt.
refusal-queue-answer-first = Eine gefundene Partie wartet noch auf Antworten. `/suche` zeigt sie.
refusal-queue-full = Auf diesem Server suchen schon { $most } Personen, mehr geht nicht. Bitte versuch es später.
refusal-queue-avoid-yourself = Dich selbst kannst du nicht meiden.
refusal-queue-avoids-most = Du meidest schon { $most } Personen, mehr geht nicht.
refusal-match-is-settled = Diese Partie wartet nicht mehr auf Antworten. `/suche` zeigt deinen Stand.
refusal-match-not-yours = Diese Partie ist für andere gedacht. `/suche` findet eine für dich.
