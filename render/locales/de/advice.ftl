### Hints, odds and reviews.

command-hint = Einen Vorschlag für deinen nächsten Zug bekommen, mit Begründung und nur für dich
    .name = tipp
command-odds = Sehen, was noch verdeckt ist und wie deine Chancen stehen
    .name = chancen
command-review = Sehen, wie die beendete Partie lief und welche Züge entscheidend waren
    .name = analyse

refusal-hints-off = Diese Partie läuft ohne Tipps, so wurde es in der Lobby gewählt. /chancen steht allen offen.
refusal-hints-off-rated = Eine gewertete Partie läuft ohne Tipps. /chancen steht allen offen.
refusal-no-advice = Der Computer konnte das gerade nicht ausrechnen. Versuch es bitte gleich noch einmal.
refusal-no-review-yet = Die Analyse gibt es nach der Partie. Bis dahin zeigt /rückblick den bisherigen Verlauf.
refusal-no-review = Diese Partie wurde abgebrochen, darum gibt es keine Analyse. /rückblick zeigt, wie weit sie kam.

## A hint

button-hint-play = So spielen
button-hint-try = Ausprobieren
button-hint-keep = Bei meiner Wahl bleiben
hint-for-good = Der Button führt diesen Zug sofort aus.
hint-previewed = Das Bild zeigt die Lage nach diesem Zug. Mit dem Button probierst du ihn aus und kannst noch zurück.
hint-confirm = Der Computer findet nichts Besseres als den Zug in deiner Vorschau.
hint-yours =
    Deine Wahl ist { $margin ->
        [close] fast so gut
        [clear] deutlich schwächer
       *[wide] viel schwächer
    }: { $move }.
hint-yours-otherwise =
    Du hast denselben Zug anders ausgeführt, und das ist { $margin ->
        [close] fast so gut
        [clear] deutlich schwächer
       *[wide] viel schwächer
    }.
hint-replaces = Deine eigene Wahl wird dabei ersetzt.
hint-from-here = Was du bisher gewählt hast, wird dabei nicht beurteilt.
hint-forced = Das ist der einzige Zug.
hint-alone = Für den Computer kommt kein anderer Zug infrage.
hint-next-level = Genauso gut: { $move }.
hint-next-close = Fast so gut: { $move }.
hint-next-clear = Zweite Wahl, aber klar schwächer: { $move }.
hint-next-wide = Zweite Wahl, aber viel schwächer: { $move }.

# So every $who stands in the accusative.
advice-you = dich

## Odds

odds-line = { "**" }{ $percent } %{ "**" } { $label }

## A review

button-review = Analyse
button-review-chart = Diagramm
button-review-turn = { $letter }: Zug { $turn }
review-working = Ich gehe die Partie Zug um Zug durch. Das dauert ein paar Sekunden …
review-title = { $game }: die Analyse
review-lead = { $name } ging in Zug { $turn } von { $last } endgültig in Führung.
review-found =
    { $count ->
        [0] Der Computer hat keinen Zug gefunden, den er eindeutig anders gespielt hätte.
        [one] Der wichtigste Zug:
       *[other] Die wichtigsten Züge:
    }
review-entry = { $letter } · In Zug { $turn } verschenkte { $name } etwa { $points }.
review-how = Beurteilt werden nur die Züge von Menschen, und nur nach dem, was sie damals wissen konnten. Der Computer kann sich irren. Seine Punktangaben sind grobe Schätzungen.
review-turn = { $letter } · Zug { $turn } aus Sicht von { $name }
review-made = Gespielt: { $move }
review-prefers = Der Computer empfiehlt: { $move }
review-elsewhere = Der Computer empfiehlt denselben Zug, würde aber legen wie im Bild.
review-cost = Nach seiner Rechnung stünde { $name } damit gegenüber den anderen um etwa { $points } besser da.
review-whole-turn = Der ganze Zug: { $story }

picture-preferred = Das empfiehlt der Computer
picture-chart = { $game }, Zug um Zug
picture-chart-turn = Zug
alt-chart = Ein Diagramm der Punktestände über { $turns } Züge, hier nach jedem Viertel der Partie.
alt-chart-line = { $name }: { $scores }.
alt-chart-flag = { $letter } markiert Zug { $turn }, gespielt von { $name }.
