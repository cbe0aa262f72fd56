### Traditional Chinese, as used in Taiwan. This translation is model-written.
### The English catalogue's comments say how each message is used.
###
### Style: 你 for the reader, and full-width punctuation. No space stands beside a figure or a
### placeholder, so that phrases fit into any sentence; Latin words, links and commands have one.
### Bold ends before its punctuation. Games keep the names on their boxes, in 《》.
###
### Any game
###   turn 回合 · round 輪 · move, step 步 · action 行動 · point 分 · table 遊戲桌, 桌面 · seat 座位
###   lobby 大廳 · host 桌主 · moderator, admin 版主 · post 貼文 · board 圖板 · record 棋譜
###   undo 悔棋 · review 覆盤 · replay 回放 · mirror 轉播 · rated 積分賽 · put away 封存
###   parked 擱置 · quiet hours 勿擾時段 · computer 電腦
### Truck games
###   zoo 動物園 · park, aqua 海生館 · truck 卡車 · tile 資源板 · pile 資源板堆 · reserve 預留資源板
###   enclosure 展示區 · barn 穀倉 · stall 攤販 · stall space 擺設格 · baby 動物幼兒
###   basin 展示池 · depot 飼養池 (so never 池 alone) · coin 銀幣 · coin tile 錢幣板塊
###   coworker 員工 · cashier 售票員 · keeper 餵食員 · trainer 訓練員 · manager 管理員
###   draw 抽 · load 裝 · take 開走 · move 移動 · swap 交換 · buy 購買 · discard 棄置 · expand 擴建
### Art Decko
###   acquire 收購 · exhibit 展出 · haggle 議價 · rating 行情 · style 畫派 · painting 畫作
###   gallery 畫廊 · museum 美術館 · hall 展廳 · invitation 邀請函 · ribbon 緞帶 · ability 能力
###   3-gold 3元金幣 · pays 值…元 · scores 得…分 · deck 牌庫 · bonus tile 獎勵板塊 · edition 版本
### Measure words
###   隻 animals · 個 stalls, enclosures · 座 basins · 枚 coins · 片 tiles · 輛 trucks · 名 coworkers
###   張 cards · 幅 paintings · 間 galleries, halls · 局 games

language = 繁體中文

series-comma = 、
series-last = { $first }和{ $last }
sentence-gap = { "" }

seat-label = 玩家{ $seat }
coins = { $count }枚銀幣
points = { $shown }分
score-total = 總分
