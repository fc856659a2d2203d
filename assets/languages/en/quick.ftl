### The quick games

## What all of them say

quick-players-help = The computer holds each place until someone steers.
quick-bots-help = Places that stay with the computer.
quick-join = Join
quick-go = Go!

## Ice Floe

floe-title = Ice Floe
floe-pitch = Bump the others into the sea.
floe-goal = Push the others off the ice, and stay on it.
floe-push = Push
floe-how-push = Slide about, and press the button to charge at whoever is near. Keep off ice that cracks.
floe-how-score = Each splash is a point for everyone on the ice, and one more for whoever pushed.
floe-how-swim = In the water, swim closer and throw snowballs with the same button. A new floe comes when one is left.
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
