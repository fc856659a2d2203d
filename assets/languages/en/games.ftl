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

## Pong

pong-title = Pong
pong-pitch = Keep the ball out. It only gets faster.
pong-how-goal = Move your paddle to keep the ball out of your goal. When it gets past, your opponent scores. Ten points win.
pong-how-paddle = A paddle gets faster the longer you hold a direction. Hit the ball on the move to drag it your way. Every return speeds it up.
pong-how-walls = Three or four players defend a wall each, and a miss costs a life. The last one left wins.
pong-how-button = The button at the top starts and stops the match. If you stopped by mistake, you can carry on.
pong-players-help = Two play left and right. Three or four defend a wall each.
pong-points = Points
pong-points-help = The points that win. With three or four players, the lives of each.
pong-opponent-help = With Anyone can join, the computer holds each paddle until someone steers.
pong-opponent-auto = Anyone can join
pong-opponent-human = People
pong-round-goal = Guard your wall until time is up. Each miss scores for everyone else.
pong-tie-break-goal = One miss and you are out. The paddles shrink!
pong-hint-steer = Move your paddle
pong-hint-move = Move
pong-hint-start = Start
pong-hint-stop = Stop
pong-hint-carry-on = Carry on
pong-hint-new-match = New match
pong-seat = P{ $seat }
pong-unit-out = out
pong-unit-lives = { $count ->
    [one] ♥ life
   *[other] ♥ lives
}
pong-unit-points = { $count ->
    [one] point
   *[other] points
}
pong-sudden-death = SUDDEN DEATH
pong-button-start = START
pong-button-stop = STOP
pong-aim-points = First to { $points } wins
pong-aim-last = Last one left wins
pong-aim-most = Most points wins
pong-stopped = Match stopped
pong-out = { $name } is out!
pong-rally = Rally { $count }
pong-match-point = Match point
pong-invitation = Move to take a paddle
pong-last-one = The last one left
pong-score = { $won } to { $lost }
pong-time-up = Time is up
pong-tag-join = Join
pong-tag-computer = CPU

## Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-pitch = Three in a row, with two twists for grown-ups.
tictactoe-how-classic = Take turns to place a piece. Green begins. Three in a row, column or diagonal win.
tictactoe-how-vanish = Vanish: you keep only three pieces. Your fourth removes your oldest, which fades to warn you. The same position three times is a draw.
tictactoe-how-ultimate = Ultimate: nine boards in one. The cell that you play sends your opponent to the board in the same place. If that is won or full, they may play anywhere. Win three boards in a row.
tictactoe-opponent-help = Who plays red. The hard computer never loses a classic game.
tictactoe-opponent-human = A friend
tictactoe-mode-help = In Vanish you keep only three pieces. Ultimate has nine boards.
tictactoe-classic = Classic
tictactoe-vanish = Vanish
tictactoe-ultimate = Ultimate
tictactoe-round-goal = Get three in a row, quickly. Your fourth piece removes your oldest.
tictactoe-hint-move = Move
tictactoe-hint-place = Place
tictactoe-hint-cell = Cell
tictactoe-hint-leave = Leave
tictactoe-draws = Draws { $count }
tictactoe-won-boards = Three boards in a row
tictactoe-won = Three in a row
tictactoe-repeated = The same position came up three times
tictactoe-full = No move is left
tictactoe-turn = { $name } to play
tictactoe-thinking = { $name } is thinking…
tictactoe-advice = Get three in a row
tictactoe-advice-fading = The faded piece goes with this move
tictactoe-advice-vanish = Your fourth piece removes your oldest
tictactoe-advice-ultimate = Win three small boards in a row
tictactoe-advice-next-board = Your cell picks the next board
tictactoe-advice-any-board = Free choice: play on any bright board
tictactoe-cell-taken = That cell is taken
tictactoe-cell-fading = That cell is free only after this move
tictactoe-wrong-board = Play on a bright board
tictactoe-semifinals = Semi-finals
tictactoe-final = Final
tictactoe-finals = ◀ Final  ·  Third place ▶
tictactoe-knockout-aim = First to { $wins } wins  ·  { $time }

## Minesweeper

minesweeper-title = Minesweeper
minesweeper-pitch = Clear the field by pure logic. Never a guess.
minesweeper-how-open = Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first cell is always safe.
minesweeper-how-flag = Flag the mines that you are sure of. Opening a number that has all its flags opens the rest of its neighbours.
minesweeper-how-hint = With No guessing on, logic always finds a way. A hint shows the next step and the numbers that prove it, but that game sets no record.
minesweeper-how-together = Together, all clear one board with a cursor each.
minesweeper-how-hunt = In a hunt you want the mines. Take turns: a find scores and plays again, and most mines wins.
minesweeper-round-goal = Find the most mines. A number counts the mines around it, and a find plays again.
minesweeper-level = Level
minesweeper-level-help = 9x9 with 10 mines, 16x16 with 40, 30x30 with 160, or your own.
minesweeper-easy = Easy
minesweeper-medium = Medium
minesweeper-hard = Hard
minesweeper-custom = Custom
minesweeper-width = Width
minesweeper-width-help = How many cells across.
minesweeper-height = Height
minesweeper-height-help = How many cells down.
minesweeper-mines = Mines
minesweeper-mines-help = One for every six cells is a fair fight. Nine cells must stay clear.
minesweeper-mode-help = Clear the board alone or together, or take turns to hunt for the mines.
minesweeper-solo = Solo
minesweeper-together = Together
minesweeper-hunt = Hunt
minesweeper-players-help = How many play. A lone hunter meets the computer.
minesweeper-bots = Computers
minesweeper-bots-help = How many of the players are the computer.
minesweeper-skill-help = How sharp the computer is. It sees only what you see.
minesweeper-no-guess = No guessing
minesweeper-no-guess-help = Deals only boards that logic alone can clear.
minesweeper-on = On
minesweeper-off = Off
minesweeper-look = Look
minesweeper-look-help = A desktop from 1995, or flat and clean. The game goes on when it changes.
minesweeper-classic = Classic
minesweeper-modern = Modern
minesweeper-too-many-mines = { $mines } mines are too many for { $width }x{ $height }: at most { $most } fit, because the first cell and its neighbours stay clear
minesweeper-category-together = { $board } together
minesweeper-hint-move = Move
minesweeper-hint-change = Change
minesweeper-hint-choose = Choose
minesweeper-hint-back = Back
minesweeper-hint-dig = Dig
minesweeper-hint-open = Open
minesweeper-hint-open-icon = Open
minesweeper-hint-open-around = Open around
minesweeper-hint-flag = Flag
minesweeper-hint-remove-flag = Remove flag
minesweeper-hint-hint = Hint
minesweeper-hint-jump = Jump
minesweeper-hint-desktop = Desktop
minesweeper-start-menu = Start menu
minesweeper-start = Start
minesweeper-icon = Mines
minesweeper-new-game = New game
minesweeper-menu-custom = Custom…
minesweeper-menu-modern = Modern look
minesweeper-menu-classic = Classic look
minesweeper-best-times = Best times
minesweeper-help = Help
minesweeper-leave = Leave
minesweeper-play = Play
minesweeper-cancel = Cancel
minesweeper-ok = OK
minesweeper-fewer-mines = Fewer mines
minesweeper-allow-guessing = Allow guessing
minesweeper-window = Minesweeper - { $level }
minesweeper-window-guessing = { $level }, with guessing
minesweeper-counter-mines = mines
minesweeper-counter-time = time
minesweeper-custom-title = Custom field
minesweeper-custom-full = Nine cells must stay clear.
minesweeper-custom-share = { $percent }% of the cells are mines.
minesweeper-rules = Open every cell that hides no mine. A number counts the mines around it. Opening a number that has all its flags opens its other neighbours.
minesweeper-hunt-rules = Take turns to dig for mines. A number counts the mines around it. A find scores and digs again, and most mines wins.
minesweeper-help-click = Click
minesweeper-help-right-click = Right click, or Shift and click
minesweeper-help-hint = Gives up the best time
minesweeper-help-jump = Jump along the open edge
minesweeper-help-jump-back = Jump back
minesweeper-help-desktop = Show the desktop
minesweeper-board = Board
minesweeper-time = Time
minesweeper-set-by = Set by
minesweeper-nobody = Nobody yet
minesweeper-seconds = { $seconds } s
minesweeper-percent = { $percent }%
minesweeper-no-board-title = No board found
minesweeper-no-board = No board of { $width }x{ $height } with { $mines } mines was found that can be cleared without guessing. What now?
minesweeper-hunt-goal = Find a mine to score and dig again. Most mines wins.
minesweeper-together-goal = Open every safe cell. One mine ends it for all.
minesweeper-found = { $score } found
minesweeper-flagged = { $score } flagged
minesweeper-dealing = Looking for a board that needs no guess{ $dots }
minesweeper-figures = In { $seconds } s you made { $made } of the { $all } clicks needed (3BV), at { $pace } a second.
minesweeper-open-anywhere = Open any cell. The first is always safe.
minesweeper-nothing-certain = No number or pair of numbers settles a cell. You may have to guess.
minesweeper-remove-the-flag = Remove the flag to open this cell.
minesweeper-match-the-flags = A number opens its neighbours once it has just that many flags around it.
minesweeper-hunt-has-no-flags = No flags in a hunt: dig up the mines!
minesweeper-counter-safe = Every mine has its flag, so the green cell is safe.
minesweeper-counter-wrong-flag = Every mine has its flag: wrong flag!
minesweeper-number-safe = The marked { $number } already has all its mines, so the green cell is safe.
minesweeper-number-wrong-flag = The marked { $number } already has all its mines: wrong flag!
minesweeper-number-mine = The marked { $number } needs every covered cell it touches, so the red cell is a mine.
minesweeper-pair-safe = The { $fewer } gets its last mines from cells shared with the { $more }, so the green cell is safe.
minesweeper-pair-wrong-flag = The { $fewer } gets its last mines from cells shared with the { $more }: wrong flag!
minesweeper-pair-mine = The { $more } gets too few mines from cells shared with the { $fewer }, so the red cell is a mine.
minesweeper-twins-safe = The { $fewer } gets its last mines from cells shared with the other { $more }, so the green cell is safe.
minesweeper-twins-wrong-flag = The { $fewer } gets its last mines from cells shared with the other { $more }: wrong flag!
minesweeper-twins-mine = The { $more } gets too few mines from cells shared with the other { $fewer }, so the red cell is a mine.
minesweeper-progress = Cleared
minesweeper-best = Best
minesweeper-won = Cleared!
minesweeper-lost = Boom!
minesweeper-assisted = Assisted: no record
minesweeper-best-was = Best: { $seconds } s
minesweeper-new-best = A new best time!
minesweeper-clicks = 3BV
minesweeper-pace = 3BV/s
minesweeper-clicks-note = 3BV: clicks needed
