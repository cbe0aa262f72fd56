command-board-page = 用文字讀桌面的這一頁，不附圖片
    .name = 頁碼
command-settings-words-only = 私人回覆改用文字取代圖片，適合螢幕報讀軟體
    .name = 純文字
settings-words-only =
    💬 私人回覆：{ $on ->
        [1] 純文字，不附圖片
       *[0] 附圖片
    }

reading-button = 文字版
reading-pictures = 顯示圖片
reading-next = 下一頁
reading-previous = 上一頁
reading-choose = 選擇要讀的部分
reading-everything = 整個桌面
reading-page = 以上是第{ $page }頁，共{ $pages }頁。
reading-legend = 字母代表的位置
reading-picture = 圖片內容

reading-turn =
    { $you ->
        [1] 現在輪到你。
       *[0] 現在輪到{ $name }。
    }
reading-deadline = 期限是{ $when }。
reading-halted = 遊戲暫停中。任何玩家都能用 /遊戲 繼續 接著玩。
reading-drafting = 你的回合已經開始，這裡不包含尚未確認的步驟。
reading-ended = 遊戲提前結束，不分勝負。
reading-won =
    { $count ->
        [1] 遊戲結束，{ $names }獲勝。
       *[other] 遊戲結束，{ $names }並列冠軍。
    }
reading-computers = { $names }是電腦玩家。
reading-news = 剛才發生的事
reading-players = 玩家（依行動順序）
reading-reference = 參考資訊
reading-either = { $first }或{ $last }

## Typed moves

move-by-hand = 不用建議的方案，自己選

## In place of signs

reading-sign-change = 從{ $old }變成{ $new }
reading-sign-copies = 共{ $count }張
reading-sign-times = 乘
reading-sign-ratio = 每{ $gold }元換1分
reading-sign-male = { $count }隻公的
reading-sign-female = { $count }隻母的
