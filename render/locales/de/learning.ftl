### /regeln and /hilfe

command-rules-topic = Was du nachschlagen möchtest, etwa Nachwuchs, Preise oder Gleichstand
    .name = thema

rules-title = { $game }: { $page }
rules-crib = Auf einen Blick
rules-crib-hint = Alles Weitere steht auf den Seiten unten. Zum Nachschlagen gib bei /regeln ein Thema an.
rules-choose = Seite wählen
rules-choose-game = Anderes Spiel
rules-not-found = Zu „{ $topic }“ habe ich in den Regeln nichts gefunden. Versuch ein anderes Wort oder wähle unten eine Seite.
rules-suggestion = { $page }: { $line }
rules-suggestion-in = { $game } · { $page }: { $line }
rules-search-ignores =
    als am an auf aus bei beim bekomme bekommt darf das dass dein deine dem den der des die du ein
    eine einem einen einer es funktionieren funktioniert für geht gibt habe hat ich im in ist kann
    macht man mein meine meinem meinen mich mir mit muss oder passiert regel regeln sich sind über
    um und viel viele vom von wann warum was welche welcher welches wenn wer werden wie wird wo zu
    zum zur

button-rules-of = Regeln: { $game }
button-rules-tutorial = Spielend lernen

help =
    Mit { "**Turnpost**" } spielst du Brettspiele wie Fernschach: Zieh jetzt oder erst morgen.

    { "**Neu hier?**" } `/lernen` bringt dir ein Spiel privat in fünf Minuten bei. `/regeln` zeigt es in einem Bild und schlägt jedes Thema nach.

    { "**So geht’s**" }
    1. `/spiel neu` öffnet eine Lobby. Gäste drücken **{ button-join }**; mit **{ button-computers }** spielst du auch allein. `/tische` und `/suche` finden Mitspielende.
    2. Die Spielleitung drückt **{ button-start }**. Wenn du dran bist, bekommst du einen Ping.
    3. Drück die Buttons unter dem neuesten Beitrag. Angeboten werden nur erlaubte Züge.

    { "**Zu langsam?**" } Mit **{ button-orders }** unter dem Beitrag legst du deinen Zug vorab fest oder rufst alle zum Spielen.
    { "**Ratlos?**" } `/tipp` schlägt einen Zug vor, `/tisch` findet den Tisch wieder und `/partien` hat alle deine offenen Züge, auch in Direktnachrichten. `/zurück` geht nur, bis wieder gezogen wird, und ein Computer zieht sofort.
    { "**Ohne Bilder.**" } `nur_text` in `/einstellungen` zeigt alles als Text. Mit `/zug` tippst du deine Züge ein.
    { "**Zuschauen.**" } **{ button-follow }** unter einem Beitrag hält dich auf dem Laufenden, und `/archiv` findet beendete Partien.
    { "**Ligen.**" } `/liga zeigen` hat Tabelle und Anmeldung. Die Ligaleitung beginnt mit `/liga gründen`.
    { "**Pause?**" } In `/einstellungen` gibt es Ruhezeit und Abwesenheit, und mit `/spiel` kannst du pausieren oder deinen Platz abgeben.
    { "**Deine Daten.**" } `/datenschutz` zeigt, was über dich gespeichert ist, und löscht es auf Wunsch.

    Tippe `/`, um alle Befehle zu sehen.
