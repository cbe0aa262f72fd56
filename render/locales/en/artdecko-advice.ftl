### Advice in Art Decko.

## A move that is not yet made, with no full stop

artdecko-do-acquire = Acquire { $card } from { $place }
artdecko-do-exhibit = Exhibit { $card } in { $place }
artdecko-do-pay =
    { $count ->
        [0] Pay nothing
       *[other] Pay with { $cards }
    }
artdecko-do-end =
    { $count ->
        [0] End the turn without discarding
       *[other] Discard { $cards }, and end the turn
    }
artdecko-do-haggle = Haggle, discarding { $card }
artdecko-do-use = Use the { $ability }
artdecko-do-use-on = Use the { $ability } on { $market }

## For and against it. $who is the mover.

artdecko-why-gold = It pays { $pays } each time it is drawn, and counts as gold at the end.
artdecko-why-ability = It can be used up for its ability: { $text }.
artdecko-why-painting = The painting pays { $pays } and scores { $scores }, and more as its style rises.
artdecko-why-invited =
    { $count ->
        [one] { $halls } invites its style.
       *[other] { $halls } invite its style.
    }
artdecko-why-bonus = It counts for the bonus tile “{ $bonus }”.
artdecko-why-exhibit =
    { $points ->
        [one] It scores 1 point for good, though the painting no longer pays.
       *[other] It scores { $points } points for good, though the painting no longer pays.
    }
artdecko-why-next-exhibit = Whoever exhibits there next gets { $points }.
artdecko-why-fills-hall = It takes the hall’s last space, and shuts the others out.
artdecko-why-helps-own =
    { $count ->
        [one] That helps { $who }, with another painting of that style.
       *[other] That helps { $who }, with { $count } paintings of that style.
    }
artdecko-why-hurts-own = That also hurts { $who }, with { $count } of that style.
artdecko-why-helps-rival = The catch: it helps { $rival }, who is known to own { $count }.
artdecko-why-hurts-rival = That hurts { $rival }, who is known to own { $count }.
artdecko-why-free = It costs nothing.
artdecko-why-payment =
    { $waste ->
        [0] The price of { $price } is met exactly by { $cards }.
       *[other] The price of { $price } is met by { $cards }, with { $waste } over.
    }
artdecko-why-keeps =
    { $count ->
        [0] No card stays in hand.
       *[other] It keeps { $cards } in hand, worth { $worth }.
    }
artdecko-why-nothing-affordable = The hand can afford nothing as it is.
artdecko-why-haggle = It trades a card that pays { $old } for new ones that should pay about { $new }.
artdecko-why-action-left = An action is left to spend them on.
artdecko-why-for-next-turn = It is the last action, so they go towards the next turn’s hand.
artdecko-why-draws = It takes no action, and the new cards should pay about { $pays }.
artdecko-why-effect = { $text }.
artdecko-why-used-up = The card leaves the game, and with it the { $pays } that it pays.
artdecko-why-next-hand = The next hand should then pay about { $pays }.
artdecko-why-last-turn = No turn follows, so it does not matter which cards stay in hand.
artdecko-why-last-round =
    { $final ->
        [1] This ends the game.
       *[0] This makes it the last round.
    }

## Odds. $pay is one of the first three phrases.

artdecko-odds-exactly = exactly { $least }
artdecko-odds-either = { $least } or { $most }
artdecko-odds-range = { $least } to { $most }, about { $usual } on average
artdecko-odds-title-now = Your hand
artdecko-odds-now =
    { $count ->
        [0] You hold no cards.
        [one] Your card pays { $worth }.
       *[other] Your { $count } cards pay { $worth }.
    }
artdecko-odds-haggle = The cards that a haggle draws would pay { $pay }.
artdecko-odds-title-next = Your next hand
artdecko-odds-no-next = This is the last round, so you will play no other hand.
artdecko-odds-kept = If you keep all your cards, it pays { $pay }.
artdecko-odds-fresh = If you spend or discard all that you hold, it pays { $pay }.
artdecko-odds-price = pays { $price } or more
artdecko-odds-hall = can exhibit in { $hall }, scoring { $points }
artdecko-odds-terms = Counted from your deck and discards at the current ratings and prices, before any purchase, haggle or ability.
