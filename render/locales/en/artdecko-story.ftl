artdecko-told-played = { $name } played
