### Why a truck game's move or set-up is refused. $kind is plural; $word is as it was typed.

## Reading a move

refusal-which-pile = There are two piles. Say which: “draw zoo” or “draw aqua”.
refusal-unknown-tile = “{ $word }” is not a tile that can be placed. An example of the form: { $example }
refusal-unknown-place = “{ $word }” is not a place. An example of the form: { $example }
refusal-unknown-enclosure = “{ $word }” is not an enclosure. Enclosure 1 is written e1.
refusal-unknown-space = “{ $word }” is not a space. An example of the form: { $example }
refusal-unknown-post = “{ $word }” is not a job. The jobs are cashier, keeper, manager, or a space like k11 for a trainer.

## Trucks

refusal-pile-not-in-play = There is no { $sort } pile in play.
refusal-no-truck-for-sort = No truck can take another { $sort } tile.
refusal-nothing-drawn = There is no tile to load: draw one first.
refusal-load-first = First load the { $tile } on a truck.
refusal-no-such-truck = There is no such truck: they are numbered 1 to { $count }.
refusal-truck-taken = Truck { $truck } has been taken.
refusal-truck-empty = Truck { $truck } is empty.
refusal-truck-full = Truck { $truck } is full.
refusal-truck-of-other-sort = Truck { $truck } carries { $sort } tiles this round.
refusal-truck-kept = Truck { $truck } is kept for { $sort } tiles, which have no truck yet.
refusal-sort-awaited = No truck can be taken until one carries { $sort } tiles too.

## Putting down

refusal-nothing-to-put = You have no tile to put down: take a truck first.
refusal-put-first = First put down the tiles from your truck.
refusal-not-on-your-truck = There is no { $tile } left on your truck.
refusal-young-first = First find a place for the { $tile }.
refusal-young-has-room = A baby goes to the depot only if its basin has no room.
refusal-hire-first = First give the new coworker a job.
refusal-no-coworker-due = No coworker is waiting for a job.
refusal-must-go-on-show = The { $tile } must go on show, not to { $place }.
refusal-wrong-board = The { $tile } can be stored only in { $place }.
refusal-no-zoo = This game has no zoo.
refusal-no-park = This game has no water park.

## The zoo

refusal-no-such-enclosure = Your zoo has no enclosure { $word }.
refusal-enclosure-holds-others = { $place } holds { $kind }.
refusal-enclosure-full = { $place } is full.
refusal-no-stall-space = There is no free stall space beside { $place }.
refusal-no-stall-there = There is no { $tile } there.
refusal-animals-stay = An animal on show cannot be moved by itself.
refusal-not-in-barn = There is no { $tile } in your barn.
refusal-swap-with-empty = { $place } is empty, and a swap needs animals on both sides.
refusal-swap-same-species = A swap needs two different species.
refusal-swap-does-not-fit = They do not fit: { $place } has { $spaces } spaces.
refusal-no-herd-in-barn = Your barn has no { $kind } to swap.
refusal-zoo-fully-expanded = You cannot expand your zoo any further.

## The park

refusal-basin-limit =
    Your park has all its { $limit } basins, so { $kind } cannot start another.{ $large ->
        [0] { "" }
       *[other] { " " }A large expansion allows one more.
    }
refusal-outside-park = { $word } is outside your park.
refusal-space-taken = Space { $word } is taken.
refusal-touches-others = Space { $word } touches your { $kind }.
refusal-apart-from-basin = Space { $word } does not touch your basin of { $kind }.
refusal-not-top-of-depot = There is no { $tile } on top of your depot.
refusal-job-filled = The job of { $post } is filled: it takes { $most }.
refusal-no-coworker-there = You have no such { $post }.
refusal-expansion-shape = An expansion is three spaces in an L or four in a square.
refusal-no-expansion-left = You have built both of your expansions of { $spaces } spaces.
refusal-expansion-overlaps = An expansion cannot cover { $word }.
refusal-expansion-apart = An expansion must touch your park along an edge.

## Money

refusal-too-few-coins =
    That costs { $cost ->
        [one] 1 coin
       *[other] { $cost } coins
    }, and you have { $coins }.
refusal-already-there = That would move nothing: choose another place.
refusal-no-such-seller = There is no seat { $number }: they are numbered 1 to { $count }.
refusal-own-seller = You cannot buy from yourself.
refusal-not-for-sale =
    { $store ->
        [barn] There is no { $tile } in { $name }’s barn.
       *[depot] There is no { $tile } on top of { $name }’s depot.
    }

## Piles in a record

refusal-pile-missing = The record’s “setup” has no { $sort } pile.
refusal-pile-unknown-tile = The { $sort } pile holds “{ $word }”, which is not a tile.
refusal-pile-species = The { $sort } pile has { $found } species, and this many players use { $wanted }.
refusal-pile-copies = The { $sort } pile has { $found } of “{ $word }”, and should have { $wanted }.
