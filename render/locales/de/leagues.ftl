### /league

command-league = Eine Liga verfolgen oder leiten
    .name = liga
command-league-create = In diesem Kanal die Anmeldung zu einer Liga öffnen (Ligaleitung)
    .name = gründen
command-league-create-name = Wie die Liga heißt
    .name = name
command-league-create-game = Was gespielt wird
    .name = spiel
command-league-create-table-size = Wie viele an einem Tisch spielen; ohne Angabe 4
    .name = tischgröße
command-league-create-pace = Wie lange ein Zug dauern darf; ohne Angabe einen Tag
    .name = tempo
command-league-create-rounds = Wie viele Partien alle spielen; ohne Angabe eine pro Platz am Tisch
    .name = runden
command-league-create-sign-up-hours = Wie viele Stunden die Anmeldung offen ist; ohne Angabe 72
    .name = anmeldestunden
command-league-create-round-days = Nach wie vielen Tagen der Computer die Partien einer Runde beendet; ohne Angabe nie
    .name = rundentage
command-league-create-final = Die Besten spielen ein Finale
    .name = finale
command-league-create-most-entrants = Beginnen, sobald so viele angemeldet sind; ohne Angabe 200
    .name = höchstzahl
command-league-show = Die Tabelle einer Liga und deine Partien ansehen oder dich anmelden
    .name = zeigen
command-league-show-league = Welche Liga; ohne Angabe die in diesem Kanal
    .name = liga
command-league-start = Die Anmeldung schließen und jetzt beginnen (Ligaleitung)
    .name = starten
command-league-start-league = Welche Liga; ohne Angabe die in diesem Kanal
    .name = liga
command-league-withdraw = Dich aus einer Liga zurückziehen oder als Ligaleitung jemand anderen
    .name = zurückziehen
command-league-withdraw-person = Wer ausscheiden soll
    .name = person
command-league-withdraw-league = Welche Liga; ohne Angabe die in diesem Kanal
    .name = liga
command-league-correct = Das Ergebnis einer Partie öffentlich berichtigen (Ligaleitung)
    .name = berichtigen
command-league-correct-game = Welche Partie
    .name = partie
command-league-correct-places = Die Platzierungen in der gezeigten Reihenfolge, etwa 2 1 2 x; x ist ausgestiegen
    .name = platzierungen
command-league-correct-reason = Warum; das lesen alle
    .name = grund
command-league-correct-league = Welche Liga; ohne Angabe die in diesem Kanal
    .name = liga
command-league-move = Beiträge und neue Threads einer Liga in diesen Kanal holen (Ligaleitung)
    .name = verlegen
command-league-move-league = Welche Liga hierher kommen soll
    .name = liga
command-league-cancel = Eine Liga absagen (Ligaleitung)
    .name = absagen
command-league-cancel-league = Welche Liga; ohne Angabe die in diesem Kanal
    .name = liga
command-league-export = Die Tabelle als CSV-Datei herunterladen (Ligaleitung)
    .name = exportieren
command-league-export-league = Welche Liga; ohne Angabe die in diesem Kanal
    .name = liga
command-admin-organiser-role = Eine Rolle, die ohne „Events verwalten“ Ligen leiten darf; @everyone hebt das auf
    .name = ligarolle

## Signing up

admin-role = Ligen leiten darf: wer Events verwalten darf, und { $role }
admin-no-role = Ligen leiten darf: wer Events verwalten darf
league-stage-sign-up = Anmeldung offen
league-stage-finished = Endstand
league-stage-cancelled = Abgesagt
league-terms =
    { $rounds ->
        [one] Je eine Partie, an Tischen zu { $size } · { $pace }
       *[other] Je { $rounds } Partien, an Tischen zu { $size } · { $pace }
    }
league-at-once = Alle deine Partien laufen gleichzeitig.
league-at-once-if-few = Bis { $most } Teilnehmende laufen alle deine Partien gleichzeitig, bei mehr nacheinander.
league-in-rounds = Du spielst eine Partie pro Runde, gegen Leute mit ähnlich vielen Punkten.
league-days =
    { $days ->
        [one] Nach einem Tag spielt der Computer eine Partie zu Ende.
       *[other] Nach { $days } Tagen spielt der Computer eine Partie zu Ende.
    }
league-with-final = Die besten { $size } spielen ein Finale.
league-closes = Es geht { $when } los, wenn mindestens { $least } angemeldet sind.
league-entrants = Angemeldet: { $count } von höchstens { $most }
league-more = und { $count } weitere
league-consent = Die Partien sind gewertet. Verpasst du eine Frist, spielt der Computer diesen Zug; bei zweien in Folge verlierst du deinen Platz.
league-signed-up = Du bist für { $league } angemeldet. Zu jeder deiner Partien wirst du in einen Thread geholt.
league-you-left = Du hast { $league } verlassen.
league-starting = Die Anmeldung ist geschlossen, und die Tische werden ausgelost.
button-league-join = Anmelden
button-league-leave = Liga verlassen

## Standings

league-round = Runde { $round } von { $rounds }
league-decided = { $done } von { $count } Partien entschieden
league-final = Finale
league-game = Partie { $number }
league-points = { $shown } Punkte
league-record =
    { $wins ->
        [one] Gegner { $opponents } · 1 Sieg
       *[other] Gegner { $opponents } · { $wins } Siege
    }
league-withdrawn = ausgeschieden
league-left = ausgestiegen
league-final-place = Platz { $place } im Finale
league-last-day = Letzter Tag: { $when }. Dann spielt der Computer zu Ende, was noch läuft.
league-rule = Der erste Platz bringt { $win } Punkte, der letzte 0, die anderen gleichmäßig dazwischen. Bei Gleichstand wird geteilt; wer aussteigt, bekommt 0. Bei gleichen Punkten zählen der Punkteschnitt der Gegner, die Siege und der direkte Vergleich.
league-rule-bye = Ein Freilos bringt { $win }.
league-rule-final = Das Finale entscheidet über die Reihenfolge an der Spitze, bei Gleichstand die Tabelle davor.
picture-league-final = Das Finale entschied über die ersten { $count } Plätze
league-onlooker = Du spielst in dieser Liga nicht mit. Laufende Partien stehen hier, zum Zuschauen.
league-bye = In Runde { $round } hast du ein Freilos.
league-no-thread = noch ohne Thread
league-was-corrected = berichtigt
league-size =
    { $games ->
        [one] { $game } · { $entrants } Teilnehmende · 1 Partie
       *[other] { $game } · { $entrants } Teilnehmende · { $games } Partien
    }
button-league-standings = Tabelle
button-league-mine = Meine Partien
button-league-higher = Weiter oben
button-league-lower = Weiter unten
picture-league = Die Liga
picture-league-key = Ein Kreis pro Partie: gefüllt, sobald sie entschieden ist
picture-league-won =
    { $count ->
        [one] gewinnt { $league }
       *[other] gewinnen { $league }
    }
alt-league = Die Tabelle von { $league }: { $progress }.
alt-league-won = Ein Pokal über dem Siegerpodest von { $league }.

## News

league-begins =
    { $count ->
        [one] 🏁 { $league } beginnt. Die Partie bekommt einen Thread in { $channel }.
       *[other] 🏁 { $league } beginnt, mit allen { $count } Partien zugleich. Jede bekommt einen Thread in { $channel }.
    }
league-round-begins =
    { $count ->
        [one] 🏁 Runde { $round } von { $league } beginnt, an einem Tisch.
       *[other] 🏁 Runde { $round } von { $league } beginnt, an { $count } Tischen.
    }
league-final-begins = 🏁 Das Finale von { $league } beginnt: { $names }.
league-has-bye = { $name } hat ein Freilos.
league-time-up = ⌛ In { $league } ist die Zeit um. Der Computer spielt die laufenden Partien zu Ende.
league-withdrew = { $name } ist aus { $league } ausgeschieden. Laufende Partien gehen weiter, mit dem Computer oder einer Vertretung.
league-timed-out = { $name } hat zwei Fristen in Folge verpasst und scheidet deshalb aus { $league } aus.
league-was-withdrawn = { $organiser } hat { $name } aus { $league } genommen. Laufende Partien gehen weiter, mit dem Computer oder einer Vertretung.
league-an-organiser = Die Ligaleitung
league-stalled = ⚠️ { $game } stockt. { $why }
league-stall-no-thread = Es ließ sich kein Thread dafür öffnen. Turnpost versucht es weiter: Prüfe seine Rechte hier und die Zahl der aktiven Threads, oder nutze `/liga verlegen` in einem anderen Kanal.
league-stall-no-room = Dieser Server hat so viele offene Tische, wie er erlaubt. Die Partie beginnt, sobald Platz ist; `/verwaltung` legt die Grenze fest.
league-stall-parked = Turnpost kann in ihrem Thread nicht schreiben. Entsperre ihn, oder jemand vom Tisch nutzt `/spiel verlegen` in einem anderen.
league-stall-paused = Sie ist pausiert. Alle am Tisch können sie fortsetzen.
league-stall-shut-out = Wer am Zug ist, kann ihren Thread nicht sehen.
league-cut-off = ⚠️ Turnpost kann in { $channel } nichts mehr zu { $league } schreiben und womöglich keine Partien eröffnen. Gib ihm dort seine Rechte zurück, oder nutze `/liga verlegen` in einem anderen Kanal des Servers.
league-corrected = ✏️ { $organiser } hat ein Ergebnis in { $league } berichtigt: { $game }.
league-before = Vorher: { $places }
league-after = Jetzt: { $places }
league-cancelled = { $organiser } hat { $league } abgesagt. Begonnene Partien laufen als gewöhnliche weiter.
league-too-few = { $league } fällt aus: Es sind zu wenige dabei. Eine Liga beginnt mit mindestens { $least }.
league-won =
    { $count ->
        [one] 🏆 { $names } gewinnt { $league }!
       *[other] 🏆 { $names } teilen sich den Titel in { $league }!
    }

## Questions and refusals

league-sure-leave = { $league } endgültig verlassen? Du wirst in deinen laufenden, gewerteten Partien und in der Tabelle ans Ende gesetzt.
league-sure-withdraw = { $name } aus { $league } nehmen? Nach dem Beginn ist das endgültig und bedeutet den letzten Platz in den laufenden Partien.
league-sure-cancel = { $league } absagen? Dann gewinnt niemand. Begonnene Partien laufen als gewöhnliche weiter.
league-announced = Erledigt. Es wird in { $channel } bekannt gegeben.
league-exported = Hier ist die Tabelle von { $league }.
button-league-withdraw = Aus der Liga nehmen
button-league-cancel = Liga absagen
refusal-organisers-only = Das darf nur die Ligaleitung: wer „Events verwalten“ hat oder die in /verwaltung festgelegte Rolle.
refusal-no-league = Hier gibt es noch keine Liga. Die Ligaleitung kann eine gründen.
refusal-no-such-league = Diese Liga ist hier nicht bekannt. Wähle einen der Vorschläge.
refusal-which-league = Es laufen mehrere Ligen. Wähle eine in der Option „liga“.
refusal-league-needs-channel = Eine Liga öffnet für jede Partie einen Thread und braucht deshalb einen Textkanal oder einen Forenbeitrag, keinen anderen Thread.
refusal-league-needs-words = Ein Name oder ein Grund braucht mindestens einen Buchstaben, eine Ziffer oder ein Emoji.
refusal-league-table-size = Dieses Spiel ist für { $least } bis { $most } Personen pro Tisch.
refusal-league-at-most = Auf diesem Server laufen { $most } Ligen, mehr geht nicht. Lass eine enden oder sage sie ab.
refusal-league-signed-up = Du bist schon angemeldet.
refusal-league-closed = Die Anmeldung zu dieser Liga ist geschlossen.
refusal-league-over = Diese Liga ist vorbei.
refusal-league-not-entered = Ausscheiden kann nur, wer in der Liga mitspielt.
refusal-league-too-few = Eine Liga braucht mindestens { $least } Teilnehmende, und diese hat { $count }.
refusal-league-no-result = Die Liga hat keine entschiedene Partie mit dieser Nummer. Wähle einen der Vorschläge.
refusal-league-bad-places = Nenne { $count } Platzierungen von 1 bis { $count }, in Sitzreihenfolge und mit Leerzeichen dazwischen. Gleiche Zahlen sind ein Gleichstand, und x ist ausgestiegen.
refusal-league-same-places = So lautet das Ergebnis schon.
refusal-league-own-game = Das betrifft Partie { $number }, in der du mitspielst. Darüber muss jemand anderes aus der Ligaleitung entscheiden.
refusal-league-own-rival = Du spielst in dieser Liga mit und kannst deshalb niemanden sonst zurückziehen. Die Person kann selbst aussteigen, oder jemand aus der Ligaleitung entscheidet, der nicht mitspielt.
refusal-league-already-here = Die Liga ist schon in diesem Kanal.
