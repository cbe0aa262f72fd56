artdecko-rules-legend =
    { $edition ->
        [house] -# 🏠 表示 Turnpost 自訂的數值和裁定，可能和實體遊戲不同。
       *[other] -# 🏠 表示 Turnpost 自訂的裁定，以及這一局自訂版本的數值。
    }
artdecko-rules-step = { $rating }+ → **{ $value }**
artdecko-rules-ratio = { $rating }+ → **{ $value }:1**
artdecko-rules-seat = { $seat }號座位：{ $gold }
artdecko-rules-hall = { $hall }：費用**{ $price }元**，分數{ $spaces }
artdecko-rules-starting-ability = { "**" }{ $card }**（每人{ $copies }張）：{ $text }。
artdecko-rules-bank-ability = { "**" }{ $card }**（銀行有{ $copies }張）：{ $text }。
artdecko-rules-none = 這個版本沒有。

artdecko-rules-turn-title = 回合流程
artdecko-rules-turn-keywords =
    你是收藏家: 目標, 目的, 概要, 簡介, 玩法, 基本
    起始牌庫: 設置, 準備, 開局, 起手
    兩個行動: 動作, 選擇
    議價: 殺價, 討價還價, 換牌, 交換, 重抽
    不能跳過: 略過, pass
    結束回合: 手牌上限, 補牌, 洗牌, 抽牌, 棄牌
    2至4人: 人數, 幾人, 幾個人
artdecko-rules-turn =
    你是收藏家，而你的收藏就是你的錢包。收購畫作會炒熱那個畫派的行情；行情越熱，畫作現在越值錢，結束時分數也越高。

    起始牌庫是五幅隨機畫作和一些金幣，從中抽五張當手牌。{ $seats ->
        [alike] 每個人的金幣都是{ $gold }。
       *[differ] 🏠 金幣依座位而定：
            { $gold }
    }

    執行**兩個行動**，可以重複：
    - **收購**畫廊的畫作，或銀行的金幣。
    - **展出**手上的畫作，在美術館得分。
    - **議價**：棄一張牌，抽兩張。

    行動不能跳過，不過手牌用完，行動也就結束。

    接著**結束回合**：任意棄牌，再把手牌補到五張，超過五張也不必棄。要抽牌而牌庫已空時，把棄牌堆洗成新的牌庫。

    -# Ta-Te Wu 設計，適合2至4人。
    { artdecko-rules-legend }

artdecko-rules-picture-title = 看懂桌面
artdecko-rules-picture-keywords =
    不論在哪裡: 圖示, 符號, 圖例, 圖片, 星星, 閃光
    頂端橫條: 進度
artdecko-rules-picture =
    不論在哪裡，**硬幣**都代表錢，**星星**代表分數，**閃光**標示新的變動。由上而下：
    - **頂端橫條**：離各個結束條件還有多遠。
    - **展廳**：硬幣是展出費用，發亮的位置是下一幅展品的分數。小票券是還空著的邀請函，下方是這間展廳的獎勵板塊，打勾表示目前會計分。緞帶上是主人的編號。
    - **畫廊與銀行**：硬幣是價格，箭頭是收購後行情的漲幅。剛賣掉的空位會標上買家的編號。
    - **市場**：各畫派的行情和剛才的漲跌，接著是每幅畫的價值和得分，旁邊寫著行情還差多少就升一級。最後是金幣：6:1表示每6元換1分。
    - **玩家**：現在結束的話會得幾分（**+** 表示還沒亮相的畫作可能再加分）、金幣和總牌數。下方是各畫派的畫作數，**?** 是還沒亮相的起始畫作。

    按**圖板**可以放大看每個部分。

artdecko-rules-market-title = 錢與市場
artdecko-rules-market-keywords =
    任何牌都能: 金錢, 貨幣, 付款, 支付, 價值
    各有行情: 評價, 市價, 流行, 人氣, 軌道
    幾元金幣換1分: 黃金, 比例, 匯率, 換算
    不找零: 找錢, 多付, 溢付, 剩下
artdecko-rules-market =
    任何牌都能用來付錢，付出去的牌會經過棄牌堆回到你手上。金幣照面額算，畫作值多少則看畫派的**行情**。

    五個畫派和金幣各有行情，從0開始，最高70。

    🏠 各級行情下，每幅畫**值幾元**：
    { $pays }

    🏠 結束時，每幅畫**得幾分**：
    { $scores }

    🏠 結束時，**幾元金幣換1分**（越高不一定越划算）：
    { $ratios }

    先付錢，行情才變動。多付不找零，也不能留給下一個行動。
    🏠 付錢時不能夾帶多餘的牌。Turnpost 會建議一種付法，你也可以改用別的牌。
    { artdecko-rules-legend }

artdecko-rules-acquire-title = 收購
artdecko-rules-acquire-keywords =
    付清價格: 購買, 買畫, 取得, 費用, 價錢
    統一售價: 藝廊, 商店
    賣光: 補貨, 補牌, 售完, 漲價, 標記
    銀行: 買金幣, 黃金
artdecko-rules-acquire =
    付清價格，把牌放進你的棄牌堆，它的行情隨之上漲。

    { "**畫廊**" }共四間，每間的畫作統一售價。
    - 🏠 每間的畫作數：{ $sizes ->
        [alike] { $two }幅。
       *[differ] 兩人遊戲{ $two }幅，三人{ $three }幅，四人{ $four }幅。
    }
    - 🏠 在1至4號畫廊收購，行情分別上漲{ $gallery_rises }。
    - { $one_per_gallery ->
        [1] 在這一桌，每回合**每間畫廊限購一次**。
       *[0] 在這一桌，同一回合可以向同一間畫廊收購兩次。
    }
    - 回合結束時若有畫廊賣光，四間都會補貨，賣光的那間換上備用價格標記中高一級的那一枚。
    - 🏠 起始價格從{ $early }之中抽出，最低的放在1號畫廊。剩下的加上{ $late }，就是備用價格。

    { "**銀行**" }的3元金幣賣**5元**，5元金幣賣**8元**。3元金幣共十二張，每張都有能力，一次翻開兩張，買走就立刻補上。5元金幣共十張。
    - 🏠 收購3元金幣，金幣行情上漲{ $gold3_rise }；收購5元金幣則上漲{ $gold5_rise }。
    { artdecko-rules-legend }

artdecko-rules-exhibit-title = 展出
artdecko-rules-exhibit-keywords =
    挑一幅手上的畫作: 展覽, 展示, 美術館, 博物館, 掛畫, 邀請, 票券
    各展廳: 展間, 展場, 價格, 費用
    萬用邀請函: 百搭, 鬼牌, 彩虹
    緞帶: 標記, 絲帶
artdecko-rules-exhibit =
    挑一幅手上的畫作，再挑一間還有該畫派（或萬用）**邀請函**的展廳。用其他牌支付展廳的費用，拿下那裡分數最高的空位。畫作從此留在美術館，不能再用來付錢，結束時也不算你持有的畫作。

    🏠 各展廳：
    { $halls }

    - 🏠 { $exhibit_rise ->
        [0] 展出不影響該畫派的行情。
       *[other] 展出會讓該畫派的行情上漲{ $exhibit_rise }。
    }
    - 🏠 展廳沒有該畫派的邀請函時，才會用萬用邀請函。
    - 🏠 你有9條緞帶，每次展出用掉一條，用完就不能再展出。
    - 🏠 展廳有幾個位置就有幾張邀請函，從這些之中抽出：{ $bag }。
    { artdecko-rules-legend }

artdecko-rules-abilities-title = 能力
artdecko-rules-abilities-keywords =
    附帶能力: 技能, 效果, 特殊, 銷毀, 移除
    不占行動: 免費, 時機
artdecko-rules-abilities =
    有些金幣牌附帶能力。你可以每次抽到都拿來付錢，也可以發動一次能力，那張牌就**永久移出遊戲**。

    🏠 使用能力不占行動。在自己的回合隨時能用，最後一個行動之後也行，但付錢付到一半時不行。

    🏠 各種能力：
    { $abilities }

    🏠 「贊助人」可以疊加，下一筆費用沒用完的折扣會作廢。「跑腿」多出的行動一定要執行。「人情」會在下一次展出時用掉，即使那次用不著。
    { artdecko-rules-legend }

artdecko-rules-end-title = 結束與計分
artdecko-rules-end-keywords =
    最後一輪: 終局, 遊戲結束, 結束條件, 觸發, 多久
    加總: 算分, 得分, 總分, 分數
    分數最高: 平手, 平局, 同分, 勝利, 贏家, 勝負
artdecko-rules-end =
    只要發生以下任何一件事，就進入**最後一輪**：
    - 美術館掛滿12幅畫。
    - 最後一幅畫作發到畫廊。
    - 有行情達到70。
    - 🏠 連續{ $idle_rounds }輪沒有人收購或展出。

    遊戲進行到最後一個座位為止，讓每個人的回合數相同。接著把手牌、牌庫和棄牌堆合在一起，加總：
    1. **展品**的分數。
    2. 你的**畫作**，各依畫派的行情計分。
    3. 你的**金幣**，面額相加後依比例換成分數，無條件捨去。
    4. **獎勵板塊**。

    分數最高的人獲勝。同分時展品多的人獲勝。🏠 再相同就並列冠軍。
    { artdecko-rules-legend }

artdecko-rules-bonuses-title = 獎勵板塊
artdecko-rules-bonuses-keywords =
    隨機的板塊: 加分, 紅利, 獎項, 任務
    排名型: 多數, 比多, 名次
    計數型: 成套, 收集
artdecko-rules-bonuses =
    每間展廳有一片隨機的板塊。{ $all_bonuses ->
        [1] 在這一桌，結束時**五片全部**計分。
       *[0] 結束時只有**掛滿的展廳**的板塊計分。如果都沒掛滿，就算畫作最多的展廳；美術館全空則都不算。
    }

    { "**排名型板塊**" }依名次給分。並列的人都拿該名次的分數，並占掉後面的名次。🏠 每個人都參加排名，但至少要有一個才稱得上「最多」。
    { $ranked }

    { "**計數型板塊**" }人人都能得分。
    { $counted }

    🏠 以上所有分數，以及「展品最少」以外的板塊，都是自訂的。
    { artdecko-rules-legend }

artdecko-rules-house-title = 祕密與版本
artdecko-rules-house-keywords =
    只有你知道: 秘密, 隱藏, 私人
    大家都知道: 公開, 看得到
    出版的遊戲流程: 版本, 實體, 官方, 自訂
artdecko-rules-house =
    🏠 **只有你知道**：你的手牌、你的起始畫作，以及議價或結束回合時棄了哪些牌。按**手牌**可以看到你所有的牌（牌庫順序除外）和目前的總分。分數只計算已經確定的部分，不論你看不到的畫作是什麼都不會更少。

    🏠 **大家都知道**：你收購、支付、使用和展出了什麼，以及各處有幾張牌。畫作上的圖案沒有作用，只看畫派。

    { "**為什麼有🏠？**" } Turnpost 依照出版的遊戲流程進行，但沒有圖板上印的數值和卡牌的文字。{ $edition ->
        [house] 這一局改用 Turnpost 的**內建版本**。架設機器人的人可以輸入自己那盒遊戲的數值。
       *[other] 這一局用的是**自訂版本**，數值和 Turnpost 的內建版本不同。
    }每一局都會沿用開局時的版本。

artdecko-rules-notation-title = 輸入走法
artdecko-rules-notation-keywords =
    喜歡打字: 記譜, 指令, 鍵盤, 語法
artdecko-rules-notation =
    用按鈕就能做到一切。如果你喜歡打字，`/行動` 會邊打邊列出合法的走法。
    - `acquire g2 pop`、`acquire bank gold3-patron`、`acquire bank gold5`
    - `exhibit h3 pop`，用了「人情」則是 `exhibit h3 pop as surreal`
    - 接著用 `confirm` 接受建議的付法，或自己指定：`pay gold1 gold2 pop`
    - `haggle gold1`
    - `use gold2-tip`、`use gold3-review pop`
    - `end` 保留手牌，`end gold1 pop` 棄掉這兩張

    畫派寫成 `nouveau`（新藝術）、`pop`（普普藝術）、`renaissance`（文藝復興）、`surreal`（超現實）和 `impression`（印象派）。畫廊是 `g1` 到 `g4`，展廳是 `h1` 到 `h5`。價格為0時，只要輸入 `pay`。

artdecko-rules-rulings-title = 自訂裁定
artdecko-rules-rulings-keywords =
    說明書: 房規, 村規, 變體, 差異, 常見問題
artdecko-rules-rulings =
    說明書沒寫到的地方，Turnpost 這樣處理：
    - 手牌用完，行動就結束，即使有東西不用錢也一樣。
    - 付錢時不能夾帶多餘的牌。
    - 沒有該畫派的邀請函時才用萬用邀請函；沒有緞帶就不能展出。
    - 使用能力不占行動，即使沒有效果也可以用。
    - 用了「人情」之後，標準寫法一律註明邀請函，即使和畫作同派：`exhibit h3 pop as pop`。
    - 如果用了兩張「人情」，一次展出就會全部用掉。
    - 美術館全空時，獎勵板塊都不計分。
    - 每個人都參加排名型板塊的排名，但至少要有一個才稱得上「最多」。
    - 一直沒有人收購或展出，遊戲就會結束。
    - 分數和展品數都相同的人並列冠軍。
