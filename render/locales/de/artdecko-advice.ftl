### Advice in Art Decko.

## A move that is not yet made, with no full stop

artdecko-do-acquire = { $card } { FORM($place, "at") } erwerben
artdecko-do-exhibit = { $card } in { $place } ausstellen
artdecko-do-pay =
    { $count ->
        [0] Nichts zahlen
       *[other] Mit { $cards } zahlen
    }
artdecko-do-end =
    { $count ->
        [0] Den Zug beenden, ohne abzulegen
       *[other] { $cards } ablegen und den Zug beenden
    }
artdecko-do-haggle = Feilschen und dafür { $card } ablegen
artdecko-do-use = { $ability } nutzen
artdecko-do-use-on = { $ability } auf { $market } anwenden

## For and against it. $who is in the accusative.

artdecko-why-gold = Die Karte hat immer Kaufkraft { $pays } und zählt am Ende als Gold.
artdecko-why-ability = Sie lässt sich für ihre Fähigkeit verbrauchen: { $text }.
artdecko-why-painting =
    Das Gemälde hat Kaufkraft { $pays } und bringt { $scores ->
        [one] 1 Punkt
       *[other] { $scores } Punkte
    }, und beides wächst mit dem Marktwert.
artdecko-why-invited =
    { $count ->
        [one] { $halls } hat eine Einladung für diesen Stil.
       *[other] { $halls } haben Einladungen für diesen Stil.
    }
artdecko-why-bonus = Es zählt für den Bonus „{ $bonus }“.
artdecko-why-exhibit =
    Das bringt { $points ->
        [one] 1 sicheren Punkt
       *[other] { $points } sichere Punkte
    }, auch wenn das Gemälde dann nicht mehr zum Bezahlen da ist.
artdecko-why-next-exhibit =
    Wer danach dort ausstellt, bekommt { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }.
artdecko-why-fills-hall = Es belegt das letzte Feld des Saals und sperrt die anderen aus.
artdecko-why-helps-own =
    { $count ->
        [one] Das ist gut für { $who }: Ein weiteres Gemälde dieses Stils gewinnt mit an Wert.
       *[other] Das ist gut für { $who }: { $count } Gemälde dieses Stils gewinnen an Wert.
    }
artdecko-why-hurts-own =
    { $count ->
        [one] Das trifft auch { $who }: Ein Gemälde dieses Stils verliert an Wert.
       *[other] Das trifft auch { $who }: { $count } Gemälde dieses Stils verlieren an Wert.
    }
artdecko-why-helps-rival =
    Der Haken: Auch { $rival } profitiert, mit mindestens { $count ->
        [one] einem Gemälde
       *[other] { $count } Gemälden
    } dieses Stils.
artdecko-why-hurts-rival =
    Das schadet der Konkurrenz: { $rival } hat mindestens { $count ->
        [one] ein Gemälde
       *[other] { $count } Gemälde
    } dieses Stils.
artdecko-why-free = Das kostet nichts.
artdecko-why-payment =
    { $waste ->
        [0] Der Preis von { $price } lässt sich mit { $cards } passend zahlen.
       *[other] Der Preis von { $price } lässt sich mit { $cards } zahlen ({ $waste } zu viel).
    }
artdecko-why-keeps =
    { $count ->
        [0] Keine Karte bleibt auf der Hand.
        [one] Auf der Hand bleibt { $cards }, mit Kaufkraft { $worth }.
       *[other] Auf der Hand bleiben { $cards }, mit Kaufkraft { $worth }.
    }
artdecko-why-nothing-affordable = So, wie sie ist, reicht die Hand für nichts.
artdecko-why-haggle = Das tauscht eine Karte mit Kaufkraft { $old } gegen neue, die zusammen etwa Kaufkraft { $new } haben dürften.
artdecko-why-action-left = Es bleibt eine Aktion, um sie auszugeben.
artdecko-why-for-next-turn = Es ist die letzte Aktion, also stärken sie die Hand für den nächsten Zug.
artdecko-why-draws = Das kostet keine Aktion, und die neuen Karten dürften etwa Kaufkraft { $pays } haben.
artdecko-why-effect = { $text }.
artdecko-why-used-up = Die Karte kommt aus dem Spiel und mit ihr ihre Kaufkraft von { $pays }.
artdecko-why-next-hand = Die nächste Hand dürfte dann etwa Kaufkraft { $pays } haben.
artdecko-why-last-turn = Es folgt kein Zug mehr, also ist egal, welche Karten auf der Hand bleiben.
artdecko-why-last-round =
    { $final ->
        [1] Das beendet die Partie.
       *[0] Das löst die letzte Runde aus.
    }

## Odds

artdecko-odds-exactly = genau { $least }
artdecko-odds-either = { $least } oder { $most }
artdecko-odds-range = { $least } bis { $most }, im Schnitt etwa { $usual }
artdecko-odds-title-now = Deine Hand
artdecko-odds-now =
    { $count ->
        [0] Du hast keine Handkarten.
        [one] Deine Karte hat Kaufkraft { $worth }.
       *[other] Deine { $count } Karten haben Kaufkraft { $worth }.
    }
artdecko-odds-haggle = Die Karten, die du beim Feilschen ziehst, hätten eine Kaufkraft von { $pay }.
artdecko-odds-title-next = Deine nächste Hand
artdecko-odds-no-next = Das ist die letzte Runde, du spielst also keine weitere Hand.
artdecko-odds-kept = Behältst du alle Karten, hat sie eine Kaufkraft von { $pay }.
artdecko-odds-fresh = Gibst du alle Karten aus oder legst sie ab, hat sie eine Kaufkraft von { $pay }.
artdecko-odds-price = Kaufkraft ab { $price }
artdecko-odds-hall =
    reicht für { $hall } ({ $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    })
artdecko-odds-terms = Berechnet aus deinem Deck und deiner Ablage, zu den jetzigen Marktwerten und Preisen, ohne Käufe, Feilschen oder Fähigkeiten.
