### The pages of /rules for the truck games, in Discord's Markdown.
###
### A page has at most 1,800 characters. Its keywords serve the topic search, and are never shown.
### Each of their lines is a phrase copied from the page, a colon, and what people might type to
### find it. Choose those words afresh for each language.

truck-rules-turn-title = How a turn goes
truck-rules-turn-keywords =
    You run: goal, aim, objective, overview, basics
    of three things: actions, choices, options, pass, skip
    Draw a tile: load, pile, deck
    Take a truck: lorry, wagon, delivery, collect
    new round: order, first player, next
    With two players: 2, duel, truck size, capacity
    You start with: setup, beginning, starting money, number of species
    2 to 5 players: players, player count, people
truck-rules-turn =
    { $game ->
        [zooloretto] You run a zoo. Fill its enclosures, and keep strays out of your barn.
        [aquaretto] You run a water park. Grow big basins, and keep strays out of your depot.
       *[combined] You run a zoo and a water park, and score for both.
    }

    On your turn, do **one** of three things. You cannot pass.
    - **Draw a tile** and load it on any truck that has room.
    - **Take a truck** with something on it, and place its tiles. Coin tiles become coins. You then sit out until everyone has a truck.
    - **Spend coins** on one action.

    When everyone has a truck, a new round begins, led by whoever took the last one.

    The heart of it: each tile you load makes a truck better for someone, or spoils it. Wait for a full one, and a rival may drive off with it.

    There is a truck for each player, with room for 3 tiles. With two players there are three, for 3, 2 and 1 tiles, and what nobody takes leaves the game.

    You start with { $game ->
        [aquaretto] 1 coin
       *[other] 2 coins
    }. A pile holds 5, 6, 7 or 8 species, for 2, 3, 4 or 5 players.

    -# By Michael Schacht, for 2 to 5 players.

truck-rules-combined-title = Two boards, two piles
truck-rules-combined-keywords =
    one purse: combined, both games, shared money
    first tile: mix, mixed, sort, type, colour, color
    last empty truck: reserved, kept, blocked
truck-rules-combined =
    You choose which pile to draw from, and one purse pays for both boards. Spending coins is still one action, on one board.
    - A truck’s first tile, even a coin, makes it a **zoo truck** or an **aqua truck** for the round. You may draw from a pile only if a truck could take its tile.
    - While both piles are in play, each round needs a truck of each sort. The last empty truck is kept for a sort that has none, and nobody may take a truck until both sorts have one.
    - A pile leaves the game after the round in which its reserve is opened. Play goes on with the other, and you may still spend coins on both boards.
    - Cashiers count your whole purse.
    - A manager also works for the barn: each species there costs 1 point instead of 2{ $stalls ->
        [cheap] , and so does each kind of stall.
       *[dear] . At this table each kind of stall still costs 2.
    }

truck-rules-zoo-title = The zoo
truck-rules-zoo-keywords =
    holds one species: enclosure, pen, cage, placing, placement, mix
    stall space: stall, shop, kiosk, vending, stand
    takes anything: barn, stable, storage
    Babies: baby, offspring, young, child, breed, breeding, mate, mating, pair, couple, parents, fertile, pregnant, birth
    last space: earn, income, bonus, reward, money, full
truck-rules-zoo =
    - An **enclosure** holds one species. You may give a species more than one enclosure.
    - A **stall** goes on a stall space beside an enclosure.
    - The **barn** takes anything, but costs points at the end.

    { "**Babies.**" } When a male ♂ and a female ♀ share an enclosure, they have a baby at once, and only once. It joins them, or goes to the barn if they have no room. Nothing breeds on a truck or in the barn.

    { "**Coins.**" } Filling an enclosure’s last space pays the coins shown on its sign: 2 for enclosure 1, none for enclosure 3, and 1 for the others. A baby can fill it, and it pays each time it is filled. A swap never pays.

truck-rules-zoo-money-title = Spending coins in the zoo
truck-rules-zoo-money-keywords =
    coin: money, price, cost, pay, cash
    Move,: relocate, remodel
    Swap,: swap, exchange, trade, switch
    Buy,: buy, purchase, steal, sell, opponent
    Discard,: discard, remove, rid, throw, dump
    Expand zoo,: expansion, extension, build, open, new, fourth enclosure
truck-rules-zoo-money =
    - **Move, 1 coin.** Bring a tile out of your barn, or shift a stall to another enclosure. Nothing moves into the barn.
    - **Swap, 1 coin.** All animals of one enclosure change places with all of another, or with all the barn’s animals of one species. The species must differ, neither side may be empty, and both must fit. Stalls stay, and pairs that arrive in an enclosure breed.
    - **Buy, 2 coins.** Take a tile from a rival’s barn straight into your zoo. They get 1 of the coins and cannot say no.
    - **Discard, 2 coins.** A tile from your barn leaves the game.
    - **Expand zoo, 3 coins.** It gains an enclosure of 5 spaces: once a game, or twice with two players.

truck-rules-zoo-score-title = Scoring the zoo
truck-rules-zoo-score-keywords =
    one short: score, points, value, worth, full, complete
    emptier: incomplete, partial, half
    on show: stall points, shop, kiosk, vending
    in the barn: penalty, minus, negative, lose
truck-rules-zoo-score =
    An enclosure that is **full / one short** scores:
    - Enclosure 1 (5 spaces): **8 / 5**
    - Enclosure 2 (4 spaces): **5 / 4**
    - Enclosure 3 (6 spaces): **10 / 6**
    - A bought enclosure (5 spaces): **9 / 5**

    An emptier one scores 1 for each animal if a stall stands beside it, and otherwise nothing.

    Each **kind of stall** on show: **+2**.
    Each **species** and each **kind of stall** in the barn: **−2**.

truck-rules-park-title = The water park
truck-rules-park-keywords =
    lives in one: basin, pool, tank, placing, placement
    never touch: adjacent, neighbour, neighbor, diagonal, mix
    3 basins: limit, maximum, fourth basin
    takes anything: depot, storage
    Babies: baby, offspring, young, child, breed, breeding, mate, mating, pair, couple, parents, fertile, pregnant, birth
    each earn: earn, income, bonus, reward, money, hire
truck-rules-park =
    - Each species lives in one **basin**. Its first animal goes on any free space, and each later one next to the basin.
    - Different species may never touch along an edge, and animals never move again.
    - You may have **3 basins**, and one more for each large expansion.
    - The **depot** takes anything, in a stack of which only the top can be reached. It costs points at the end.

    { "**Babies.**" } A male ♂ and a female ♀ in one basin have a baby at once, and only once. It goes to the depot only if the basin has no room. Nothing breeds on a truck or in the depot.

    A basin’s 3rd, 6th, 9th and 12th animals each earn **a coin**. Its 5th and 10th each bring **a coworker**. Babies count.

truck-rules-park-coworkers-title = Coworkers and scoring the park
truck-rules-park-coworkers-keywords =
    animal in the park: score, points, value, worth
    species in the depot: penalty, minus, negative, lose
    add to that: worker, staff, employee, job, meeple
    Cashier: cashier, ticket, till
    Keeper: keeper, feeder, feeding, fish
    Trainer: trainer, bolt, lightning, flash, diagonal
    Manager: manager, boss
truck-rules-park-coworkers =
    Each **animal in the park** scores **1**. Each **species in the depot** costs **2**.

    Coworkers add to that:
    - **Cashier** (up to 2): 1 for each coin you hold.
    - **Keeper** (up to 2): 1 for each animal in your park that has a fish mark.
    - **Trainer** (any number, each on a free space): 1 for each dolphin, orca and sea lion in the eight spaces around, unless it has a bolt mark. An animal counts for every trainer beside it.
    - **Manager** (1): each species in the depot costs 1 instead of 2.

truck-rules-park-money-title = Spending coins in the park
truck-rules-park-money-keywords =
    coin: money, price, cost, pay, cash
    Move,: relocate
    another job: reassign, change
    Buy,: buy, purchase, steal, sell, opponent
    Discard,: discard, remove, rid, throw, dump
    expansion,: expand, extension, build, enlarge, grow
truck-rules-park-money =
    - **Move, 1 coin.** Bring the top of your depot into the park.
    - **Move a coworker, 1 coin,** to another job or space.
    - **Buy, 2 coins.** Take the top of a rival’s depot straight into your park. They get 1 of the coins and cannot say no.
    - **Discard, 2 coins.** The top of your depot leaves the game.
    - **Small expansion, 1 coin,** twice a game: three spaces in an L, turned any way.
    - **Large expansion, 2 coins,** twice a game: four spaces in a square, and room for one more basin.

    An expansion must touch your park along an edge, and may not cover any of it, or the entrance.

truck-rules-end-title = The end
truck-rules-end-keywords =
    reserve: reserve, last round, final, finish, game over, length
    most points win: tie, tied, tiebreak, tiebreaker, equal, winner, victory
    Nothing is secret: hidden, private, public
truck-rules-end =
    The last 15 tiles of a pile are its **reserve**. Drawing the first of them makes this round { $game ->
        [combined] that pile’s last. The game ends when both piles are gone.
       *[other] the last one.
    }

    The most points win. Between equals, the most coins win, and after that the win is shared.

    Nothing is secret but the order of the tiles. `/score` shows what everyone would have if the game ended now.

truck-rules-picture-title = Reading the picture
truck-rules-picture-keywords =
    yellow frame: highlight, sparkle, new
    name plate: star, arrow
    stop sign: red, rival, opponent
    On a tile: icon, symbol, legend, bottle
truck-rules-picture =
    - A **yellow frame or sparkle** marks what has changed, and **blue** what you may choose.
    - A **name plate** shows coins, then ⭐ points. An arrow means that it is their turn, and a little truck that they have taken one this round. Small signs on it show the room that is left for new kinds.
    - Where there is room, a **strip of animals** beside a pile lists the species in this game.
    - On a tile, ♂ and ♀ mark those that can breed, and a **bottle** marks a baby.
    - A player’s **summary** tells what would become of one more of each species. **2/5** is 2 on show with room for 5, and a faint animal could still move in. A **roof** means that it is in store already, and costs nothing more. A **stop sign** means that it would cost points, and **pink** that its place is full.
    { $game ->
        [zooloretto] { -truck-zoo-picture }
        [aquaretto] { -truck-park-picture }
       *[combined]
            { -truck-zoo-picture }
            { -truck-park-picture }
    }

-truck-zoo-picture =
    - An **enclosure’s sign** gives its number, ⭐ its points when full / one short, and the coins for filling it. The paving beside it is for stalls.
    - The **roadblock** 🚧 stands where you can expand your zoo, and shows the price.
    - The four small fields at a summary’s right are the kinds of stall.
-truck-park-picture =
    - A **fish** mark scores for keepers. A **bolt** mark does not score for trainers.
    - The **booths** are for cashiers 💰, keepers 🐟 and the manager 💼. A trainer stands in the park with a hoop.
    - **Basins 2/3** means that 2 are in use, of the 3 allowed.
    - In a summary, an **arrow** on a roof marks the top of the depot. The coworkers stand at its right.

truck-rules-notation-title = Typing moves
truck-rules-notation-keywords =
    never need to type: notation, command, keyboard, syntax
    takes back: undo, mistake
    columns: coordinates, grid
truck-rules-notation =
    You never need to type, but `/move` does all that the buttons do, and lists your legal moves as you go.
    - { $game ->
        [zooloretto] `draw zoo`
        [aquaretto] `draw aqua`
       *[combined] `draw zoo`, `draw aqua`
    }, `load 2`, `take 2`, or a button’s own words, such as `Take truck 2`
    { $game ->
        [zooloretto] { -truck-zoo-notation }
        [aquaretto] { -truck-park-notation }
       *[combined]
            { -truck-zoo-notation }
            { -truck-park-notation }
    }
    - `confirm` ends your turn, and `back` takes back a step.

-truck-zoo-notation =
    - `put zebra-m e1`, `put stall-a barn`
    - `move zebra barn e1`, `swap e1 e3`, `swap e1 barn zebra`
    - `buy 3 panda-f e2` (from seat 3), `discard camel`, `expand`
-truck-park-notation =
    - `put orca k10`, `put hippo-fish depot`, `hire cashier`, `hire k10` (a trainer)
    - `move hippo-fish depot j10`, `move worker cashier k10`
    - `buy 3 turtle-m l12` (from seat 3), `discard turtle`, `build m9 n9 n10`
    - The park’s first spaces lie in columns `i` to `m`, from the left, and rows `9` to `13`, from the top.
    - An animal may end in `-m`, `-f`, `-young`, `-fish` or `-bolt`.

truck-rules-rulings-title = House rulings
truck-rules-rulings-keywords =
    printed rules: variant, differences, official, faq
    bank never: bank
truck-rules-rulings =
    Where the printed rules are silent, or are read in different ways, Turnpost rules like this:
    - The bank never runs out of coins.
    { $game ->
        [zooloretto] { -truck-zoo-rulings }
        [aquaretto] { -truck-park-rulings }
       *[combined]
            { -truck-zoo-rulings }
            { -truck-park-rulings }
            - A manager also halves the cost of stalls in the barn. For the printed rule, under which they still cost 2, turn off **{ option-manager_covers_stalls }** in the lobby.
    }

-truck-zoo-rulings =
    - You cannot pay to move a tile into your barn. Only a swap sends animals back there.
-truck-park-rulings =
    - After each animal placed in the park comes its baby, then any coworker, and only then the next tile.
    - A coworker with no job to go to is lost.
