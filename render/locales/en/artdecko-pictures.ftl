### What Art Decko's pictures say. Room is tight in all but the alt texts.

artdecko-board-market = Market
artdecko-board-galleries = Galleries and bank
artdecko-board-museum = Museum

## The round and the endings

artdecko-picture-round = Round { $round }
artdecko-picture-ending-museum = Museum { $reached }/{ $goal }
artdecko-picture-ending-paintings =
    { $left ->
        [one] 1 painting left
       *[other] { $left } paintings left
    }
artdecko-picture-ending-rating = Top rating { $reached }/{ $goal }
artdecko-picture-ending-idle = Idle rounds { $reached }/{ $goal }
artdecko-picture-last-round = Last round: { $why }
artdecko-picture-game-over = Game over: { $why }
artdecko-picture-why-museum = the museum holds { $goal } paintings
artdecko-picture-why-paintings = the painting deck is empty
artdecko-picture-why-rating = a rating has reached { $goal }
artdecko-picture-why-idle = trade has stopped

## The market, the galleries and the bank

artdecko-picture-market = Market
artdecko-picture-rating = Rating
artdecko-picture-pays = Pays
artdecko-picture-scores = Scores
artdecko-picture-ratio = { $gold }:1
artdecko-picture-to-go =
    { $count ->
        [0] top
       *[other] { $count } to go
    }
artdecko-picture-to-fall =
    { $count ->
        [0] past peak
       *[other] falls in { $count }
    }
artdecko-picture-reserve = Prices to come
artdecko-picture-bank = Bank
artdecko-picture-sold-out = Sold out
artdecko-picture-sold = Sold
artdecko-picture-left = { $count } left
artdecko-picture-face-down = { $count } more face down
artdecko-picture-no-ability = No ability

## The museum. "Most" is followed by a style's symbol.

artdecko-picture-museum = Museum: { $hung } of { $goal } hung
artdecko-picture-invitations = Invitations
artdecko-picture-full = Full
artdecko-picture-tile-most = Most
artdecko-picture-tile-most-gold = Most gold
artdecko-picture-tile-most-paintings = Most paintings
artdecko-picture-tile-fewest-cards = Fewest cards
artdecko-picture-tile-most-bank-cards = Most 3s and 5s
artdecko-picture-tile-most-exhibits = Most exhibits
artdecko-picture-tile-fewest-exhibits = Fewest exhibits
artdecko-picture-tile-most-halls = Most halls
artdecko-picture-tile-most-here = Most here
artdecko-picture-tile-style-sets = Sets of five
artdecko-picture-tile-styles-exhibited = Styles hung
artdecko-picture-tile-largest-style = Largest style

## A player's cards

artdecko-picture-collection =
    { $count ->
        [one] 1 painting
       *[other] { $count } paintings
    }
artdecko-picture-purse = { $gold } gold
artdecko-picture-none = None
artdecko-picture-hand-size = Hand: { $count }
artdecko-picture-deck-size = Deck: { $count }
artdecko-picture-discard-size = Discards: { $count }
artdecko-picture-ribbons-size = Ribbons: { $count }
artdecko-picture-hand = Your hand pays { $worth }
artdecko-picture-their-hand = This hand pays { $worth }
artdecko-picture-so-far = So far

## A turn

artdecko-picture-actions =
    { $count ->
        [0] No actions left
        [one] 1 action left
       *[other] { $count } actions left
    }
artdecko-picture-no-cards = No cards left
artdecko-picture-turn-over = Turn over
artdecko-picture-last-turn = Last turn
artdecko-picture-discount = Price −{ $amount }
artdecko-picture-favour = Any invite
artdecko-picture-acquire = Acquire { $card } from { $place }
artdecko-picture-exhibit = Exhibit { $card } in { $place }
artdecko-picture-to-discards = It goes to your discard pile
artdecko-picture-price = Price
artdecko-picture-rating-rises = { $style } rises from { $before } to { $after }
artdecko-picture-rating-stays = { $style } stays at { $after }
artdecko-picture-pays-rises = Each will pay { $after }, up from { $before }
artdecko-picture-pays-stays = Each still pays { $after }
artdecko-picture-scores-rises = Each will score { $after }, up from { $before }
artdecko-picture-scores-stays = Each still scores { $after }
artdecko-picture-ratio-rises = It will score at { $after }:1, not { $before }:1
artdecko-picture-ratio-stays = It still scores at { $after }:1
artdecko-picture-to-hang = To hang
artdecko-picture-paying = Paying { $worth } for a price of { $price }
artdecko-picture-dropping =
    { $count ->
        [one] Discarding 1 card
       *[other] Discarding { $count } cards
    }

## Alt texts

artdecko-alt-sentence = { $text }.
artdecko-alt-figure = { $name } { $figure }
artdecko-alt-round = Round { $round }, { $name } to move.
artdecko-alt-last-round = Last round, { $name } to move.
artdecko-alt-over = The game is over.
artdecko-alt-points =
    { $partial ->
        [1] Points, at least: { $points }.
       *[0] Points: { $points }.
    }
artdecko-alt-gallery = { $gallery }, price { $price }: { $cards }.
artdecko-alt-bank = Bank: { $offers }.
artdecko-alt-offer = { $card } for { $price }
artdecko-alt-pays = Paintings pay: { $styles }.
artdecko-alt-hall = { $hall }, price { $price }, scores { $points }, invites { $invitations }.
artdecko-alt-tile = { $tile }.
artdecko-alt-tile-scored = { $tile } (counts now).
artdecko-alt-exhibits = { $name } has hung { $cards }.
artdecko-alt-hand = Your hand pays { $worth }: { $cards }.
artdecko-alt-their-hand = The player’s hand pays { $worth }: { $cards }.
artdecko-alt-chosen = Chosen: { $cards }.
artdecko-alt-due = { $deal }, for { $price }.
