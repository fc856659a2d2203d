### The games

