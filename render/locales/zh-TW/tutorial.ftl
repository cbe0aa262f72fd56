command-tutorial = 私下動手走幾步，大約五分鐘學會一款遊戲
    .name = 教學
command-tutorial-game = 哪一款遊戲；預設是這個頻道正在玩的
    .name = 遊戲

tutorial-choose =
    { "**想學哪一款遊戲？**" }
    大約五分鐘。每一步都由你來走，別人看不到。
tutorial-unknown = 沒有這一課，不過你可以從這裡開始。
tutorial-afresh = 這一課的進度對不上了，我們從頭來過。
tutorial-strayed = 下一課會從預先排好的桌面繼續，那裡這個回合的走法稍有不同。

tutorial-heading = { $game } · 第{ $number }課（共{ $count }課）：{ $title }
tutorial-try-again = { $why }再試一次吧！

tutorial-closing =
    🎉 **你已經學會《{ $game }》了！**

    { "**1.**" } 用 `/遊戲 開桌` 開一個大廳，在那裡選擇遊戲。
    { "**2.**" } 朋友按**{ button-join }**，或按**{ button-computers }**立刻找個對手。
    { "**3.**" } 按**{ button-start }**。輪到你時會標註你，按最新貼文下方的按鈕就能玩。

    慢慢來，一個回合等上幾小時也沒關係；用了**{ button-orders }**，大家就不必等你。開放提示的遊戲桌可以用 `/提示` 取得建議，細節請看**{ button-rules }**。

## Orders

tutorial-orders = 📋 **預約：還沒輪到你，就先決定好**
    慢棋的時間大多花在等待。按貼文下方的**{ button-orders }**，一輪到你就會自動執行，不會標註你。只有你看得到自己的預約。
tutorial-usual-order = 常用預約會照這個規則，一回合接一回合替你玩：
tutorial-give-order = 它在這裡會怎麼做？啟用看看。
tutorial-order-followed = 這就是預約替你玩的一回合。在真正的遊戲桌上，它會一直玩到需要叫你為止；按**{ button-order-change }**可以設定想要和不要的板塊。
tutorial-plans = 按**{ button-order-plan }**，就能用你熟悉的面板先排好一個回合，它會執行到第一次抽取為止。如果到時候前提變了，會照常標註你並說明原因。

## Buttons

tutorial-try = 試試看
tutorial-reread = 再讀一次
tutorial-show-me = 示範給我看
tutorial-again = 再玩一次
tutorial-learn-orders = 認識預約
tutorial-other-games = 其他遊戲
tutorial-first = 先學《{ $game }》
