## Quick Draw

quickdraw-title = Quick Draw
quickdraw-pitch = Soak the bandit first. Spare the hen.
quickdraw-goal = Be the first to soak the bandit, and nobody else.
quickdraw-tie = Tied? More first hits win.
quickdraw-sign = SALOON
quickdraw-hint-aim = Aim
quickdraw-hint-squirt = Squirt
quickdraw-how-aim = The masked bandit shows himself at one of three windows. Aim at it with left and right, and squirt.
quickdraw-how-coins = The first to hit him gets three coins, and everyone after gets one. The chief comes last and pays double.
quickdraw-how-feints = Wait for it! Squirt too soon and you soak yourself. Soaking the hen, the pig or the sheep costs a coin.
quickdraw-how-handicap = Each star of handicap makes your water fly faster.
quickdraw-medal-chief = Big Catch
quickdraw-medal-chief-how = Be the first to soak the chief.
quickdraw-medal-streak = Hat Trick
quickdraw-medal-streak-how = Be first at three bandits in a row.
quickdraw-medal-cool = Cool Head
quickdraw-medal-cool-how = Soak five bandits in a match with no slip.
quickdraw-medal-twins = Dead Heat
quickdraw-medal-twins-how = Be first at the same instant as a rival.
quickdraw-medal-flash = Greased Lightning
quickdraw-medal-flash-how = Draw on a bandit within 0.4 seconds.
quickdraw-medal-sheriff = The Sheriff
quickdraw-medal-sheriff-how = Soak all nine bandits of a match.

## Rope Circus

rope-title = Rope Circus
rope-pitch = Jump the rope, and don't drop the plates.
rope-goal = Jump the rope. Each jump earns a plate.
rope-tie = Tied? More sparkles win.
rope-hint-jump = Jump
rope-how-jump = Jump as the rope comes down. Each jump puts a plate on your head. Trip, and they all break.
rope-how-bell = When the bell rings, your plates are safe. Whoever has the most after four bells wins. If that is level, the jumps that sparkled decide.
rope-how-pace = Watch the elephants! They doze, they hurry, and sometimes they stop the rope to tease you.
rope-how-handicap = Each star of handicap is a balloon. It keeps you in the air longer, and saves your plates once before each bell.
rope-medal-tower = Tall Order
rope-medal-tower-how = Reach a bell without missing a jump.
rope-medal-solo = Solo Act
rope-medal-solo-how = Clear a rope that catches two or three rivals.
rope-medal-spot-on = Spot On
rope-medal-spot-on-how = Make four jumps in a row sparkle.
rope-medal-comeback = Lucky Break
rope-medal-comeback-how = Break five plates at once, and still win.
rope-medal-ringmaster = Ringmaster
rope-medal-ringmaster-how = Finish with 30 plates.
rope-medal-flawless = Not a Scratch
rope-medal-flawless-how = Clear every rope of a match.

## Orchard

orchard-title = Orchard
orchard-pitch = Carry apples home. Theirs will do, too.
orchard-goal = Carry apples to your basket, or steal theirs.
orchard-tie = Tied? Apples in hand count.
orchard-hint-walk = Walk
orchard-hint-dash = Dash
orchard-teams = Teams
orchard-teams-help = With three in even teams, lots are drawn for who is alone.
orchard-teams-even = Even
orchard-teams-alone = One against all
orchard-how-carry = Walk over apples, and carry up to three to the scarecrow who wears your hat. A golden one counts five. The fuller basket wins.
orchard-how-steal = Stand at the other basket to steal from it. Dash into rivals to make them drop everything, or into a tree to shake it.
orchard-how-alone = If you are alone against two or three, your apples count double or triple.
orchard-how-handicap = Each star of handicap lets you walk faster and carry one more.
orchard-medal-golden = Golden Delicious
orchard-medal-golden-how = Bring a golden apple home.
orchard-medal-bump = Apple Crumble
orchard-medal-bump-how = Make a rival drop three apples at once.
orchard-medal-tree = Windfall
orchard-medal-tree-how = Shake two apples from a tree with one dash.
orchard-medal-thief = Sticky Fingers
orchard-medal-thief-how = Steal six apples in a match.
orchard-medal-harvest = Bumper Crop
orchard-medal-harvest-how = Bring home 25 apples in a match.
orchard-medal-alone = Against the Odds
orchard-medal-alone-how = Win alone against two or three.
