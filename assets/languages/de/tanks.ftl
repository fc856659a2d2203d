### Tanks


### What several games say

games-players = Spieler
games-computers = Computer
games-move = Bewegen
games-start = Start
games-leave = Verlassen
games-choose = Wählen
games-cancel = Abbrechen
games-is-ready = Bereit!
games-ask-ready = Bereit?
games-seconds = { $seconds } s

### Tanks

tanks-health = Leben
tanks-damage = Schaden
tanks-map-legend = nimm . für Boden, ^ für Berge, # für Häuser, * für Geschosse und 1 bis 4 für Startplätze
tanks-title = Panzer
tanks-banner = P A N Z E R
tanks-pitch = In Deckung, zielen, Zug um Zug.
tanks-how-turn = Bleib als Letzter übrig. Jeder Zug bringt 5 Punkte: Ein Schritt kostet 1, Schießen oder Nachladen 3. Auf den hellen Feldern bleibt dir genug für einen Schuss. Bis du feuerst, kannst du alles zurücknehmen.
tanks-how-cannon = Die Kanone braucht ein Geschoss und schießt gerade, bis zu 6 Felder weit. Sie macht 2 Schaden, von hinten 3, und trifft bis 3 Felder immer.
tanks-how-mortar = Der Mörser braucht 2 Geschosse und schießt über Deckung, 3 bis 5 Schritte weit.
tanks-how-cover = Triffst du einen Berg, fallen Felsen auf die Panzer daneben. Ein Haus hinterlässt Geschosse.
tanks-how-fire = Ab Runde 4 rückt Feuer vom Rand vor. Wer seinen Zug darin beginnt, verliert 2 Leben.
tanks-how-time = Wer anfängt, hat im ersten Zug nur 3 Punkte. Ist die Zeit um, wird die Runde beendet, und die meisten Leben gewinnen.
tanks-party-rule = Bleib als Letzter übrig. Du hast 10 Sekunden pro Zug, und das Feuer rückt vor.
tanks-players-help = So viele Panzer treten an.
tanks-bots-help = So viele Panzer fährt der Computer. Allein? Wähle 1.
tanks-map = Karte
tanks-map-help = Jedes Mal eine neue Karte, oder eine selbst gezeichnete.
tanks-map-random = Zufall
tanks-map-highlands = Hochland
tanks-map-town = Stadt
tanks-teams = Teams
tanks-teams-off = Jeder gegen jeden
tanks-teams-on = Zwei gegen zwei
tanks-teams-help = Bei vier Panzern können 1 und 2 gegen 3 und 4 kämpfen.
tanks-minutes = Minuten
tanks-minutes-help = Sind sie um, gewinnen die meisten Leben.
tanks-clock = Zugzeit
tanks-clock-help = So lange darf ein Zug dauern.
tanks-clock-10 = 10 Sekunden
tanks-clock-20 = 20 Sekunden
tanks-clock-30 = 30 Sekunden
tanks-too-many-bots = { $bots } Computer sind zu viele für { $players } Panzer; nimm mehr Panzer
tanks-teams-need-four = Teams brauchen vier Panzer; stell „Panzer“ auf 4
tanks-too-few-places = { $file } hat zu wenige Startplätze für { $players } Panzer
tanks-aim-and-fire = Zielen, feuern
tanks-mortar = Mörser
tanks-cannon = Kanone
tanks-reload = Laden
tanks-end-turn = Zugende
tanks-end = Ende
tanks-fire-now = Feuer!
tanks-fire = Feuern
tanks-aim = Zielen
tanks-next-target = Anderes Ziel
tanks-undo = Zurück
tanks-to-lobby = Ins Lager
tanks-lobby = Lager
tanks-computer = Computer
tanks-learn = Üben
tanks-add-computer = Computer dazu
tanks-no-computers = Ohne Computer
tanks-learn-to-play = Spielen lernen
tanks-duel = Ein Duell
tanks-last-wins = Der letzte Panzer gewinnt
tanks-waiting = Warten auf { $name }
tanks-team = Team { $letter }
tanks-training = Übungsplatz
tanks-trained = Übung geschafft!
tanks-lesson-drive = Fahr nach rechts zum Haus. Jeder Schritt kostet einen Punkt. Nutze alle drei.
tanks-lesson-aim = Ein Zug bringt 5 Punkte. Auf hellen Feldern bleiben dir 3 zum Schießen. Ziele mit der Kanone.
tanks-lesson-fire = Das Visier zeigt Chance und Schaden. Ziele aufs Haus und feuere.
tanks-lesson-end = Für noch einen Schuss reicht es nicht. Fahr weiter oder beende den Zug.
tanks-lesson-reload = Schüsse kosten Geschosse. Lade nach oder sammle die vom Haus ein.
tanks-lesson-mortar = Der Mörser schießt über Deckung, 3 bis 5 Schritte weit. Probier es.
tanks-lesson-rocks = Schieß auf den Berg neben Panzer 2, dann fallen Felsen auf ihn.
tanks-lesson-finish = Jetzt gewinne! Von hinten trifft die Kanone härter. In echten Partien rückt Feuer vor.
tanks-last-round = Zeit um: letzte Runde!
tanks-burning = Raus! Feuer kostet { $fire_damage } pro Zug
tanks-spreading = Das Feuer rückt bald vor!
tanks-computers-turn = Der Computer ist dran
tanks-going-first = Erster Zug: nur { $points } Punkte
tanks-few-points = { $points ->
    [one] 1 Punkt: fahren oder Ende
   *[other] { $points } Punkte: fahren oder Ende
}
tanks-no-shells = Keine Geschosse: Lade nach
tanks-one-shot = { $points } Punkte: Schuss oder Fahrt
tanks-points-left = { $points } Punkte. Ein Schritt kostet 1
tanks-not-your-turn = Du bist nicht dran
tanks-blocked = Der Weg ist versperrt
tanks-takes-three = Das kostet 3 Punkte
tanks-few-shells = Zu wenige Geschosse
tanks-full = Mehr passt nicht hinein
tanks-out-of-reach = Das ist außer Reichweite
tanks-no-target = Wähle erst ein Ziel
tanks-nothing-to-undo = Nichts zurückzunehmen
tanks-tank = Panzer { $number }
tanks-chance-ally = { $chance } %: trifft dein Team!
tanks-chance-destroy = { $chance } %: zerstört { $name }!
tanks-chance-behind = { $chance } %: { $damage } Schaden von hinten
tanks-chance-hit = { $chance } %: { $damage } Schaden an { $name }
tanks-chance-rocks = { $chance } %: Felsen auf einen Panzer
tanks-chance-crack = { $chance } %: Der Berg bröckelt
tanks-chance-level = { $chance } %: Der Berg stürzt ein
tanks-chance-shells = { $chance } %: legt { $resupply } Geschosse frei
tanks-chance-ground = { $chance } %: trifft leeren Boden
tanks-round = Zug { $round }
tanks-out = Raus
tanks-miss = Daneben
tanks-last-team = Das letzte Team, in Runde { $round }
tanks-last-tank = Der letzte Panzer, in Runde { $round }
tanks-level = Zeit um, Leben und Schaden sind gleich
tanks-most-health = Zeit um: Die meisten Leben gewinnen
tanks-most-damage = Zeit um: Der meiste Schaden gewinnt
tanks-map-at = { $name }, Zeile { $line }, Spalte { $column }: { $cause }
tanks-map-twice = Startplatz { $sign } kommt zweimal vor; lösche einen
tanks-map-unknown = Das Zeichen { $sign } ist unbekannt; { $legend }
tanks-map-no-place = Der Karte fehlt Startplatz { $sign }; trag ihn ein
tanks-map-place-cut-off = Startplatz { $sign } ist vom Rest der Karte abgeschnitten; öffne einen Weg
tanks-map-ground-cut-off = Dieser Boden ist vom Rest der Karte abgeschnitten; öffne einen Weg
tanks-map-empty = Die Karte ist leer; { $legend }
tanks-map-short-row = Diese Reihe ist kürzer als die anderen ({ $width } Felder)
tanks-map-long-row = Diese Reihe ist länger als die anderen ({ $width } Felder)
tanks-map-wide = Die Karte ist zu breit; { $tiles } Felder passen nebeneinander
tanks-map-tall = Die Karte ist zu hoch; { $rows } Reihen passen
tanks-map-small = Die Karte ist zu klein; sie braucht mindestens { $y } Reihen mit { $x } Feldern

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
party-how-stars = Gebt vorher allen Sterne, die Hilfe brauchen: ein längerer Schläger, mehr Leben, ein Fehler frei. Geht jemand, spielt der Computer weiter.
party-players-help = Menschen und Computer zusammen.
party-bots-help = So viele Spieler übernimmt der Computer.
party-rounds = Runden
party-rounds-help = Jede dauert eine bis drei Minuten.
party-in = Dabei
party-out = Nicht dabei
party-switch-help = Ob dieses Spiel im Pokal drankommt.
party-no-game = Kein Spiel ist dabei; wähle mindestens eins
party-short = Kurz
party-long = Lang
party-change-help = Hilfe ändern
party-in-or-out = An oder aus
party-not-yet = Noch nicht
party-skip = Überspringen
party-pick = Nehmen
party-continue = Weiter
party-again = Noch ein Pokal
party-to-players = Spieler …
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
party-away = Weg
party-skipped = { $game } fällt aus: { $cause }
party-endless = { $game } fällt aus: Die Runde fand kein Ende
party-changed = { $game } hat sich geändert, die Runde beginnt neu
party-newer = Diese Runde stammt aus einer neueren Version; aktualisiere Couchcade
party-final-scores = Endstand
party-after = Nach Runde { $round } von { $rounds }
party-last-picks = { $name } liegt hinten und wählt das nächste Spiel!
party-last-picks-final = { $name } liegt hinten und wählt das Finale!
party-toss-picks = { $name } hat Losglück und wählt das nächste Spiel!
party-toss-picks-final = { $name } hat Losglück und wählt das Finale!
party-tie = Gleichstand! Auf zum Stechen.
party-final-next = Jetzt kommt das Finale!
party-game-next = Auf zum nächsten Spiel!
party-champion = Der Sieger steht fest! Auf zum Podest.
party-going-on = Weiter in { $seconds }
party-wins = { $name } holt den Pokal!
party-points = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}

### Cartridge files and ROMs

starter-town = Altstadt
starter-town-pitch = Straßenkampf rund um den Marktplatz.
starter-pong = Pong zu viert
starter-pong-pitch = Vier Schläger. Verteidige deine Wand!
starter-pass = Felsenpass
starter-pass-pitch = Jede Deckung kann über dir einstürzen.
starter-ultimate = Neun Bretter
starter-ultimate-pitch = Dein Zug wählt das Brett für den Gegner.
file-word-list = Galgenmännchen mit eigener Wortliste.
file-broken = Diese Datei ist defekt
rom-how-buttons = Die Tasten liegen wie auf dem echten Controller: Die untere ist sein B, die rechte sein A.
rom-how-menu = Start und Select gehen ans Spiel. Drück beide zusammen oder die Menütaste für das Menü der Konsole.
rom-how-saves = Was das Spiel selbst speichert, bleibt erhalten. Der Moment, in dem du aufhörst, auch.
rom-install = Installiere { $package } zum Spielen
rom-adapter = Vierer-Adapter
rom-adapter-help = Damit spielen Controller 3 und 4 mit. Manche Spiele vertragen das nicht.
fault-did-you-mean = { $complaint }. Meinst du „{ $name }“?
fault-choose-from = { $complaint }. Möglich ist { $names }
file-no-such-game = Das Spiel „{ $written }“ gibt es nicht
file-no-such-look = „{ $written }“ ist weder eine .png-Datei noch #rrggbb noch eine Farbe
file-no-such-key = In einer Spieldatei gibt es kein „{ $key }“
file-fault = { $name }: { $cause }
file-at-line = { $file }, Zeile { $line }: { $cause }
file-no-game = Hier steht kein Spiel; ergänze eine Zeile wie game = "pong"
file-options-table = Schreib [options] in eine Zeile und jede Option darunter
file-above-options = { $name } gehört über [options]
file-below-options = { $key } ist eine Option und gehört unter eine Zeile mit [options]
file-one-value = Hier gehört ein Wort oder eine Zahl hin, nicht „{ $kind }“
file-no-break-space = Hier steht ein geschütztes Leerzeichen; tipp ein normales
file-curly-quotes = Hier stehen geschwungene Anführungszeichen; tipp gerade
file-key-twice = Dieser Eintrag kommt zweimal vor; lösche einen
