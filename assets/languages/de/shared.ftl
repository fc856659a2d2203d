### The games

## Every match

flow-wins = { $name } gewinnt!
flow-stand-in-wins = Die Vertretung gewinnt
flow-team-wins = Team { $letter } gewinnt!
flow-shared-win = Geteilter Sieg!
flow-draw = Unentschieden!
flow-hint-ready = Bereit
flow-hint-wait = Warten
flow-hint-rematch = Revanche
flow-hint-next-game = Weiter
flow-best-of = Runden
flow-best-of-help = So viele Runden hat eine Partie. Ihr fangt abwechselnd an.

## Options that these games share

games-players = Spieler
games-mode = Spielart
games-opponent = Gegner
games-opponent-easy = Computer: Leicht
games-opponent-normal = Computer: Normal
games-opponent-hard = Computer: Schwer

## What several games say

games-computers = Computer
games-move = Bewegen
games-seat = S{ $seat }
games-start = Start
games-leave = Verlassen
games-choose = Wählen
games-cancel = Abbrechen
games-is-ready = Bereit!
games-seconds = { $seconds } s

