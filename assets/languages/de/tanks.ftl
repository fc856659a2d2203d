### Tanks

