picture-round = 輪數
picture-last-round = 最後一輪
picture-game-over = 遊戲結束
picture-reserve = +{ $count }預留
picture-in-reserve = 預留資源板
picture-closed = 已收起
picture-kept =
    { $sort ->
        [zoo] 留給動物園
       *[aqua] 留給海生館
    }
picture-kept-short = 保留
picture-barn = 穀倉
picture-depot = 飼養池
picture-basins = 展示池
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
alt-placing = 等待擺放：{ $tile }。
alt-offer = 標示的位置：{ $places }。
alt-spaces = 空格{ $labels }
alt-sites = 海生館裡每個可擴建的位置都標著字母：{ $labels }。
alt-outlook = { $truck }。{ $facts }
alt-park = 海生館有{ $count }座展示池，上限{ $limit }座，還空{ $free }格。
