### Art Decko's menus, and the hand. A phone shows about 25 characters of a list's title.

artdecko-play = Play my turn
artdecko-pick-other-cards = Pick other cards

## Choosing an action

artdecko-prompt-action =
    { $count ->
        [one] 1 action left. Your hand pays { $worth }.
       *[other] { $count } actions left. Your hand pays { $worth }.
    }
artdecko-in-hand = In hand: { $cards }.
artdecko-discount = Patron: your next price is { $amount } less, as the lists show.
artdecko-favour = Favour: your next exhibit may take any open invitation.
artdecko-last-turn = This is your last turn of the game.

artdecko-list-acquire = 🛍️ Acquire a card
artdecko-list-exhibit = 🖼️ Exhibit a painting
artdecko-list-haggle = 🔄 Haggle: swap 1 for 2
artdecko-list-use = ✨ Use an ability

artdecko-offer-painting = { $card } for { $price } · { $place }
artdecko-offer-gold = { $card } for { $price } · Bank
artdecko-offer-exhibit =
    { $points ->
        [one] { $card } for { $price } · { $place } · 1 point
       *[other] { $card } for { $price } · { $place } · { $points } points
    }
artdecko-offer-haggle = Discard { $card }
artdecko-offer-use = { $card }: { $market } { $amount }

artdecko-prompt-invitation = Which invitation does your Favour take?
artdecko-invitation = As { $invitation }

## Prices and effects: phrases that stand side by side, in at most 100 characters.

artdecko-phrase-gap = { " · " }
artdecko-effect-price = price { $price }
artdecko-effect-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
artdecko-effect-rated =
    { $market ->
        [gold] gold’s rating
       *[other] rating
    }
artdecko-effect-rating = { artdecko-effect-rated } { $before } → { $after }
artdecko-effect-rating-stays = { artdecko-effect-rated } stays { $before }
artdecko-effect-pays = pays { $before } → { $after }
artdecko-effect-scores = scores { $before } → { $after }
artdecko-effect-ratio = scores { $before }:1 → { $after }:1
artdecko-effect-ability = ability: { $ability }
artdecko-effect-owned = you own { $count }
artdecko-effect-last-painting = the last one there
artdecko-effect-wild = wild invitation
artdecko-effect-fills-hall = fills the hall
artdecko-effect-last-round =
    { $final ->
        [1] ends the game
       *[0] makes this the last round
    }
artdecko-effect-no-action = no action is left to use it on
artdecko-effect-last-card = your last card, so no action can follow
artdecko-effect-used-up = uses up the card
artdecko-effect-haggle = haggle, discarding { $card }
artdecko-effect-draw-now =
    { $count ->
        [0] there is nothing to draw
       *[other] draw { $count } at once, no going back
    }
artdecko-effect-end =
    { $dropped ->
        [0] discard nothing
       *[other] discard { $dropped }
    }{ $count ->
        [0] { "" }
       *[other] , draw { $count }
    } and end your turn
artdecko-effect-end-empty =
    { $count ->
        [0] end your turn
       *[other] draw { $count } and end your turn
    }
artdecko-effect-pay =
    { $count ->
        [0] pay nothing
       *[other] pay { $price } with { $cards }
    }
artdecko-effect-waste = { $waste } over

## Picking cards

artdecko-as-money = { $card } (pays { $pays })
artdecko-pick-copies = { $picked } of { $held } picked
artdecko-prompt-copies = { $card }: how many?
artdecko-kept = You keep { $cards }.

## Paying by hand

artdecko-list-pay = 🪙 Pick cards to pay with
artdecko-prompt-pay = Pick cards that pay { $price }. You get no change.
artdecko-prompt-short = { $missing } short: these cards pay { $worth }, and the price is { $price }.
artdecko-prompt-covered = These cards cover the price of { $price }.
artdecko-prompt-trimmed = The price is only { $price }, so you can do without { $spare }.
artdecko-waste =
    { $waste ->
        [0] You pay the exact price.
       *[other] You pay { $waste } too much, and get no change.
    }
artdecko-pay =
    { $count ->
        [0] Pay nothing
       *[other] Pay with { $cards }
    }
artdecko-pay-picked = Pay

## Ending the turn

artdecko-prompt-end = No actions left. End your turn, or first discard what you do not want.
artdecko-prompt-last-end = No actions left. End your last turn: there is no need to discard.
artdecko-prompt-no-cards = Your hand is empty, so no action can follow. End your turn.
artdecko-list-drop = 🗑️ Pick cards to discard
artdecko-prompt-drop = Discard { $cards }?
artdecko-end-keep =
    { $held ->
        [0] End turn
       *[other] End turn: keep { $held }
    }{ $draws ->
        [0] {""}
       *[other] , draw { $draws }
    }
artdecko-end-drop-all = End turn: discard all, draw { $draws }
artdecko-end-drop =
    { $draws ->
        [0] End turn: discard { $dropped }
       *[other] End turn: discard { $dropped }, draw { $draws }
    }

## Why something is not on offer

artdecko-note-all-too-dear = You cannot afford to acquire anything.
artdecko-note-too-dear = You cannot afford cards priced { $price } or more.
artdecko-note-visited = One purchase per gallery: you have been to { $galleries } this turn.
artdecko-note-no-ribbon = You cannot exhibit: all your ribbons are in the museum.
artdecko-note-no-painting = You hold no painting to exhibit.
artdecko-note-no-invitation = No hall has an open invitation for your paintings.
artdecko-note-nearest-hall = No exhibit is in reach: { $style } in { $hall } costs { $price }, and your other cards pay { $worth }.
artdecko-note-uninvited =
    { $count ->
        [one] { $halls } has no invitation for your paintings.
       *[other] { $halls } have no invitation for your paintings.
    }
artdecko-note-own-exhibit =
    { $count ->
        [one] { $halls } is out of reach: a painting cannot help pay for its own exhibit.
       *[other] { $halls } are out of reach: a painting cannot help pay for its own exhibit.
    }

## The hand

artdecko-hand-gold =
    { $count ->
        [one] { $cards }: pays { $pays }
       *[other] { $cards }: each pays { $pays }
    }
artdecko-hand-painting = { artdecko-hand-gold }, scores { $scores }
artdecko-hand-ability = { artdecko-hand-gold }, or use it up ({ $ability })
artdecko-hand-worth =
    { $count ->
        [0] No cards in hand.
       *[other] The hand pays { $worth } in all.
    }
artdecko-hand-deck =
    { $count ->
        [0] The deck is empty.
        [one] Deck (1): { $cards }.
       *[other] Deck ({ $count }, order unknown): { $cards }.
    }
artdecko-hand-discard =
    { $count ->
        [0] The discard pile is empty.
       *[other] Discard pile ({ $count }): { $cards }.
    }
artdecko-hand-part = { $part } { $points }
artdecko-hand-total =
    { $partial ->
        [0] Running total: { $total } ({ $parts }).
       *[1] Running total: { $total } ({ $parts }). A bonus tile may add more: it depends on paintings not yet shown.
    }
artdecko-hand-final = Final score: { $total } ({ $parts }).
artdecko-hand-summary = { $hand }. In the deck: { $deck }.
artdecko-sum-unseen = not yet shown
artdecko-sum-gold = { $gold } at { $ratio }:1
artdecko-sum-most-here = Most in Hall { $hall }
