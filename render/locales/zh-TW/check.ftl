### /check: trying what a game needs, and the remedy for each failure.

command-check = 測試這個頻道能不能進行遊戲；限版主使用
    .name = 檢查
command-check-direct-message = 也傳一則私訊給你，就像提醒那樣
    .name = 私訊
refusal-moderators-only = 這需要「管理訊息」、「管理頻道」或「管理伺服器」權限。
check-sample = 這是 Turnpost 的測試訊息，馬上就會刪除。
check-sample-edited = 這則測試訊息已經編輯過，馬上就會刪除。
check-thread-name = Turnpost 測試
check-verdict =
    { $count ->
        [0] Turnpost 測試的項目在這裡都正常。
       *[other] 有{ $count }個項目失敗。
    }
check-step-settings = 伺服器設定
check-step-permissions = 權限
check-step-drawing = 繪製桌面
check-step-message = 傳送訊息
check-step-picture = 傳送圖片
check-step-edit = 編輯貼文
check-step-buttons = 傳送按鈕和選單
check-step-thread = 開討論串
check-step-dm = 傳送私訊
check-step-tidying = 清除測試內容
check-failed = ❌ { $step }：{ $remedy }
check-same = 原因同上。
check-skipped =
    ➖ { $step }：{ $which ->
        [dm] 選了「私訊」才會測試。
        [thread] 這類頻道不能開討論串，所以沒有測試。
       *[other] 前面的項目失敗了，所以沒有測試。
    }
check-allow-channel = 用 `/伺服器設定` 可以把這個頻道也加進去。
check-thread-left = 測試用的討論串{ $thread }還在，有「管理討論串」權限的人才能刪除。
check-copy = 回報問題時請複製這一段，裡面沒有任何人、頻道或伺服器的名稱。
check-click = 還剩一步：請按下按鈕。如果沒有任何變化，表示 Turnpost 收不到點擊，可以從它的日誌找原因。
check-press = 按下測試
check-clicked = ✅ Turnpost 收得到點擊
refusal-check-forbidden = Discord 不允許。請到頻道設定檢查 Turnpost 的權限，並確認它沒有被禁言。
refusal-check-automod = 被 AutoMod 擋下了。請到伺服器設定，讓 Turnpost 的身分組不受那條規則限制。
refusal-check-threads-full = 伺服器的活躍討論串已達 Discord 的上限，請關閉一些。
refusal-check-thread-locked = 這個討論串已鎖定。請解除鎖定，或改在別的討論串玩。
refusal-check-passing = Discord 暫時拒絕機器人的請求，請過一小時再試。
refusal-check-dms-closed = 你不接收這個伺服器的私訊。請到它的隱私設定開啟，否則提醒會改在頻道裡提及你。
refusal-check-deleted = 訊息一送出就被刪除了，可能是別的機器人刪的。請在那裡把 Turnpost 設為例外。
refusal-check-not-drawn = 遊戲只會以文字貼出。架設機器人的人可以用「turnpost doctor」找出原因。
refusal-check-unreachable = Discord 沒有及時回應，或是本身出了狀況。請過幾分鐘再試。
refusal-check-unexpected = Discord 拒絕了，Turnpost 不知道原因。請附上下面那一段回報。
