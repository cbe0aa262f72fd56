### The truck games' rules in one picture. A name has one line, and its note two or three short
### ones. Both shrink to fit, so the shorter they are, the better they read.

truck-crib-goal =
    { $game ->
        [zooloretto] Fill your enclosures, and keep your barn empty. The most points win.
        [aquaretto] Grow big basins, and keep your depot empty. The most points win.
       *[combined] Fill a zoo and a park. Both scores add up.
    }

truck-crib-turn = Your turn
truck-crib-turn-note =
    { $game ->
        [combined] Do one of these. Nobody takes until there is a zoo truck and an aqua truck.
       *[other] Do one of these. When everyone has a truck, a new round begins.
    }
truck-crib-draw = Draw a tile
truck-crib-draw-note =
    { $game ->
        [combined] From either pile. A truck carries tiles of one pile only.
       *[other] Show it to everyone, and load it on any truck with room.
    }
truck-crib-take = Take a truck
truck-crib-take-note = Place its tiles, then sit out the rest of the round.
truck-crib-spend = Spend coins
truck-crib-spend-note = Pay for one of the actions in the price list below.

truck-crib-prices = Prices
truck-crib-prices-note =
    { $game ->
        [zooloretto] One action a turn. Coins come on trucks, and for filling an enclosure.
        [aquaretto] One action a turn. Coins come on trucks, and as a basin grows.
       *[combined] One action a turn, on either board, from one purse.
    }
truck-crib-move = Move
truck-crib-move-note =
    { $game ->
        [zooloretto] A tile out of your barn, or a stall elsewhere
        [aquaretto] The top of your depot into the park
       *[combined] Out of the barn or depot, or a stall
    }
truck-crib-swap = Swap
truck-crib-swap-note =
    { $game ->
        [zooloretto] Two herds change places
       *[other] Two herds in the zoo
    }
truck-crib-coworker = Change job
truck-crib-coworker-note = Move a coworker
truck-crib-small = Expand small
truck-crib-small-note = 3 park spaces; at most { $times } times
truck-crib-large = Expand large
truck-crib-large-note = 4 spaces, 1 more basin; at most { $times } times
truck-crib-buy = Buy
truck-crib-buy-note =
    { $game ->
        [zooloretto] A tile from a rival’s barn
        [aquaretto] The top of a rival’s depot
       *[combined] From a rival’s barn or depot
    }
truck-crib-discard = Discard
truck-crib-discard-note =
    { $game ->
        [zooloretto] A tile from your barn
        [aquaretto] The top of your depot
       *[combined] From your own barn or depot
    }
truck-crib-expand = { truck-expand }
truck-crib-expand-note = An enclosure for { $spaces }, worth { $full } / { $short }

truck-crib-zoo = Your zoo
truck-crib-park = Your park
truck-crib-score = Score
truck-crib-placing = One species each
truck-crib-placing-note = Fill an enclosure for the coins on its sign. The barn takes the rest.
truck-crib-babies = Babies
truck-crib-babies-note = A pair has one baby, at once.
truck-crib-growing = Growing pays
truck-crib-growing-note = A coin at { $coins }. A coworker at { $coworkers }.
truck-crib-basins = Up to { $basins } basins
truck-crib-basins-note = One per species. They never touch.

truck-crib-full = Full
truck-crib-short = One short
truck-crib-emptier = Emptier: 1 each, only with a stall
truck-crib-stalls = Stalls
truck-crib-stalls-note = For each kind on show
truck-crib-barn = Barn
truck-crib-barn-note = For each species and kind of stall
truck-crib-animals = Animals
truck-crib-animals-note = For each one in the park
truck-crib-depot = Depot
truck-crib-depot-note = For each species left in it
truck-crib-cashier = Cashiers
truck-crib-cashier-note = Up to { $cashiers }. Each: +1 per coin held
truck-crib-keeper = Keepers
truck-crib-keeper-note = Up to { $keepers }. Each: +1 per fish mark
truck-crib-trainer = Trainers
truck-crib-trainer-note = +1 per boltless dolphin, orca or sea lion around
truck-crib-manager = Manager
truck-crib-manager-note =
    { $game ->
        [combined]
            { $stalls ->
                [cheap] Depot and barn cost { $managed }, not { $penalty }
               *[dear] Stored species cost { $managed }, not { $penalty }
            }
       *[other] Depot species cost { $managed }, not { $penalty }
    }

truck-crib-end = The end
truck-crib-end-note =
    { $game ->
        [combined] A pile closes after the round in which one of its last { $reserve } tiles is drawn. The game ends when both have closed. Coins break a tie.
       *[other] Once one of the last { $reserve } tiles is drawn, the round is played out and the game is over. Coins break a tie.
    }

## Its alt text, with the goal and the end from above. All together at most 1,024 characters.

truck-crib-alt = { $game } at a glance.
truck-crib-alt-price = { $action } { $cost }
truck-crib-alt-turn = On your turn, draw a tile and load it, take a truck, or spend coins: { $prices }.
truck-crib-alt-zoo = An enclosure scores best when full or one short. Each kind of stall scores { $stall }, and each kind in the barn costs { $penalty }.
truck-crib-alt-aqua = Each park animal scores 1, coworkers add more, and each species in the depot costs { $penalty }.
