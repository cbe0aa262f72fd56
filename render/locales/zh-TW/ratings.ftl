command-stats = 查看某人在這個伺服器的戰績
    .name = 戰績
command-stats-person = 要看誰的戰績；預設是你自己
    .name = 對象
command-leaderboard = 查看這個伺服器某款遊戲的積分排名
    .name = 排行榜
command-leaderboard-game = 哪一款遊戲；預設是這個頻道正在玩的
    .name = 遊戲

lobby-rated = 積分賽
lobby-hints = 提示
lobby-is-rated = 🏅 積分賽：成績會計入 `/排行榜`，沒有提示和電腦，桌主也不能自行結束遊戲。
lobby-now-unrated = 有電腦的遊戲不計積分，所以「積分賽」已經關閉。移除電腦後就能重新開啟。
resign-rated = 🏅 這一局是積分賽，退出的人算最後一名。
refusal-rated-needs-people = 積分賽必須從第一步玩起，而且開局時每個座位都是真人。

stats-none = { $name }還沒在這個伺服器玩完任何一局。
stats-counted = 玩到最後的遊戲才算數，成績記在開局的玩家名下。匯入的遊戲不算。
stats-title = { $name }在這個伺服器的戰績
stats-games = { $games }局{ $wins }勝
stats-best = 最高{ $points }
stats-rating = 積分{ $rating }，排行榜第{ $rank }名，已玩{ $games }局積分賽

ladder-title = 這個伺服器的《{ $game }》排行榜
ladder-row = { $rank } { $name } · { $rating }
ladder-empty = 還沒有人玩完積分賽。
ladder-hint = 想上榜，請在沒有電腦的大廳開啟「積分賽」。每個人的積分都從1,000起算。
refusal-rated-needs-joining = 積分賽需要所有人同意，{ $name }還沒按「加入」。
lobby-invited = { $name }（還沒按「加入」）
