command-queue = 和想玩同一款遊戲的人配對
    .name = 配對
command-queue-game = 想玩哪一款；不填就是都可以
    .name = 遊戲
command-queue-players = 想要幾人桌；不填就是都可以
    .name = 人數
command-queue-pace = 每回合的時限；不填就是一天
    .name = 步調
command-queue-avoid = 永遠不和這個人配對，對方不會知道
    .name = 避開
button-queue = 幫我配對
button-queue-enter = 開始配對
button-queue-renew = 儲存並延長
button-queue-leave = 取消配對
button-queue-unavoid = 不再避開
button-match-yes = 我要玩
button-match-no = 這次不了
queue-invitation = 🤝 選好所有你想玩的，再按 **{ button-queue-enter }**。
queue-entry =
    🤝 你正在等待配對，有效至{ $when }。
    { $games } · { $counts }人 · { $pace }
queue-expired =
    ⌛ 你的配對已在{ $when }到期，沒有成局。
    { $games } · { $counts }人 · { $pace }
queue-expired-again = 想繼續等的話，請在{ $channel }使用 `/配對`。
queue-others =
    { $count ->
        [0] 目前還沒有其他人在等。
       *[other] 還有{ $count }人在等，其中{ $alike }人的條件和你相符。
    }
queue-how = 開局前會通知你確認，這是積分賽。積分相近、作息相同的人優先，等得越久條件越寬。
queue-avoid-how = 用 `/配對` 的 `避開` 選項，就不會和某個人配在一起。
queue-avoided = 你避開了{ $who }。想取消的話，請在 `避開` 選項再選一次對方。
queue-avoids = 在任何伺服器都不會把你和{ $who }配在一起，對方不會知道。
queue-avoids-no-more = 你可能會再和{ $who }配在一起。
queue-left = 你已取消配對。
queue-matched = 請在這裡或{ $channel }確認。
queue-confirmed = 你已確認，正在{ $channel }等其他人回覆。
queue-players = { $count }人
queue-choose-games = 想玩哪些遊戲？
queue-choose-counts = 想要幾人桌？
match-terms = 🤝 配對成功：{ $game } · { $pace } · { lobby-rated }
match-asking = 所有人都確認後就開局。到{ $when }還沒確認的人會被取消配對。
match-starting = 所有人都確認了，正在{ $channel }開討論串。
match-started = 遊戲已在{ $channel }開始。
match-off = 這次沒有成局。已確認或還來得及確認的人會繼續等待配對。
match-failed = 無法在{ $channel }開局：伺服器的遊戲桌太多，或是無法開討論串。管理員可以用 `/檢查` 查看，之後再用 `/配對` 找下一局。
refusal-queue-no-such-table = 這些遊戲都不能用這個人數和步調來玩。
refusal-queue-answer-first = 有一場配對還在等大家回覆。用 `/配對` 可以查看。
refusal-queue-full = 這個伺服器已有{ $most }人在等待配對，請稍後再試。
refusal-queue-avoid-yourself = 你不能避開自己。
refusal-queue-avoids-most = 你已經避開{ $most }人，達到上限了。
refusal-match-is-settled = 那場配對已經不需要回覆了。用 `/配對` 可以查看你的狀態。
refusal-match-not-yours = 那是別人的配對。用 `/配對` 找你自己的吧。
