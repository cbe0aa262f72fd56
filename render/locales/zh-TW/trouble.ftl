notice-fault = 我們這邊出了點問題，但你的遊戲沒事。用 `/桌面` 可以查看目前的局面。
notice-reference = 參考編號：{ $reference }（可提供給架設這個機器人的人）
notice-unwritable-full = 機器人的磁碟滿了，剛才的操作沒有儲存。你的遊戲維持原狀，請晚點再試。
notice-unwritable-locked = 有其他程式正在使用機器人的儲存空間，剛才的操作沒有儲存。你的遊戲維持原狀，請稍後再試。
notice-unwritable-failing = 機器人無法寫入磁碟，剛才的操作沒有儲存。你的遊戲維持原狀，請晚點再試。
notice-damaged = 這一局的資料損毀了，無法繼續。架設這個機器人的人也許能修復。玩家或版主也可以結束這一局，把頻道空出來。
button-set-aside = 結束遊戲
notice-set-aside = 損毀的遊戲已經結束。用 `/遊戲 開桌` 可以再開一局。
notice-stopping = Turnpost 正在重新啟動。進度都還在，請過一分鐘再試。
notice-not-invited = 這個伺服器只裝了 Turnpost 的指令，沒有加入機器人，所以無法貼出遊戲。有「管理伺服器」權限的人可以用這個連結加入：<{ $link }>
notice-too-often = 這個功能比較耗資源，每分鐘最多只能用{ $most }次。請稍後再試。
refusal-table-damaged = 第{ $table }桌的資料損毀了。
refusal-server-at-most = 這個伺服器已經開了{ $limit }桌，達到 Turnpost 的上限。請等其中一桌結束。
refusal-person-at-most = 你已經同時參加{ $limit }桌，達到 Turnpost 的上限。用 /我的遊戲 可以列出每一桌。

command-status = 查看機器人的運作狀況；僅限擁有者
    .name = 狀態
refusal-owner-only = 只有這個機器人的擁有者能查看。
status-since = { "**" }Turnpost{ "**" } 啟動於{ $when }。
status-shards = 伺服器：{ $servers } · 已連線的分片：{ $up }/{ $all } · 最慢的心跳：{ $delay }毫秒
status-tables =
    進行中的遊戲：{ $games } · 大廳：{ $lobbies } · 已儲存的遊戲桌：{ $stored }
    待送出的貼文：{ $due } · 無法貼文的遊戲桌：{ $parked }
    資料庫：{ $megabytes } MB
