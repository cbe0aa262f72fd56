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
refusal-alone-in-direct-messages = 在私訊裡只能和電腦對戰。想和其他人玩，請在伺服器裡用 /遊戲 開桌。
lobby-direct =
    { $missing ->
        [0] 這裡只能和電腦對戰，順序如上。
       *[other] 這裡只能和電腦對戰。再加入{ $missing }個電腦就能開始。
    }
lobby-pace-solo = 只和電腦對戰時不計時 · 有人加入的話：{ $pace }
busy-direct = 私訊裡一次只能進行一局。用 `/遊戲 結束` 可以結束這一局。
