refusal-game-over = 遊戲已經結束。
refusal-unknown-game = 沒有叫「{ $name }」的遊戲。可以玩的有：{ $known }。
refusal-player-count = 這款遊戲需要{ $least }至{ $most }人，不能{ $count }人玩。
refusal-unknown-option = 這款遊戲沒有「{ $name }」這個選項。
refusal-no-editions = 《{ $game }》沒有版本可選。
refusal-no-chance = 缺少「seed」，無法洗牌開局。
refusal-unknown-move = 「{ $text }」不是走法。走法的開頭必須是以下其中之一：{ $verbs }。
refusal-move-form = 看不懂「{ $text }」這個走法。格式範例：{ $example }

## Records

refusal-record-empty = 檔案是空的。
refusal-record-too-large = 檔案太大了，棋譜最多只能有{ $mebibytes } MiB。
refusal-record-too-long = 這份棋譜有{ $count }步，上限是{ $most }步。
refusal-record-not-json = 這個檔案不是棋譜：第{ $line }行第{ $column }個字元不符合 JSON 格式（{ $problem }）。
refusal-record-not-text = 這個檔案不是棋譜：無法當成 JSON 文字讀取。
refusal-record-repeats-key = 棋譜裡的「{ $key }」出現了兩次，而且值不一樣。
refusal-record-format = 這份棋譜是格式{ $found }，這一版 Turnpost 只能讀格式{ $known }。
refusal-record-not-object = 這個檔案不是棋譜：棋譜應該是一個 JSON 物件，含有「game」、「moves」等欄位。
refusal-record-key =
    { $fault ->
        [missing] 棋譜缺少「{ $key }」，它應該是
       *[wrong] 棋譜的「{ $key }」應該是
    }{ $key ->
        [format] 數字1
        [game] 遊戲名稱，例如 "zooloretto"
        [players] 玩家人數，例如3
        [options] 一個物件，為每個選項填上 true 或 false
        [seed] 整數或字串
        [setup] 一個物件，列出每一堆的資源板
        [moves] 字串清單，例如 ["draw zoo", "load 1"]
       *[edition] 一個物件
    }。

## Tables. A command needs a space on both sides.

refusal-no-such-table = 找不到那一局。
refusal-no-table-here = 這個頻道沒有遊戲。用 /遊戲 開桌 就能開一局。
refusal-no-table-in-direct = 私訊裡沒有遊戲。用 /我的遊戲 可以找到你在伺服器上的遊戲桌，用 /遊戲 開桌 可以在這裡跟電腦玩。
refusal-only-shown-here = 這個頻道只是轉播其他頻道的遊戲。這裡可以用 /桌面 、 /分數 、 /紀錄 和 /回放 ，其他指令請到那一局的頻道使用。
refusal-not-begun = 這一局還沒開始，要等桌主在大廳按「開始」。
refusal-channel-busy = 那個頻道已經有另一局了。請到空著的頻道或討論串，用 /遊戲 搬桌 接著玩。
refusal-missing-permissions = Turnpost 在這裡缺少權限，無法進行遊戲：{ $names }。版主可以到頻道設定開啟。
refusal-no-threads-here = 這裡不能開討論串。
refusal-thread-refused =
    { $why ->
        [automod] 討論串的名稱被伺服器的 AutoMod 擋下了，可以請管理員放行。
        [full] 這個伺服器的活躍討論串已達 Discord 的上限，可以請管理員關閉一些。
        [permission] Turnpost 不能在這裡開討論串，可以請管理員到頻道設定裡開放。
       *[other] Discord 不讓開討論串（錯誤{ $error }），請稍後再試。
    }在那之前，可以先在現有的頻道或討論串裡玩。
refusal-not-in-private-thread = Turnpost 不是這個私人討論串的成員，無法在這裡貼文。在訊息裡提及它就能把它加進來，然後再試一次。
refusal-already-seated = 你已經在這一桌了。
refusal-not-seated = 你不是這一桌的玩家。想玩的話，可以用 /遊戲 開桌 自己開一局。
refusal-table-full = { $most }個座位都坐滿了。
refusal-too-few-players = 這款遊戲至少要{ $least }人。請加入電腦，或等別人加入。
refusal-too-many-for-game = 那款遊戲最多{ $most }人，現在已經有{ $count }人入座。
refusal-host-only = 只有桌主{ $host }能這麼做。
refusal-needs-a-person = 至少要有一位真人玩家。
refusal-invited-yet-to-join = { $name }還沒接受邀請。若不等了，可以在「座位」裡移除。
refusal-lobby-changed = 大廳剛剛有變動，所以這次操作沒有生效。請再看一下。
refusal-rematch-for-players = 只有這一局的玩家能要求再來一局。你可以用 /遊戲 開桌 自己開一局。
refusal-may-not-close = 只有桌主或版主能關閉這個大廳。
refusal-may-not-end = 只有玩家或版主能結束這一局。你可以請他們幫忙。
refusal-players-decide = 這件事只能由玩家決定。你可以在頻道裡跟他們說一聲。
refusal-question-settled = 這件事已經有結果，或是遊戲已經往下進行了。
refusal-already-agreed = 你已經同意了，現在就等其他人。
refusal-nothing-to-take-back = 沒有可以收回的步驟。
refusal-nothing-to-confirm = 還沒有需要確認的步驟。
refusal-turn-complete = 你的回合已經走完，請確認或返回。
refusal-would-drop-work = 這一步接不上你目前的選擇，所以沒有任何變動。想放棄那些選擇，請按下或輸入「{ button-start-over }」。
refusal-no-hands = 《{ $game }》沒有手牌，用 /桌面 就能看到一切。
refusal-spectators-have-no-hand = 你正在觀戰，所以沒有手牌。用 /桌面 可以看所有公開資訊，遊戲結束後用 /回放 還能看大家的手牌。
refusal-spectators-have-no-odds = 這款遊戲的機率是依玩家自己的牌計算的，而你正在觀戰。用 /桌面 可以看所有公開資訊。
refusal-not-a-player = { $name }不是這一桌的玩家。
refusal-terms-not-agreed = { $others ->
        [0] { $name }
       *[other] { $name }和另外{ $others }人
    }還沒同意新的遊戲、節奏或積分設定。大廳會詢問，等大家都同意再通知桌主。
refusal-player-gone = { $name }已離開伺服器或看不到這個頻道，所以離桌了。再按一次「開始」就能直接開局。
refusal-cannot-follow = { $name }看不到這個頻道，所以不能搬到這裡。請選所有玩家都看得到的頻道。
refusal-mover-shut-out = { $name }無法在這個頻道行動，不會因此受罰。請恢復對方的權限，或到大家都看得到的頻道用 /遊戲 搬桌。
refusal-no-time-off-left = 積分賽的 30 天請假時間你已經用完了。其他玩家仍然可以暫停。
refusal-may-have-seen-a-hand = 有人看過這一桌另一個座位的牌，之後刪除了個人資料，已無法和新玩家區分。所以這個座位只能由坐過它的人接手。
refusal-which-player = 「{ $text }」符合不只一位玩家：{ $choices }。請從清單選擇，或輸入座位，例如 { $example }。
refusal-thread-on-its-way = 已經在幫你開討論串了。
refusal-server-full = 這個伺服器最多同時開{ $limit }桌，現在已經滿了。請等其中一桌結束，或請版主用 /伺服器設定 提高上限。
refusal-which-table = 請從輸入時出現的清單裡挑一桌。

## Seats and clocks

refusal-no-such-seat = 沒有這個座位，這一桌只有{ $count }個座位。
refusal-seat-has-computer = 那個座位已經由電腦代打。請指定要讓給誰。
refusal-seat-not-yours = { $name }還在這個伺服器，只有本人或版主能讓出這個座位。
refusal-seat-taken = 那個座位已經有人坐了。
refusal-has-a-seat = { $name }已經在這一桌了。
refusal-has-seen-a-hand = { $name }看過這一桌另一個座位的牌，所以只能回到那個座位。
refusal-not-for-bots = 機器人不能入座。
refusal-not-on-server = { $name } 不在這個伺服器。
refusal-command-changed = 這個指令剛剛更新了。請重新啟動 Discord 後再試一次。
refusal-cannot-see-channel = { $name }看不到這個頻道。
refusal-offer-gone = 那個邀請已經失效。
refusal-offer-not-yours = 那個邀請是給別人的。
refusal-not-overdue = 目前沒有人逾時。
refusal-others-decide = 這件事由其他玩家決定。
refusal-not-late-enough = 第二次逾時之後才能開放座位。
refusal-already-running = 這一局已經在進行了。
refusal-already-here = 那一桌已經在這個頻道了。
refusal-host-moves = 只有桌主或管理員可以搬桌，除非這一桌已擱置、已封存，或有玩家看不到它的頻道。
refusal-undo-across-reveal = 之後已經抽出或翻開了資源板或牌，所以不能悔棋。
refusal-undo-across-shown-cards = 之後已經有其他玩家亮出手牌，所以不能悔棋。
refusal-undo-already-asked = 大家正在表決另一位玩家的悔棋。
refusal-log-does-not-replay = 這一版 Turnpost 無法重現這一局先前的步驟，但遊戲本身沒事。

## Watching, records and settings

refusal-watch-same-channel = 遊戲就在那個頻道，請另選一個。
refusal-watch-needs-right = 你必須在轉播的頻道擁有「管理頻道」權限。
refusal-watch-cannot-post = Turnpost 無法在那個頻道貼圖片。
refusal-already-watched = 那個頻道已經在轉播這一局了。
refusal-too-many-mirrors = 一局最多只能轉播到{ $most }個頻道。
refusal-host-decides = 這件事只能由桌主決定。
refusal-no-record-yet = 棋譜會洩漏還沒公開的資訊，所以遊戲結束後才能取得。
refusal-no-film-yet = 遊戲結束後才有動畫回放。
refusal-record-move = 棋譜的第{ $number }步「{ $move }」無法執行：
refusal-record-is-finished = 走完{ $count }步，遊戲就結束了。請把「步數」設小一點；用 /回放 可以查到每個回合的步數。
refusal-record-too-short = 這份棋譜只有{ $count }步。
refusal-record-not-fetched = 無法從 Discord 取得檔案，請再試一次。
refusal-notes-too-long = 筆記最多{ $most }個字，這次沒有儲存。
refusal-unknown-zone = 「{ $text }」不是時區。請輸入你的國家或地區，再從清單裡挑選。
refusal-ambiguous-zone = 「{ $text }」不只一個時區。請從清單裡挑選，或輸入和你時間相同的時區，例如 { $zones }。
refusal-unreadable-hours = 看不懂「{ $text }」這個時段。請寫成 22:00-08:00 這樣，或輸入 off 關閉。
refusal-ambiguous-hours = 「{ $text }」可能是白天，也可能是晚上。請寫成 { $one } 或 { $other }。
refusal-hours-too-long = 勿擾時段最長{ $most }小時，起訖也不能相同。晚上請用24小時制，例如 23-7。
refusal-unreadable-day = 看不懂「{ $text }」這個日期。請從清單裡挑選、寫成 2027-03-14 這樣，或輸入 off 關閉。
refusal-ambiguous-day = 「{ $text }」可能是兩個不同的日期。請寫成 { $one } 或 { $other }。
refusal-away-past = 那一天已經過了。
refusal-away-too-long = 從今天算起，最多只能休假{ $most }天。
refusal-admins-only = 這需要「管理伺服器」權限。
refusal-too-many-channels = 一個伺服器最多只能指定{ $most }個遊戲頻道。
refusal-threads-only = 這個伺服器的每一局都要在討論串進行。請開一個討論串，在裡面用 /遊戲 搬桌 把遊戲搬過去。
refusal-ask-at-the-table = 這需要其他玩家同意，請到那一局的頻道用 /遊戲 結束 提出。
refusal-film-busy = 已經有一段動畫回放正在製作，請過一分鐘再試。
refusal-replace-whom = 請再輸入一次 /遊戲 換人 並挑選項目：「接手者」是把你的座位讓給別人，「玩家」是開放已離開玩家的座位。想把座位交給電腦，用 /遊戲 退出 即可。
refusal-leave-the-lobby = 這一局還沒開始，在大廳按「離開」就可以了。
