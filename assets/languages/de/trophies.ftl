### The trophy room

