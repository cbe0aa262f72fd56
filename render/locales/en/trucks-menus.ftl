### The choices of a truck game's turn. Here $tile has no article: "male zebra".

## Questions

truck-ask-turn = { $deeds }.
truck-may-draw = draw a tile
truck-may-take = take a truck
truck-may-spend = spend coins
truck-ask-load = Which truck gets the { $tile }?
truck-ask-where = Where does the { $tile } go?
truck-ask-where-moved = You move the { $tile } from { $source }. Where does it go?
truck-ask-where-bought = You buy the { $tile } from { $seller }. Where does it go?
truck-ask-order-barn = All that is left goes to the barn, in any order.
truck-ask-order-depot = All that is left goes to the depot. Which goes first? The last will lie on top.
truck-ask-hire = A coworker has arrived. Which job?
truck-ask-move = Which tile do you move?
truck-ask-worker = Which coworker do you move?
truck-ask-new-job = You move a { $job }. What is the new job?
truck-ask-swap = Which animals change places?
truck-ask-buy = What do you buy? The seller gets 1 of your 2 coins.
truck-ask-discard = Which tile leaves the game?
truck-ask-build = Which expansion do you build?
truck-ask-site =
    You build a { $spaces ->
        [3] small
       *[other] large
    } expansion for { $coins }. Where? Each marker is the expansion at half size.
truck-jobs =
    A cashier scores your coins, a keeper your fish marks, and a trainer the dolphins, orcas and sea lions around. A manager halves what { $covers ->
        [barn] the depot and the barn cost
        [animals] the depot and the barn’s animals cost
       *[depot] the depot costs
    }.
truck-shapes = A small one is an L, named for where its corner is.
truck-shapes-large = A large one allows one more basin.
truck-any-letter = On any letter: { $effect }.
truck-site-for = Your { $kind } could grow onto { $letters }.
truck-choose = Choose…
truck-choose-letter = Choose a letter…
truck-spend = Spend coins…

## Labels

truck-draw = Draw a tile
truck-draw-zoo = Draw a zoo tile
truck-draw-aqua = Draw an aqua tile
truck-load = Load truck { $truck }
truck-take = Take truck { $truck }
truck-room = room for { $count }
truck-move = Move
truck-swap = Swap
truck-buy = Buy
truck-discard = Discard
truck-expand = Expand zoo
truck-worker = Move coworker
truck-build = Expand park
truck-price-range = { $least }–{ $most } coins

truck-put-first = { $tile } first
truck-tile-from = { $tile } from { $source }
truck-from-seller = From { $seller }
truck-to-barn = Barn
truck-to-depot = Depot
truck-trainer-at = trainer at { $letter }
truck-herd = { $count } { $kind }
truck-swap-enclosures = enclosures { $one } and { $other }
truck-swap-with-barn = enclosure { $one } and the barn
truck-shape-top-left = small ▛ top left
truck-shape-top-right = small ▜ top right
truck-shape-bottom-left = small ▙ bottom left
truck-shape-bottom-right = small ▟ bottom right
truck-shape-square = large █ square

## What a typed move means. $tiles come with their articles.

truck-means-with-effect = { $deed }: { $effect }
truck-means-load =
    { $count ->
        [0] empty
       *[other] joins { $tiles }
    }
truck-means-take = { $tiles }
truck-means-put = { $tile } to { $place }
truck-means-buy = { $tile } from { $seller } to { $place }
truck-means-worker = from { $old } to { $new }
truck-means-swap = { $herds } change places
truck-means-discard = the { $tile } leaves the game
truck-means-expand = expand the zoo by an enclosure

## Effects, joined by commas

truck-effect-price = pay { $coins }
truck-effect-stored = to { $place }
truck-effect-at-best = { $points } at best
truck-effect-full = full
truck-effect-coworker = a coworker
truck-effect-babies =
    { $count ->
        [one] a baby
       *[other] { $count } babies
    }
truck-effect-coins =
    { $count ->
        [one] +1 coin
       *[other] +{ $count } coins
    }
truck-effect-nth =
    { $count ->
        [1] new { $kind } basin
        [2] 2nd { $kind }
        [3] 3rd { $kind }
       *[other] { $count }th { $kind }
    }

## Why something is not on offer. $kind is plural.

truck-note-all-full = Every truck is full or taken, so no tile can be drawn.
truck-note-no-stall-space = Every stall space is taken, so a stall can only go to the barn.
truck-note-no-enclosure = No enclosure is free for { $kind }, so they can only go to the barn.
truck-note-basin-hemmed-in = Your basin of { $kind } has no free space beside it that is clear of other species.
truck-note-no-space = No free space is clear of other species, so { $kind } cannot start a basin.
