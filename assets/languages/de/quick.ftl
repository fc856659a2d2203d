### The quick games

## What all of them say

quick-players-help = Der Computer spielt auf jedem Platz, bis ihn jemand übernimmt.
quick-bots-help = So viele Plätze behält der Computer.
quick-join = Mach mit
quick-go = Los!
