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
