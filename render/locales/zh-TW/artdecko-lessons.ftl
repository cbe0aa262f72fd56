lesson-artdecko-acquire = 畫就是錢
    .text = 你是畫作收藏家，分數最高的人獲勝。每張手牌同時也是**錢**：金幣照面額算，畫作一開始值1元。每回合有**{ $actions }個行動**，最常做的就是收購一張牌。
    .acquire = 收購1號畫廊的{ artdecko-style-impression }畫作。
    .acquire-missed = 這樣走也可以，不過這次請在「{ artdecko-list-acquire }」清單裡找1號畫廊的{ artdecko-style-impression }。
    .done = 新的畫作和付出去的牌都會進你的棄牌堆。**付錢不會失去牌**，重洗牌庫時全都會回來。至於「行情」，稍後就會說明。

lesson-artdecko-gold = 金幣
    .text = 銀行賣面額更大的錢：{ $three }要價{ $three_price }元，{ $five }要價{ $five_price }元。付錢**不找零**，所以 Turnpost 會建議最不浪費的付法。想自己挑，就按**{ artdecko-pick-other-cards }**。
    .gold = 用第二個行動，向銀行收購一張{ $three }。
    .gold-missed = 這樣沒有拿到金幣。銀行的牌在「{ artdecko-list-acquire }」清單的最後面。
    .done = 有了金幣，之後才買得起貴的東西。結束時金幣也能換分：起初每{ $ratio }元換1分，大家買得越多，換起來越划算，只有快到頂時才會回跌。

lesson-artdecko-refill = 結束回合
    .text = 行動完之後，你可以任意**棄牌**，再把手牌補到{ $hand }張。下回合用得到的留著，不好的就棄掉。
    .end = 結束你的回合，最後一張牌留不留都可以。
    .end-missed = 你的回合還沒結束，請按任何一個「結束回合」按鈕。
    .done = 手牌只有你看得到。只要有畫廊賣光，回合結束時所有畫廊都會補貨，賣光的那間還會漲價。

lesson-artdecko-haggle = 議價
    .text = 你想要一張{ $five }，但手牌湊不到{ $five_price }元。**議價**要用一個行動：棄一張牌，再抽{ $draws }張。
    .haggle = 議價，棄掉你的1元金幣。
    .haggle-missed = 其他牌要留著付錢，只要在「{ artdecko-list-haggle }」清單裡選1元金幣。
    .buy = 現在買得起了，收購一張{ $five }吧。
    .buy-missed = 那不是{ $five }。它在「{ artdecko-list-acquire }」清單的最後面。
    .done = 一個行動湊錢，一個行動花錢，高價的牌就是這樣買到的。行動不能跳過，沒事可做時就議價吧。

lesson-artdecko-ability = 能力
    .text = 有些金幣牌附帶**能力**。你可以每次抽到都拿來付錢，也可以發動一次能力，從此失去這張牌。使用能力不占行動。
    .use = 使用「{ artdecko-ability-tip }」，多抽{ $tip }張牌。
    .use-missed = 你的「{ artdecko-ability-tip }」還沒用，它在「{ artdecko-list-use }」清單裡。
    .done = 手牌變多了，兩個行動也都還在。銀行的每張{ $three }也都有能力，效果寫在清單裡。

lesson-artdecko-market = 市場
    .text = 重點來了：每次收購都會拉高那個畫派的**行情**，而且全場通用。行情到{ $pays_more }，畫作就更值錢；到{ $scores_more }，結束時的分數也更高。所以，把你已經有的畫派炒熱吧！
    .raise = 你在收藏{ artdecko-style-impression }。再收購一幅，拉高它的行情。
    .raise-missed = 你收藏最多的是{ artdecko-style-impression }，這次卻沒買到。4號畫廊有一幅，而且在那裡買，行情漲得最多。
    .done = 只買一次，你的**每一幅**印象派畫作都更值錢、更高分。行情還會一級一級往上漲，所以要留意對手在收藏什麼。

lesson-artdecko-exhibit = 美術館
    .text = **展出**可以立刻得分。把手上的畫作掛進有該畫派**邀請函**的展廳，再用其他牌支付展廳的費用。越早展出，分數越高。
    .exhibit = 展出一幅畫作。
    .exhibit-missed = 你的畫還沒進美術館。「{ artdecko-list-exhibit }」清單裡有你付得起的展廳。
    .done = 分數穩穩入袋，畫派的行情也漲了。不過這幅畫會留在美術館，不能再拿來付錢，也不算你的收藏。

lesson-artdecko-end = 遊戲結束
    .text = 美術館掛滿**{ $full_museum }幅畫**、有行情達到**{ $top_rating }**，或畫作發完時，就進入最後一輪。好幾個回合過去，美術館只差一幅了。
    .exhibit = 再展出一幅畫，讓遊戲進入尾聲。
    .exhibit-missed = 美術館還是差一幅，這樣{ $rival }又會多一個回合。請從「{ artdecko-list-exhibit }」清單裡選。
    .end = 你是這一輪的最後一位。結束回合，遊戲也就結束了。
    .end-missed = 你的回合還沒結束，請按任何一個「結束回合」按鈕。
    .done = 得分來自你的**展品**、還持有的**畫作**（依行情計分）、**金幣**，以及掛滿的展廳的**獎勵板塊**。每間展廳的板塊一開始就看得到，可以提早布局。
