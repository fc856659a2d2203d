### Hangman

## The label

hangman-title = Hangman
hangman-pitch = Guess the word and save the scarecrow.
# The five tiles in the picture on the label. An underscore is a hidden letter.
hangman-label-tiles = W_RD_
# The same word in full, with the letters that were hidden in lower case.
hangman-solved-tiles = WoRDs
hangman-party-rule = Find the most letters. You keep the turn while you are right.
hangman-race-rule = All guess at once. Each letter that you find scores, and a miss makes you wait.
hangman-how-guess = Guess the word one letter at a time. A plain letter also finds its accented forms.
hangman-how-miss = Each miss adds to the gallows, or lets a balloon go. A letter that was tried before costs nothing.
hangman-how-friends = With friends, you keep the turn while you are right. Each letter found scores a point, and finishing the word scores three more.
hangman-how-secret = With a secret word, one of you enters it while the others look away, and scores for their misses.
hangman-how-solve = Where there is a Solve button, each gap that you fill at once scores two. A wrong word is a miss.
hangman-how-lists = Any text file with one word a line can be loaded as a list.

## Options

hangman-words = Words
hangman-words-help = A built-in list, or a text file with one word a line.
hangman-shortest = Shortest word
hangman-shortest-help = The fewest letters in a word. Short words are often the hardest.
hangman-longest = Longest word
hangman-longest-help = The most letters in a word.
hangman-misses = Misses allowed
hangman-misses-help = The miss that completes the picture and loses the word.
hangman-players = Players
hangman-players-help = Take turns and score for letters. One pad can be passed around.
hangman-mode-list = Classic
hangman-mode-secret = Secret word
hangman-mode-solve = Whole word
hangman-mode-pictures = Pictures
hangman-daily = Word of the day
hangman-daily-help = One word a day, the same on every console. Your first try counts.
hangman-best-of-help = Each word earns a star for whoever scores most on it. Alone, you play the crow.
hangman-mode-help = Guess letters, set words for each other, dare the whole word, or spell pictures.
hangman-bots = Computers
hangman-bots-help = How many of the players are the computer.
hangman-skill-help = The hard computer knows the words of the list.
hangman-theme = Scene
hangman-theme-help = It follows the clock, unless you fix it. Balloons has no gallows.
hangman-theme-auto = Time of day
hangman-theme-dawn = Dawn
hangman-theme-day = Day
hangman-theme-dusk = Dusk
hangman-theme-night = Night
hangman-theme-gentle = Balloons

## Hints and buttons

hangman-choose = Choose
hangman-guess = Guess
hangman-type-letter = Type a letter
hangman-press-key = Press key
hangman-type = Type
hangman-erase = Erase
hangman-done = Done
hangman-solve = Solve
hangman-back = Back
hangman-new-word = New word
hangman-load-list = Load list

## The screen

hangman-next = Next
hangman-word-number = Word { $number }/{ $words }
hangman-enter-secret = { $setter }, enter a secret word. Everyone else, look away!
hangman-clue = Clue: { $clue }
hangman-first-word = First word
hangman-solved-count = Solved { $solved } of { $finished }
hangman-abandoned = The word was { $word }
hangman-unplayable = That will not do: { $flaw }
hangman-repeat = { $key } was tried before
hangman-slip = { $key } is not in this alphabet
hangman-void = Only letters count
hangman-forgiven = No { $key }, but that was free
hangman-hidden = Letters stay hidden. The _ key is a space.
hangman-hit = +{ $points }! { $name } goes again
hangman-miss = No { $key }. { $name } is next
hangman-too-slow = Too slow! { $name } is next
hangman-turn = { $name } to play
hangman-pick = Pick or type a letter
hangman-practice = Only your first try counted
hangman-tried = Tried
hangman-solved = Solved!
hangman-time-up = Time is up!
hangman-lost = Out of guesses
hangman-points = Points
hangman-fill = Fill in every gap. A wrong word costs a heart
hangman-sure = Is that the word? A wrong one costs a heart
hangman-wrong-word = That is not the word
hangman-wrong-word-next = Wrong word. { $name } to play
hangman-star-for = A star for { $name }
hangman-star-for-crow = A star for the crow
hangman-no-star = Level, so no star
hangman-crow-wins = The crow wins

## Medals

hangman-medal-flawless = Flawless
hangman-medal-flawless-how = Find four letters or more, and the word, without a miss.
hangman-medal-close-call = Close call
hangman-medal-close-call-how = Finish a word with only one heart left.
hangman-medal-mind-reader = Mind reader
hangman-medal-mind-reader-how = Solve the whole word with four gaps or more.
hangman-medal-stumper = Well-kept secret
hangman-medal-stumper-how = Set a secret word that nobody solves.
hangman-medal-champion = Wordsmith
hangman-medal-champion-how = Win a match of several words.
hangman-medal-daily = A daily word
hangman-medal-daily-how = Solve a word of the day.

## The built-in lists

hangman-list-english = English
hangman-list-german = Deutsch
hangman-list-category = { $language }: { $category }
hangman-category-animals = Animals
hangman-category-food = Food
hangman-category-nature = Nature
hangman-category-home = Home
hangman-category-travel = Travel
hangman-category-play = Play
hangman-category-people = People
hangman-category-stories = Stories

## What there is to say about a list

hangman-note-words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
hangman-note-skipped = { $note }, { $count } skipped
hangman-note-encoding = { $note }, read as { $encoding }
hangman-length-range = { $first } to { $last }
hangman-skipped = line { $number }: skipped { $quote }: { $flaw }
hangman-fault-lengths = no word has { $shortest } to { $longest } letters; the lengths in { $name } are { $lengths }
hangman-fault-unknown-list = no built-in list is called "{ $value }"
hangman-fault-no-words = { $name } holds no words; write one word a line
hangman-fault-empty = { $name } holds no words: it is empty; write one word a line
hangman-fault-all-skipped = { $name } holds no words ({ $reason }); write one word a line

## Why an entry cannot be played

hangman-flaw-no-letters = it has no letters
hangman-flaw-too-long = it has more than { $letters } letters or { $characters } characters
hangman-flaw-mixed = it mixes alphabets
hangman-flaw-unshowable = the letter { $letter } cannot be shown
hangman-flaw-not-a-letter = { $other } is not a letter

