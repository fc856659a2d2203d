### The games


## Every match

flow-wins = { $name } gewinnt!
flow-team-wins = Team { $letter } gewinnt!
flow-shared-win = Geteilter Sieg!
flow-draw = Unentschieden!
flow-hint-ready = Bereit
flow-hint-wait = Warten
flow-hint-rematch = Revanche
