### Advice in the truck games.

## A move that is not yet made, with no full stop

truck-do-draw =
    { $pile ->
        [zoo] Ein Zoo-Plättchen ziehen
        [aqua] Ein Aqua-Plättchen ziehen
       *[only] Ein Plättchen ziehen
    }
truck-do-load = { $tile } auf Wagen { $truck } laden
truck-do-take = Wagen { $truck } mit { FORM($tiles, "dative") } nehmen
truck-do-put = { $tile } { FORM($place, "to") } legen
truck-do-move = { $tile } { FORM($place, "to") } umsetzen
truck-do-buy = { $tile } von { $seller } kaufen und { FORM($place, "to") } legen
truck-do-hire = Den Mitarbeiter als { $job } einstellen
truck-do-retrain = Einen { $old } zum { $new } machen
truck-do-shift = Einen { $old } versetzen
truck-do-swap = Tauschen: { $herds }
truck-do-discard = { $tile } abgeben
truck-do-expand = Den Zoo ausbauen
truck-do-build =
    Eine { $spaces ->
        [3] kleine
       *[other] große
    } Ausbautafel anlegen

## For and against it. $who is in the accusative.

truck-why-stay = Das hält { $who } in der Runde, während sich die Wagen füllen.
truck-why-alone = Alle anderen sind aus der Runde ausgestiegen: Die übrigen Wagen warten nur noch auf { $who }.
truck-why-unseen =
    { $bad ->
        [0] Kein verdecktes Plättchen würde { $who } Punkte kosten.
       *[other] Verdeckte Plättchen: { $count }, davon { $good } gut für { $who } und { $bad } mit Minuspunkten.
    }
truck-why-reserve = Das bricht die Reserve an: Für diesen Stapel ist es dann die letzte Runde.
truck-why-may-lose = Das Risiko: { $rival } könnte Wagen { $truck } vorher nehmen.
truck-why-gathers = So liegen { $tiles } auf einem Wagen, und alles ist gut für { $who }.
truck-why-spares = Das Plättchen würde { $who } Punkte kosten, und so landet es nicht auf Wagen { $truck }.
truck-why-spoils = { $rival } will { FORM($tiles, "accusative") }, müsste aber auch { FORM($bad, "accusative") } nehmen und hat dafür keinen Platz.
truck-why-splits = { $rival } will dieses Plättchen und die Ladung von Wagen { $truck } und bekommt nun nicht beides.
truck-why-tempts = Das Risiko: Auch { $rival } könnte { FORM($tiles, "accusative") } gebrauchen.
truck-why-joins = Das Plättchen kommt zu { FORM($tiles, "dative") }, und die anderen Wagen bleiben, wie sie sind.
truck-why-spreads = Auf einem eigenen Wagen macht das Plättchen keinen anderen besser oder schlechter.
truck-why-brings = Das bringt { $gains }.
truck-why-loses = Vorerst kostet das { $points }.
truck-why-fills = { $place } wird damit voll.
truck-why-shown =
    { $count ->
        [one] { $tiles } findet einen Platz.
       *[other] { $tiles } finden einen Platz.
    }
truck-why-stored =
    { $count ->
        [one] { $tiles } kommt { FORM($place, "to") }.
       *[other] { $tiles } kommen { FORM($place, "to") }.
    }
truck-why-denies = Für { $rivals } wäre die Ladung auch nützlich gewesen: { $tiles }.
truck-why-leaves-early = Der Wagen ist nicht voll, könnte aber bald verdorben oder weg sein.
truck-why-room = Das schafft Platz für { $kinds }.
truck-why-price = Das kostet { $coins } und hält { $who } ohne Ziehen in der Runde.
truck-why-quiet = Das bringt noch keine Punkte, aber die besten Aussichten.

## Odds

truck-odds-tile =
    { $pile ->
        [zoo] Das nächste Zoo-Plättchen
        [aqua] Das nächste Aqua-Plättchen
       *[only] Das nächste Plättchen
    }
truck-odds-title = { truck-odds-tile }, aus deiner Sicht
truck-odds-title-for = { truck-odds-tile }, aus Sicht von { $name }
truck-odds-helps = hilft
truck-odds-starts =
    { $sort ->
        [zoo] gründet eine Herde
       *[aqua] eröffnet ein Becken
    }
truck-odds-harmless = kostet nichts
truck-odds-hurts = schadet
truck-odds-baby = gibt Nachwuchs (in „hilft“ enthalten)
truck-odds-key =
    { $sort ->
        [zoo] Ein Plättchen hilft, wenn es eine Münze ist, ein Verkaufsstand mit freiem Platz oder ein Tier, das zu seiner Art ziehen kann, mit oder ohne Nachwuchs. Es schadet, wenn es im Stall eine neue Sorte wäre.
       *[aqua] Ein Plättchen hilft, wenn es eine Münze ist oder ein Tier, das in sein Becken passt, mit oder ohne Nachwuchs. Es schadet, wenn es im Depot eine neue Tierart wäre.
    }
truck-odds-unseen = Noch { $count } verdeckt: { $tiles }.
truck-odds-kind = { $count } { $kind }
truck-odds-kind-fertile =
    { $count } { $kind } ({ $males ->
        [0] { $females }♀
       *[other] { $males }♂{ $females ->
            [0] {""}
           *[other] {" "}{ $females }♀
        }
    })
truck-odds-reserve =
    { $count ->
        [0] Das nächste Plättchen bricht die Reserve von { $reserve } an und läutet die letzte Runde dieses Stapels ein.
        [one] Vor der Reserve von { $reserve } liegt noch 1 Plättchen.
       *[other] Vor der Reserve von { $reserve } liegen noch { $count } Plättchen.
    }

## What each truck would do for each player

truck-outlook = Was jeder Wagen bringen würde
truck-outlook-drawn = Was jeder Wagen bringen würde, wenn { the-tile } dazukommt
truck-outlook-empty = Noch ist kein Wagen beladen.
truck-outlook-note = Für alle, die noch in der Runde sind, wenn sie ihn jetzt nehmen und mit dem geringsten Verlust abladen.
truck-outlook-truck = Wagen { $truck }: { $tiles }
truck-outlook-loaded = Wagen { $truck } nach dem Aufladen: { $tiles }
truck-outlook-line = { $names }: { $facts }.
truck-outlook-fits = alles passt
truck-outlook-rest-fits = der Rest passt
truck-outlook-stored = { $tiles } { FORM($place, "to") }
truck-outlook-free = ohne weitere Minuspunkte
truck-outlook-fills =
    { $count ->
        [one] füllt ein Gehege
       *[other] füllt { $count } Gehege
    }
truck-outlook-coworkers = { $count } Mitarbeiter
