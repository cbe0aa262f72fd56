### Refusals that any game can give.

refusal-game-over = Die Partie ist zu Ende.
refusal-unknown-game = Ein Spiel namens „{ $name }“ gibt es nicht. Zur Wahl stehen: { $known }.
refusal-player-count = Dieses Spiel ist für { $least } bis { $most } Personen, nicht für { $count }.
refusal-unknown-option = Dieses Spiel hat keine Option namens „{ $name }“.
refusal-no-editions = Von { $game } gibt es keine Editionen.
refusal-no-chance = Die Partie lässt sich nicht mischen: Es fehlt ein „seed“.
refusal-unknown-move = „{ $text }“ ist kein Zug. Ein Zug beginnt mit einem dieser Wörter: { $verbs }.
refusal-move-form = „{ $text }“ lässt sich nicht als Zug lesen. So könnte er aussehen: { $example }

## Records

refusal-record-empty = Die Datei ist leer.
refusal-record-too-large = Die Datei ist zu groß: Ein Protokoll darf höchstens { $mebibytes } MiB haben.
refusal-record-too-long = Das Protokoll hat { $count } Schritte, erlaubt sind höchstens { $most }.
refusal-record-not-json = Die Datei ist kein Protokoll: In Zeile { $line }, Spalte { $column } steht kein gültiges JSON ({ $problem }).
refusal-record-not-text = Die Datei ist kein Protokoll: Sie lässt sich nicht als JSON-Text lesen.
refusal-record-repeats-key = Das Protokoll enthält „{ $key }“ zweimal, mit verschiedenen Werten.
refusal-record-format = Das Protokoll hat das Format { $found }, dieses Turnpost liest aber Format { $known }.
refusal-record-not-object = Die Datei ist kein Protokoll: Sie müsste ein einzelnes JSON-Objekt sein, mit Schlüsseln wie „game“ und „moves“.
refusal-record-key =
    { $fault ->
        [missing] Im Protokoll fehlt „{ $key }“.
       *[wrong] Im Protokoll stimmt „{ $key }“ nicht.
    } Erwartet wird { $key ->
        [format] die Zahl 1
        [game] der Name eines Spiels, etwa "zooloretto"
        [players] die Zahl der Plätze, etwa 3
        [options] ein Objekt mit true oder false für jede Option
        [seed] eine ganze Zahl oder eine Zeichenkette
        [setup] ein Objekt mit einer Liste von Plättchen für jeden Stapel
        [moves] eine Liste von Zeichenketten, etwa ["draw zoo", "load 1"]
       *[edition] ein Objekt
    }.

## Tables. These are plain text, not Markdown.

refusal-no-such-table = Diese Partie ist hier nicht bekannt.
refusal-no-table-here = In diesem Kanal läuft keine Partie. /spiel neu startet eine.
refusal-no-table-in-direct = In diesen Direktnachrichten läuft keine Partie. /partien hat deine Tische auf Servern, und /spiel neu startet hier eine gegen Computer.
refusal-only-shown-here = Dieser Kanal zeigt nur eine Partie, die in einem anderen läuft. /tisch, /punkte, /verlauf und /rückblick gehen auch hier, alles andere nur im Kanal der Partie.
refusal-not-begun = Diese Partie hat noch nicht begonnen: Die Spielleitung drückt dazu in der Lobby „Starten“.
refusal-channel-busy = In dem Kanal läuft schon eine andere Partie. Mit /spiel verlegen holst du deine in einen freien Kanal oder Thread.
refusal-missing-permissions =
    Für eine Partie { $count ->
        [one] fehlt Turnpost hier diese Berechtigung
       *[other] fehlen Turnpost hier diese Berechtigungen
    }: { $names }. Die Moderation kann das in den Kanaleinstellungen ändern.
refusal-no-threads-here = Hier lässt sich kein Thread öffnen.
refusal-thread-refused =
    { $why ->
        [automod] Der AutoMod des Servers hat den Namen des Threads abgewiesen. Die Moderation kann ihn erlauben.
        [full] Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Die Moderation kann einige schließen.
        [permission] Turnpost darf hier keinen Thread öffnen. Die Moderation kann das in den Kanaleinstellungen erlauben.
       *[other] Discord hat keinen Thread geöffnet (Fehler { $error }). Bitte versuch es später noch einmal.
    } Bis dahin könnt ihr in einem Kanal oder Thread spielen, den es schon gibt.
refusal-not-in-private-thread = Turnpost ist nicht Mitglied dieses privaten Threads und kann hier nichts senden. Erwähne den Bot in einer Nachricht, dann wird er hinzugefügt, und versuch es noch einmal.
refusal-already-seated = Du sitzt schon an diesem Tisch.
refusal-not-seated = Du sitzt nicht an diesem Tisch. Mit /spiel neu startest du eine eigene Partie.
refusal-table-full = Alle { $most } Plätze sind besetzt.
refusal-too-few-players = Für dieses Spiel müsst ihr mindestens { $least } sein. Hol einen Computer dazu oder warte, bis jemand mitspielt.
refusal-too-many-for-game = Das Spiel hat höchstens { $most } Plätze, ihr seid aber { $count }.
refusal-host-only = Das kann nur die Spielleitung, also { $host }.
refusal-needs-a-person = Mindestens ein Mensch muss mitspielen.
refusal-invited-yet-to-join = { $name } ist eingeladen und hat noch nicht zugesagt. Unter „Plätze“ lässt sich die Einladung zurücknehmen.
refusal-lobby-changed = Die Lobby hat sich inzwischen geändert, darum ist nichts passiert. Sieh sie dir noch einmal an.
refusal-rematch-for-players = Eine Revanche kann nur fordern, wer mitgespielt hat. Mit /spiel neu startest du eine eigene Partie.
refusal-may-not-close = Nur die Spielleitung oder die Moderation kann diese Lobby schließen.
refusal-may-not-end = Diese Partie kann nur beenden, wer mitspielt oder den Server moderiert. Du kannst jemanden von ihnen darum bitten.
refusal-players-decide = Das entscheidet nur, wer mitspielt. Du kannst die Runde im Kanal darum bitten.
refusal-question-settled = Diese Frage ist schon entschieden, oder die Partie ist inzwischen weiter.
refusal-already-agreed = Du hast schon zugestimmt. Jetzt sind die anderen gefragt.
refusal-nothing-to-take-back = Es gibt nichts zurückzunehmen.
refusal-nothing-to-confirm = Es gibt noch nichts zu bestätigen.
refusal-turn-complete = Dein Zug ist vollständig: Bestätige ihn oder geh zurück.
refusal-would-drop-work = Das passt nicht zu dem, was du bisher gewählt hast, darum bleibt alles so. Um es zu verwerfen, drück oder tippe „{ button-start-over }“.
refusal-no-hands = Bei { $game } hat niemand Handkarten. /tisch zeigt alles.
refusal-spectators-have-no-hand = Du schaust bei dieser Partie zu und hast darum keine Karten. /tisch zeigt alles, was offen liegt, und nach der Partie zeigt /rückblick die Handkarten.
refusal-spectators-have-no-odds = Die Chancen gelten in diesem Spiel für die eigenen Karten, und du schaust zu. /tisch zeigt alles, was offen liegt.
refusal-not-a-player = { $name } sitzt nicht an diesem Tisch.
refusal-terms-not-agreed = { $others ->
        [0] { $name } hat
       *[other] { $name } und { $others } weitere haben
    } der Änderung von Spiel, Tempo oder Wertung noch nicht zugestimmt. Die Lobby fragt nach und sagt der Spielleitung Bescheid.
refusal-player-gone = { $name } hat den Server verlassen oder sieht diesen Kanal nicht und sitzt nicht mehr am Tisch. Drücke noch einmal „Starten“, um so zu beginnen.
refusal-cannot-follow = { $name } sieht diesen Kanal nicht, also kann die Partie nicht hierher. Wähle einen, den alle am Tisch sehen.
refusal-mover-shut-out = { $name } kann in diesem Kanal nicht spielen und verliert dadurch nichts. Lass die Person wieder herein, oder nutze /spiel verlegen in einem Kanal, den alle sehen.
refusal-no-time-off-left = Du hast die 30 Tage Auszeit einer gewerteten Partie aufgebraucht. Jemand anderes am Tisch kann sie noch pausieren.
refusal-may-have-seen-a-hand = Jemand, der hier die Karten eines anderen Platzes kannte, hat die eigenen Daten löschen lassen und ist von Neuen nicht zu unterscheiden. Diesen Platz kann daher nur übernehmen, wer ihn schon hatte.
refusal-which-player = „{ $text }“ passt auf mehrere: { $choices }. Wähle aus der Liste, oder schreibe den Platz, etwa { $example }.
refusal-thread-on-its-way = Dein Thread wird gerade geöffnet.
refusal-server-full = Das Tischlimit dieses Servers liegt bei { $limit } und ist erreicht. Erst muss eine Partie enden, oder ein Admin erhöht es mit /verwaltung.
refusal-which-table = Wähle einen der Tische, die beim Tippen vorgeschlagen werden.

## Seats and clocks

refusal-no-such-seat = Diesen Platz gibt es nicht: Der Tisch hat { $count }.
refusal-seat-has-computer = Auf dem Platz sitzt schon ein Computer. Nenne eine Person, der du ihn anbieten möchtest.
refusal-seat-not-yours = { $name } ist noch auf diesem Server. Den Platz kann darum nur { $name } selbst oder die Moderation vergeben.
refusal-seat-taken = Der Platz ist schon vergeben.
refusal-has-a-seat = { $name } sitzt schon an diesem Tisch.
refusal-has-seen-a-hand = { $name } hat an diesem Tisch die Karten eines anderen Platzes gesehen und kann nur dorthin zurück.
refusal-not-for-bots = Ein Bot kann keinen Platz übernehmen.
refusal-not-on-server = { $name } ist nicht auf diesem Server.
refusal-command-changed = Dieser Befehl hat sich gerade geändert. Starte Discord neu und versuche es noch einmal.
refusal-cannot-see-channel = { $name } kann diesen Kanal nicht sehen.
refusal-offer-gone = Das Angebot gilt nicht mehr.
refusal-offer-not-yours = Das Angebot gilt jemand anderem.
refusal-not-overdue = Gerade hat niemand die Frist überschritten.
refusal-others-decide = Das entscheiden die anderen am Tisch.
refusal-not-late-enough = Ein Platz lässt sich erst nach der zweiten verpassten Frist freigeben.
refusal-already-running = Diese Partie läuft schon.
refusal-already-here = Der Tisch steht schon in diesem Kanal.
refusal-host-moves = Nur die Spielleitung oder die Moderation kann einen Tisch verlegen, außer er hängt fest, ist weggeräumt oder jemand am Tisch sieht den Kanal nicht.
refusal-undo-across-reveal = Das lässt sich nicht zurücknehmen: Seitdem wurde ein Plättchen oder eine Karte gezogen oder aufgedeckt.
refusal-undo-across-shown-cards = Das lässt sich nicht zurücknehmen: Seitdem hat jemand anderes Handkarten gezeigt.
refusal-undo-already-asked = Der Tisch stimmt gerade schon über eine andere Rücknahme ab.
refusal-log-does-not-replay = Diese Version von Turnpost kann die früheren Züge der Partie nicht nachspielen. Der Partie selbst ist nichts passiert.

## Watching, records and settings

refusal-watch-same-channel = In dem Kanal läuft die Partie ja schon. Wähle einen anderen.
refusal-watch-needs-right = Dafür brauchst du im Kanal, der die Partie zeigt, die Berechtigung „Kanal verwalten“.
refusal-watch-cannot-post = In dem Kanal kann Turnpost keine Bilder senden.
refusal-already-watched = Der Kanal zeigt diese Partie schon.
refusal-too-many-mirrors = Eine Partie lässt sich in höchstens { $most } andere Kanäle übertragen.
refusal-host-decides = Das entscheidet allein die Spielleitung.
refusal-no-record-yet = Das Protokoll verrät, was noch verdeckt ist. Darum gibt es das erst nach der Partie.
refusal-no-film-yet = Den Zeitraffer gibt es nach der Partie.
refusal-record-move = Schritt { $number } des Protokolls, „{ $move }“, lässt sich nicht spielen:
refusal-record-is-finished = Nach { $count } Schritten ist die Partie zu Ende. Gib bei „schritt“ einen früheren an: /rückblick nennt die Nummer zu jedem Zug.
refusal-record-too-short =
    Das Protokoll hat nur { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }.
refusal-record-not-fetched = Die Datei ließ sich nicht von Discord laden. Versuch es bitte noch einmal.
refusal-notes-too-long = Notizen dürfen höchstens { $most } Zeichen lang sein. Es wurde nichts geändert.
refusal-unknown-zone = „{ $text }“ ist keine Zeitzone. Tippe dein Land ein und wähle aus der Liste.
refusal-ambiguous-zone = Zu „{ $text }“ passen mehrere Uhrzeiten. Wähle aus der Liste, oder schreib die Zone mit deiner Uhrzeit, etwa { $zones }.
refusal-unreadable-hours = „{ $text }“ lässt sich nicht als Ruhezeit lesen. Schreib zum Beispiel 22:00-08:00, oder off zum Ausschalten.
refusal-ambiguous-hours = „{ $text }“ kann tagsüber oder nachts sein. Schreib { $one } oder { $other }.
refusal-hours-too-long = Die Ruhezeit darf höchstens { $most } Stunden dauern und nicht leer sein. Für die Nacht schreib zum Beispiel 23-7.
refusal-unreadable-day = „{ $text }“ lässt sich nicht als Datum lesen. Wähle eins aus der Liste, schreib es wie 2027-03-14, oder schreib off zum Ausschalten.
refusal-ambiguous-day = „{ $text }“ kann zwei Tage meinen. Schreib { $one } oder { $other }, mit dem Monat in der Mitte.
refusal-away-past = Der Tag ist schon vorbei.
refusal-away-too-long = Du kannst ab heute höchstens { $most } Tage abwesend sein.
refusal-admins-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-too-many-channels = Ein Server kann höchstens { $most } Spielkanäle festlegen.
refusal-threads-only = Auf diesem Server bekommt jede Partie einen Thread. Öffne einen und nutze dort /spiel verlegen.
refusal-ask-at-the-table = Die anderen müssen zustimmen. Nutze /spiel beenden darum im Kanal der Partie.
refusal-film-busy = Es wird gerade schon ein Zeitraffer gezeichnet. Versuch es bitte in einer Minute noch einmal.
refusal-replace-whom = Tippe noch einmal /spiel ersetzen und wähle eine Option: „durch“ bietet jemandem deinen Platz an, „wen“ gibt den Platz einer Person frei, die gegangen ist. /spiel aufgeben überlässt deinen Platz dem Computer.
refusal-leave-the-lobby = Diese Partie hat noch nicht begonnen: Drück in der Lobby „Verlassen“.
