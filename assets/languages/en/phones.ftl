### Phones

