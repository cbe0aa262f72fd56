picture-round = 輪數
picture-last-round = 最後一輪
picture-last-round-of =
    { $sort ->
        [zoo] 動物園最後一輪
       *[aqua] 海生館最後一輪
    }
picture-game-over = 遊戲結束
picture-reserve = +{ $count }預留
picture-in-reserve = 預留板塊
picture-closed = 已收起
picture-kept =
    { $sort ->
        [zoo] 留給動物園
       *[aqua] 留給海生館
    }
picture-kept-short = 保留
picture-barn = 穀倉
picture-depot = 暫養區
picture-basins = 飼養池
picture-waiting = 等待卸貨
picture-coworker = 員工
picture-preview = 預覽：尚未確認
picture-board-of =
    { $sort ->
        [zoo] { $name }的動物園
       *[aqua] { $name }的海生館
    }

## Alt text

alt-over = 《{ $game }》遊戲結束。
alt-round = 《{ $game }》第{ $round }輪，輪到{ $name }。
alt-last-round = 《{ $game }》最後一輪，輪到{ $name }。
alt-drawn = 等待裝車：{ $tile }。
alt-truck =
    { $room ->
        [0] { $number }號卡車已滿：{ $tiles }。
       *[other] { $number }號卡車還空{ $room }格：{ $tiles }。
    }
alt-truck-taken = { $number }號卡車已被{ $name }開走。
alt-truck-empty =
    { $kept ->
        [zoo] { $number }號卡車是空的，有{ $room }格，留給動物園板塊。
        [aqua] { $number }號卡車是空的，有{ $room }格，留給海生館板塊。
       *[none] { $number }號卡車是空的，有{ $room }格。
    }
alt-standing = { $name }有{ $points }和{ $coins }。
alt-pile =
    { $sort ->
        [zoo] 不算預留板塊，動物園板塊還有{ $count }片。
       *[aqua] 不算預留板塊，海生館板塊還有{ $count }片。
    }
alt-pile-reserve =
    { $sort ->
        [zoo] 動物園的預留板塊已動用，還剩{ $count }片。
       *[aqua] 海生館的預留板塊已動用，還剩{ $count }片。
    }
alt-placing = 等待擺放：{ $tile }。
alt-offer = 標示的位置：{ $places }。
alt-spaces = 空格{ $labels }
alt-sites = 每個可擴建的位置各有一張平面圖：{ $labels }。
alt-enclosure = { $number }號展示區，{ $spaces }格住了{ $count }格：{ $tiles }。
alt-enclosure-empty = { $number }號展示區是空的，有{ $spaces }格。
alt-stalls = { $number }號展示區旁：{ $tiles }。
alt-barn =
    { $count ->
        [0] 穀倉是空的。
       *[other] 穀倉：{ $tiles }。
    }
alt-park = 海生館有{ $count }座飼養池，上限{ $limit }座，還空{ $free }格。
alt-basin = 飼養池：{ $tiles }。
alt-coworkers = 員工：{ $posts }。
alt-depot =
    { $count ->
        [0] 暫養區是空的。
       *[other] 暫養區由上而下：{ $tiles }。
    }
