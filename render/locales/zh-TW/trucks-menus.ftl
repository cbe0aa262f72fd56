## Questions

truck-ask-turn = { $deeds }。
truck-may-draw = 抽資源板
truck-may-take = 開走卡車
truck-may-spend = 花銀幣
truck-ask-load = { $tile }要裝上哪輛卡車？
truck-ask-where = { $tile }要放哪裡？
truck-ask-where-moved = 你要移動{ $source }的{ $tile }。移到哪裡？
truck-ask-where-bought = 你要向{ $seller }買{ $tile }。放到哪裡？
truck-ask-order-barn = 剩下的都要進穀倉，順序不拘。
truck-ask-order-depot = 剩下的都要進飼養池，最後放的在頂端。先放哪一隻？
truck-ask-hire = 來了一名員工。要派什麼職務？
truck-ask-move = 要移動哪片資源板？
truck-ask-worker = 要調動哪名員工？
truck-ask-new-job = 你要調動{ $job }。改派什麼職務？
truck-ask-swap = 要交換哪些動物？
truck-ask-buy = 要買什麼？你付2枚銀幣，賣方分到1枚。
truck-ask-discard = 要棄置哪片資源板？
truck-ask-build = 要哪一種擴建？
truck-ask-site =
    你要花{ $coins }進行{ $spaces ->
        [3] 小型
       *[other] 大型
    }擴建。蓋在哪裡？圖中每個標記都是縮小一半的擴建。
truck-jobs =
    售票員靠銀幣得分，餵食員靠魚標記，訓練員靠周圍的海豚、虎鯨和海獅。管理員讓{ $covers ->
        [barn] 飼養池和穀倉
        [animals] 飼養池和穀倉裡動物
       *[depot] 飼養池
    }的扣分減半。
truck-shapes = 小型的是L形，以轉角的位置命名。
truck-shapes-large = 大型的可以多開一座展示池。
truck-any-letter = 不論選哪個字母：{ $effect }。
truck-site-for = 你的{ $kind }可以往{ $letters }擴大。
truck-choose = 請選擇…
truck-choose-letter = 請選擇字母…
truck-spend = 花銀幣…

## Labels

truck-draw = 抽資源板
truck-draw-zoo = 抽動物園資源板
truck-draw-aqua = 抽海生館資源板
truck-load = 裝上{ $truck }號車
truck-take = 開走{ $truck }號車
truck-room = 空{ $count }格
truck-move = 移動
truck-swap = 交換
truck-buy = 購買
truck-discard = 棄置
truck-expand = 擴建動物園
truck-worker = 調動員工
truck-build = 擴建海生館
truck-price-range = { $least }～{ $most }枚銀幣

truck-put-first = 先放{ $tile }
truck-tile-from = { $source }的{ $tile }
truck-from-seller = 向{ $seller }買
truck-to-barn = 穀倉
truck-to-depot = 飼養池
truck-trainer-at = 訓練員{ $letter }
truck-herd = { $count }隻{ $kind }
truck-swap-enclosures = { $one }號和{ $other }號展示區
truck-swap-with-barn = { $one }號展示區和穀倉
truck-shape-top-left = 小型▛轉角在左上
truck-shape-top-right = 小型▜轉角在右上
truck-shape-bottom-left = 小型▙轉角在左下
truck-shape-bottom-right = 小型▟轉角在右下
truck-shape-square = 大型█正方形

## What a typed move means

truck-means-with-effect = { $deed }：{ $effect }
truck-means-load =
    { $count ->
        [0] 空車
       *[other] 車上有{ $tiles }
    }
truck-means-take = { $tiles }
truck-means-put = { $tile }放到{ $place }
truck-means-buy = 向{ $seller }買{ $tile }，放到{ $place }
truck-means-worker = { $old }改派為{ $new }
truck-means-swap = { $herds }互換位置
truck-means-discard = 棄置{ $tile }
truck-means-expand = 擴建動物園，多一個展示區

## Effects

truck-effect-price = 付{ $coins }
truck-effect-stored = 放進{ $place }
truck-effect-at-best = 最佳情況{ $points }
truck-effect-full = 住滿
truck-effect-coworker = 1名員工
truck-effect-babies = 生{ $count }隻動物幼兒
truck-effect-coins = +{ $count }枚銀幣
truck-effect-nth =
    { $count ->
        [1] 新的{ $kind }展示池
       *[other] 第{ $count }隻{ $kind }
    }

## Why something is not on offer

truck-note-all-full = 卡車不是滿了就是開走了，不能再抽資源板。
truck-note-no-stall-space = 擺設格都滿了，攤販只能進穀倉。
truck-note-no-enclosure = 沒有展示區能住{ $kind }，只能進穀倉。
truck-note-basin-hemmed-in = 你的{ $kind }展示池旁邊，已經沒有不與其他物種相鄰的空格。
truck-note-no-space = 沒有不與其他物種相鄰的空格，{ $kind }無法開新的展示池。
