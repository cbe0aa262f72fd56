### Art Decko's own words.

game-artdecko = Art Decko
game-artdecko-blurb = Kauf Gemälde, bezahle mit ihnen und häng die besten ins Museum.
option-one_per_gallery = Ein Kauf pro Galerie
option-one_per_gallery-hint = Ein Kauf pro Galerie: Niemand kauft in einem Zug zweimal in derselben Galerie.
option-all_bonuses = Alle Boni
option-all_bonuses-hint = Alle Boni: Alle fünf Bonusplättchen zählen, nicht nur die der vollsten Säle.

score-exhibits = Exponate
score-paintings = Gemälde
score-gold = Gold
score-bonuses = Boni

artdecko-style-nouveau = Jugendstil
artdecko-style-pop = Pop-Art
artdecko-style-renaissance = Renaissance
artdecko-style-surreal = Surrealismus
artdecko-style-impression = Impressionismus
artdecko-style-gold = Gold
artdecko-style-wild = Joker

artdecko-gold = { $value }er-Gold
artdecko-gold-with-ability = { $value }er-Gold ({ $ability })
artdecko-cards =
    { $count ->
        [one] { $name }
       *[other] { $name } ×{ $count }
    }
artdecko-no-cards = nichts

# The form "at" says where something is bought.
artdecko-place-gallery =
    { $form ->
        [at] in Galerie { $number }
       *[plain] Galerie { $number }
    }
artdecko-place-hall = Saal { $number }
artdecko-place-halls = Die Säle { $numbers }
artdecko-place-bank =
    { $form ->
        [at] bei der Bank
       *[plain] Bank
    }

## Abilities. The brief form has to fit on a small card.

artdecko-ability-rumour = Gerücht
artdecko-ability-rumour-text = Ein Stil steigt im Marktwert um { $amount }
artdecko-ability-rumour-brief = Stil +{ $amount }
artdecko-ability-tip = Wink
artdecko-ability-tip-text =
    { $amount ->
        [one] Zieh 1 Karte
       *[other] Zieh { $amount } Karten
    }
artdecko-ability-tip-brief = Zieh { $amount }
artdecko-ability-patron = Mäzen
artdecko-ability-patron-text = Zahle in diesem Zug einmal { $amount } weniger
artdecko-ability-patron-brief = Preis −{ $amount }
artdecko-ability-errand = Botengang
artdecko-ability-errand-text =
    { $amount ->
        [one] Du hast in diesem Zug 1 Aktion mehr
       *[other] Du hast in diesem Zug { $amount } Aktionen mehr
    }
artdecko-ability-errand-brief =
    { $amount ->
        [one] +1 Aktion
       *[other] +{ $amount } Aktionen
    }
artdecko-ability-research = Recherche
artdecko-ability-research-text = { artdecko-ability-tip-text }
artdecko-ability-research-brief = { artdecko-ability-tip-brief }
artdecko-ability-review = Loblied
artdecko-ability-review-text = Ein Marktwert deiner Wahl steigt um { $amount }
artdecko-ability-review-brief = Wert +{ $amount }
artdecko-ability-critic = Verriss
artdecko-ability-critic-text = Ein Stil sinkt im Marktwert um { $amount }
artdecko-ability-critic-brief = Stil −{ $amount }
artdecko-ability-favour = Gefallen
artdecko-ability-favour-text = Nimm in diesem Zug eine beliebige Einladung
artdecko-ability-favour-brief = Freie Wahl

## Bonus tiles

artdecko-bonus =
    { $count ->
        [one] { $name }: { $points } Punkt
       *[other] { $name }: { $points } Punkte
    }
artdecko-bonus-most-nouveau = Die meisten Jugendstil-Gemälde
artdecko-bonus-most-pop = Die meisten Pop-Art-Gemälde
artdecko-bonus-most-renaissance = Die meisten Renaissance-Gemälde
artdecko-bonus-most-surreal = Die meisten surrealistischen Gemälde
artdecko-bonus-most-impression = Die meisten impressionistischen Gemälde
artdecko-bonus-most-gold = Das meiste Gold
artdecko-bonus-most-paintings = Die meisten Gemälde
artdecko-bonus-fewest-cards = Die wenigsten Karten
artdecko-bonus-most-bank-cards = Die meisten 3er- und 5er-Goldkarten
artdecko-bonus-most-exhibits = Die meisten Exponate
artdecko-bonus-fewest-exhibits = Die wenigsten Exponate
artdecko-bonus-most-halls = Exponate in den meisten Sälen
artdecko-bonus-most-here = Die meisten Exponate in diesem Saal
artdecko-bonus-style-sets = Jeder Satz aus allen fünf Stilen
artdecko-bonus-styles-exhibited = Jeder ausgestellte Stil
artdecko-bonus-largest-style = Jedes Gemälde des eigenen häufigsten Stils
