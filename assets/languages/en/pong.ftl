## Pong

pong-title = Pong
pong-pitch = Keep the ball out. It only gets faster.
pong-how-goal = Move your paddle to keep the ball out of your goal. When it gets past, your opponent scores. Ten points win.
pong-how-paddle = A paddle gets faster the longer you hold a direction. Hit the ball on the move to drag it your way. Every return speeds it up.
pong-how-walls = Three or four players defend a wall each, and a miss costs a life. The last one left wins.
pong-how-button = The button at the top starts and stops the match. If you stopped by mistake, you can carry on. After a new start, you can have the old score back until the first point.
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
pong-hint-bring-back = Back to { $score }
pong-hint-ladder = Other arena
pong-classic = Classic
pong-arcade = Arcade
pong-mode-help = Arcade has six arenas, power-ups and a ladder of rivals.
pong-how-arcade = Arcade: send the ball through a power-up to get it. Alone, you climb a ladder of six rivals, and each has a weakness. After three misses in a row, you get a gentle serve.
pong-ladder = Rivals
pong-gentle = Nice and easy
pong-powers-how = Hit the ball through a power-up to get it.
pong-power-grow = Longer
pong-power-shrink = Shorter
pong-power-shield = Shield
pong-power-fire = Fire
pong-power-twin = Twins
pong-garden = Garden
pong-garden-trick = Nothing is in the way in the garden.
pong-funfair = Funfair
pong-funfair-trick = The funfair's bumpers throw the ball about.
pong-rink = Ice rink
pong-rink-trick = Paddles slide on the ice, so let go early.
pong-lagoon = Lagoon
pong-lagoon-trick = The lagoon's whirlpool bends the ball's way.
pong-barn = Barn
pong-barn-trick = Smash the barn's barrels to find power-ups.
pong-space = Space
pong-space-trick = A ball that enters a wormhole comes out of its twin.
pong-snail = Dozy
pong-snail-habit = Naps until the ball is in her half.
pong-rabbit = Hops
pong-rabbit-habit = Cannot keep still, and is often in the wrong place.
pong-penguin = Waddle
pong-penguin-habit = Quick, but forgets that balls bounce off walls.
pong-octopus = Squiggle
pong-octopus-habit = Has a very long paddle, and moves it slowly.
pong-bull = Bruno
pong-bull-habit = Hits so hard that the ball catches fire.
pong-robot = Zed
pong-robot-habit = Hardly ever misses, until a long rally overheats it.
pong-medal-rally = Long rally
pong-medal-rally-how = Keep the ball in play for { $count } returns.
pong-medal-clean = Clean sheet
pong-medal-clean-how = Win by at least { $points } points to nil.
pong-medal-survivor = Last one left
pong-medal-survivor-how = Win a match of four players.
pong-medal-giant = Giant killer
pong-medal-giant-how = Beat the hard computer in Classic, to { $points } or more.
pong-medal-collector = Collector
pong-medal-collector-how = Collect { $count } power-ups in one match.
pong-medal-champion = Top of the ladder
pong-medal-champion-how = Beat all six rivals in Arcade.

