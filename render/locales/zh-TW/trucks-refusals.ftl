## Reading a move

refusal-which-pile = 資源板有兩堆，請指明「draw zoo」或「draw aqua」。
refusal-unknown-tile = 「{ $word }」不是可以擺放的資源板。格式範例：{ $example }
refusal-unknown-place = 「{ $word }」不是位置。格式範例：{ $example }
refusal-unknown-enclosure = 「{ $word }」不是展示區。1號展示區要寫成 e1。
refusal-unknown-space = 「{ $word }」不是格子。格式範例：{ $example }
refusal-unknown-post = 「{ $word }」不是職務。請寫 cashier（售票員）、keeper（餵食員）或 manager（管理員）；訓練員則寫格子，例如 k11。

## Trucks

refusal-pile-not-in-play = 場上沒有{ $sort }資源板堆。
refusal-no-truck-for-sort = 沒有卡車能再載{ $sort }資源板了。
refusal-nothing-drawn = 沒有資源板可以裝車，請先抽一片。
refusal-load-first = 請先把{ $tile }裝上卡車。
refusal-no-such-truck = 沒有這輛卡車，編號只有1到{ $count }。
refusal-truck-taken = { $truck }號卡車已經開走了。
refusal-truck-empty = { $truck }號卡車是空的。
refusal-truck-full = { $truck }號卡車已經滿了。
refusal-truck-of-other-sort = { $truck }號卡車這一輪載的是{ $sort }資源板。
refusal-truck-kept = { $sort }資源板還沒有車，{ $truck }號卡車要留給它們。
refusal-sort-awaited = 要等到有卡車載了{ $sort }資源板，才能開走卡車。

## Putting down

refusal-nothing-to-put = 你沒有資源板可以擺放，請先開走一輛卡車。
refusal-put-first = 請先放好卡車上的資源板。
refusal-not-on-your-truck = 你的卡車上沒有{ $tile }了。
refusal-young-first = 請先幫{ $tile }找個位置。
refusal-young-has-room = 展示池住不下時，動物幼兒才能進飼養池。
refusal-hire-first = 請先幫新員工分派職務。
refusal-no-coworker-due = 沒有等待分派職務的員工。
refusal-must-go-on-show = { $tile }必須放進園區，不能放進{ $place }。
refusal-wrong-board = { $tile }只能存放在{ $place }。
refusal-no-zoo = 這款遊戲沒有動物園。
refusal-no-park = 這款遊戲沒有海生館。

## The zoo

refusal-no-such-enclosure = 你的動物園沒有「{ $word }」這個展示區。
refusal-enclosure-holds-others = { $place }住的是{ $kind }。
refusal-enclosure-full = { $place }已經住滿了。
refusal-no-stall-space = { $place }旁邊沒有空擺設格。
refusal-no-stall-there = 那裡沒有{ $tile }。
refusal-animals-stay = 展示中的動物不能單獨移動。
refusal-not-in-barn = 你的穀倉裡沒有{ $tile }。
refusal-swap-with-empty = { $place }是空的，兩邊都有動物才能交換。
refusal-swap-same-species = 不同種的動物才能交換。
refusal-swap-does-not-fit = 住不下，{ $place }只有{ $spaces }格。
refusal-no-herd-in-barn = 你的穀倉裡沒有{ $kind }可以交換。
refusal-zoo-fully-expanded = 你的動物園不能再擴建了。

## The park

refusal-basin-limit =
    你的海生館已經有{ $limit }座展示池，不能再幫{ $kind }開新的一座。{ $large ->
        [0] { "" }
       *[other] 大型擴建可以多開一座。
    }
refusal-outside-park = { $word }不在你的海生館範圍內。
refusal-space-taken = { $word }這一格已經占用了。
refusal-touches-others = { $word }這一格和你的{ $kind }相鄰。
refusal-apart-from-basin = { $word }這一格沒有和你的{ $kind }展示池相連。
refusal-not-top-of-depot = 你的飼養池頂端不是{ $tile }。
refusal-job-filled = { $post }已經額滿，最多{ $most }名。
refusal-no-coworker-there = 你沒有這名{ $post }。
refusal-expansion-shape = 擴建必須是L形的三格，或正方形的四格。
refusal-no-expansion-left = { $spaces }格的擴建你已經用掉兩次了。
refusal-expansion-overlaps = 擴建不能蓋住{ $word }。
refusal-expansion-apart = 擴建必須和你的海生館邊靠邊相連。

## Money

refusal-too-few-coins = 這要花{ $cost }枚銀幣，而你有{ $coins }枚。
refusal-already-there = 這樣等於沒動，請另選位置。
refusal-no-such-seller = 沒有{ $number }號座位，編號只有1到{ $count }。
refusal-own-seller = 你不能向自己購買。
refusal-not-for-sale =
    { $store ->
        [barn] { $name }的穀倉裡沒有{ $tile }。
       *[depot] { $name }的飼養池頂端不是{ $tile }。
    }

## Piles in a record

refusal-pile-missing = 棋譜的「setup」缺少{ $sort }資源板堆。
refusal-pile-unknown-tile = { $sort }資源板堆裡的「{ $word }」不是資源板。
refusal-pile-species = { $sort }資源板堆有{ $found }種動物，這個人數應該用{ $wanted }種。
refusal-pile-copies = { $sort }資源板堆有{ $found }片「{ $word }」，應該是{ $wanted }片。
