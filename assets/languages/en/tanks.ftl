### Tanks


### What several games say

games-players = Players
games-computers = Computers
games-move = Move
games-start = Start
games-leave = Leave
games-choose = Choose
games-cancel = Cancel
games-is-ready = Ready!
games-ask-ready = Ready?
games-seconds = { $seconds } s

### Tanks

tanks-health = Health
tanks-damage = Damage
tanks-map-legend = use . for ground, ^ for a mountain, # for a building, * for shells, and 1 to 4 for starting places
tanks-title = Tanks
tanks-banner = T A N K S
tanks-pitch = Take cover, take aim, take turns.
tanks-how-turn = Be the last tank standing. Each turn brings 5 points: a move costs 1, and a shot or a reload costs 3. On the bright tiles you keep enough for a shot. You can take back moves, and cancel your aim, until you fire.
tanks-how-cannon = The cannon takes a shell and fires straight, up to 6 tiles. It does 2 damage, or 3 from behind, and never misses within 3 tiles.
tanks-how-mortar = The mortar takes 2 shells and fires over cover, 3 to 5 steps far.
tanks-how-cover = Shoot a mountain and rocks fall on the tanks beside it. Shoot a house and it leaves shells.
tanks-how-fire = From round 4 fire closes in from the edge. Starting a turn in it costs 2 health.
tanks-how-time = Whoever goes first has only 3 points in that turn. When time runs out the round is finished, and the most health wins.
tanks-party-rule = Be the last tank standing. You have 10 seconds a turn, and the fire is closing in.
tanks-players-help = How many tanks take the field.
tanks-bots-help = How many tanks the computer drives. Alone? Choose 1.
tanks-map = Map
tanks-map-help = A new map for every match, or one that you drew.
tanks-map-random = Random
tanks-map-highlands = Highlands
tanks-map-town = Town
tanks-teams = Teams
tanks-teams-off = All against all
tanks-teams-on = Two against two
tanks-teams-help = With four tanks, 1 and 2 can fight 3 and 4.
tanks-minutes = Minutes
tanks-minutes-help = When they are up, the most health wins.
tanks-clock = Turn clock
tanks-clock-help = How long a turn may take.
tanks-clock-10 = 10 seconds
tanks-clock-20 = 20 seconds
tanks-clock-30 = 30 seconds
tanks-too-many-bots = bots is { $bots }, but players is only { $players }; raise players
tanks-teams-need-four = teams needs four tanks; set players to 4
tanks-too-few-places = { $file } has too few starting places for { $players } tanks
tanks-aim-and-fire = Aim, fire
tanks-mortar = Mortar
tanks-cannon = Cannon
tanks-reload = Reload
tanks-end-turn = End turn
tanks-end = End
tanks-fire-now = Fire!
tanks-fire = Fire
tanks-aim = Aim
tanks-next-target = Next target
tanks-undo = Undo
tanks-to-lobby = To the lobby
tanks-lobby = Lobby
tanks-computer = Computer
tanks-learn = Learn
tanks-add-computer = Add a computer
tanks-no-computers = No computers
tanks-learn-to-play = Learn to play
tanks-duel = A duel
tanks-last-wins = The last tank standing wins
tanks-waiting = Waiting for { $name }
tanks-team = Team { $letter }
tanks-training = Training ground
tanks-trained = Training complete!
tanks-lesson-drive = Drive right, towards the house. Each move costs a point. Use all three.
tanks-lesson-aim = A turn brings 5 points. On the bright tiles you keep the 3 that a shot costs. Aim the cannon.
tanks-lesson-fire = The sight shows chance and damage. Point it at the house and fire.
tanks-lesson-end = Too few points for another shot. Drive on, or end your turn early.
tanks-lesson-reload = Shots use shells. Reload, or drive over those that a house leaves.
tanks-lesson-mortar = The mortar fires over cover, 3 to 5 steps far. Try it.
tanks-lesson-rocks = Shoot the mountain beside tank 2, and the rocks will fall on it.
tanks-lesson-finish = Finish it! The cannon hits harder from behind. In a real match, fire closes in.
tanks-last-round = Time is up: the last round!
tanks-burning = Get out! Fire costs { $fire_damage } a turn
tanks-spreading = Fire spreads next round!
tanks-computers-turn = The computer's turn
tanks-going-first = Going first: only { $points } points
tanks-few-points = { $points ->
    [one] 1 point: move or end turn
   *[other] { $points } points: move or end turn
}
tanks-no-shells = Out of shells: reload
tanks-one-shot = { $points } points: shoot now, or move
tanks-points-left = { $points } points left. A move costs 1
tanks-not-your-turn = Wait for your turn
tanks-blocked = The way is blocked
tanks-takes-three = That takes 3 points
tanks-few-shells = Too few shells: reload
tanks-full = No room for more shells
tanks-out-of-reach = That is out of reach
tanks-no-target = Pick a target first
tanks-nothing-to-undo = No move to take back
tanks-tank = tank { $number }
tanks-chance-ally = { $chance }% to hit your ally!
tanks-chance-destroy = { $chance }% to destroy { $name }!
tanks-chance-behind = { $chance }% to hit from behind for { $damage }
tanks-chance-hit = { $chance }% to hit { $name } for { $damage }
tanks-chance-rocks = { $chance }% to drop rocks on a tank
tanks-chance-crack = { $chance }% to crack the mountain
tanks-chance-level = { $chance }% to level the mountain
tanks-chance-shells = { $chance }% to uncover { $resupply } shells
tanks-chance-ground = { $chance }% to hit empty ground
tanks-round = Rd { $round }
tanks-out = Out
tanks-miss = Miss
tanks-last-team = The last team standing, in round { $round }
tanks-last-tank = The last tank standing, in round { $round }
tanks-level = Time is up, with health and damage level
tanks-most-health = Time is up: the most health wins
tanks-most-damage = Time is up: the most damage dealt wins
tanks-map-at = { $name }, line { $line }, column { $column }: { $cause }
tanks-map-twice = starting place { $sign } is marked twice; remove one
tanks-map-unknown = unknown character { $sign } in the map; { $legend }
tanks-map-no-place = the map has no starting place { $sign }; mark a tile so
tanks-map-place-cut-off = starting place { $sign } is cut off from the rest of the map; open a way to it
tanks-map-ground-cut-off = this ground is cut off from the rest of the map; open a way to it
tanks-map-empty = the map is empty; { $legend }
tanks-map-short-row = the map is ragged: this row is shorter than the others ({ $width } tiles)
tanks-map-long-row = the map is ragged: this row is longer than the others ({ $width } tiles)
tanks-map-wide = the map is too wide; { $tiles } tiles fit across
tanks-map-tall = the map is too tall; { $rows } rows fit
tanks-map-small = the map ends too soon; it needs { $y } rows of { $x } or more

### The Party Cup

party-plan = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} from { $games ->
    [one] 1 game
   *[other] { $games } games
}. The final counts double.
party-title = Party Cup
party-pitch = Quick rounds of every game, and one champion.
party-how-rounds = Play a quick round of one game after another. Every place earns points, and the final counts double.
party-how-card = A card explains each round, and it begins when all are ready. Afterwards, whoever is last picks the next game.
party-how-win = The most points win the cup. A tie goes to sudden death.
party-how-stars = In the lobby, give stars to anyone who needs help: a longer paddle, more health, a free miss. If someone leaves, the computer plays on for them.
party-players-help = People and computers together.
party-bots-help = How many of the players the computer plays.
party-rounds = Rounds
party-rounds-help = Each takes one to three minutes.
party-in = In the cup
party-out = Left out
party-switch-help = Whether this game can be a round.
party-no-game = every game is left out of the cup; turn at least one on
party-short = Short
party-long = Long
party-change-help = Change help
party-in-or-out = In or out
party-not-yet = Not yet
party-skip = Skip
party-pick = Pick
party-continue = Continue
party-again = Another cup
party-to-players = Players…
party-start = Start the cup
party-help = Help
party-stars-help = Stars help: a longer paddle, more health, a free miss.
party-ask-game = { $game }: in or out?
party-length = A cup of { $rounds } rounds.
party-join = Let someone join, or fill up with computers.
party-sudden-death = Sudden death!
party-final = Final: double points!
party-round = Round { $round } of { $rounds }
party-missing = This game is not on the shelf.
party-stand-in = Not ready? The computer stands in after { $seconds } s.
party-winner-takes = The winner takes the cup.
party-prizes = Points by place: { $points }
party-away = Away
party-skipped = Skipped { $game }: { $cause }
party-endless = Skipped { $game }: its round did not end
party-changed = { $game } has changed, so this round starts again
party-newer = this round was saved by a newer release; upgrade to go on with it
party-final-scores = Final scores
party-after = After round { $round } of { $rounds }
party-last-picks = { $name } is last, and picks the next game!
party-last-picks-final = { $name } is last, and picks the final!
party-toss-picks = { $name } wins the toss, and picks the next game!
party-toss-picks-final = { $name } wins the toss, and picks the final!
party-tie = A tie! On to sudden death.
party-final-next = Here comes the final!
party-game-next = Here comes the next game!
party-champion = We have a champion! On to the podium.
party-going-on = Going on in { $seconds }
party-wins = { $name } wins the cup!
party-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}

### Cartridge files and ROMs

starter-town = Old Town
starter-town-pitch = Street fighting around a market square.
starter-pong = Pong for Four
starter-pong-pitch = A paddle on every side. Guard your own wall!
starter-pass = Rockfall Pass
starter-pass-pitch = Every bit of cover can come down on you.
starter-ultimate = Ultimate
starter-ultimate-pitch = Nine boards. Your move picks your rival's board.
file-word-list = Hangman with a word list of its own.
file-broken = This file does not work
rom-how-buttons = The buttons lie where they do on the game's own pad: the lower face button is its B, and the right one its A.
rom-how-menu = Start and Select go to the game. Press both together, or the menu button, for the console's menu.
rom-how-saves = What the game saves by itself is kept, and so is the very moment at which you leave.
rom-install = Install { $package } to play
rom-adapter = Four-pad adapter
rom-adapter-help = Lets pads 3 and 4 play. A few games do not work with it.
fault-did-you-mean = { $complaint }, did you mean "{ $name }"?
fault-choose-from = { $complaint }; choose from { $names }
file-no-such-game = there is no game "{ $written }"
file-no-such-look = "{ $written }" is no .png file, #rrggbb or colour name
file-no-such-key = a cartridge has no "{ $key }"
file-fault = { $name }: { $cause }
file-at-line = { $file }, line { $line }: { $cause }
file-no-game = it names no game; add a line such as game = "pong"
file-options-table = write [options] on a line, and each option below it
file-above-options = { $name } goes above [options]
file-below-options = { $key } is an option; put it below a line that says [options]
file-one-value = one word or number goes here, not this { $kind }
file-no-break-space = it has a no-break space; type an ordinary one
file-curly-quotes = it has curly quotes; type straight ones
file-key-twice = this key is given twice; remove one
