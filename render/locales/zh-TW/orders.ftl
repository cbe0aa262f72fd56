### Orders. Discord's Markdown; values arrive escaped.

button-orders = 預約
button-catch-up = 最新進度
by-orders = （依預約）
lobby-orders = { $on ->
        [1] 關閉預約
       *[0] 開啟預約
    }
lobby-orders-hint = 有了預約，玩家可以事先決定自己的回合，大家不用等
lobby-stand-in = { $on ->
    [1] 逾時後由其他玩家決定
    *[0] 逾時後由電腦代打
    }
lobby-stand-in-hint = 逾時的回合由電腦代打，連續逾時兩次就開放座位。
orders-title = 你在《{ $game }》的預約
orders-since = 你上次親自行動之後：
orders-none = 你目前沒有預約。先規劃下一回合，一輪到你就會自動執行。
orders-none-yet = 你目前沒有預約。等待回合時，可以在這裡先規劃。
orders-are-private = 只有你看得到自己的預約。預約叫你，或遇到意料之外的狀況時，這回合就由你自己來，並照常通知你。
orders-called = 預約把這一手留給你決定。{ $why }
orders-usual = 常用預約（尚未啟用）
orders-standing = 你的常駐預約
orders-gist = { $takes ->
        [1] 它會替你抽板塊、裝車，有卡車夠好時就拿走。
       *[0] 它會替你抽板塊、裝車，有卡車夠好時就叫你。
    }
orders-rule-title = 常駐預約的做法
orders-by-computer = 電腦代打例行回合
orders-computer-rule = 它會像普通難度的電腦一樣抽板塊、裝車；想拿卡車或花錢時就叫你。
orders-wanted = 想要（各 +1）：{ $kinds }
orders-avoided = 不要（各 −1）：{ $kinds }
orders-nothing = 無
orders-lasts = { $round ->
        [1] 只在這一輪有效。
       *[0] 持續到你取消為止。
    }
orders-calls-last-round = 最後一輪會交給你自己玩。
orders-calls-coins = 只要你有 { $coins } 枚以上的銀幣，每輪會叫你一次，數量變動時也會叫你。
orders-marks-hint = 沒改過的標記會跟著你的圖板變：能加入同類的算想要，會讓穀倉或飼養池多一種的算不要。
orders-choose-wanted = 想要的板塊
orders-choose-avoided = 不要的板塊
orders-planning = 你正在規劃下一回合，輪到你之前不會執行。
orders-plan = 已規劃：
orders-plan-last = { $move }。
orders-plan-holds-marked = 只要你的圖板和銀幣沒變，就會照做；若要拿卡車，那輛卡車必須只多了你想要的板塊。
orders-plan-holds-priced = 只要每一步都還能做，而且價格和分數不變，就會照做。
order-takes = 替我拿卡車
order-for-round = 只限這一輪
order-calls-last-round = 最後一輪叫我
order-calls-coins = 有錢可花時叫我
order-calls-poor = 有差的卡車時叫我
button-order-give = 照常用預約替我玩
button-order-change = 查看或修改規則
button-order-plan = 規劃下一回合
button-order-computer = 電腦替我抽
button-order-cancel = 取消預約
button-order-enough = 門檻：+{ $enough }（更改）
button-order-refit = 依圖板重新標記
truck-order-take = 1. 想要的動物若有配偶在等，算 +2。有卡車合計達 +{ $enough }（不滿三片時，每少一片要再多 1），或已經不能再抽時，{ $takes ->
        [1] 拿最好的一輛（同分取最滿的），並照建議擺放。
       *[0] 就叫你。
    }
truck-order-draw = 2. 否則{ $pile ->
        [aqua] 抽一片，盡量從海生館那疊抽
        [larger] 從較多的那疊抽一片
       *[only] 抽一片
    }。想要的放上最不吸引對手的卡車：加上這片後，依本輪還沒拿車的對手的圖板計分，取最高分最低的一輛（同分取對你最好的，再取最空的）；其餘放上對你最差的（同分取最滿的）；仍相同就選編號最小的。
truck-order-poor = { $late ->
        [1] 有人拿走卡車之後，只要
       *[0] 只要
    }有滿載卡車對你合計 0 以下，就會叫你、不替你抽，以免它最後留給你。
truck-order-worth = { $truck }號車 { $worth }
truck-order-lure = { $own }（對手 { $worth }）
truck-order-worths = 目前：{ $trucks }。
refusal-orders-are-off = 這一桌不能使用預約。
refusal-no-standing-orders = 這個遊戲沒有常駐預約，不過你可以規劃下一回合。
refusal-computer-orders-need-hints = 只有允許提示的遊戲桌，電腦才能替你玩。
refusal-your-turn-now = 現在就輪到你，直接行動就好。
refusal-no-turn-left = 這一局你已經沒有回合了。
refusal-plan-moved-on = 那個按鈕是先前步驟的。這是你目前的規劃。
refusal-order-last-round = 最後一輪開始了。
refusal-order-coins = 你有 { $coins } 枚銀幣可以花。
refusal-order-truck-ready = 該拿卡車了；照你的標記，{ $truck }號車最好。
refusal-order-poor-truck = { $truck }號車已裝滿，照你的標記沒有好處；如果抽板塊，它可能會留給你。
refusal-order-truck-gone = { $truck }號車被拿走了。
refusal-order-truck-changed = { $truck }號車多了一片你沒標成想要的板塊。
refusal-order-boards-changed = 規劃之後，你的圖板或銀幣變了。
refusal-order-not-possible = 你規劃的行動已經不能做了。
refusal-order-terms-changed = 其中一步的價格、分數，或對遊戲結束的影響已經不同了。
refusal-order-plan-played = 規劃已經執行到能預見的地方，剩下的由你完成。
refusal-order-round-over = 預約的那一輪已經結束。
refusal-order-more-than-routine = 電腦現在會拿卡車或花錢。
refusal-order-seat-changed = 有座位換人了，所有預約都已取消。
refusal-order-undone = 有一手被收回，所有預約都已取消。
refusal-order-failed = 執行時出了問題，所以預約已取消。
button-call = 現在就玩
button-here = 我在
call = ⚡ { $who }：{ $name }現在有空玩《{ $game }》，你呢？
call-here = 也在線上：{ $names }
call-hint = 到齊後就連續進行，不再通知。這次召集{ $when }結束。
call-made = ⚡ 正在召集其他玩家。到齊之前，遊戲照常進行。
call-answered = ⚡ 大家都到齊了。
call-over = -# ⚡ 這次召集結束了，沒有到齊。
refusal-nobody-to-call = 「現在就玩」只適用於進行中、非即時的多人遊戲。
refusal-called-lately = 剛剛才召集過，請過{ $minutes }分鐘再試。
refusal-call-is-over = 這次召集已經結束。任何玩家都能在「預約」裡重新召集。
refusal-call-answered = 你已經報到了。
