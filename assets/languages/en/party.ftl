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
party-ask-ready = Ready?
party-away = Away
party-skipped = Skipped { $game }: { $cause }
party-endless = Skipped { $game }: its round did not end
party-never-ended = its round did not end
party-unshelved = it is no longer on the shelf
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

