choice-with-effect = { $label }：{ $effect }
choice-range = { $first } … { $last }
standing = { $name }：{ $points }
standing-at-least = { $name }：至少{ $points }

## The lobby

lobby-line = { $title } · { $names }
lobby-rematch = { $title } · { $who }，再來一局
lobby-invitation = { $title } · { $name }邀請{ $who }一起玩。
lobby-host-aside = 由{ $name }主持，不參加遊戲。
lobby-shuffled = 這是抽籤排出的順序。
button-seats = 座位
button-shuffle = 隨機排序
button-only-host = 只主持，不參加
button-remove-player = 移除{ $name }
lobby-new-terms = { $title } · { $who }：你加入之後，條件改了。{ $pace }，{ $rated ->
        [1] 計入積分
       *[0] 不計積分
    }。你同意嗎？
lobby-yet-to-agree = { $name }（尚未同意新條件）
lobby-ready = { $who }，你的遊戲桌可以開始了。
lobby-declined = { $who }，有人婉拒了，你的遊戲桌還缺人。
lobby-full = 已經坐滿，任何一位玩家都可以開始，依上面的順序進行。
lobby-imported = 如果當時換個走法呢？這一桌從棋譜的第{ $moves }步接著玩，桌主坐{ $seat }號座位。
lobby-closed = { $title } · 這個大廳已取消，或已閒置一週。用 `/遊戲 開桌` 可以再開一個。
lobby-host = { $name }（桌主）
lobby-computer = { $name }（{ $level }）
lobby-hint =
    { $spread ->
        [1] 限{ $most }
       *[other] 適合{ $least }至{ $most }
    }人，依上面的順序進行。{ $missing ->
        [0] 由桌主開始遊戲。
       *[other] 歡迎加入；想自己玩，就加入電腦。
    }
lobby-levels-hint = 按電腦的按鈕，可以切換簡單、普通或困難。
lobby-language-hint = 這一桌的貼文使用{ $language }；私人回覆則依你的 Discord 語言。
lobby-choose-game = 選擇遊戲
lobby-choose-pace = 選擇節奏
lobby-pace = { $pace } · { $length }
lobby-wrong-channel = 這個伺服器只能在{ $channels }開桌。
lobby-in-rematch = 下一局的大廳開好了，你已經入座：{ $link }
pace-live = 即時：每回合10分鐘
pace-waking = 每回合8小時（不含睡眠）
pace-daily = 每回合一天
pace-none = 不計時
pace-length = 一局大約 { $time }
pace-length-with-orders = 一局大約 { $time }，使用預約約 { $ordered }
pace-length-open = 想玩多久都可以
pace-length-rated = 積分賽仍有期限：每回合10天
table-label = 第{ $number }桌《{ $game }》：{ $names }
option-state =
    { $option }：{ $on ->
        [1] 開
       *[0] 關
    }
level-easy = 簡單
level-normal = 普通
level-hard = 困難
computer-name-1 = 小齒輪
computer-name-2 = 螺絲釘
computer-name-3 = 小發條
computer-name-4 = 小馬達

button-join = 加入
button-agree = { $room ->
        [1] 加入或同意
       *[0] 我同意
    }
button-leave = 離開
button-computers = 加入電腦
button-remove-computer = 移除電腦
button-level = { $name }：{ $level }（切換）
button-language = { $language }（切換）
button-start = 開始
button-start-thread = 在討論串開始
button-new-thread = 改在討論串開桌
button-rematch = 再來一局

busy =
    { $status ->
        [lobby] 這裡已經有《{ $game }》的大廳了。
       *[playing] 這裡已經有一局《{ $game }》正在進行。
    }
busy-thread = 一個頻道同時只能有一局，不過你可以另開討論串來玩。
busy-no-thread = 一個頻道同時只能有一局。請換個頻道，或用 `/遊戲 結束` 結束這一局。
thread-name = { $game } · { $names }
thread-opened = 你的大廳開在{ $thread }。
lobby-opened = 你的大廳開好了。
post-moved = 遊戲移到{ $channel }繼續。

## Posts

post-first-hint = 第一次玩嗎？`/教學` 五分鐘就能學會，按「規則」可以一張圖看懂。
post-line = { $who }，《{ $game }》輪到你了：{ $news }
post-news-first = 由你先開始
post-news-reminder = 提醒你一下
post-news-overdue = 期限已經過了
post-news-taken-back = 你可以重新選擇
post-news-resumed = 遊戲繼續
post-news-shut-out = 遊戲正在等待
post-news-stalled = 大家已經等很久了
post-news-fell-back = 回到平常的步調
post-playing-now = 正在連續進行，不會通知。安靜10分鐘後回到平常的步調。
post-stand-in = 電腦將在{ $when }代打這回合。
post-last-chance = { $name }上次已經逾時。如果到{ $when }還沒行動，座位就會開放。
post-stalled = { $who }：如果一直沒有動靜，這局將在{ $when }封存。
post-shut-out = { $who }：{ $name }無法在這個頻道行動，所以計時暫停。請恢復對方的權限，或到大家都看得到的頻道用 `/遊戲 搬桌`。
time-off-left = 剩餘請假時間：{ $days }天{ $hours }小時
pause-is-time-off = 積分賽的暫停算請假時間，所以這次最晚在{ $when }結束。
post-deadline = 期限：{ $when }
post-away = { $name }休假到{ $when }。
post-overdue =
    { $name }{ $missed ->
        [1] 已經逾時
       *[other] 已經逾時{ $missed }次
    }，但仍然可以行動。
post-others-decide = { $who }：你可以再等一下，或讓電腦代打這一回合。
post-others-may-open = { $who }：你可以再等一下、讓電腦代打這一回合，或開放這個座位。
post-paused = ⏸️ 這局《{ $game }》暫停中。任何玩家都能用 `/遊戲 繼續` 接著玩。
post-shelved = 📦 這局《{ $game }》已經30天沒有動靜，先封存起來了。進度都還在，任何玩家都能用 `/遊戲 繼續` 接著玩。
post-more-in-log = 更早的回合請用 /紀錄 查看。
post-won =
    { $count ->
        [1] { $names }以{ $points }贏得《{ $game }》！
       *[other] { $names }以{ $points }並列《{ $game }》冠軍！
    }
post-won-tie-break =
    { $count ->
        [1] { $names }拿下{ $points }，靠同分判定贏得《{ $game }》！
       *[other] { $names }拿下{ $points }，經同分判定並列《{ $game }》冠軍！
    }
post-ended = 這局《{ $game }》提前結束，不分勝負。
post-thanks = { $who }，謝謝參與！

button-hand = 手牌
button-outlook = 誰放得下？
button-board = 圖板
button-score = 分數
button-rules = 規則
button-log = 紀錄
button-replay = 回放
button-export = 棋譜
button-film = 動畫回放
button-resume = 繼續
button-continue = 繼續你的回合
button-wait = 再等一下
button-stand-in = 這回合由電腦代打
button-open-seat = 開放座位
button-claim = 接手{ $name }的座位
button-previous = 上一頁
button-next = 下一頁

## The panel

panel-preview = 這是預覽，確認後才算數。
panel-score = 你的分數：{ $old } → { $new }
panel-then = 確認後：{ $move }
panel-forced = 接著你別無選擇，會自動進行：{ $move }
panel-outdated = 那個按鈕已經過時了，以下是你這回合目前的進度。
button-confirm = 確認
button-confirm-flagged = { button-confirm } · { $flag }
button-place-by-hand = 自己擺放
button-back = 返回
button-start-over = 重新開始

move-confirm = 照預覽執行
move-forced = 也會自動進行「{ $move }」
move-back = 收回上一步
move-played = 你的回合完成了。

## Looking

board-overview = 桌面
board-whole = 整個桌面（可放大）
board-choose = 查看…
board-your-turn = 《{ $game }》**輪到你了**。
board-their-turn = 《{ $game }》輪到{ $name }。
board-over = 這局《{ $game }》已經結束。
hand-title = 你的手牌
scores-now = 如果現在結束
scores-ended = 提前結束時的分數
scores-final = 最終分數
scores-partial = 「至少」只算已經確定的分數，還沒亮相的牌可能再加分。
score-sum = { $subtotal }：{ $terms }
score-term = { $figures }（{ $label }）
log-title = 《{ $game }》回合紀錄
log-empty = 還沒有人行動。
button-earlier = 往前
button-later = 往後

## Why nothing happened

notice-outdated = 那個按鈕已經過時了，所以沒有任何變動。
notice-waiting = 現在輪到{ $name }，輪到你時會標註你。
notice-watching = 你正在觀戰，現在輪到{ $name }。想玩的話，可以用 `/遊戲 開桌` 自己開一局。
notice-lobby = 這一局還沒開始，要等桌主在大廳按「開始」。
notice-playing = 這一局已經開始了。
notice-finished = 這一局已經結束。用 `/遊戲 開桌` 可以再開一局。
notice-ended = 這一局已經取消。用 `/遊戲 開桌` 可以再開一局。
notice-link = 最新貼文：{ $link }
notice-unknown-button = 這個按鈕已經失效。用 `/桌面` 可以查看目前的局面。
notice-parked =
    遊戲沒事，只是貼文送不出去：{ $cause }。{ $way ->
        [blocked] Turnpost 會自己再試，用 `/桌面` 則會馬上重送；也可以到別的頻道用 `/遊戲 搬桌` 接著玩。
        [channel-gone] 到別的頻道用 `/遊戲 搬桌` 就能接著玩。
       *[other] 問題排除後，用 `/桌面` 就會重送；也可以到別的頻道用 `/遊戲 搬桌` 接著玩。
    }
cause-channel-gone = 頻道已經不存在
cause-thread-locked = 討論串已鎖定
cause-no-permission = Turnpost 在那裡的權限不足（需要檢視、傳送、嵌入和附加檔案），或是私人討論串還沒提及它、把它加進去
cause-posts-deleted = 貼文一直被刪除
cause-blocked = 被 Discord 或伺服器的 AutoMod 擋下了
button-show-table = 查看桌面

permission-view_channel = 檢視頻道
permission-send_messages = 傳送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-create_public_threads = 建立公開討論串
permission-embed_links = 嵌入連結
permission-attach_files = 附加檔案
permission-read_message_history = 讀取訊息歷史
notice-done = 好了。
