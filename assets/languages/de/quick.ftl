### The quick games

## What all of them say

quick-players-help = Auf freien Plätzen spielt der Computer, bis jemand mitmacht.
quick-places = Spieler und CPUs
quick-bots = Feste CPUs
quick-bots-help = Diese Plätze behält der Computer. Auf freien spielt er auch.
quick-join = Mach mit
quick-go = Los!

## Eisscholle

floe-title = Eisscholle
floe-pitch = Schubs die anderen ins Meer.
floe-goal = Schubs die anderen vom Eis und bleib selbst oben.
floe-tie = Gleichstand? Die Schubser zählen.
floe-push = Schubsen
floe-how-push = Rutsch herum und stürm mit der Taste auf jemanden in deiner Nähe los. Meide Eis, das Risse hat.
floe-how-score = Jeder Platscher bringt allen auf dem Eis einen Punkt. Wer geschubst hat, bekommt noch einen.
floe-how-swim = Im Wasser schwimmst du heran und wirfst mit derselben Taste Schneebälle. Steht nur noch einer, kommt eine neue Scholle.
floe-how-handicap = Mit jedem Hilfe-Stern bist du schwerer und hast am Rand mehr Halt.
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

## Leuchtspuren

trails-title = Leuchtspuren
trails-pitch = Sperr die anderen mit deinem Licht ein.
trails-goal = Hol die Sterne und sperr die anderen ein.
trails-tie = Gleichstand? Die Unfälle zählen.
trails-steer = Lenken
trails-hop = Hüpfen
trails-how-steer = Dein Wagen hält nie an und zieht eine Wand aus Licht. Leuchten seine Lampen, hüpfst du mit der Taste darüber.
trails-how-score = Ein Stern zählt einen Punkt. Ein Unfall bringt allen anderen einen, und drei, wenn es ihr Licht war.
trails-how-ghost = Nach einem Unfall bist du kurz ein Geist. Friss das Licht und flieg dorthin, wo du neu starten willst.
trails-how-handicap = Mit jedem Hilfe-Stern hast du an einer Wand mehr Zeit und kannst öfter hüpfen.
trails-catch = Erwischt
trails-catch-how = Lass jemanden in dein Licht fahren.
trails-leap = Bocksprung
trails-leap-how = Hüpf über eine fremde Spur.
trails-feast = Lichthunger
trails-feast-how = Friss als ein Geist 15 Stücke Licht.
trails-stars = Sterntaler
trails-stars-how = Hol 8 Sterne in einer Partie.
trails-long = Langer Schweif
trails-long-how = Zieh eine Spur aus 100 Stücken.
trails-careful = Kein Kratzer
trails-careful-how = Übersteh eine Partie ohne Unfall.
