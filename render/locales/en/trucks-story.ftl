### What happened in a truck game. $tile and $tiles come with their articles: "a male zebra".

## A turn's action, with no full stop: it also ends a notification.

truck-told-drew = { $name } drew { $tile }
truck-told-loaded = { $name } loaded { $tile } on truck { $truck }
truck-told-took = { $name } took truck { $truck }
truck-told-moved = { $name } moved { $tile } from { $source } to { $place }
truck-told-swapped = { $name } swapped { $left } in { $enclosure } with { $arrived } in { $other }
truck-told-bought = { $name } bought { $tile } from { $seller } for { $place }
truck-told-discarded = { $name } gave away { $tile }
truck-told-expanded = { $name } opened { $place }
truck-told-built =
    { $name } built a { $spaces ->
        [3] small
       *[other] large
    } expansion
truck-told-retrained = { $name } made a { $old } a { $new }
truck-told-moved-trainer = { $name } moved a trainer

truck-told-plainly = { $action }.
truck-told-cargo = { $action } with { $tiles }.
truck-told-price = { $action }, paying { $coins }.

## What followed

truck-told-went = { $tiles } went to { $place }.
truck-told-all-went =
    { $count ->
        [one] It
        [2] Both
       *[other] All
    } went to { $place }.
truck-told-born = { $tile } was born!
truck-told-no-room = With no room for it, it went to { $place }.
truck-told-filled = { $place } is full.
truck-told-earned-enclosure = That earned { $coins }.
truck-told-earned-basin = The basin earned { $coins }.
truck-told-earned-sale = The sale earned { $name } { $coins }.
truck-told-hired = A coworker joined { $name } as a { $job }.
truck-told-coworker-lost = A coworker came, found no job and left.
truck-told-reserve = That tile opened the reserve.
truck-told-reserve-of = That tile opened the { $sort } reserve.
truck-told-round = Round { $round } is over.
truck-told-left-behind = Nobody took { $tiles }.
truck-told-pile-closed = The { $sort } pile is out of the game.

## Notices

truck-last-round = Last round! The game ends when everyone has taken a truck.
truck-last-round-of = This is the last round for { $sort } tiles.
