### The Party Cup

