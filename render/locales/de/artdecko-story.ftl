### What happened in Art Decko. Every card is neuter, so $card serves as subject and as object.

artdecko-a-card =
    { $card ->
        [nouveau] ein Jugendstil-Gemälde
        [pop] ein Pop-Art-Gemälde
        [renaissance] ein Renaissance-Gemälde
        [surreal] ein surrealistisches Gemälde
        [impression] ein impressionistisches Gemälde
       *[gold] ein { $name }
    }

# A style, or gold, in the accusative and in the genitive.
artdecko-the-market =
    { $kind ->
        [pop] die
        [renaissance] die
        [gold] das
       *[other] den
    } { $market }
artdecko-of-market =
    { $kind ->
        [nouveau] des Jugendstils
        [pop] der { $market }
        [renaissance] der { $market }
        [gold] des Goldes
       *[other] des { $market }
    }

## Actions. The verb comes second, so a sentence puts it between these two:
## "Ann feilschte", and once she has been named, "Dann feilschte Ann".

artdecko-doer =
    { $again ->
        [0] { $name }
       *[1] Dann
    }
artdecko-doer-after =
    { $again ->
        [0] { "" }
       *[1] { " " }{ $name }
    }
artdecko-told-haggled =
    { $count ->
        [one] { artdecko-doer } feilschte{ artdecko-doer-after }.
        [2] { artdecko-doer } feilschte{ artdecko-doer-after } zweimal.
       *[other] { artdecko-doer } feilschte{ artdecko-doer-after } { $count }-mal.
    }
artdecko-told-acquiring = { $name } erwirbt gerade { FORM($place, "at") } { $card }.
artdecko-told-acquired =
    { artdecko-doer } erwarb{ artdecko-doer-after } { FORM($place, "at") } { $price ->
        [0] gratis { $card }.
       *[other] { $card } für { $price } und zahlte mit { $money }.
    }
artdecko-told-exhibiting = { $name } stellt gerade { $card } in { $place } aus.
artdecko-told-exhibited =
    { artdecko-doer } stellte{ artdecko-doer-after } { $card }{ $invitation ->
        [own] {""}
        [wild] {" "}mit einer Joker-Einladung
       *[other] {" "}mit der Einladung für { $other }
    } in { $place } aus{ $price ->
        [0] , zahlte nichts
       *[other] , zahlte den Preis von { $price } mit { $money }
    } und bekam { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }.
artdecko-told-dropped =
    { artdecko-doer } legte{ artdecko-doer-after } { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } ab.
artdecko-told-nothing = { $name } hatte keine Karten zum Spielen.

## Told only to the player whose cards they are

artdecko-told-own-haggle = { artdecko-doer } feilschte{ artdecko-doer-after } und legte dafür { $cards } ab.
artdecko-told-own-drop = { artdecko-doer } legte{ artdecko-doer-after } { $cards } ab.
artdecko-told-drew =
    { $again ->
        [0] { $name } zog { $cards }.
       *[1] Neu auf der Hand: { $cards }.
    }

## Abilities

artdecko-told-used-gold1-rumour = { artdecko-doer } streute{ artdecko-doer-after } ein Gerücht über { artdecko-the-market }.
artdecko-told-used-gold2-tip = { artdecko-doer } nutzte{ artdecko-doer-after } einen Wink, um Karten zu ziehen.
artdecko-told-used-gold3-patron = { artdecko-doer } senkte{ artdecko-doer-after } mit einem Mäzen den nächsten Preis um { $amount }.
artdecko-told-used-gold3-errand =
    { artdecko-doer } nutzte{ artdecko-doer-after } einen Botengang für { $amount ->
        [one] eine weitere Aktion
       *[other] { $amount } weitere Aktionen
    }.
artdecko-told-used-gold3-research = { artdecko-doer } nutzte{ artdecko-doer-after } eine Recherche, um Karten zu ziehen.
artdecko-told-used-gold3-review = { artdecko-doer } sang{ artdecko-doer-after } ein Loblied auf { artdecko-the-market }.
artdecko-told-used-gold3-critic = { artdecko-doer } schrieb{ artdecko-doer-after } einen Verriss über { artdecko-the-market }.
artdecko-told-used-gold3-favour = { artdecko-doer } nutzte{ artdecko-doer-after } einen Gefallen, um die Einladung frei zu wählen.

## What followed

artdecko-told-rose = Der Marktwert { artdecko-of-market } stieg auf { $rating }{ artdecko-and-steps }.
artdecko-told-fell = Der Marktwert { artdecko-of-market } fiel auf { $rating }{ artdecko-and-steps }.
artdecko-and-steps =
    { $count ->
        [0] { "" }
        [1] { " " }und { $steps }
       *[other] , { $steps }
    }
artdecko-step-pays = die Kaufkraft auf { $value }
artdecko-step-scores = die Punktzahl je Gemälde auf { $value }
artdecko-step-ratio = der Kurs auf { $value }:1
artdecko-told-bank = Die Bank deckte { $card } auf.
artdecko-told-price = { $place } war ausverkauft, und ihr Preis stieg auf { $price }.
artdecko-told-restocked = Die Galerien wurden aufgefüllt.
artdecko-told-end = Damit läuft die letzte Runde: { $cause }.

## The same, said to a player who has not yet confirmed

artdecko-plan-haggled =
    { $count ->
        [one] Du feilschst.
       *[other] Du feilschst { $count }-mal.
    }
artdecko-plan-acquiring = Du erwirbst gerade { FORM($place, "at") } { $card }.
artdecko-plan-acquired =
    Du erwirbst { FORM($place, "at") } { $price ->
        [0] gratis { $card }.
       *[other] { $card } für { $price } und zahlst mit { $money }.
    }
artdecko-plan-exhibiting = Du stellst gerade { $card } in { $place } aus.
artdecko-plan-exhibited =
    Du stellst { $card }{ $invitation ->
        [own] {""}
        [wild] {" "}mit einer Joker-Einladung
       *[other] {" "}mit der Einladung für { $other }
    } in { $place } aus{ $price ->
        [0] , zahlst nichts
       *[other] , zahlst den Preis von { $price } mit { $money }
    } und bekommst { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }.
artdecko-plan-dropped =
    { $count ->
        [one] Du legst eine Karte ab.
       *[other] Du legst { $count } Karten ab.
    }
artdecko-plan-own-haggle = Du feilschst und legst dafür { $cards } ab.
artdecko-plan-own-drop = Du legst { $cards } ab.
artdecko-plan-drew = Du ziehst { $cards }.
artdecko-plan-used-gold1-rumour = Du streust ein Gerücht über { artdecko-the-market }.
artdecko-plan-used-gold2-tip = Du nutzt einen Wink, um Karten zu ziehen.
artdecko-plan-used-gold3-patron = Du senkst mit einem Mäzen den nächsten Preis um { $amount }.
artdecko-plan-used-gold3-errand =
    { $amount ->
        [one] Du nutzt einen Botengang für eine weitere Aktion.
       *[other] Du nutzt einen Botengang für { $amount } weitere Aktionen.
    }
artdecko-plan-used-gold3-research = Du nutzt eine Recherche, um Karten zu ziehen.
artdecko-plan-used-gold3-review = Du singst ein Loblied auf { artdecko-the-market }.
artdecko-plan-used-gold3-critic = Du schreibst einen Verriss über { artdecko-the-market }.
artdecko-plan-used-gold3-favour = Du nutzt einen Gefallen, um die Einladung frei zu wählen.
artdecko-plan-rose = Der Marktwert { artdecko-of-market } steigt auf { $rating }{ artdecko-and-steps }.
artdecko-plan-fell = Der Marktwert { artdecko-of-market } fällt auf { $rating }{ artdecko-and-steps }.
artdecko-plan-bank = Die Bank deckt { $card } auf.
artdecko-plan-price = { $place } ist dann ausverkauft, und ihr Preis steigt auf { $price }.
artdecko-plan-restocked = Die Galerien werden aufgefüllt.
artdecko-plan-end = Damit läuft die letzte Runde: { $cause }.

## Why the game ends

artdecko-cause-museum = Im Museum hängen { $paintings } Gemälde
artdecko-cause-paintings = Der Gemäldestapel ist aufgebraucht
artdecko-cause-rating = Ein Marktwert hat { $rating } erreicht
artdecko-cause-idle =
    { $rounds ->
        [one] Eine ganze Runde lang wurde nichts erworben oder ausgestellt
       *[other] { $rounds } Runden lang wurde nichts erworben oder ausgestellt
    }

## What the bonus tiles gave at the end

artdecko-award = { $name } +{ $points }
artdecko-awarded =
    { $count ->
        [0] Den Bonus „{ $bonus }“ in { $hall } bekam niemand.
       *[other] Bonus in { $hall }, „{ $bonus }“: { $awards }.
    }
artdecko-awarded-none = Kein Bonusplättchen zählte, denn das Museum ist leer.

## A turn in a few words, with no full stop

artdecko-headline =
    { $count ->
        [0] { $name } machte keine Aktion
       *[other] { $name } { $deeds }
    }
artdecko-deeds = { $first } und { $last }
artdecko-deed-haggled =
    { $count ->
        [one] feilschte
        [2] feilschte zweimal
       *[other] feilschte { $count }-mal
    }
artdecko-deed-acquired = erwarb { $cards }
artdecko-deed-exhibited =
    stellte { $count ->
        [one] ein Gemälde
       *[other] { $count } Gemälde
    } aus ({ $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    })

## Notices

artdecko-notice-last-round = Letzte Runde: { $cause }. Die Partie endet nach dem Zug von { $name }.
artdecko-notice-last-turn = Letzter Zug der Partie: { $cause }.
artdecko-notice-idle = Die Partie endet mit dieser Runde, wenn niemand etwas erwirbt oder ausstellt.
artdecko-notice-paintings = Das wird die letzte Runde: Das Auffüllen der Galerien braucht den Gemäldestapel auf.
artdecko-alarm =
    { $final ->
        [1] Dieser Zug beendet die Partie: { $why }.
       *[0] Dieser Zug löst die letzte Runde aus und ist dein letzter: { $why }.
    }
artdecko-coming-museum = Im Museum hängen dann { $paintings } Gemälde
artdecko-coming-paintings = Das Auffüllen der Galerien braucht den Gemäldestapel auf
artdecko-coming-rating = Ein Marktwert erreicht { $rating }
artdecko-coming-idle = { artdecko-cause-idle }
