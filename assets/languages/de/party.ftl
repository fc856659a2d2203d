### The Party Cup

party-plan = { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
} aus { $games ->
    [one] 1 Spiel
   *[other] { $games } Spielen
}. Das Finale zählt doppelt.
party-title = Party-Pokal
party-pitch = Kurze Runden aus allen Spielen, und einer gewinnt.
party-how-rounds = Spielt kurze Runden, ein Spiel nach dem anderen. Jeder Rang bringt Punkte, und das Finale zählt doppelt.
party-how-card = Eine Karte erklärt jede Runde. Sind alle bereit, geht es los. Wer hinten liegt, wählt das nächste Spiel.
party-how-win = Die meisten Punkte holen den Pokal. Bei Gleichstand gibt es ein Stechen.
party-how-stars = Wer Hilfe braucht, bekommt vorher Sterne. Sie bringen einen längeren Schläger, mehr Leben oder einen Fehler frei. Geht jemand, spielt der Computer weiter.
party-players-help = Menschen und Computer zusammen.
party-bots-help = So viele Spieler übernimmt der Computer.
party-rounds = Runden
party-rounds-help = Jede dauert eine bis drei Minuten.
party-in = Dabei
party-out = Nicht dabei
party-switch-help = Ob dieses Spiel im Pokal drankommt.
party-no-game = Kein Spiel ist dabei. Wähl mindestens eins
party-short = Kurz
party-long = Lang
party-change-help = Hilfe ändern
party-in-or-out = An oder aus
party-not-yet = Noch nicht
party-skip = Überspringen
party-pick = Nehmen
party-continue = Weiter
party-again = Noch ein Pokal
party-to-players = Spieler…
party-start = Pokal starten
party-help = Hilfe
party-stars-help = Sterne helfen: längerer Schläger, mehr Leben, ein Fehler frei.
party-ask-game = { $game }: dabei oder nicht?
party-length = Ein Pokal mit { $rounds } Runden.
party-join = Lass jemanden mitspielen oder fülle mit Computern auf.
party-sudden-death = Stechen!
party-final = Finale: doppelte Punkte!
party-round = Runde { $round } von { $rounds }
party-missing = Dieses Spiel steht nicht im Regal.
party-stand-in = Nicht bereit? In { $seconds } s springt der Computer ein.
party-winner-takes = Wer gewinnt, holt den Pokal.
party-prizes = Punkte nach Rang: { $points }
party-ask-ready = Bereit?
party-away = Weg
party-skipped = { $game } fällt aus: { $cause }
party-endless = { $game } fällt aus: Die Runde fand kein Ende
party-never-ended = Die Runde fand kein Ende
party-unshelved = Das Spiel steht nicht mehr im Regal
party-changed = { $game } hat sich geändert, die Runde beginnt neu
party-newer = Diese Runde ist von einer neueren Version. Aktualisiere Couchcade
party-final-scores = Endstand
party-after = Nach Runde { $round } von { $rounds }
party-last-picks = { $name } liegt hinten und wählt das nächste Spiel!
party-last-picks-final = { $name } liegt hinten und wählt das Finale!
party-toss-picks = { $name } hat Losglück und wählt das nächste Spiel!
party-toss-picks-final = { $name } hat Losglück und wählt das Finale!
party-tie = Gleichstand! Auf zum Stechen.
party-final-next = Jetzt kommt das Finale!
party-game-next = Auf zum nächsten Spiel!
party-champion = Der Sieger steht fest! Auf zur Siegerehrung.
party-going-on = Weiter in { $seconds }
party-wins = { $name } holt den Pokal!
party-points = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}

