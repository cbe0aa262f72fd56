### What happened in a truck game, and what a turn not yet confirmed would do.

## A turn's action, with no full stop

truck-told-drew = { $name } zog { FORM($tile, "accusative") }
truck-plan-drew = Du hast { FORM($tile, "accusative") } gezogen
truck-told-loaded = { $name } lud { FORM($tile, "accusative") } auf Wagen { $truck }
truck-plan-loaded = Du lädst { FORM($tile, "accusative") } auf Wagen { $truck }
truck-told-took = { $name } nahm Wagen { $truck }
truck-plan-took = Du nimmst Wagen { $truck }
truck-told-moved = { $name } setzte { FORM($tile, "accusative") } { FORM($source, "from") } { FORM($place, "to") } um
truck-plan-moved = Du setzt { FORM($tile, "accusative") } { FORM($source, "from") } { FORM($place, "to") } um
truck-told-swapped = { $name } tauschte { FORM($left, "accusative") } { FORM($enclosure, "from") } gegen { FORM($arrived, "accusative") } { FORM($other, "from") }
truck-plan-swapped = Du tauschst { FORM($left, "accusative") } { FORM($enclosure, "from") } gegen { FORM($arrived, "accusative") } { FORM($other, "from") }
truck-told-bought = { $name } kaufte { FORM($tile, "accusative") } von { $seller }
truck-plan-bought = Du kaufst { FORM($tile, "accusative") } von { $seller }
truck-told-discarded = { $name } gab { FORM($tile, "accusative") } ab
truck-plan-discarded = Du gibst { FORM($tile, "accusative") } ab
truck-told-expanded = { $name } baute den Zoo um { $place } aus
truck-plan-expanded = Du baust deinen Zoo um { $place } aus
truck-told-built =
    { $name } legte eine { $spaces ->
        [3] kleine
       *[other] große
    } Ausbautafel an
truck-plan-built =
    Du legst eine { $spaces ->
        [3] kleine
       *[other] große
    } Ausbautafel an
truck-told-retrained = { $name } machte einen { $old } zum { $new }
truck-plan-retrained = Du machst einen { $old } zum { $new }
truck-told-moved-trainer = { $name } versetzte einen Trainer
truck-plan-moved-trainer = Du versetzt einen Trainer

truck-action-plainly = { $action }.
truck-action-cargo = { $action } mit { FORM($tiles, "dative") }.
truck-cargo-for = { $tiles } { FORM($place, "for") }
truck-cargo-apart = { $first } sowie { $last }
truck-action-price = { $action } (für { $coins }).

## What followed

truck-told-all-went =
    { $count ->
        [one] Das Plättchen kam
        [2] Beide kamen
       *[other] Alle kamen
    } { FORM($place, "to") }.
truck-plan-all-went =
    { $count ->
        [one] Das Plättchen kommt
        [2] Beide kommen
       *[other] Alle kommen
    } { FORM($place, "to") }.
truck-told-born = { $tile } kam zur Welt!
truck-plan-born = { $tile } kommt zur Welt!
truck-told-no-room = Es fand keinen Platz und musste { FORM($place, "to") }.
truck-plan-no-room = Es findet keinen Platz und muss { FORM($place, "to") }.
truck-told-earned-enclosure = Das brachte { $coins }.
truck-plan-earned-enclosure = Das bringt { $coins }.
truck-told-earned-basin = Das { FORM($kind, "compound") }becken brachte { $coins }.
truck-plan-earned-basin = Das { FORM($kind, "compound") }becken bringt { $coins }.
truck-told-earned-sale = { $earner } bekam für den Verkauf { $coins }.
truck-plan-earned-sale = { $earner } bekommt für den Verkauf { $coins }.
truck-told-hired =
    { $name } stellte { $count ->
        [one] einen
       *[other] { $count }
    } { $job } ein.
truck-plan-hired =
    Du stellst { $count ->
        [one] einen
       *[other] { $count }
    } { $job } ein.
truck-told-coworker-lost = Ein Mitarbeiter kam, fand keine Aufgabe und ging wieder.
truck-plan-coworker-lost = Ein Mitarbeiter kommt, findet keine Aufgabe und geht wieder.
truck-told-round = Runde { $round } ist vorbei.
truck-plan-round = Damit endet Runde { $round }.
truck-told-game-over = Damit endete die Partie.
truck-plan-game-over = Damit endet die Partie.
truck-told-left-behind = Nicht abgeholt: { $tiles }.
truck-plan-left-behind = Nicht abgeholt: { $tiles }.
truck-told-pile-closed = Der { $sort }-Stapel ist aus dem Spiel.
truck-plan-pile-closed = Der { $sort }-Stapel kommt aus dem Spiel.

truck-filled = { $place } ist voll.
truck-reserve-opened = Damit ist die Reserve angebrochen.
truck-reserve-opened-of = Damit ist die { $sort }-Reserve angebrochen.

## Notices

truck-last-round = Letzte Runde! Die Partie endet, sobald alle einen Transportwagen genommen haben.
truck-last-round-of = Das ist die letzte Runde mit { $sort }-Plättchen.
