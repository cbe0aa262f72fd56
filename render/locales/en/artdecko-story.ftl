### What happened in Art Decko. $card comes with its article: "a Pop Art painting".

artdecko-a-card =
    { $card ->
        [nouveau] an Art Nouveau painting
        [pop] a Pop Art painting
        [renaissance] a Renaissance painting
        [surreal] a Surrealist painting
        [impression] an Impressionist painting
       *[gold] a { $name }
    }

## Actions. $again is 1 once the player has been named, which happens once in a turn.

artdecko-doer =
    { $again ->
        [0] { $name }
       *[1] Then
    }
artdecko-told-haggled =
    { $count ->
        [one] { artdecko-doer } haggled.
        [2] { artdecko-doer } haggled twice.
       *[other] { artdecko-doer } haggled { $count } times.
    }
artdecko-told-acquiring = { $name } is acquiring { $card } from { $place }.
artdecko-told-acquired =
    { $price ->
        [0] { artdecko-doer } acquired { $card } from { $place } for free.
       *[other] { artdecko-doer } acquired { $card } from { $place } for { $price }, paying with { $money }.
    }
artdecko-told-exhibiting = { $name } is exhibiting { $card } in { $place }.
artdecko-told-exhibited =
    { artdecko-doer } exhibited { $card } in { $place }{ $invitation ->
        [own] {""}
        [wild] {" "}on a wild invitation
       *[other] {" "}on the invitation for { $other }
    } and scored { $points ->
        [one] 1 point
       *[other] { $points } points
    }{ $price ->
        [0] , for free.
       *[other] , paying { $price } with { $money }.
    }
artdecko-told-dropped =
    { $count ->
        [one] { artdecko-doer } discarded a card.
       *[other] { artdecko-doer } discarded { $count } cards.
    }
artdecko-told-nothing = { $name } had no cards to play.

## Told only to the player whose cards they are

artdecko-told-own-haggle = { artdecko-doer } haggled, discarding { $cards }.
artdecko-told-own-drop = { artdecko-doer } discarded { $cards }.
artdecko-told-drew =
    { $again ->
        [0] { $name } drew { $cards }.
       *[1] New in hand: { $cards }.
    }

## Abilities

artdecko-told-used-gold1-rumour = { artdecko-doer } used a Rumour on { $market }.
artdecko-told-used-gold2-tip = { artdecko-doer } used a Tip to draw cards.
artdecko-told-used-gold3-patron = { artdecko-doer } used a Patron for { $amount } off the next price.
artdecko-told-used-gold3-errand =
    { $amount ->
        [one] { artdecko-doer } used an Errand for one more action.
       *[other] { artdecko-doer } used an Errand for { $amount } more actions.
    }
artdecko-told-used-gold3-research = { artdecko-doer } used Research to draw cards.
artdecko-told-used-gold3-review = { artdecko-doer } used a Review on { $market }.
artdecko-told-used-gold3-critic = { artdecko-doer } used a Critic on { $market }.
artdecko-told-used-gold3-favour = { artdecko-doer } used a Favour to take any invitation.

## What followed. $steps is made of the three phrases below, and $count says of how many.

artdecko-told-rose =
    { $count ->
        [0] { $market } rose to { $rating }.
       *[other] { $market } rose to { $rating }: it now { $steps }.
    }
artdecko-told-fell =
    { $count ->
        [0] { $market } fell to { $rating }.
       *[other] { $market } fell to { $rating }: it now { $steps }.
    }
artdecko-step-pays = pays { $value }
artdecko-step-scores = scores { $value }
artdecko-step-ratio = scores at { $value }:1
artdecko-told-bank = The bank turned up { $card }.
artdecko-told-price = { $place } sold out, and its price rose to { $price }.
artdecko-told-restocked = The galleries were restocked.
artdecko-told-end = That made it the last round: { $cause }.

## The same, said to a player who has not yet confirmed

artdecko-plan-haggled =
    { $count ->
        [one] You haggle.
       *[other] You haggle { $count } times.
    }
artdecko-plan-acquiring = You are acquiring { $card } from { $place }.
artdecko-plan-acquired =
    { $price ->
        [0] You acquire { $card } from { $place } for free.
       *[other] You acquire { $card } from { $place } for { $price }, paying with { $money }.
    }
artdecko-plan-exhibiting = You are exhibiting { $card } in { $place }.
artdecko-plan-exhibited =
    You exhibit { $card } in { $place }{ $invitation ->
        [own] {""}
        [wild] {" "}on a wild invitation
       *[other] {" "}on the invitation for { $other }
    } and score { $points ->
        [one] 1 point
       *[other] { $points } points
    }{ $price ->
        [0] , for free.
       *[other] , paying { $price } with { $money }.
    }
artdecko-plan-dropped =
    { $count ->
        [one] You discard a card.
       *[other] You discard { $count } cards.
    }
artdecko-plan-own-haggle = You haggle, discarding { $cards }.
artdecko-plan-own-drop = You discard { $cards }.
artdecko-plan-drew = You draw { $cards }.
artdecko-plan-used-gold1-rumour = You use a Rumour on { $market }.
artdecko-plan-used-gold2-tip = You use a Tip to draw cards.
artdecko-plan-used-gold3-patron = You use a Patron for { $amount } off the next price.
artdecko-plan-used-gold3-errand =
    { $amount ->
        [one] You use an Errand for one more action.
       *[other] You use an Errand for { $amount } more actions.
    }
artdecko-plan-used-gold3-research = You use Research to draw cards.
artdecko-plan-used-gold3-review = You use a Review on { $market }.
artdecko-plan-used-gold3-critic = You use a Critic on { $market }.
artdecko-plan-used-gold3-favour = You use a Favour to take any invitation.
artdecko-plan-rose =
    { $count ->
        [0] { $market } rises to { $rating }.
       *[other] { $market } rises to { $rating }: it then { $steps }.
    }
artdecko-plan-fell =
    { $count ->
        [0] { $market } falls to { $rating }.
       *[other] { $market } falls to { $rating }: it then { $steps }.
    }
artdecko-plan-bank = The bank turns up { $card }.
artdecko-plan-price = { $place } sells out, and its price rises to { $price }.
artdecko-plan-restocked = The galleries are restocked.
artdecko-plan-end = That makes it the last round: { $cause }.

## Why the game ends

artdecko-cause-museum = the museum holds { $paintings } paintings
artdecko-cause-paintings = the painting deck has run out
artdecko-cause-rating = a rating has reached { $rating }
artdecko-cause-idle =
    { $rounds ->
        [one] nothing was acquired or exhibited for a whole round
       *[other] nothing was acquired or exhibited for { $rounds } rounds
    }

## What the bonus tiles gave at the end. $awards is a list of the first phrase.

artdecko-award = { $name } +{ $points }
artdecko-awarded =
    { $count ->
        [0] Nobody earned { $hall }’s bonus, “{ $bonus }”.
       *[other] { $hall }’s bonus, “{ $bonus }”: { $awards }.
    }
artdecko-awarded-none = No bonus tile scored, since the museum is empty.

## A turn in a few words, with no full stop: it ends a notification.

artdecko-headline =
    { $count ->
        [0] { $name } took no action
       *[other] { $name } { $deeds }
    }
# Joins deeds, which a language may do otherwise than it joins things.
artdecko-deeds = { $first } and { $last }
artdecko-deed-haggled =
    { $count ->
        [one] haggled
        [2] haggled twice
       *[other] haggled { $count } times
    }
artdecko-deed-acquired = acquired { $cards }
artdecko-deed-exhibited =
    { $count ->
        [one] exhibited
       *[other] exhibited { $count } paintings
    } for { $points ->
        [one] 1 point
       *[other] { $points } points
    }

## Notices

artdecko-notice-last-round = Last round: { $cause }. The game ends after { $name }’s turn.
artdecko-notice-last-turn = Last turn of the game: { $cause }.
artdecko-notice-idle = The game ends with this round unless someone acquires or exhibits.
artdecko-notice-paintings = This will be the last round: restocking the galleries will use up the painting deck.
artdecko-alarm =
    { $final ->
        [1] This turn ends the game: { $why }.
       *[0] This turn makes it the last round, so you get no other: { $why }.
    }
artdecko-coming-museum = the museum gets to { $paintings } paintings
artdecko-coming-paintings = restocking the galleries uses up the painting deck
artdecko-coming-rating = a rating reaches { $rating }
artdecko-coming-idle = { artdecko-cause-idle }
