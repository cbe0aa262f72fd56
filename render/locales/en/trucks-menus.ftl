### The choices of a truck game's turn. Here $tile has no article: "male zebra".

## Questions

truck-ask-turn = Draw a tile, take a truck, or spend coins.
truck-ask-load = Which truck gets the { $tile }?
truck-ask-where = Where does the { $tile } go?
truck-ask-hire = A coworker has arrived. Which job?
truck-ask-move = Which tile do you move?
truck-ask-worker = Which coworker do you move?
truck-ask-new-job = Where does the { $job } work now?
truck-ask-swap = Which animals change places?
truck-ask-buy = What do you buy? The seller gets 1 of your 2 coins.
truck-ask-discard = Which tile leaves the game?
truck-ask-build = Which expansion do you build? A large one allows one more basin.
truck-ask-site = Where does it go, for { $coins }? You will see it before you confirm.
truck-choose = Choose…

## Labels

truck-draw = Draw a tile
truck-draw-zoo = Draw a zoo tile
truck-draw-aqua = Draw an aqua tile
truck-load = Load truck { $truck }
truck-take = Take truck { $truck }
truck-empty = empty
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
truck-trainer-at = Trainer at { $letter }
truck-marked = at { $letter }
truck-herd = { $count } { $kind } in { $number }
truck-herd-in-barn = { $count } { $kind } in the barn
truck-swap-pair = { $one } ⇄ { $other }
truck-shape-top-left = ▛ Small
truck-shape-top-right = ▜ Small
truck-shape-bottom-left = ▙ Small
truck-shape-bottom-right = ▟ Small
truck-shape-square = █ Large

## Effects, joined by commas

truck-effect-price = pay { $cost }
truck-effect-at-best = up to { $points }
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
