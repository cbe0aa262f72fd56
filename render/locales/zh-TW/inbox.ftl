### Turns taken in /games, notices of them, and direct messages

inbox-turn = 《{ $game }》第{ $number }桌輪到你了，同桌：{ $others }
inbox-earlier = 更早的回合已省略。
inbox-waiting =
    { $count ->
        [0] 📭 目前沒有回合在等你。
       *[other] 📬 有{ $count }桌正在等你行動。
    }
button-inbox-turn = 玩{ $game }（第{ $number }桌）
button-inbox-skip = 先跳過
button-inbox-all = 我的所有遊戲
refusal-table-belongs-elsewhere = 遊戲桌只能留在開桌時的伺服器或私訊裡。你可以在這裡用 /我的遊戲 進行回合。
refusal-left-its-server = 你已不在那一桌的伺服器，所以無法在那裡行動。若座位還是你的，重新加入伺服器就能繼續。
refusal-shut-out-there = 你看不到那一桌的頻道，或在那裡被禁言，所以暫時無法行動。請洽管理員，或到所有玩家都看得到的頻道用 /遊戲 搬桌。
refusal-alone-in-direct-messages = 在私訊裡只能和電腦對戰。想和其他人玩，請在伺服器裡用 /遊戲 開桌。
lobby-direct =
    { $missing ->
        [0] 這裡只能和電腦對戰，順序如上。
       *[other] 這裡只能和電腦對戰。再加入{ $missing }個電腦就能開始。
    }
lobby-pace-solo = 只和電腦對戰時不計時 · 有人加入的話：{ $pace }
busy-direct = 私訊裡一次只能進行一局。用 `/遊戲 結束` 可以結束這一局。
inbox-more = ……還有{ $count }桌。
command-settings-turn-notices = 輪到你時如何通知：標註、私訊，或定時摘要
    .name = 回合通知
command-settings-digest-at = 在這些時間收到回合摘要，取代標註，例如 8:00、18:30；輸入 off 可關閉
    .name = 摘要時間
turn-notices-ping = 在遊戲的頻道標註我
turn-notices-dm = 每個回合傳一則私訊
turn-notices-digest = 在我選的時間傳摘要
settings-turn-notices =
    🔔 回合通知：{ $way ->
        [dm] 私訊
        [digest] 每天 { $times } 傳摘要；期限等不到摘要時會立刻通知
       *[ping] 標註
    }
settings-dm-refused = ⚠️ Discord 擋下了私訊，所以改用標註通知你。請在伺服器的隱私設定裡允許私訊，再重新選擇。
refusal-unreadable-times = 看不懂「{ $text }」是幾點。請寫成 8:00、18:30 這樣。
refusal-too-many-times = 摘要一天最多{ $most }次。需要更多的話，請選擇每個回合傳一則私訊。
