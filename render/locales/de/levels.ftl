level-easy = leicht
level-hard = schwer
