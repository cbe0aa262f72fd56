### The choices of a truck game's turn.

## Questions

truck-ask-turn = { $deeds }.
truck-may-draw = zieh ein Plättchen
truck-may-take = nimm einen Transportwagen
truck-may-spend = gib Münzen aus
truck-ask-load = Auf welchen Wagen kommt { the-tile }?
truck-ask-where = Wohin kommt { the-tile }?
truck-ask-where-moved = Du holst { the-tile-accusative } { FORM($source, "from") }. Wohin damit?
truck-ask-where-bought = Du kaufst { the-tile-accusative } von { $seller }. Wohin damit?
truck-ask-order-barn = Der Rest kommt in den Stall. Die Reihenfolge ist egal.
truck-ask-order-depot = Der Rest kommt ins Depot. Was zuerst? Das letzte Plättchen liegt dann oben.
truck-ask-hire = Ein Mitarbeiter ist da. Welche Aufgabe bekommt er?
truck-ask-move = Welches Plättchen setzt du um?
truck-ask-worker = Welchen Mitarbeiter versetzt du?
truck-ask-new-job = Du versetzt einen { $job }. Was ist seine neue Aufgabe?
truck-ask-swap = Welche Tiere tauschen die Plätze?
truck-ask-buy = Was kaufst du? Wer verkauft, bekommt 1 deiner 2 Münzen.
truck-ask-discard = Welches Plättchen kommt aus dem Spiel?
truck-ask-build = Welche Ausbautafel legst du an?
truck-ask-site =
    Du legst für { $coins } eine { $spaces ->
        [3] kleine
       *[other] große
    } Ausbautafel an. Wo? Jede Marke zeigt die Tafel in halber Größe.
truck-jobs =
    Ein Kassierer punktet für deine Münzen, ein Tierpfleger für deine Tiere mit Fisch, ein Trainer für die Delfine, Orcas und Seelöwen ringsum. Ein Manager halbiert die Minuspunkte { $covers ->
        [barn] im Depot und im Stall
        [animals] im Depot und für die Tiere im Stall
       *[depot] im Depot
    }.
truck-shapes = Eine kleine ist ein L, benannt nach der Lage seiner Ecke.
truck-shapes-large = Eine große erlaubt ein weiteres Becken.
truck-any-letter = Für jeden Buchstaben gilt: { $effect }.
truck-site-for = Deine { $kind } könnten sich auf { $letters } ausbreiten.
truck-choose = Auswählen …
truck-choose-letter = Buchstaben wählen …
truck-spend = Münzen ausgeben …

## Labels

truck-draw = Plättchen ziehen
truck-draw-zoo = Zoo-Plättchen ziehen
truck-draw-aqua = Aqua-Plättchen ziehen
truck-load = Auf Wagen { $truck }
truck-take = Wagen { $truck } nehmen
truck-room = { $count } frei
truck-move = Umsetzen
truck-swap = Tauschen
truck-buy = Kaufen
truck-discard = Abgeben
truck-expand = Zoo ausbauen
truck-worker = Mitarbeiter versetzen
truck-build = Park ausbauen
truck-price-range = { $least }–{ $most } Münzen

truck-put-first = { $tile } zuerst
truck-tile-from = { $tile } ({ $source })
truck-from-seller = Von { $seller }
truck-to-barn = Stall
truck-to-depot = Depot
truck-trainer-at = Trainer auf { $letter }
truck-herd = { $count } { $kind }
truck-swap-enclosures = Gehege { $one } und { $other }
truck-swap-with-barn = Gehege { $one } und Stall
truck-shape-top-left = klein ▛ oben links
truck-shape-top-right = klein ▜ oben rechts
truck-shape-bottom-left = klein ▙ unten links
truck-shape-bottom-right = klein ▟ unten rechts
truck-shape-square = groß █ Quadrat

## What a typed move means

truck-means-with-effect = { $deed }: { $effect }
truck-means-load =
    { $count ->
        [0] leer
       *[other] zu { FORM($tiles, "dative") }
    }
truck-means-take = { $tiles }
truck-means-put = { $tile } { FORM($place, "to") }
truck-means-buy = { $tile } von { $seller } { FORM($place, "to") }
truck-means-worker = bisher { $old }, dann { $new }
truck-means-swap = { $herds } tauschen die Plätze
truck-means-discard = { the-tile } kommt aus dem Spiel
truck-means-expand = den Zoo um ein Gehege ausbauen

## Effects, joined by commas

truck-effect-price = zahle { $coins }
truck-effect-stored = { FORM($place, "to") }
truck-effect-at-best = bestenfalls { $points }
truck-effect-full = voll
# It also stands in truck-why-brings, where "einen" would be needed.
truck-effect-coworker = 1 Mitarbeiter
truck-effect-babies =
    { $count ->
        [one] Nachwuchs
       *[other] { $count }-mal Nachwuchs
    }
truck-effect-coins =
    { $count ->
        [one] +1 Münze
       *[other] +{ $count } Münzen
    }
truck-effect-nth =
    { $count ->
        [1] neues { FORM($kind, "compound") }becken
       *[other] { $count }. { $kind }
    }

## Why something is not on offer

truck-note-all-full = Alle Wagen sind voll oder genommen, darum kann kein Plättchen gezogen werden.
truck-note-no-stall-space = Alle Standplätze sind belegt, darum kann ein Verkaufsstand nur in den Stall.
truck-note-no-enclosure = Für { $kind } ist kein Gehege frei, darum können sie nur in den Stall.
truck-note-basin-hemmed-in = Neben dem Becken deiner { $kind } ist kein Feld frei, das nicht an eine andere Tierart grenzt.
truck-note-no-space = Jedes freie Feld grenzt an eine andere Tierart, darum können { $kind } kein Becken beginnen.
