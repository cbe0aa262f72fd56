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

    慢慢來，一個回合等上幾小時也沒關係。開放提示的遊戲桌可以用 `/提示` 取得建議，細節請看**{ button-rules }**。

## Buttons

tutorial-try = 試試看
tutorial-reread = 再讀一次
tutorial-show-me = 示範給我看
tutorial-again = 再玩一次
tutorial-other-games = 其他遊戲
tutorial-first = 先學《{ $game }》
