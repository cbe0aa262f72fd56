### Why a truck game's move or set-up is refused.

## Reading a move

refusal-which-pile = Es gibt zwei Stapel. Sag, welchen du meinst: „draw zoo“ oder „draw aqua“.
refusal-unknown-tile = „{ $word }“ ist kein Plättchen, das sich legen lässt. So könnte der Zug aussehen: { $example }
refusal-unknown-place = „{ $word }“ ist kein Ort. So könnte der Zug aussehen: { $example }
refusal-unknown-enclosure = „{ $word }“ ist kein Gehege. Gehege 1 schreibst du als e1.
refusal-unknown-space = „{ $word }“ ist kein Feld. So könnte der Zug aussehen: { $example }
refusal-unknown-post = „{ $word }“ ist keine Aufgabe. Es gibt cashier (Kassierer), keeper (Tierpfleger), manager oder für einen Trainer ein Feld wie k11.

## Trucks

refusal-pile-not-in-play = Es ist kein { $sort }-Stapel im Spiel.
refusal-no-truck-for-sort = Auf keinen Wagen passt noch ein { $sort }-Plättchen.
refusal-nothing-drawn = Es gibt nichts aufzuladen: Zieh zuerst ein Plättchen.
refusal-load-first = Lade zuerst { the-tile-accusative } auf einen Wagen.
refusal-no-such-truck = Diesen Wagen gibt es nicht: Die Nummern gehen von 1 bis { $count }.
refusal-truck-taken = Wagen { $truck } ist schon genommen.
refusal-truck-empty = Wagen { $truck } ist leer.
refusal-truck-full = Wagen { $truck } ist voll.
refusal-truck-of-other-sort = Wagen { $truck } fährt in dieser Runde { $sort }-Plättchen.
refusal-truck-kept = Wagen { $truck } ist für { $sort }-Plättchen reserviert, die noch keinen Wagen haben.
refusal-sort-awaited = Wagen dürfen erst genommen werden, wenn es auch einen { $sort }-Wagen gibt.

## Putting down

refusal-nothing-to-put = Du hast kein Plättchen zu legen: Nimm zuerst einen Wagen.
refusal-put-first = Lege zuerst die Plättchen von deinem Wagen.
refusal-not-on-your-truck = Auf deinem Wagen liegt { no-tile } mehr.
refusal-young-first = Such zuerst einen Platz für { the-tile-accusative }.
refusal-young-has-room = Nachwuchs kommt nur ins Depot, wenn sein Becken keinen Platz hat.
refusal-hire-first = Gib zuerst dem neuen Mitarbeiter eine Aufgabe.
refusal-no-coworker-due = Kein Mitarbeiter wartet auf eine Aufgabe.
refusal-must-go-on-show = { the-tile } darf dabei nicht { FORM($place, "to") }.
refusal-wrong-board = { the-tile } lässt sich nur { FORM($place, "in") } einlagern.
refusal-no-zoo = In diesem Spiel gibt es keinen Zoo.
refusal-no-park = In diesem Spiel gibt es keinen Wasserpark.

## The zoo

refusal-no-such-enclosure = Dein Zoo hat kein Gehege { $word }.
refusal-enclosure-holds-others = { FORM($place, "in") } leben { $kind }.
refusal-enclosure-full = { $place } ist voll.
refusal-no-stall-space = Neben { $place } ist kein Standplatz frei.
refusal-no-stall-there = Dort steht { no-tile }.
refusal-animals-stay = Ein Tier im Gehege oder Becken lässt sich nicht einzeln umsetzen.
refusal-not-in-barn = In deinem Stall ist { no-tile }.
refusal-swap-with-empty = { $place } ist leer, und zum Tauschen braucht es Tiere auf beiden Seiten.
refusal-swap-same-species = Zum Tauschen braucht es zwei verschiedene Tierarten.
refusal-swap-does-not-fit = Das passt nicht: { $place } hat { $spaces } Felder.
refusal-no-herd-in-barn = In deinem Stall sind keine { $kind } zum Tauschen.
refusal-zoo-fully-expanded = Dein Zoo lässt sich nicht weiter ausbauen.

## The park

refusal-basin-limit =
    Dein Park hat schon alle { $limit } Becken, darum bekommen { $kind } keins.{ $large ->
        [0] { "" }
       *[other] { " " }Eine große Ausbautafel erlaubt ein weiteres.
    }
refusal-outside-park = { $word } liegt außerhalb deines Parks.
refusal-space-taken = Feld { $word } ist belegt.
refusal-touches-others = Feld { $word } grenzt an deine { $kind }.
refusal-apart-from-basin = Feld { $word } grenzt nicht an das Becken deiner { $kind }.
refusal-not-top-of-depot = Oben auf deinem Depot liegt { no-tile }.
refusal-job-filled = Mehr { $post } kannst du nicht haben: Bei { $most } ist Schluss.
refusal-no-coworker-there = Du hast keinen solchen { $post }.
refusal-expansion-shape = Eine Ausbautafel hat drei Felder in L-Form oder vier im Quadrat.
refusal-no-expansion-left = Du hast schon beide Ausbautafeln mit { $spaces } Feldern angelegt.
refusal-expansion-overlaps = Eine Ausbautafel darf { $word } nicht überdecken.
refusal-expansion-apart = Eine Ausbautafel muss mit einer Kante an deinen Park grenzen.

## Money

refusal-too-few-coins =
    Das kostet { $cost ->
        [one] 1 Münze
       *[other] { $cost } Münzen
    }, und du hast { $coins }.
refusal-already-there = So bliebe alles, wo es ist: Wähle einen anderen Ort.
refusal-no-such-seller = Platz { $number } gibt es nicht: Die Plätze gehen von 1 bis { $count }.
refusal-own-seller = Von dir selbst kannst du nichts kaufen.
refusal-not-for-sale =
    { $store ->
        [barn] Bei { $name } ist { no-tile } im Stall.
       *[depot] Bei { $name } liegt { no-tile } oben auf dem Depot.
    }

## Piles in a record

refusal-pile-missing = Im „setup“ des Protokolls fehlt der { $sort }-Stapel.
refusal-pile-unknown-tile = Der { $sort }-Stapel enthält „{ $word }“, und das ist kein Plättchen.
refusal-pile-species = Die Zahl der Tierarten im { $sort }-Stapel ist { $found }, bei so vielen Personen müssen es { $wanted } sein.
refusal-pile-copies = Der { $sort }-Stapel enthält „{ $word }“ { $found }-mal statt { $wanted }-mal.
