## Said in several lessons

lesson-truck-draw = 抽一片資源板，看看是誰來了。
lesson-truck-draw-missed = 銀幣留著之後再用，先按**{ truck-draw }**。
lesson-truck-load = 把它裝上任何一輛卡車。
lesson-truck-load-missed = 抽到的資源板一定要裝上卡車。
lesson-truck-loaded = 這樣就是一個回合！裝了貨不代表卡車是你的，誰都能開走。兩人遊戲的卡車分別能載3、2、1片資源板；人數更多時，每輛都載3片。
lesson-truck-taken = 接下來你先休息，等每個人都開走卡車。然後卡車清空，開始新的**一輪**，由最後開走卡車的人先行動。
lesson-truck-waited = 你需要的卡車已經在等你了。再抽下去，{ $rival }可能會把它開走，或是來搗亂。
lesson-truck-spoil = 抽一片資源板，希望是{ $rival }用不到的。
lesson-truck-spoil-missed = 這樣等於送{ $rival }一輛完美的卡車。按**{ truck-draw }**幫它加點料吧。
lesson-truck-win = { $rival }有{ $to_beat }分。開走能讓你逆轉的卡車。
lesson-truck-win-missed = 這樣還贏不了。每輛卡車的預覽都會顯示你的分數，可以用**{ button-back }**來回比較。
lesson-truck-win-drew = 不用再抽了，能讓你獲勝的卡車已經在等你。

## Zooloretto

lesson-zooloretto-draw = 抽資源板、裝車
    .text = 你經營一座動物園，讓動物**住滿展示區**就能得分。動物由大家共用的卡車送來。輪到你時只做一件事：抽資源板、開走卡車，或花銀幣。
    .draw = { lesson-truck-draw }
    .draw-missed = { lesson-truck-draw-missed }
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = { lesson-truck-loaded }

lesson-zooloretto-take = 開走卡車
    .text = 看到中意的卡車就**開走**，沒裝滿也可以，每一輪限一輛。車上的動物會住進你的展示區，**一區只住一種**；錢幣板塊則換成銀幣。
    .take = 開走載著兩隻斑馬和一片錢幣板塊的卡車，然後確認。
    .take-missed = 1號卡車的斑馬和銀幣比較划算，{ $rival }可是很想要呢。
    .drew = { lesson-truck-waited }
    .barn = 穀倉裡的動物會扣分，而你的展示區住得下這兩隻斑馬。
    .done = { lesson-truck-taken }

lesson-zooloretto-babies = 動物幼兒
    .text = 有些動物標著公♂或母♀。一公一母住進同一個展示區，就會立刻生下**動物幼兒**，等於免費多一隻。你有一隻斑馬是公的。
    .take = 幫你的公斑馬找個伴。
    .take-missed = 你的斑馬還是單身。母斑馬在2號卡車上。
    .drew = { lesson-truck-waited }
    .apart = 住在同一個展示區才會生動物幼兒，請把牠放進3號展示區。
    .done = 一片資源板，兩隻斑馬！每一對只生一次，動物幼兒和其他動物一樣計分。

lesson-zooloretto-full = 住滿展示區
    .text = 展示區要**住滿或只差一隻**才有高分。你的斑馬住在{ $spaces }格的展示區，住滿得{ $full }分，差一隻得{ $one_short }分。照現在這樣，一分也沒有。
    .take = 讓斑馬的展示區住滿。
    .take-missed = 這樣斑馬還差兩隻，拿不到分數。2號卡車上正好有你要的。
    .drew = { lesson-truck-waited }
    .apart = 兩隻新斑馬都要放進3號展示區，才會住滿。
    .done = 每個展示區的告示牌都寫著住滿和差一隻的分數。小的展示區分數較低，但住滿時可以領銀幣。

lesson-zooloretto-stalls = 攤販
    .text = 園內每種**攤販**可得{ $stall_points }分。動物太少而無法計分的展示區，只要旁邊有攤販，每隻動物也能得1分。Turnpost 會建議擺法，想自己決定就按**{ button-place-by-hand }**。
    .take = 開走1號卡車，自己把資源板全部放到2號展示區。
    .take-missed = 要放到2號展示區的貓熊和攤販在1號卡車上。
    .drew = { lesson-truck-waited }
    .elsewhere = 有資源板沒放到2號展示區。請在預覽時按**{ button-place-by-hand }**，每一片都選2號展示區。
    .done = 攤販得分，旁邊的每隻貓熊也各得1分。第二個同種攤販不會再得分，但可以照顧另一個展示區。

lesson-zooloretto-spoil = 給對手搗亂
    .text = 卡車上的東西必須全部收下。放不下的進**穀倉**，裡面每種動物、每種攤販各扣{ $penalty }分。{ $rival }已經沒有空的展示區，正盯著1號卡車上的大象…
    .draw = { lesson-truck-spoil }
    .draw-missed = { lesson-truck-spoil-missed }
    .load = { $rival }沒地方養斑馬。把牠裝到最讓對手頭痛的車上。
    .load-missed = { $rival }還是可以只拿大象、不拿斑馬。大象在1號卡車上。
    .done = 現在想要大象就得扣分了。這就是遊戲的精髓：湊出一輛只適合你的卡車，再及時開走。

lesson-zooloretto-money = 花銀幣
    .text = 除了抽資源板和開走卡車，你也可以花銀幣執行一項行動。花{ $buy }就能**購買**對手穀倉裡的資源板，對方分到其中{ $share }，而且不能拒絕。{ $rival }的穀倉裡有一隻母貓熊。
    .buy = 買下貓熊，放進你的貓熊展示區。
    .buy-missed = 你的貓熊還在等。按**{ truck-buy }**，向{ $rival }買下母貓熊。
    .done = 有了伴、生了動物幼兒，展示區也住滿了！你還可以把資源板**移出**穀倉（{ $move }）、**交換**兩群動物（{ $swap }）、**棄置**穀倉的資源板（{ $discard }），或**擴建動物園**（{ $expand }）。

lesson-zooloretto-end = 最後一輪
    .text = 最後{ $reserve }片是**預留資源板**，只要抽到其中一片，那一輪就是最後一輪。玩了好幾輪之後，現在正是最後關頭。{ $rival }已經開走卡車，以些微差距領先。
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .done = 你贏了！總分是**展示區**加**攤販**，再扣掉**穀倉**。銀幣只在同分時才有用，儘管花吧。

## Aquaretto

lesson-aquaretto-draw = 抽資源板、裝車
    .text = 你經營一座海生館，館內**每隻動物都得1分**。動物由大家共用的卡車送來。輪到你時只做一件事：抽資源板、開走卡車，或花銀幣。
    .draw = { lesson-truck-draw }
    .draw-missed = { lesson-truck-draw-missed }
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = { lesson-truck-loaded }

lesson-aquaretto-take = 開走卡車
    .text = 看到中意的卡車就**開走**，沒裝滿也可以，每一輪限一輛。同種動物彼此相連，住成**一座展示池**；不同的展示池不能邊靠邊。
    .take = 開走載著兩隻海豚和一片錢幣板塊的卡車，然後確認。
    .take-missed = 1號卡車的海豚和銀幣比較划算，{ $rival }可是很想要呢。
    .drew = { lesson-truck-waited }
    .depot = 飼養池的動物會扣分，而你的海生館住得下這兩隻海豚。
    .done = { lesson-truck-taken }

lesson-aquaretto-babies = 動物幼兒與銀幣
    .text = 一公♂一母♀住進同一座展示池，就會立刻生下**動物幼兒**。展示池每滿{ $coin_every }隻動物，還能賺**一枚銀幣**。你的兩隻海豚中，有一隻是公的。
    .take = 幫你的公海豚找個伴。
    .take-missed = 你的海豚還是單身。母海豚在2號卡車上。
    .drew = { lesson-truck-waited }
    .depot = 在飼養池不會生動物幼兒，請把牠放進同伴的展示池。
    .done = 一片資源板換來兩隻海豚和一枚銀幣！每一對只生一次，動物幼兒和其他動物一樣計分。

lesson-aquaretto-coworkers = 員工
    .text = 展示池養到第{ $coworker_at }隻和第{ $next_coworker_at }隻時，各會來一名**員工**。**訓練員**站在館內，周圍每隻海豚、虎鯨和海獅各得1分，有閃電⚡的除外。Turnpost 會建議職務，想自己決定就按**{ button-place-by-hand }**。
    .take = 開走載海豚的卡車，自己把訓練員放在海豚旁邊。
    .take-missed = 再一隻海豚就有員工了，牠在3號卡車上。
    .drew = { lesson-truck-waited }
    .depot = 海豚要住進展示池，才會有員工。
    .job = 那個職務也不錯，不過這次試試訓練員：在預覽時按**{ button-place-by-hand }**，放好海豚，再挑訓練員的位置。
    .far = 那一格旁邊沒有海豚。每個選項都有寫能得幾分。
    .done = 還有別的職務：**售票員**讓每枚銀幣得1分，**餵食員**讓每隻有魚標記🐟的動物得1分，**管理員**則讓扣分減半。

lesson-aquaretto-spoil = 給對手搗亂
    .text = 海生館一開始只能有**{ $basins }座展示池**。放不下的動物疊在**飼養池**，每種扣{ $penalty }分。{ $rival }已經不能再開展示池，正盯著1號卡車上的虎鯨…
    .draw = { lesson-truck-spoil }
    .draw-missed = { lesson-truck-spoil-missed }
    .load = { $rival }沒地方養企鵝。把牠裝到最讓對手頭痛的車上。
    .load-missed = { $rival }還是可以只拿虎鯨、不拿企鵝。虎鯨在1號卡車上。
    .done = 現在想要虎鯨就得扣分了。這就是遊戲的精髓：湊出一輛只適合你的卡車，再及時開走。

lesson-aquaretto-build = 擴建海生館
    .text = { $rival }回敬了你一招，現在有隻企鵝困在你的飼養池。除了抽資源板和開走卡車，你也可以**花銀幣**執行一項行動。小型擴建（{ $small }）能增加空間，大型擴建（{ $large }）還能**多開一座展示池**。
    .build = 在海龜旁邊的J擴建海生館，讓它能多開一座展示池。
    .build-missed = 企鵝還是沒有展示池可住。按**{ truck-build }**，再選大型的。
    .elsewhere = 蓋在那裡也行，不過下一課要從海龜右邊的J繼續。
    .small = 小型擴建只增加空間，大型擴建才能多開展示池。
    .done = 企鵝有地方住了！一局之中，大型和小型擴建各能進行兩次。

lesson-aquaretto-move = 清空飼養池
    .text = 花{ $move }就能把飼養池頂端的動物**移動**到館內。別拖太久，對手可能把牠買走，而你不能拒絕。
    .move = 把企鵝移進你的海生館。
    .move-missed = 企鵝還沒進館。按**{ truck-move }**，幫牠挑一格。
    .done = 多得1分，又免了扣分。你還可以**購買**對手飼養池頂端的動物（{ $buy }）、**棄置**自己飼養池頂端的動物（{ $discard }），或幫員工**調職**（{ $move }）。

lesson-aquaretto-end = 最後一輪
    .text = { lesson-zooloretto-end.text }
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .drew = { lesson-truck-win-drew }
    .done = 你贏了！總分是**動物**加**員工**的得分，再扣掉**飼養池**。同分比銀幣。

## The combined game

lesson-combined-piles = 兩堆資源板
    .text = 你**同時**經營動物園和海生館，兩邊各照各的規則。還有不熟的，可以先按下面的按鈕去學。資源板分成**兩堆**，抽哪一堆由你決定。
    .draw = 幫海生館抽一片資源板。
    .draw-missed = 海生館的動物在另一堆，請按**{ truck-draw-aqua }**。
    .load = 把它裝上一輛空卡車。
    .load-missed = { lesson-truck-load-missed }
    .done = 第一片資源板決定這輛車在這一輪是**動物園卡車**還是**海生館卡車**，兩種資源板不能混載。

lesson-combined-sorts = 兩種卡車都要有
    .text = 每一輪**兩種卡車都要有**，湊齊之前誰都不能開走。1號和2號卡車載的都是動物園資源板，所以最後一輛空車要留給另一堆。
    .draw = 想辦法讓大家可以開走卡車。
    .draw-missed = 還沒有海生館卡車，所以誰都不能開走。請按**{ truck-draw-aqua }**。
    .done = 只有一輛車能載這片資源板，所以直接幫你裝好了。現在可以開走卡車了，由{ $rival }先選。

lesson-combined-choose = 一輛車，兩塊圖板
    .text = **每一輪還是只能開走一輛車**，所以一輪只顧得到一邊。不管哪一種，挑對你最有利的就好。你的海生館有一隻公海豚，動物園還是空的。
    .take = 開走能讓你生動物幼兒的卡車。
    .take-missed = 這樣生不出動物幼兒。3號卡車上的母海豚可以，還附帶一片錢幣板塊。
    .drew = { lesson-truck-waited }
    .depot = { lesson-aquaretto-babies.depot }
    .done = 動物園這一輪沒有收穫也沒關係，兩邊的分數會加在一起。

lesson-combined-purse = 銀幣共用
    .text = 兩邊**共用銀幣**，每回合仍然只能執行一項行動。海豚幫你賺了一枚銀幣，不過缺錢的是動物園：有隻貓熊還在穀倉裡等著。
    .expand = 擴建動物園，多一個展示區。
    .expand-missed = 貓熊還是沒有展示區可住。請按**{ truck-expand }**。
    .done = 海生館幫動物園出了錢。反過來也行：不管銀幣是哪邊賺的，售票員都能拿來計分。

lesson-combined-manager = 管理員
    .text = 在這款遊戲裡，**管理員**除了飼養池，也兼管穀倉。原本扣{ $penalty }分的，都只扣{ $managed_penalty }分。幾輪過後，你兩邊都有沒地方住的動物。
    .manager = 把你的員工改派為管理員。
    .manager-missed = 你還沒有管理員。按**{ truck-worker }**，再選這個職務。
    .done = 要顧兩塊圖板，難免有動物沒地方住，所以管理員通常很划算。調職要花{ $move }。

lesson-combined-reserve = 一堆抽完了
    .text = 每一堆各有{ $reserve }片**預留資源板**，一旦動用，那一堆就在該輪結束時收起。海生館那一堆只剩預留資源板了，什麼時候收起由你決定。
    .draw = 動用海生館的預留資源板。
    .draw-missed = 海生館的預留資源板還沒動用。請按**{ truck-draw-aqua }**。
    .load = { lesson-truck-load }
    .load-missed = { lesson-truck-load-missed }
    .done = 下一輪起只剩動物園資源板，也不必再替另一堆留車。銀幣仍然可以花在任何一邊。

lesson-combined-end = 最後一輪
    .text = **兩堆**都收起，遊戲就結束。動物園的預留資源板也動用了，所以這是最後一輪。{ $rival }已經開走卡車，以些微差距領先。
    .win = { lesson-truck-win }
    .win-missed = { lesson-truck-win-missed }
    .drew = { lesson-truck-win-drew }
    .done = 你贏了！總分是**動物園**加**海生館**。同分比銀幣。
