truck-crib-goal =
    { $game ->
        [zooloretto] 住滿展示區，清空穀倉。高分者勝。
        [aquaretto] 養大展示池，清空飼養池。高分者勝。
       *[combined] 同時經營動物園和海生館，分數合計。
    }

truck-crib-turn = 你的回合
truck-crib-turn-note =
    { $game ->
        [combined] 三選一。動物園和海生館的卡車都有了，才能開走。
       *[other] 三選一。每個人都開走卡車後，開始新的一輪。
    }
truck-crib-draw = 抽資源板
truck-crib-draw-note =
    { $game ->
        [combined] 任選一堆來抽，兩堆不能混載。
       *[other] 翻給大家看，裝上任何有空位的卡車。
    }
truck-crib-take = 開走卡車
truck-crib-take-note = 放好車上的資源板，休息到這一輪結束。
truck-crib-spend = 花銀幣
truck-crib-spend-note = 付錢執行下方價目表的一項行動。

truck-crib-prices = 價目表
truck-crib-prices-note =
    { $game ->
        [zooloretto] 每回合一項。錢幣板塊換銀幣，住滿展示區也能領。
        [aquaretto] 每回合一項。錢幣板塊換銀幣，養大展示池也能賺。
       *[combined] 每回合一項，任選一邊，銀幣共用。
    }
truck-crib-move = 移動
truck-crib-move-note =
    { $game ->
        [zooloretto] 搬出穀倉，或挪動攤販
        [aquaretto] 飼養池頂端的動物入館
       *[combined] 搬出穀倉、飼養池，或挪動攤販
    }
truck-crib-swap = 交換
truck-crib-swap-note =
    { $game ->
        [zooloretto] 兩群動物互換位置
       *[other] 動物園的兩群動物
    }
truck-crib-coworker = 調職
truck-crib-coworker-note = 調動一名員工
truck-crib-small = 小型擴建
truck-crib-small-note = 海生館+3格，限{ $times }次
truck-crib-large = 大型擴建
truck-crib-large-note = +4格、+1展示池，限{ $times }次
truck-crib-buy = 購買
truck-crib-buy-note =
    { $game ->
        [zooloretto] 對手穀倉的一片資源板
        [aquaretto] 對手飼養池頂端的動物
       *[combined] 從對手的穀倉或飼養池
    }
truck-crib-discard = 棄置
truck-crib-discard-note =
    { $game ->
        [zooloretto] 自己穀倉的一片資源板
        [aquaretto] 自己飼養池頂端的動物
       *[combined] 從自己的穀倉或飼養池
    }
truck-crib-expand = { truck-expand }
truck-crib-expand-note = { $spaces }格展示區，得{ $full }／{ $short }分

truck-crib-zoo = 你的動物園
truck-crib-park = 你的海生館
truck-crib-score = 計分
truck-crib-placing = 一區一種動物
truck-crib-placing-note = 住滿領銀幣，放不下的進穀倉。
truck-crib-babies = 動物幼兒
truck-crib-babies-note = 一公一母，立刻生一隻。
truck-crib-growing = 越大越賺
truck-crib-growing-note = 銀幣：第{ $coins }隻；員工：第{ $coworkers }隻
truck-crib-basins = 最多{ $basins }座展示池
truck-crib-basins-note = 每種一座，不能相鄰。

truck-crib-full = 住滿
truck-crib-short = 差一隻
truck-crib-emptier = 更少：有攤販，每隻才得1分
truck-crib-stalls = 攤販
truck-crib-stalls-note = 園內每一種
truck-crib-barn = 穀倉
truck-crib-barn-note = 每種動物、每種攤販
truck-crib-animals = 動物
truck-crib-animals-note = 館內每一隻
truck-crib-depot = 飼養池
truck-crib-depot-note = 留下的每種動物
truck-crib-cashier = 售票員
truck-crib-cashier-note = 每枚銀幣+1，限{ $cashiers }名
truck-crib-keeper = 餵食員
truck-crib-keeper-note = 每個魚標記+1，限{ $keepers }名
truck-crib-trainer = 訓練員
truck-crib-trainer-note = 周圍海豚、虎鯨、海獅各+1，閃電除外
truck-crib-manager = 管理員
truck-crib-manager-note =
    { $game ->
        [combined]
            { $stalls ->
                [cheap] 飼養池和穀倉：扣{ $penalty }分減為{ $managed }分
               *[dear] 未展示的動物：每種扣{ $penalty }分減為{ $managed }分
            }
       *[other] 飼養池每種動物：扣{ $penalty }分減為{ $managed }分
    }

truck-crib-end = 遊戲結束
truck-crib-end-note =
    { $game ->
        [combined] 抽到某一堆的最後{ $reserve }片時，那一堆在該輪結束後收起。兩堆都收起，遊戲就結束。同分比銀幣。
       *[other] 一抽到最後{ $reserve }片，玩完這一輪就結束。同分比銀幣。
    }

## Its alt text

truck-crib-alt = 一圖看懂《{ $game }》。
truck-crib-alt-price = { $action }{ $cost }
truck-crib-alt-turn = 輪到你時，抽資源板裝車、開走卡車，或花銀幣：{ $prices }。
truck-crib-alt-zoo = 展示區住滿或只差一隻時分數最高。每種攤販得{ $stall }分，穀倉裡每個種類扣{ $penalty }分。
truck-crib-alt-aqua = 海生館裡每隻動物得1分，員工另有加分，飼養池每種動物扣{ $penalty }分。
