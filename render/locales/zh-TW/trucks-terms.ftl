game-zooloretto = Zooloretto
game-zooloretto-blurb = 裝卡車、挑對車，讓動物園的展示區住滿動物。
game-aquaretto = Aquaretto
game-aquaretto-blurb = 裝卡車、養大展示池、雇用員工，經營你的海生館。
game-combined = Zooloretto + Aquaretto
game-combined-blurb = 每人一座動物園、一座海生館，資源板分兩堆，銀幣共用。
option-manager_covers_stalls = 管理員兼管攤販
option-manager_covers_stalls-hint = 管理員兼管攤販：有管理員時，穀倉裡每種攤販只扣1分，而不是2分。

score-enclosures = 展示區
score-stalls = 攤販
score-barn = 穀倉
score-animals = 館內動物
score-cashiers = 售票員
score-keepers = 餵食員
score-trainers = 訓練員
score-depot = 飼養池

kind-flamingo = 紅鶴
kind-camel = 駱駝
kind-leopard = 花豹
kind-elephant = 大象
kind-panda = 貓熊
kind-chimpanzee = 黑猩猩
kind-zebra = 斑馬
kind-kangaroo = 袋鼠
kind-dolphin = 海豚
kind-orca = 虎鯨
kind-sealion = 海獅
kind-polarbear = 北極熊
kind-penguin = 企鵝
kind-turtle = 海龜
kind-crocodile = 鱷魚
kind-hippo = 河馬
kind-stall-a = 冰淇淋攤
kind-stall-b = 爆米花攤
kind-stall-c = 蝴蝶餅攤
kind-stall-d = 氣球攤
kind-coin = 錢幣板塊

mark-m = 公{ $kind }
mark-f = 母{ $kind }
mark-young = { $kind }幼兒
mark-fish = 魚標記{ $kind }
mark-bolt = 閃電標記{ $kind }

# $lead picks the measure word.
tiles =
    { $count }{ $lead ->
        [coin] 片
        [stall-a] 個
        [stall-b] 個
        [stall-c] 個
        [stall-d] 個
       *[other] 隻
    }{ $name }

place-barn = 穀倉
place-depot = 飼養池
place-zoo = { $number }號展示區
place-aqua = 海生館

job-cashier = 售票員
job-keeper = 餵食員
job-manager = 管理員
job-trainer = 訓練員

sort-zoo = 動物園
sort-aqua = 海生館
