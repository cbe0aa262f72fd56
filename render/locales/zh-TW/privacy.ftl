command-privacy = 查看、匯出或刪除 Turnpost 保存的個人資料
    .name = 隱私

privacy-notice =
    { "**Turnpost 保存了你的哪些資料**" }
    - 你的 Discord ID，以及你在各個遊玩伺服器上的名字
    - 你的遊戲桌和所在的伺服器、頻道，你的每一步和時間，以及逾時紀錄
    - 你的戰績、積分和追蹤中的遊戲
    - 你參加或主辦的聯賽
    - 你在 `/配對` 等待的條件，以及你避開的人
    - 你的 `/設定`、`/筆記` 和 `/預約`

    Turnpost 不會讀取或保存你的聊天內容。架設這個機器人的人看得到它保存的資料。
    遊戲會保留到 Turnpost 被移出該伺服器的{ $days }天後；你的設定和私訊裡的遊戲則保留到你刪除為止。
button-privacy-export = 匯出我的資料
button-privacy-ask = 刪除我的資料…
button-privacy-delete = 永久刪除

privacy-exported = 這是 Turnpost 在所有伺服器為你保存的資料，不含其他人的資料和遊戲中未公開的部分。

privacy-sure =
    { "**要刪除你在所有伺服器的資料嗎？**" } 刪除後無法復原。
    - 你的設定、筆記、戰績和積分都會刪除。
    - 每一局都會移除你的 ID 和名字。走過的步驟會留給其他玩家看，名字改成「玩家2」之類的代稱。
    - 你會退出所有聯賽，分數則以代稱保留。
privacy-sure-games = - 你會退出{ $count }局還沒結束的遊戲，座位交給電腦；如果沒有其他真人玩家，那一局就會結束。
privacy-sure-rated = - 積分賽對其他人仍然有效，你會算最後一名。
privacy-sure-lobbies = - 你會離開目前所在的{ $count }個大廳。
privacy-remains = -# 已經發出的訊息會留在 Discord。機器人的備份、日誌和工作檔案在汰換之前，也可能留有副本。
privacy-deleted = 你的資料已經刪除。歡迎再來玩，一切都會從頭開始。
privacy-deleted-but = 你的資料已經刪除，但第{ $tables }桌因為資料損毀而無法處理。請告訴架設這個機器人的人。

greeting =
    👋 大家好！{ "**Turnpost**" } 把桌遊帶進這個伺服器了。輪到你時，現在走或明天走都行。
    - 用 `/遊戲 開桌` 開一桌，找朋友玩或挑戰電腦。
    - 用 `/教學` 或下面的按鈕，五分鐘學會一款遊戲，過程只有你看得到。
    - 其他的請看 `/說明`。
button-greeting-learn = 學玩《{ $game }》
