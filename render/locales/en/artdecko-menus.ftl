artdecko-play = Play my turn
artdecko-pick-other-cards = Pick other cards
