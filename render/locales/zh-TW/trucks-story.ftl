## A turn's action

truck-told-drew = { $name }抽到{ $tile }
truck-plan-drew = 你抽到{ $tile }
truck-told-loaded = { $name }把{ $tile }裝上{ $truck }號卡車
truck-plan-loaded = 你把{ $tile }裝上{ $truck }號卡車
truck-told-took = { $name }開走了{ $truck }號卡車
truck-plan-took = 你開走{ $truck }號卡車
truck-told-moved = { $name }把{ $tile }從{ $source }移到{ $place }
truck-plan-moved = 你把{ $tile }從{ $source }移到{ $place }
truck-told-swapped = { $name }把{ $enclosure }的{ $left }，跟{ $other }的{ $arrived }交換
truck-plan-swapped = 你把{ $enclosure }的{ $left }，跟{ $other }的{ $arrived }交換
truck-told-bought = { $name }向{ $seller }買了{ $tile }
truck-plan-bought = 你向{ $seller }買下{ $tile }
truck-told-discarded = { $name }棄置了{ $tile }
truck-plan-discarded = 你棄置{ $tile }
truck-told-expanded = { $name }擴建了動物園，多了{ $place }
truck-plan-expanded = 你擴建動物園，多出{ $place }
truck-told-built =
    { $name }完成了{ $spaces ->
        [3] 小型
       *[other] 大型
    }擴建
truck-plan-built =
    你進行{ $spaces ->
        [3] 小型
       *[other] 大型
    }擴建
truck-told-retrained = { $name }把{ $old }改派為{ $new }
truck-plan-retrained = 你把{ $old }改派為{ $new }
truck-told-moved-trainer = { $name }調動了訓練員
truck-plan-moved-trainer = 你調動訓練員

truck-action-plainly = { $action }。
truck-action-cargo = { $action }，車上有{ $tiles }。
truck-cargo-for = { $tiles }（進{ $place }）
truck-cargo-apart = { $first }，以及{ $last }
truck-action-price = { $action }，花費{ $coins }。

## What followed

truck-told-all-went =
    { $count ->
        [1] 放進了
       *[other] 全都進了
    }{ $place }。
truck-plan-all-went =
    { $count ->
        [1] 放進
       *[other] 全都放進
    }{ $place }。
truck-told-born = { $tile }出生了！
truck-plan-born = 會生下{ $tile }！
truck-told-no-room = 因為住不下，動物幼兒進了{ $place }。
truck-plan-no-room = 因為住不下，動物幼兒會進{ $place }。
truck-told-earned-enclosure = 因此領到{ $coins }。
truck-plan-earned-enclosure = 可領{ $coins }。
truck-told-earned-basin = { $kind }展示池賺了{ $coins }。
truck-plan-earned-basin = { $kind }展示池可賺{ $coins }。
truck-told-earned-sale = { $earner }分到{ $coins }。
truck-plan-earned-sale = { $earner }會分到{ $coins }。
truck-told-hired = { $name }多了{ $count }名{ $job }。
truck-plan-hired = 你會多{ $count }名{ $job }。
truck-told-coworker-lost = 來了一名員工，但沒有職缺，只好離開。
truck-plan-coworker-lost = 會來一名員工，但沒有職缺，只能離開。
truck-told-round = 第{ $round }輪結束。
truck-plan-round = 第{ $round }輪就此結束。
truck-told-game-over = 遊戲結束。
truck-plan-game-over = 遊戲就此結束。
truck-told-left-behind = 剩下的{ $tiles }沒人拿。
truck-plan-left-behind = 剩下的{ $tiles }沒人拿得到。
truck-told-pile-closed = { $sort }資源板堆收起了。
truck-plan-pile-closed = { $sort }資源板堆會收起。

truck-filled = { $place }住滿了。
truck-reserve-opened = 這是第一片預留資源板。
truck-reserve-opened-of = 這是{ $sort }的第一片預留資源板。

## Notices

truck-last-round = 最後一輪！每個人都開走卡車後，遊戲就結束。
truck-last-round-of = 這是{ $sort }資源板的最後一輪。
