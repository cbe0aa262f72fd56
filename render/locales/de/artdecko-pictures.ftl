### What Art Decko's pictures say. Room is tight in all but the alt texts.

artdecko-board-market = Markt
artdecko-board-galleries = Galerien und Bank
artdecko-board-museum = Museum

## The round and the endings

artdecko-picture-round = Runde { $round }
artdecko-picture-ending-museum = Museum { $reached }/{ $goal }
artdecko-picture-ending-paintings = Noch { $left } Gemälde
artdecko-picture-ending-rating = Marktwert { $reached }/{ $goal }
artdecko-picture-ending-idle = Flaute { $reached }/{ $goal }
artdecko-picture-last-round = Letzte Runde: { $why }
artdecko-picture-game-over = Spielende: { $why }
artdecko-picture-why-museum = { $goal } Gemälde im Museum
artdecko-picture-why-paintings = Der Gemäldestapel ist leer
artdecko-picture-why-rating = Marktwert { $goal } erreicht
artdecko-picture-why-idle = Der Handel steht still

## The market, the galleries and the bank

artdecko-picture-market = Markt
artdecko-picture-rating = Marktwert
artdecko-picture-pays = Kaufkraft
artdecko-picture-scores = Punkte
artdecko-picture-ratio = { $gold }:1
artdecko-picture-to-go =
    { $count ->
        [0] max.
       *[other] noch { $count }
    }
artdecko-picture-to-fall =
    { $count ->
        [0] gefallen
       *[other] fällt in { $count }
    }
artdecko-picture-reserve = Nächste Preise
artdecko-picture-bank = Bank
artdecko-picture-sold-out = Ausverkauft
artdecko-picture-sold = Verkauft
artdecko-picture-left = noch { $count }
artdecko-picture-face-down = noch { $count } verdeckt
artdecko-picture-no-ability = Keine Fähigkeit

## The museum. "Mehrheit" is followed by a style's symbol.

artdecko-picture-museum = Museum: { $hung } von { $goal } Exponaten
artdecko-picture-invitations = Einladungen
artdecko-picture-full = Voll
artdecko-picture-tile-most = Mehrheit
artdecko-picture-tile-most-gold = Goldmehrheit
artdecko-picture-tile-most-paintings = Meiste Gemälde
artdecko-picture-tile-fewest-cards = Wenigste Karten
artdecko-picture-tile-most-bank-cards = Meiste 3er/5er
artdecko-picture-tile-most-exhibits = Meiste Exponate
artdecko-picture-tile-fewest-exhibits = Wenigste Exponate
artdecko-picture-tile-most-halls = Meiste Säle
artdecko-picture-tile-most-here = Saalmehrheit
artdecko-picture-tile-style-sets = Fünfersätze
artdecko-picture-tile-styles-exhibited = Stile im Museum
artdecko-picture-tile-largest-style = Häufigster Stil

## A player's cards

artdecko-picture-collection = { $count } Gemälde
artdecko-picture-purse = { $gold } Gold
artdecko-picture-none = Keine
artdecko-picture-hand-size = Hand { $count }
artdecko-picture-deck-size = Deck { $count }
artdecko-picture-discard-size = Ablage { $count }
artdecko-picture-ribbons-size = Schleifen { $count }
artdecko-picture-hand = Deine Kaufkraft: { $worth }
artdecko-picture-their-hand = Kaufkraft der Hand: { $worth }
artdecko-picture-so-far = Bisher

## A turn

artdecko-picture-actions =
    { $count ->
        [0] Keine Aktion mehr
        [one] Noch 1 Aktion
       *[other] Noch { $count } Aktionen
    }
artdecko-picture-no-cards = Keine Karte mehr
artdecko-picture-turn-over = Zug beendet
artdecko-picture-last-turn = Letzter Zug
artdecko-picture-discount = Preis −{ $amount }
artdecko-picture-favour = Freie Wahl
artdecko-picture-acquire = { $card } { FORM($place, "at") } erwerben
artdecko-picture-exhibit = { $card } in { $place } ausstellen
artdecko-picture-to-discards = Kommt auf deine Ablage
artdecko-picture-price = Preis
artdecko-picture-rating-rises = { $style }: Marktwert { $after } statt { $before }
artdecko-picture-rating-stays = { $style }: Marktwert bleibt bei { $after }
artdecko-picture-pays-rises = Kaufkraft steigt von { $before } auf { $after }
artdecko-picture-pays-stays = Kaufkraft bleibt bei { $after }
artdecko-picture-scores-rises = Jedes bringt { $after } Punkte statt { $before }
artdecko-picture-scores-stays =
    Jedes bringt weiterhin { $after ->
        [one] 1 Punkt
       *[other] { $after } Punkte
    }
artdecko-picture-ratio-rises = Neuer Kurs: { $after }:1 statt { $before }:1
artdecko-picture-ratio-stays = Kurs bleibt bei { $after }:1
artdecko-picture-to-hang = Exponat
artdecko-picture-paying = Du zahlst { $worth }, der Preis ist { $price }
artdecko-picture-dropping =
    { $count ->
        [one] 1 Karte ablegen
       *[other] { $count } Karten ablegen
    }

## Alt texts

artdecko-alt-sentence = { $text }.
artdecko-alt-figure = { $name } { $figure }
artdecko-alt-round = Runde { $round }, { $name } ist dran.
artdecko-alt-last-round = Letzte Runde, { $name } ist dran.
artdecko-alt-over = Die Partie ist zu Ende.
artdecko-alt-points =
    { $partial ->
        [1] Punkte, mindestens: { $points }.
       *[0] Punkte: { $points }.
    }
artdecko-alt-gallery = { $gallery }, Preis { $price }: { $cards }.
artdecko-alt-bank = Bank: { $offers }.
artdecko-alt-offer = { $card } für { $price }
artdecko-alt-pays = Kaufkraft: { $styles }.
artdecko-alt-hall = { $hall }, Preis { $price }, Punkte { $points }, sucht { $invitations }.
artdecko-alt-tile = { $tile }.
artdecko-alt-tile-scored = { $tile } (zählt derzeit).
artdecko-alt-exhibits = { $name } hat { $cards } ausgestellt.
artdecko-alt-hand = Deine Hand hat Kaufkraft { $worth }: { $cards }.
artdecko-alt-their-hand = Diese Hand hat Kaufkraft { $worth }: { $cards }.
artdecko-alt-chosen = Gewählt: { $cards }.
artdecko-alt-due = { $deal }, für { $price }.
