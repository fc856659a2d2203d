### Hangman

