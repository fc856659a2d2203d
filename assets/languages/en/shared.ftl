### The games

## Every match

flow-wins = { $name } wins!
flow-team-wins = Team { $letter } wins!
flow-shared-win = A shared win!
flow-draw = A draw!
flow-hint-ready = Ready
flow-hint-wait = Wait
flow-hint-rematch = Rematch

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

