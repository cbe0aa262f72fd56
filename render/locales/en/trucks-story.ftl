### What happened in a truck game. $tile and $tiles come with their articles: "a male zebra".
### Each truck-told message has a truck-plan twin, said to a player who has not yet confirmed.

## A turn's action, with no full stop: it also ends a notification.

truck-told-drew = { $name } drew { $tile }
truck-plan-drew = You drew { $tile }
truck-told-loaded = { $name } loaded { $tile } on truck { $truck }
truck-plan-loaded = You load { $tile } on truck { $truck }
truck-told-took = { $name } took truck { $truck }
truck-plan-took = You take truck { $truck }
truck-told-moved = { $name } moved { $tile } from { $source } to { $place }
truck-plan-moved = You move { $tile } from { $source } to { $place }
truck-told-swapped = { $name } swapped { $left } in { $enclosure } with { $arrived } in { $other }
truck-plan-swapped = You swap { $left } in { $enclosure } with { $arrived } in { $other }
truck-told-bought = { $name } bought { $tile } from { $seller }
truck-plan-bought = You buy { $tile } from { $seller }
truck-told-discarded = { $name } discarded { $tile }
truck-plan-discarded = You discard { $tile }
truck-told-expanded = { $name } expanded the zoo by { $place }
truck-plan-expanded = You expand your zoo by { $place }
truck-told-built =
    { $name } built a { $spaces ->
        [3] small
       *[other] large
    } expansion
truck-plan-built =
    You build a { $spaces ->
        [3] small
       *[other] large
    } expansion
truck-told-retrained = { $name } changed a coworker’s job from { $old } to { $new }
truck-plan-retrained = You change a coworker’s job from { $old } to { $new }
truck-told-moved-trainer = { $name } moved a trainer
truck-plan-moved-trainer = You move a trainer

truck-action-plainly = { $action }.
truck-action-cargo = { $action } with { $tiles }.
truck-cargo-for = { $tiles } for { $place }
# Joins two lots, one of which has an "and" of its own.
truck-cargo-apart = { $first }, plus { $last }
truck-action-price = { $action }, paying { $coins }.

## What followed

truck-told-all-went =
    { $count ->
        [one] It
        [2] Both
       *[other] All
    } went to { $place }.
truck-plan-all-went =
    { $count ->
        [one] It goes
        [2] Both go
       *[other] All go
    } to { $place }.
truck-told-born = { $tile } was born!
truck-plan-born = { $tile } is born!
truck-told-no-room = With no room for it, it went to { $place }.
truck-plan-no-room = With no room for it, it goes to { $place }.
truck-told-earned-enclosure = That earned { $coins }.
truck-plan-earned-enclosure = That earns { $coins }.
truck-told-earned-basin = The { $kind } basin earned { $coins }.
truck-plan-earned-basin = The { $kind } basin earns { $coins }.
truck-told-earned-sale = The sale earned { $earner } { $coins }.
truck-plan-earned-sale = The sale earns { $earner } { $coins }.
truck-told-hired =
    { $count ->
        [one] A coworker joined { $name } as a { $job }.
       *[other] { $count } coworkers joined { $name } as { $job }s.
    }
truck-plan-hired =
    { $count ->
        [one] A coworker joins you as a { $job }.
       *[other] { $count } coworkers join you as { $job }s.
    }
truck-told-coworker-lost = A coworker came, found no job and left.
truck-plan-coworker-lost = A coworker comes, finds no job and leaves.
truck-told-round = Round { $round } is over.
truck-plan-round = That ends round { $round }.
truck-told-game-over = That ended the game.
truck-plan-game-over = That ends the game.
truck-told-left-behind = Left behind: { $tiles }.
truck-plan-left-behind = Left behind: { $tiles }.
truck-told-pile-closed = The { $sort } pile is out of the game.
truck-plan-pile-closed = The { $sort } pile leaves the game.

truck-filled = { $place } is full.
truck-reserve-opened = That tile opened the reserve.
truck-reserve-opened-of = That tile opened the { $sort } reserve.

## Notices

truck-last-round = Last round! The game ends when everyone has taken a truck.
truck-last-round-of = This is the last round for { $sort } tiles.
