### The truck games' tutorials, in Discord's Markdown. The positions are in render/trucks/tutorials/.
### A message is a lesson's title. `.text` teaches and `.done` follows the last task. Every other
### attribute is a task, which is shown in bold and so has no markup, or says why a try failed.
### $rival is the other player's name. Prices such as $move and $buy come as "2 coins".

## Said in several lessons

lesson-truck-draw = Draw a tile, and see who arrives.
lesson-truck-draw-missed = Keep your coins for later, and press **{ truck-draw }**.
lesson-truck-load = Load it on any truck.
lesson-truck-load-missed = A tile that is drawn must go on a truck.
lesson-truck-loaded = That was a whole turn! Loading a truck does not make it yours: anyone may take it. With two players the trucks hold 3, 2 and 1 tiles; with more, each holds 3.
lesson-truck-taken = You now sit out until everyone has a truck. Then a new **round** begins with empty trucks, led by whoever took the last one.
lesson-truck-waited = The truck you need is already waiting. If you draw, { $rival } may take it or spoil it.
lesson-truck-spoil = Draw a tile, and hope for one that { $rival } cannot use.
lesson-truck-spoil-missed = That would leave { $rival } a perfect truck. Press **{ truck-draw }** to add something to it.
lesson-truck-win = Take the truck that beats { $rival }’s { $to_beat } points.
lesson-truck-win-missed = That does not win the game. Each truck’s preview shows your score, so use **{ button-back }** to compare them.
lesson-truck-win-drew = You need no more tiles: a truck that wins is already waiting.

## Zooloretto

lesson-zooloretto-draw = Draw and load
    .text = You run a zoo, and score by **filling its enclosures** with animals. They arrive on trucks that all players share. On your turn you do just one thing: draw a tile, take a truck, or spend coins.
    .draw = { lesson-truck-draw }
    .draw-missed = { lesson-truck-draw-missed }
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = { lesson-truck-loaded }

lesson-zooloretto-take = Take a truck
    .text = When a truck looks good, **take it**, full or not. You get one truck a round. Its animals move into your enclosures, **one species in each**, and a coin tile becomes a coin.
    .take = Take the truck with two zebras and a coin, and confirm.
    .take-missed = The zebras and the coin on truck 1 are the better load, and { $rival } would gladly have them.
    .drew = { lesson-truck-waited }
    .barn = Animals in the barn cost points, and you have room for both zebras in an enclosure.
    .done = { lesson-truck-taken }

lesson-zooloretto-babies = Babies
    .text = Some animals are marked male ♂ or female ♀. When a pair shares an enclosure, they have **a baby** at once: an extra animal for free. One of your zebras is a male.
    .take = Bring your male zebra a mate.
    .take-missed = Your zebra is still single. The female zebra is on truck 2.
    .drew = { lesson-truck-waited }
    .apart = They only have a baby in the same enclosure, so put her in enclosure 3.
    .done = One tile, two zebras! Each pair has only one baby, and it counts like any other animal.

lesson-zooloretto-full = Full enclosures
    .text = An enclosure scores well only when it is **full or one short**. Your zebras live in one with { $spaces } spaces, worth { $full } points when full and { $one_short } when one short. As it is now, it scores nothing.
    .take = Fill your zebra enclosure.
    .take-missed = That leaves your zebras two short, and worth nothing. Truck 2 has just what they need.
    .drew = { lesson-truck-waited }
    .apart = Both new zebras must join the others in enclosure 3 to fill it.
    .done = Each enclosure’s sign shows its points, full and one short. The smaller ones score less, but pay coins when you fill them.

lesson-zooloretto-stalls = Stalls
    .text = Each kind of **stall** in your zoo scores { $stall_points }. Beside an enclosure too empty to score, a stall also makes each animal worth 1. Turnpost proposes where tiles go, but **{ button-place-by-hand }** lets you decide.
    .take = Take truck 1, and put it all in enclosure 2 by hand.
    .take-missed = The pandas and the stall for enclosure 2 are on truck 1.
    .drew = { lesson-truck-waited }
    .elsewhere = Not everything went to enclosure 2. Press **{ button-place-by-hand }** in the preview, and choose it for each tile.
    .done = Points for the stall, and one for each panda beside it. A second stall of the same kind would not score again, but could serve another enclosure.

lesson-zooloretto-spoil = Spoil a truck
    .text = You must keep all that is on your truck. What does not fit goes to your **barn**, where each species and each kind of stall costs { $penalty } points. { $rival } has no empty enclosure, and wants the elephants on truck 1…
    .draw = { lesson-truck-spoil }
    .draw-missed = { lesson-truck-spoil-missed }
    .load = { $rival } has no room for a zebra. Load it where it hurts.
    .load-missed = { $rival } could still take the elephants without the zebra. They are on truck 1.
    .done = Now the elephants come with a penalty. That is the heart of the game: build a truck that suits you and nobody else, and take it in time.

lesson-zooloretto-money = Spend coins
    .text = Instead of drawing or taking, you may spend coins on one action. For { $buy } you can **buy** a tile from a rival’s barn: they get { $share } of that, and cannot say no. There is a female panda in { $rival }’s barn.
    .buy = Buy the panda for your panda enclosure.
    .buy-missed = Your pandas are still waiting. Press **{ truck-buy }** to get the female from { $rival }.
    .done = A mate, a baby and a full enclosure! You can also **move** a tile out of your barn ({ $move }), **swap** two herds ({ $swap }), **discard** from your barn ({ $discard }) or **expand your zoo** ({ $expand }).

lesson-zooloretto-end = The last round
    .text = The last { $reserve } tiles are the **reserve**: once one of them is drawn, that round is the last. Many rounds have passed, and this is it. { $rival } has taken a truck and is just ahead.
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .done = You won! Your score is your **enclosures** and **stalls**, less your **barn**. Coins only break a tie, so spend them.

## Aquaretto

lesson-aquaretto-draw = Draw and load
    .text = You run a water park, where **every animal scores a point**. Animals arrive on trucks that all players share. On your turn you do just one thing: draw a tile, take a truck, or spend coins.
    .draw = { lesson-truck-draw }
    .draw-missed = { lesson-truck-draw-missed }
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = { lesson-truck-loaded }

lesson-aquaretto-take = Take a truck
    .text = When a truck looks good, **take it**, full or not. You get one truck a round. Each species lives side by side in **one basin**, which may never touch another along an edge.
    .take = Take the truck with two dolphins and a coin, and confirm.
    .take-missed = The dolphins and the coin on truck 1 are the better load, and { $rival } would gladly have them.
    .drew = { lesson-truck-waited }
    .depot = Animals in the depot cost points, and you have room for both dolphins in the park.
    .done = { lesson-truck-taken }

lesson-aquaretto-babies = Babies and coins
    .text = A male ♂ and a female ♀ in one basin have **a baby** at once. And a growing basin earns **a coin** for every { $coin_every } animals. One of your two dolphins is a male.
    .take = Bring your male dolphin a mate.
    .take-missed = Your dolphin is still single. The female dolphin is on truck 2.
    .drew = { lesson-truck-waited }
    .depot = Nothing breeds in the depot. Put her in the basin with the others.
    .done = One tile brought two dolphins and a coin! Each pair has only one baby, and it counts like any other animal.

lesson-aquaretto-coworkers = Coworkers
    .text = A basin earns a **coworker** when it reaches { $coworker_at } animals, and again at { $next_coworker_at }. A **trainer** stands in the park and scores 1 for each dolphin, orca and sea lion around, unless it has a bolt ⚡. Turnpost proposes a job, but **{ button-place-by-hand }** lets you decide.
    .take = Take the dolphin, and by hand put a trainer next to your dolphins.
    .take-missed = Only one more dolphin earns the coworker, and it is on truck 3.
    .drew = { lesson-truck-waited }
    .depot = The dolphin must join the basin to earn a coworker.
    .job = That is a fine job too, but try a trainer: press **{ button-place-by-hand }** in the preview, place the dolphin, and then choose a trainer’s space.
    .far = No dolphin is next to that space. Each choice says what it would score.
    .done = There are other jobs too. A **cashier** scores 1 for each of your coins, a **keeper** 1 for each animal with a fish mark 🐟, and a **manager** halves your penalties.

lesson-aquaretto-spoil = Spoil a truck
    .text = A park holds only **{ $basins } basins** at first. What does not fit is stacked in your **depot**, where each species costs { $penalty } points. { $rival } has no basin to spare, and wants the orcas on truck 1…
    .draw = { lesson-truck-spoil }
    .draw-missed = { lesson-truck-spoil-missed }
    .load = { $rival } has no room for a penguin. Load it where it hurts.
    .load-missed = { $rival } could still take the orcas without the penguin. They are on truck 1.
    .done = Now the orcas come with a penalty. That is the heart of the game: build a truck that suits you and nobody else, and take it in time.

lesson-aquaretto-build = Expand your park
    .text = { $rival } has paid you back, and a penguin is stuck in your depot. Instead of drawing or taking, you may **spend coins** on one action. A small expansion ({ $small }) adds room, and a large one ({ $large }) also allows **one more basin**.
    .build = Build the expansion that allows another basin, on site J beside the turtles.
    .build-missed = Your park still has no basin for the penguin. Press **{ truck-build }**, and choose the large one.
    .elsewhere = That would do too, but the next lesson goes on from site J, to the right of the turtles.
    .small = A small expansion adds room, but only a large one allows another basin.
    .done = Room for penguins! You may build two expansions of each size in a game.

lesson-aquaretto-move = Empty your depot
    .text = For { $move } you can **move** the top animal of your depot into the park. Do not wait too long: a rival may buy it from you, and you cannot say no.
    .move = Move the penguin into your park.
    .move-missed = The penguin is still not in your park. Press **{ truck-move }**, and choose a space for it.
    .done = A point gained and a penalty gone. You can also **buy** the top of a rival’s depot ({ $buy }), **discard** the top of your own ({ $discard }), or give a coworker **another job** ({ $move }).

lesson-aquaretto-end = The last round
    .text = { lesson-zooloretto-end.text }
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .drew = { lesson-truck-win-drew }
    .done = You won! Your score is your **animals** and what your **coworkers** earn, less your **depot**. Coins break a tie.

## The combined game

lesson-combined-piles = Two piles
    .text = You run a zoo **and** a water park, each by its own rules. If either is new to you, learn it first with the buttons below. There are **two piles**, and you choose which to draw from.
    .draw = Draw a tile for the water park.
    .draw-missed = Your park’s animals come from the other pile: press **{ truck-draw-aqua }**.
    .load = Load it on an empty truck.
    .load-missed = { lesson-truck-load-missed }
    .done = A truck’s first tile makes it a **zoo truck** or an **aqua truck** for the round. The two sorts never mix.

lesson-combined-sorts = A truck of each sort
    .text = Every round needs **a truck of each sort**, and nobody may take one until both are there. Trucks 1 and 2 carry zoo tiles, so the last empty truck is kept for the other pile.
    .draw = Make it possible to take trucks.
    .draw-missed = There is still no aqua truck, so nobody may take one. Press **{ truck-draw-aqua }**.
    .done = Only one truck could carry that tile, so it was loaded for you. Now the trucks may be taken, and { $rival } has the first chance.

lesson-combined-choose = One truck, two boards
    .text = You still take only **one truck a round**, so each round feeds just one of your boards. Take what does most for you, whichever sort it is. Your park has a male dolphin, and your zoo is empty.
    .take = Take the truck that brings you a baby.
    .take-missed = No baby there. The female dolphin on truck 3 would bring one, and a coin too.
    .drew = { lesson-truck-waited }
    .depot = { lesson-aquaretto-babies.depot }
    .done = Your zoo gets nothing this round, and that is fine: the points of both boards are added up.

lesson-combined-purse = One purse
    .text = Both boards share **one purse**, and you still get one action a turn. Your dolphins have earned a coin, but it is the zoo that needs it: a panda is waiting in the barn.
    .expand = Expand your zoo, so that it has one more enclosure.
    .expand-missed = The panda still has no enclosure. Press **{ truck-expand }**.
    .done = The park helped to pay for the zoo. It works the other way too: your cashiers score for every coin, wherever you earned it.

lesson-combined-manager = The manager
    .text = In this game a **manager** looks after the barn as well as the depot. Everything that costs you { $penalty } points there then costs only { $managed_penalty }. A few rounds on, you have strays in both.
    .manager = Make your coworker a manager.
    .manager-missed = You have no manager yet. Press **{ truck-worker }**, and choose that job.
    .done = With two boards to fill, strays are hard to avoid, so a manager is often worth having. Changing a job costs { $move }.

lesson-combined-reserve = A pile runs out
    .text = Each pile has its own **reserve** of { $reserve } tiles. Once that is opened, the pile leaves the game at the end of the round. The aqua pile is down to its reserve, so you can choose when it goes.
    .draw = Open the aqua pile’s reserve.
    .draw-missed = The aqua reserve is still closed. Press **{ truck-draw-aqua }**.
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = From the next round there are only zoo tiles, and no truck is kept for the other sort. You may still spend coins on both boards.

lesson-combined-end = The last round
    .text = The game ends when **both piles** are gone. The zoo’s reserve is open now too, so this round is the last. { $rival } has taken a truck and is just ahead.
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .drew = { lesson-truck-win-drew }
    .done = You won! Your score is your **zoo** and your **park** together. Coins break a tie.
