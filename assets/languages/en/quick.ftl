### The quick games

## What all of them say

quick-players-help = The computer holds each place until someone steers.
quick-bots-help = Places that stay with the computer.
quick-join = Join
quick-go = Go!
