command-tables = 查看這個伺服器的大廳、空位與進行中的遊戲
    .name = 找桌
command-admin-directory = 在這個頻道放一則會自動更新的遊戲桌列表
    .name = 列表頻道
command-admin-results = 把每一局的結果貼到這個頻道
    .name = 結果頻道
command-admin-turn-off = 停用遊戲桌列表，或不再張貼結果
    .name = 停用
admin-off-directory = 遊戲桌列表
admin-off-results = 遊戲結果
admin-no-channel = 無
admin-kept =
    遊戲桌列表的頻道：{ $directory }
    張貼結果的頻道：{ $results }
admin-cannot-post = ⚠️ 要先在{ $channel }給 Turnpost { $names }的權限，才能在那裡發文。
games-find = `/找桌` 會列出可以加入或觀戰的遊戲桌，`/配對` 會幫你找玩伴。
tables-title = { $lobbies }個大廳，{ $games }局進行中
tables-none = 目前沒有開著的遊戲桌。
tables-hint = `/遊戲 開桌` 可以自己開一桌。
tables-kept = -# 這份列表會自動更新。按 **{ button-all-tables }** 可以看到你有權查看的每一桌。
tables-not-kept = 這裡不再更新遊戲桌列表。請用 `/找桌` 查看。
tables-lobby =
    { $free ->
        [0] 已滿，即將開始
       *[other] 還有{ $free }個位子
    }
tables-league = 聯賽，報名到 { $when }
tables-stands-in = 逾時由電腦代打
tables-open-seat = 有空位可接手
tables-paused = 暫停中
tables-progress =
    { $percent ->
        [0] 第{ $round }輪，剛開始
       *[other] 第{ $round }輪，約進行了{ $percent }%
    }
tables-leads = { $name }以{ $points }領先
tables-level = { $points }並列領先
tables-joined = 你已加入{ $channel }的{ $game }大廳。輪到你時會通知你。
tables-took-over = 這個座位是你的了。這局{ $game }在{ $channel }繼續。
button-all-tables = 所有遊戲桌
button-join-table = 加入 #{ $number }
button-take-over = 接手 #{ $number }
button-watch = 觀戰 #{ $number }
forum-tag-open = 進行中
forum-tag-finished = 已結束
admin-forum = 在遊戲頻道以外開的遊戲，現在會成為{ $channel }的貼文。
admin-forum-tags = 若要替貼文加上標籤，請在論壇新增所有人都能使用的標籤：{ $tags }。
refusal-forum-lacks = 管理員要先在#{ $forum }給 Turnpost { $names }的權限，才能在那裡發貼文。
refusal-forum-needs-tag = #{ $forum }的每篇貼文都需要標籤。請管理員在那裡新增名為「{ $tag }」的標籤。
