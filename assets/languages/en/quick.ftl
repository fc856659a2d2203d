### The quick games

