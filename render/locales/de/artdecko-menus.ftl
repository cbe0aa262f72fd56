### Art Decko's menus, and the hand.

artdecko-play = Meinen Zug spielen
artdecko-pick-other-cards = Andere Karten wählen

## Choosing an action

artdecko-prompt-action =
    { $count ->
        [one] Noch 1 Aktion. Deine Hand hat Kaufkraft { $worth }.
       *[other] Noch { $count } Aktionen. Deine Hand hat Kaufkraft { $worth }.
    }
artdecko-in-hand = Auf der Hand: { $cards }.
artdecko-discount = Mäzen: Dein nächster Preis sinkt um { $amount }. In den Listen ist das schon abgezogen.
artdecko-favour = Gefallen: Dein nächstes Exponat darf jede offene Einladung nehmen.
artdecko-last-turn = Das ist dein letzter Zug in dieser Partie.

artdecko-list-acquire = 🛍️ Karte erwerben
artdecko-list-exhibit = 🖼️ Gemälde ausstellen
artdecko-list-haggle = 🔄 Feilschen: 1 gegen 2
artdecko-list-use = ✨ Fähigkeit nutzen

artdecko-offer-painting = { $card } für { $price } · { $place }
artdecko-offer-gold = { $card } für { $price } · Bank
artdecko-offer-exhibit =
    { $points ->
        [one] { $card } für { $price } · { $place } · 1 Punkt
       *[other] { $card } für { $price } · { $place } · { $points } Punkte
    }
artdecko-offer-haggle = { $card } ablegen
artdecko-offer-use = { $card }: { $market } { $amount }

artdecko-prompt-invitation = Welche Einladung nimmst du mit deinem Gefallen?
artdecko-invitation = Als { $invitation }

## Prices and effects: phrases that stand side by side, in at most 100 characters.

artdecko-phrase-gap = { " · " }
artdecko-effect-price = Preis { $price }
artdecko-effect-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
artdecko-effect-rated =
    { $market ->
        [gold] Gold: Marktwert
       *[other] Marktwert
    }
artdecko-effect-rating = { artdecko-effect-rated } { $before } → { $after }
artdecko-effect-rating-stays = { artdecko-effect-rated } bleibt bei { $before }
artdecko-effect-pays = Kaufkraft { $before } → { $after }
artdecko-effect-scores = Punkte { $before } → { $after }
artdecko-effect-ratio = Kurs { $before }:1 → { $after }:1
artdecko-effect-ability = Fähigkeit: { $ability }
artdecko-effect-owned = du besitzt { $count }
artdecko-effect-last-painting = letztes Gemälde der Galerie
artdecko-effect-wild = Joker-Einladung
artdecko-effect-fills-hall = füllt den Saal
artdecko-effect-last-round =
    { $final ->
        [1] beendet die Partie
       *[0] löst die letzte Runde aus
    }
artdecko-effect-no-action = keine Aktion übrig
artdecko-effect-last-card = letzte Handkarte, danach keine Aktion
artdecko-effect-used-up = verbraucht die Karte
artdecko-effect-haggle = feilschen und dafür { $card } ablegen
artdecko-effect-draw-now =
    { $count ->
        [0] es gibt nichts zu ziehen
       *[other] sofort { $count } ziehen, kein Zurück
    }
artdecko-effect-end =
    { $dropped ->
        [0] nichts
       *[other] { $dropped }
    } ablegen{ $count ->
        [0] { "" }
       *[other] , { $count } ziehen
    } und Zug beenden
artdecko-effect-end-empty =
    { $count ->
        [0] Zug beenden
       *[other] { $count } ziehen und Zug beenden
    }
artdecko-effect-pay =
    { $count ->
        [0] nichts zahlen
       *[other] zahle { $price } mit { $cards }
    }
artdecko-effect-waste = { $waste } zu viel

## Picking cards

artdecko-as-money = { $card } (Kaufkraft { $pays })
artdecko-pick-copies = { $picked } von { $held } gewählt
artdecko-prompt-copies = { $card }: wie viele?
artdecko-kept = Du behältst { $cards }.

## Paying by hand

artdecko-list-pay = 🪙 Karten zum Bezahlen
artdecko-prompt-pay = Wähle Karten, die zusammen mindestens Kaufkraft { $price } haben. Wechselgeld gibt es nicht.
artdecko-prompt-short = { $missing } zu wenig: Diese Karten ergeben { $worth }, der Preis ist { $price }.
artdecko-prompt-covered = Diese Karten decken den Preis von { $price }.
artdecko-prompt-trimmed = Der Preis ist nur { $price }, es geht also auch ohne { $spare }.
artdecko-waste =
    { $waste ->
        [0] Das passt genau.
       *[other] Damit zahlst du { $waste } zu viel, und Wechselgeld gibt es nicht.
    }
artdecko-pay =
    { $count ->
        [0] Nichts zahlen
       *[other] Zahle mit { $cards }
    }
artdecko-pay-picked = Zahlen

## Ending the turn

artdecko-prompt-end = Keine Aktion mehr. Beende deinen Zug oder leg vorher ab, was du nicht willst.
artdecko-prompt-last-end = Keine Aktion mehr. Beende deinen letzten Zug: Ablegen ist nicht nötig.
artdecko-prompt-no-cards = Deine Hand ist leer, also folgt keine Aktion mehr. Beende deinen Zug.
artdecko-list-drop = 🗑️ Karten zum Ablegen
artdecko-prompt-drop = { $cards } ablegen?
artdecko-end-keep =
    { $held ->
        [0] Zug beenden
       *[other] Zugende: { $held } behalten
    }{ $draws ->
        [0] {""}
       *[other] , { $draws } ziehen
    }
artdecko-end-drop-all = Zugende: alle ablegen, { $draws } ziehen
artdecko-end-drop =
    { $draws ->
        [0] Zugende: { $dropped } ablegen
       *[other] Zugende: { $dropped } ablegen, { $draws } ziehen
    }

## Why something is not on offer

artdecko-note-all-too-dear = Zum Erwerben reicht deine Kaufkraft nicht.
artdecko-note-too-dear = Karten, die { $price } oder mehr kosten, kannst du dir nicht leisten.
artdecko-note-visited = Ein Kauf pro Galerie: In diesem Zug warst du schon in { $galleries }.
artdecko-note-no-ribbon = Du kannst nicht ausstellen: Alle deine Schleifen hängen im Museum.
artdecko-note-no-painting = Du hast kein Gemälde zum Ausstellen auf der Hand.
artdecko-note-no-invitation = Kein Saal hat eine offene Einladung für deine Gemälde.
artdecko-note-nearest-hall = Zum Ausstellen reicht es nicht: { $style } in { $hall } kostet { $price }, und deine anderen Karten ergeben { $worth }.
artdecko-note-uninvited =
    { $count ->
        [one] { $halls } hat keine Einladung für deine Gemälde.
       *[other] { $halls } haben keine Einladung für deine Gemälde.
    }
artdecko-note-own-exhibit =
    { $count ->
        [one] { $halls } ist zu teuer: Ein Gemälde kann nicht für seine eigene Ausstellung bezahlen.
       *[other] { $halls } sind zu teuer: Ein Gemälde kann nicht für seine eigene Ausstellung bezahlen.
    }

## The hand

artdecko-hand-gold =
    { $count ->
        [one] { $cards }: Kaufkraft { $pays }
       *[other] { $cards }: Kaufkraft je { $pays }
    }
artdecko-hand-painting =
    { $cards }: { $count ->
        [one] hat
       *[other] jedes hat
    } Kaufkraft { $pays } und bringt { $scores ->
        [one] 1 Punkt
       *[other] { $scores } Punkte
    }
artdecko-hand-ability = { artdecko-hand-gold }. Oder als Fähigkeit: { $ability }
artdecko-hand-worth =
    { $count ->
        [0] Keine Handkarten.
       *[other] Kaufkraft der ganzen Hand: { $worth }.
    }
artdecko-hand-deck =
    { $count ->
        [0] Das Deck ist leer.
        [one] Deck (1): { $cards }.
       *[other] Deck ({ $count }, Reihenfolge unbekannt): { $cards }.
    }
artdecko-hand-discard =
    { $count ->
        [0] Die Ablage ist leer.
       *[other] Ablage ({ $count }): { $cards }.
    }
artdecko-hand-part = { $part } { $points }
artdecko-hand-total =
    { $partial ->
        [0] Punkte bisher: { $total } ({ $parts }).
       *[1] Punkte bisher: { $total } ({ $parts }). Ein Bonus kann noch mehr bringen: Er hängt von Gemälden ab, die noch nicht gezeigt wurden.
    }
artdecko-hand-final = Endstand: { $total } ({ $parts }).
artdecko-hand-summary = { $hand }. Im Deck: { $deck }.
artdecko-sum-unseen = noch nicht gezeigt
artdecko-sum-gold = { $gold } bei { $ratio }:1
artdecko-sum-most-here = Mehrheit Saal { $hall }
