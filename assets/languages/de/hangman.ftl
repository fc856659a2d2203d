### Hangman

## The label

hangman-title = Galgenmännchen
hangman-pitch = Errate das Wort und rette die Vogelscheuche.
hangman-label-tiles = W_RT_
hangman-solved-tiles = WoRTe
hangman-party-rule = Finde die meisten Buchstaben. Wer richtig rät, bleibt dran.
hangman-race-rule = Alle raten zugleich. Jeder gefundene Buchstabe zählt. Wer falsch rät, muss warten.
hangman-how-guess = Errate das Wort Buchstabe für Buchstabe. Mit A findest du auch Ä, mit S auch ß.
hangman-how-miss = Mit jedem Fehler wächst der Galgen oder ein Ballon fliegt weg. Doppelt raten kostet nichts.
hangman-how-friends = Mit Freunden gilt: Wer richtig rät, bleibt dran. Jeder Buchstabe bringt einen Punkt, das fertige Wort noch drei dazu.
hangman-how-secret = Wer ein geheimes Wort eingibt, punktet bei jedem Fehler der anderen. Nicht spicken!
hangman-how-solve = Mit „Lösen“ bringt jede Lücke zwei Punkte. Ein falsches Wort ist ein Fehler.
hangman-how-lists = Jede Textdatei mit einem Wort pro Zeile kannst du als Wortliste laden.

## Options

hangman-words = Wörter
hangman-words-help = Eine eingebaute Liste oder eine Textdatei mit einem Wort pro Zeile.
hangman-shortest = Kürzestes Wort
hangman-shortest-help = So viele Buchstaben hat ein Wort mindestens. Kurze Wörter sind oft die schwersten.
hangman-longest = Längstes Wort
hangman-longest-help = So viele Buchstaben hat ein Wort höchstens.
hangman-misses = Fehler
hangman-misses-help = Nach so vielen Fehlern ist das Bild fertig und das Wort verloren.
hangman-players = Spieler
hangman-players-help = Ratet reihum und sammelt Punkte. Ein Controller reicht für alle.
hangman-mode-list = Klassisch
hangman-mode-secret = Geheimes Wort
hangman-mode-solve = Ganzes Wort
hangman-mode-pictures = Bilder
hangman-daily = Wort des Tages
hangman-daily-help = Jeden Tag ein Wort, auf jeder Konsole dasselbe. Dein erster Versuch zählt.
hangman-best-of-help = Wer bei einem Wort die meisten Punkte holt, bekommt einen Stern. Allein spielst du gegen die Krähe.
hangman-mode-help = Buchstaben raten, Wörter ausdenken, das ganze Wort wagen oder Bilder schreiben.
hangman-bots = Computer
hangman-bots-help = So viele Spieler übernimmt der Computer.
hangman-skill-help = Auf „Schwer“ kennt der Computer die Wörter der Liste.
hangman-theme = Kulisse
hangman-theme-help = Sie folgt der Uhr, wenn du nichts wählst. Bei „Luftballons“ gibt es keinen Galgen.
hangman-theme-auto = Nach der Uhr
hangman-theme-dawn = Morgen
hangman-theme-day = Tag
hangman-theme-dusk = Abend
hangman-theme-night = Nacht
hangman-theme-gentle = Luftballons

## Hints and buttons

hangman-choose = Wählen
hangman-guess = Raten
hangman-type-letter = Tippen
hangman-press-key = Nehmen
hangman-type = Tippen
hangman-erase = Löschen
hangman-done = Fertig
hangman-solve = Lösen
hangman-back = Zurück
hangman-new-word = Neues Wort
hangman-load-list = Wortliste

## The screen

hangman-next = Wahl
hangman-word-number = Wort { $number }/{ $words }
hangman-enter-secret = { $setter }, gib ein geheimes Wort ein. Alle anderen: wegschauen!
hangman-clue = Hinweis: { $clue }
hangman-first-word = Erstes Wort
hangman-solved-count = { $solved } von { $finished } gelöst
hangman-abandoned = Das Wort war { $word }
hangman-unplayable = Das geht nicht: { $flaw }
hangman-repeat = { $key } war schon dran
hangman-slip = { $key } gibt es in diesem Alphabet nicht
hangman-void = Nur Buchstaben zählen
hangman-forgiven = Kein { $key }, aber das kostet nichts
hangman-hidden = Das Wort bleibt verdeckt. _ ist die Leertaste.
hangman-hit = +{ $points }! { $name } darf noch mal
hangman-miss = Kein { $key }. { $name } ist dran
hangman-too-slow = Zu langsam! { $name } ist dran
hangman-turn = { $name } ist dran
hangman-pick = Wähl oder tipp einen Buchstaben
hangman-practice = Nur dein erster Versuch hat gezählt
hangman-tried = Geraten
hangman-solved = Gelöst!
hangman-time-up = Zeit um!
hangman-lost = Nicht erraten
hangman-points = Punkte
hangman-fill = Füll alle Lücken. Ein falsches Wort kostet ein Herz
hangman-sure = Ist das das Wort? Ein falsches kostet ein Herz
hangman-wrong-word = Das ist nicht das Wort
hangman-wrong-word-next = Falsches Wort. { $name } ist dran
hangman-star-for = Ein Stern für { $name }
hangman-star-for-crow = Ein Stern für die Krähe
hangman-no-star = Gleichstand, kein Stern
hangman-crow-wins = Die Krähe gewinnt

## Medals

hangman-medal-flawless = Fehlerfrei
hangman-medal-flawless-how = Errate ein Wort mit mindestens vier Treffern und ohne Fehler.
hangman-medal-close-call = Knappe Sache
hangman-medal-close-call-how = Errate ein Wort mit dem letzten Herz.
hangman-medal-mind-reader = Hellseher
hangman-medal-mind-reader-how = Löse das ganze Wort bei mindestens vier Lücken.
hangman-medal-stumper = Harte Nuss
hangman-medal-stumper-how = Denk dir ein geheimes Wort aus, das niemand errät.
hangman-medal-champion = Wortmeister
hangman-medal-champion-how = Gewinne ein Match über mehrere Wörter.
hangman-medal-daily = Tageswort
hangman-medal-daily-how = Errate ein Wort des Tages.

## The built-in lists

hangman-list-english = Englisch
hangman-list-german = Deutsch
hangman-list-category = { $language }: { $category }
hangman-category-animals = Tiere
hangman-category-food = Essen
hangman-category-nature = Natur
hangman-category-home = Zuhause
hangman-category-travel = Reisen
hangman-category-play = Spielen
hangman-category-people = Menschen
hangman-category-stories = Sagen

## What there is to say about a list

hangman-note-words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
hangman-note-skipped = { $note }, { $count } ausgelassen
hangman-note-encoding = { $note }, gelesen als { $encoding }
hangman-length-range = { $first } bis { $last }
hangman-skipped = Zeile { $number }: { $quote } ausgelassen: { $flaw }
hangman-fault-lengths = Kein Wort hat { $shortest } bis { $longest } Buchstaben. In „{ $name }“ gibt es diese Längen: { $lengths }
hangman-fault-unknown-list = Keine eingebaute Liste heißt „{ $value }“
hangman-fault-no-words = In { $name } stehen keine Wörter. Schreib in jede Zeile ein Wort
hangman-fault-empty = { $name } ist leer. Schreib in jede Zeile ein Wort
hangman-fault-all-skipped = In { $name } stehen keine Wörter ({ $reason }). Schreib in jede Zeile ein Wort

## Why an entry cannot be played

hangman-flaw-no-letters = Es hat keine Buchstaben
hangman-flaw-too-long = Es hat über { $letters } Buchstaben oder { $characters } Zeichen
hangman-flaw-mixed = Es mischt Alphabete
hangman-flaw-unshowable = Der Buchstabe { $letter } lässt sich nicht anzeigen
hangman-flaw-not-a-letter = { $other } ist kein Buchstabe

