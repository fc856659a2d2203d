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

