### The games

## Every match

flow-wins = { $name } wins!
flow-stand-in-wins = The stand-in wins
flow-team-wins = Team { $letter } wins!
flow-shared-win = A shared win!
flow-draw = A draw!
flow-hint-ready = Ready
flow-hint-wait = Wait
flow-hint-rematch = Rematch
flow-hint-next-game = Next game
flow-best-of = Best of
flow-best-of-help = How many games make a match. You take turns to begin.

## Options that these games share

games-players = Players
games-mode = Mode
games-opponent = Opponent
games-opponent-easy = Easy computer
games-opponent-normal = Normal computer
games-opponent-hard = Hard computer

## What several games say

games-computers = Computers
games-move = Move
games-seat = P{ $seat }
games-start = Start
games-leave = Leave
games-choose = Choose
games-cancel = Cancel
games-is-ready = Ready!
games-seconds = { $seconds } s

