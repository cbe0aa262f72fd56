### /lernen

command-tutorial = Ein Spiel in etwa fünf Minuten lernen: Du machst die Züge, niemand schaut zu
    .name = lernen
command-tutorial-game = Welches Spiel; ohne Angabe das in diesem Kanal
    .name = spiel

tutorial-choose =
    { "**Welches Spiel möchtest du lernen?**" }
    Das dauert etwa fünf Minuten. Du machst die Züge, und niemand sonst sieht sie.
tutorial-unknown = Diese Lektion gibt es nicht, aber du kannst hier anfangen.
tutorial-afresh = Die Lektion hat den Faden verloren, darum beginnt sie von vorn.
tutorial-strayed = Die nächste Lektion geht an einem vorbereiteten Tisch weiter, an dem dieser Zug etwas anders lief.

tutorial-heading = { $game } · { $number } von { $count }: { $title }
tutorial-try-again = { $why } Versuch es noch einmal!

tutorial-closing =
    🎉 **Du bist bereit für { $game }!**

    { "**1.**" } `/spiel neu` öffnet eine Lobby. Dort wählst du das Spiel.
    { "**2.**" } Wer dabei sein will, drückt **{ button-join }**. Mit **{ button-computers }** kannst du sofort loslegen.
    { "**3.**" } Drück **{ button-start }**. Wenn du dran bist, bekommst du einen Ping und spielst mit den Buttons unter dem neuesten Beitrag.

    Lass dir Zeit: Ein Zug darf stundenlang warten, und mit einem Auftrag muss niemand auf deinen warten. `/tipp` schlägt einen Zug vor, wenn der Tisch es erlaubt, und unter **{ button-rules }** stehen die Feinheiten.

## Orders

tutorial-orders = 📋 **Aufträge: dein Zug, vorab entschieden**
    Eine Fernpartie besteht vor allem aus Warten. Drück **{ button-orders }** unter einem Beitrag, und dein Zug wird gespielt, sobald du dran bist, ohne Ping. Nur du siehst deine Aufträge.
tutorial-usual-order = Der übliche Auftrag spielt Zug um Zug nach dieser Regel:
tutorial-give-order = Was wird er hier tun? Erteil den Auftrag und sieh nach.
tutorial-order-followed = Das war dein Auftrag. Am echten Tisch macht er weiter, bis er dich ruft, und unter **{ button-order-change }** legst du fest, was du willst und was nicht.
tutorial-plans = Mit **{ button-order-plan }** machst du einen Zug im Voraus, mit den Buttons, die du schon kennst. Er wird bis zum ersten Ziehen gespielt. Hat sich bis dahin etwas geändert, worauf er baut, bekommst du wie sonst einen Ping und erfährst den Grund.

## Buttons

tutorial-try = Ausprobieren
tutorial-reread = Noch mal lesen
tutorial-show-me = Zeig es mir
tutorial-again = Noch mal spielen
tutorial-learn-orders = Aufträge kennenlernen
tutorial-other-games = Andere Spiele
tutorial-first = Erst { $game } lernen
