### The truck games' rules in one picture. The shorter, the better they read.

truck-crib-goal =
    { $game ->
        [zooloretto] Fülle deine Gehege und halte den Stall leer. Die meisten Punkte gewinnen.
        [aquaretto] Baue große Becken und halte das Depot leer. Die meisten Punkte gewinnen.
       *[combined] Fülle Zoo und Park. Die Punkte beider zählen zusammen.
    }

truck-crib-turn = Dein Zug
truck-crib-turn-note =
    { $game ->
        [combined] Wähle eins. Nehmen geht erst, wenn es Zoo- und Aqua-Wagen gibt.
       *[other] Wähle eins. Haben alle einen Wagen, beginnt eine neue Runde.
    }
truck-crib-draw = Plättchen ziehen
truck-crib-draw-note =
    { $game ->
        [combined] Von einem der Stapel. Jeder Wagen lädt nur eine Sorte.
       *[other] Aufdecken und auf einen Wagen mit Platz laden.
    }
truck-crib-take = Wagen nehmen
truck-crib-take-note = Plättchen legen, dann bis zum Ende der Runde aussetzen.
truck-crib-spend = Münzen ausgeben
truck-crib-spend-note = Eine Aktion aus der Preisliste unten bezahlen.

truck-crib-prices = Preise
truck-crib-prices-note =
    { $game ->
        [zooloretto] Eine Aktion pro Zug. Münzen gibt es auf Wagen und für volle Gehege.
        [aquaretto] Eine Aktion pro Zug. Münzen gibt es auf Wagen und für große Becken.
       *[combined] Eine Aktion pro Zug, in Zoo oder Park, aus einer Kasse.
    }
truck-crib-move = Umsetzen
truck-crib-move-note =
    { $game ->
        [zooloretto] Ein Plättchen aus dem Stall oder einen Stand
        [aquaretto] Oberstes Tier vom Depot in den Park
       *[combined] Aus Stall oder Depot, oder Stand
    }
truck-crib-swap = Tauschen
truck-crib-swap-note =
    { $game ->
        [zooloretto] Zwei Herden wechseln den Platz
       *[other] Zwei Herden im Zoo
    }
truck-crib-coworker = Versetzen
truck-crib-coworker-note = Einen Mitarbeiter
truck-crib-small = Kleiner Ausbau
truck-crib-small-note = 3 Felder im Park; bis zu { $times }-mal
truck-crib-large = Großer Ausbau
truck-crib-large-note = 4 Felder, +1 Becken; bis zu { $times }-mal
truck-crib-buy = Kaufen
truck-crib-buy-note =
    { $game ->
        [zooloretto] Aus einem fremden Stall
        [aquaretto] Oberstes Tier eines fremden Depots
       *[combined] Aus fremdem Stall oder Depot
    }
truck-crib-discard = Abgeben
truck-crib-discard-note =
    { $game ->
        [zooloretto] Ein Plättchen aus deinem Stall
        [aquaretto] Oberstes Tier deines Depots
       *[combined] Aus deinem Stall oder Depot
    }
truck-crib-expand = { truck-expand }
truck-crib-expand-note = Ein Gehege für { $spaces }, zählt { $full } / { $short }

truck-crib-zoo = Dein Zoo
truck-crib-park = Dein Park
truck-crib-score = Wertung
truck-crib-placing = Je eine Tierart
truck-crib-placing-note = Ein volles Gehege bringt die Münzen vom Schild. Der Rest muss in den Stall.
truck-crib-babies = Nachwuchs
truck-crib-babies-note = Ein Paar bekommt sofort ein Baby.
truck-crib-growing = Wachsen lohnt
truck-crib-growing-note = Münze: { $coins }. Mitarbeiter: { $coworkers }.
truck-crib-basins = Bis zu { $basins } Becken
truck-crib-basins-note = Eins pro Art. Sie berühren sich nie.

truck-crib-full = Voll
truck-crib-short = Eins frei
truck-crib-emptier = Leerer: 1 pro Tier, nur mit Stand
truck-crib-stalls = Stände
truck-crib-stalls-note = Pro Sorte im Zoo
truck-crib-barn = Stall
truck-crib-barn-note = Pro Tierart und Sorte von Stand
truck-crib-animals = Tiere
truck-crib-animals-note = Pro Tier im Park
truck-crib-depot = Depot
truck-crib-depot-note = Pro Tierart darin
truck-crib-cashier = Kassierer
truck-crib-cashier-note = Bis zu { $cashiers }. Je +1 pro Münze
truck-crib-keeper = Tierpfleger
truck-crib-keeper-note = Bis zu { $keepers }. Je +1 pro Fisch
truck-crib-trainer = Trainer
truck-crib-trainer-note = +1 je Delfin, Orca, Seelöwe ringsum ohne Blitz
truck-crib-manager = Manager
truck-crib-manager-note =
    { $game ->
        [combined]
            { $stalls ->
                [cheap] Depot und Stall kosten { $managed } statt { $penalty }
               *[dear] Gelagerte Arten kosten { $managed } statt { $penalty }
            }
       *[other] Arten im Depot kosten { $managed } statt { $penalty }
    }

truck-crib-end = Spielende
truck-crib-end-note =
    { $game ->
        [combined] Wird eins seiner letzten { $reserve } Plättchen gezogen, endet ein Stapel mit der Runde, mit dem zweiten die Partie. Bei Gleichstand zählen Münzen.
       *[other] Wird eins der letzten { $reserve } Plättchen gezogen, endet die Partie mit dieser Runde. Bei Gleichstand zählen Münzen.
    }

## Its alt text

truck-crib-alt = { $game } auf einen Blick.
truck-crib-alt-price = { $action } { $cost }
truck-crib-alt-turn = In deinem Zug ziehst du ein Plättchen und lädst es auf, nimmst einen Transportwagen oder gibst Münzen aus: { $prices }.
truck-crib-alt-zoo = Ein Gehege bringt am meisten, wenn höchstens ein Feld frei ist. Jede Sorte Verkaufsstand bringt { $stall }, jede Sorte im Stall kostet { $penalty }.
truck-crib-alt-aqua = Jedes Tier im Park bringt 1 Punkt, Mitarbeiter bringen weitere, und jede Tierart im Depot kostet { $penalty }.
