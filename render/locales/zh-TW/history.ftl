command-history = 找出已結束的遊戲，回放、覆盤或再來一局
    .name = 歷史
command-history-person = 要看誰的遊戲；預設是你自己
    .name = 對象
command-history-rival = 只列出這個人也參加的遊戲
    .name = 對手
command-history-game = 只列出這一款遊戲
    .name = 遊戲
history-title =
    { $people ->
        [0] 這個伺服器
        [1] { $name }
       *[other] { $name }和{ $rival }一起
    }玩完的遊戲，共{ $count }局
history-page = 第{ $page }頁，共{ $pages }頁
history-none = 沒有符合條件的已結束遊戲。
history-private = 玩到最後的遊戲才會列出。私人頻道的遊戲只有參加的玩家看得到。
history-choose = 從清單中選一局
history-any-game = 不限遊戲
button-history = 歷史遊戲
button-history-all = 所有人的
button-history-own = 我的
button-history-newer = 較新
button-history-older = 較舊
outcome-ratings = 🏅 積分：{ $list }
outcome-rating = { $name } { $rating }（{ $change }）
outcome-scores = ⚔️ 對戰成績：{ $list }
outcome-score =
    { $name } { $ahead }比{ $behind } { $rival }{ $level ->
        [0] { "" }
       *[other] （{ $level }局平手）
    }
thread-played-in = 這一局在{ $channel }進行。
