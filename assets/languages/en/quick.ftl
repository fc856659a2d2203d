### The quick games

## What all of them say

quick-players-help = Free places go to the computer until someone joins.
quick-places = Players and CPUs
quick-bots = Fixed CPUs
quick-bots-help = Places that nobody can join. The computer also plays in free ones.
quick-join = Join
quick-go = Go!

## Ice Floe

floe-title = Ice Floe
floe-pitch = Bump the others into the sea.
floe-goal = Push the others off the ice, and stay on it.
floe-tie = Tied? More pushes win.
floe-push = Push
floe-how-push = Slide about, and press the button to charge at whoever is near. Keep off ice that cracks.
floe-how-score = Each splash is a point for everyone on the ice, and one more for whoever pushed.
floe-how-swim = In the water, swim closer and throw snowballs with the same button. A new floe comes when one is left.
floe-how-handicap = Each star of handicap makes you heavier, and gives you more grip at the rim.
floe-splash = Splash!
floe-splash-how = Push somebody into the sea.
floe-clash = Head to Head
floe-clash-how = Meet a charge with a charge.
floe-snowball = Cold Revenge
floe-snowball-how = Knock somebody in with a snowball.
floe-brink = On the Brink
floe-brink-how = Teeter on the rim, then win that floe.
floe-sweep = Clean Sweep
floe-sweep-how = Push all three off one floe.
floe-dry = Dry Feet
floe-dry-how = Win without falling in.

## Light Trails

trails-title = Light Trails
trails-pitch = Wall the others in with your light.
trails-goal = Take the stars, and wall the others in.
trails-tie = Tied? Fewer crashes win.
trails-steer = Steer
trails-hop = Hop
trails-how-steer = Your car never stops, and leaves a wall of light. While its lamps are on, the button hops over one.
trails-how-score = A star is a point. A crash is a point for everyone else, and three for the one whose light it was.
trails-how-ghost = After a crash you are a ghost for a moment. Eat the light, and fly to where you want your new car.
trails-how-handicap = Each star of handicap gives you longer to turn at a wall, and more hops.
trails-catch = Caught You
trails-catch-how = Have somebody crash into your light.
trails-leap = Leapfrog
trails-leap-how = Hop over a rival's light.
trails-feast = Light Meal
trails-feast-how = Eat 15 pieces of light as one ghost.
trails-stars = Stargazer
trails-stars-how = Take 8 stars in one match.
trails-long = Long Tail
trails-long-how = Lay a trail of 100 pieces.
trails-careful = Not a Scratch
trails-careful-how = Get through a match without a crash.
