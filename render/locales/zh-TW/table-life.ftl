## Ending and undoing

end-close = 要關閉這個大廳嗎？{ $table }
end-end =
    要結束這一局、不分勝負嗎？所有人的遊戲都會結束，而且無法復原。
    -# { $table }
end-ask =
    要詢問其他玩家是否結束這一局嗎？全員同意就結束，不分勝負。
    -# { $table }
end-done = 這一桌已經關閉。
button-end-close = 關閉大廳
button-end-end = 結束遊戲
button-end-ask = 詢問大家
button-cancel = 取消

vote-end = { $who }：{ $name }想結束這局《{ $game }》，不分勝負。你同意嗎？
vote-undo = { $who }：{ $name }想在《{ $game }》悔棋，收回自己的上一回合和之後的所有回合。已經抽出的不會放回去。你同意嗎？
vote-agreed = -# 已同意：{ $names }
vote-end-carried = 大家都同意結束遊戲。
vote-undo-carried = 大家都同意，這個回合收回了。
vote-lost = { $name }不同意，遊戲照常進行。
vote-end-closed = 是否結束遊戲的表決已經截止。
vote-undo-closed = 局面已經改變，悔棋的請求失效了。
vote-asked-again = 這個問題已經在下方重新提出。
button-vote-end-yes = 結束遊戲
button-vote-end-no = 繼續玩
button-vote-undo-yes = 同意
button-vote-undo-no = 拒絕

## Seats

resign-sure =
    { $people ->
        [1] 要退出《{ $game }》嗎？你是桌上最後一位真人玩家，退出後遊戲就會結束。
       *[other] 要退出《{ $game }》嗎？電腦會替你代打，直到有人接手。
    }
button-resign = 退出
offer = { $who }，你願意接手{ $name }在這局《{ $game }》的座位嗎？
offer-declined = 座位仍然屬於{ $old }。
button-offer-yes = 接手
button-offer-no = 不了，謝謝
seat-resigned = { $old }退出了。有人接手之前，先由{ $new }代打。
seat-opened = { $who }，你的座位已經開放，暫時由{ $new }代打。你或其他人都能按最新貼文的按鈕接手。
seat-taken-over = { $new }接手了{ $old }的座位。
seat-stood-in = 這回合由電腦替{ $old }代打。

## Halting and going on

paused-by = { $name }暫停了遊戲。有人按「繼續」之前都不計時。
resumed-by = { $name }讓遊戲繼續進行。
resumed = 遊戲在{ $channel }繼續。
reminder-dm-why = 你開啟了私訊通知。用 /設定 就能關閉。

## A person's own

games-none = 你目前沒有遊戲桌。用 `/遊戲 開桌` 開一局吧。
games-title =
    你有{ $count }桌遊戲，{ $waiting ->
        [0] 目前都還沒輪到你
       *[other] { $waiting }桌正在等你
    }
games-link = 前往
games-asked = 大家正在等你表決
games-entry = 《{ $game }》第{ $number }桌，同桌：{ $others }
games-nobody = 還沒有人
games-lobby = 在大廳等待
games-your-turn = 輪到你
games-their-turn = 輪到{ $name }
games-until = { $turn }，期限{ $when }
games-overdue = { $turn }，已逾時
games-paused = 暫停中
games-shelved = 已封存，用 `/遊戲 繼續` 就能接著玩。
games-parked = ⚠️ 已擱置：{ $cause }。到別的頻道用 `/遊戲 搬桌` 就能接著玩。

notes-title = 你的《{ $game }》筆記
notes-none = 還沒有內容。寫在這裡的東西只有你看得到。
notes-label = 只有你看得到
button-edit = 編輯

settings =
    { "**你的設定**" }（所有伺服器通用）
    🌍 時區：{ $zone }
    🌙 勿擾時段：{ $quiet }
    🏖️ 休假到：{ $away }
    ✉️ 提醒方式：{ $dm ->
        [1] 私訊
       *[0] 在遊戲的頻道
    }
settings-unset = 未設定
settings-no-zone = 未設定，時間以 UTC 為準
settings-off = 關閉
settings-hint = 想修改的話，再輸入一次 /設定 並挑選項目。勿擾時段內，通知會靜音，提醒會延後。休假期間不會計你的時間。

## A server's own

admin =
    { "**這個伺服器的遊戲設定**" }
    遊戲頻道：{ $channels }
    一律開討論串：{ $thread ->
        [1] 是
       *[0] 否
    }
    同時開桌數：{ $highest ->
        [1] { $limit }桌（Turnpost 的上限）
       *[0] 最多{ $limit }桌
    }
    先前回合的貼文保留圖片：{ $pictures ->
        [1] 是
       *[0] 否
    }
admin-any-channel = 不限
admin-lacks = ⚠️ 目前無法在{ $channel }開局，請先在那裡給 Turnpost 這些權限：{ $names }。
admin-hint = 想修改的話，再輸入一次 /伺服器設定 並挑選項目。進行中的遊戲會留在原處。

## Watching

mirror-line = 《{ $game }》輪到{ $name }。
mirror-source = 這一局在{ $channel }進行。用 `/轉播` 可以停止轉播。
watch-ask = { $who }：{ $name }想把這一局轉播到{ $channel }，那裡的人都會看到貼文。你同意嗎？
watch-begun = 這一局現在也會轉播到{ $channel }。用 `/轉播` 可以停止。
watch-ended = 這裡原本轉播一局《{ $game }》，轉播已經停止。
watch-which = 這個頻道正在轉播好幾局。你要看哪一局？
watch-refused = 這一局不會轉播到{ $channel }。
watch-none = 這個頻道目前沒有任何轉播。想轉播某一局，請在它進行的頻道輸入 `/轉播`，並選擇 `頻道` 項目。
watch-entry = { $number }. { $table } → { $channel }
button-watch-yes = 同意
button-watch-no = 拒絕
button-unwatch = 停止第{ $number }項

replay-title =
    { $turn ->
        [0] 《{ $game }》開局
       *[other] 《{ $game }》第{ $turn }回合後（共{ $last }回合）
    }
replay-hand = { $name }當時用 /手牌 看到的內容：
replay-dealt = { $name }的起始手牌：{ $cards }
replay-move = 想從這裡接著玩，請用 /遊戲 匯入 上傳這一局的棋譜，步數填{ $move }。
button-replay-first = 開局
button-replay-back = −10
button-replay-on = +10
button-replay-last = 最新
film = 《{ $game }》從開局到結束。存下來就能分享。
film-alt = 一整局《{ $game }》的桌面動畫。用 /紀錄 可以讀到文字版。
film-wait = 正在繪製整局遊戲，請稍候幾秒…
exported = 這局《{ $game }》的棋譜。用 `/遊戲 匯入` 可以從任何一步接著玩。
undone = 已收回你的上一步。
