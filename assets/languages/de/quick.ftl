### The quick games

## What all of them say

quick-players-help = Der Computer spielt auf jedem Platz, bis ihn jemand übernimmt.
quick-bots-help = So viele Plätze behält der Computer.
quick-join = Mach mit
quick-go = Los!

## Eisscholle

floe-title = Eisscholle
floe-pitch = Schubs die anderen ins Meer.
floe-goal = Schubs die anderen vom Eis und bleib selbst oben.
floe-push = Schubsen
floe-how-push = Rutsch herum und stürm mit der Taste auf jemanden in deiner Nähe los. Meide Eis, das Risse hat.
floe-how-score = Jeder Platscher bringt allen auf dem Eis einen Punkt. Wer geschubst hat, bekommt noch einen.
floe-how-swim = Im Wasser schwimmst du heran und wirfst mit derselben Taste Schneebälle. Steht nur noch einer, kommt eine neue Scholle.
floe-splash = Platsch!
floe-splash-how = Schubs jemanden ins Meer.
floe-clash = Dickkopf
floe-clash-how = Pralle im Ansturm mit jemandem zusammen.
floe-snowball = Kalte Rache
floe-snowball-how = Wirf jemanden mit einem Schneeball vom Eis.
floe-brink = Auf der Kippe
floe-brink-how = Wackle am Rand und gewinne die Scholle.
floe-sweep = Abgeräumt
floe-sweep-how = Schubs alle drei von einer Scholle.
floe-dry = Trockene Füße
floe-dry-how = Gewinne, ohne ins Wasser zu fallen.
