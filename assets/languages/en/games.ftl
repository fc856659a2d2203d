### The games


## Every match

flow-wins = { $name } wins!
flow-team-wins = Team { $letter } wins!
flow-shared-win = A shared win!
flow-draw = A draw!
flow-hint-ready = Ready
flow-hint-wait = Wait
flow-hint-rematch = Rematch
