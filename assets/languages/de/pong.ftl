## Pong

pong-title = Pong
pong-pitch = Lass den Ball nicht durch. Er wird immer schneller.
pong-how-goal = Halte den Ball mit dem Schläger von deinem Tor fern. Geht er durch, punktet dein Gegner. Wer zehn Punkte hat, gewinnt.
pong-how-paddle = Je länger du eine Richtung hältst, desto schneller wird der Schläger. Triff den Ball in Bewegung, dann lenkst du ihn. Jeder Schlag macht ihn schneller.
pong-how-walls = Zu dritt oder zu viert hat jeder eine Wand, und jedes Gegentor kostet ein Leben. Wer übrig bleibt, gewinnt.
pong-how-button = Der Knopf oben startet und stoppt die Partie. Aus Versehen gestoppt? Dann spiel einfach weiter. Nach einem Neustart kannst du bis zum ersten Punkt den alten Stand zurückholen.
pong-players-help = Zwei spielen links und rechts. Zu dritt oder zu viert hat jeder eine Wand.
pong-points = Punkte
pong-points-help = So viele Punkte brauchst du zum Sieg. Zu dritt oder zu viert hat jeder so viele Leben.
pong-opponent-help = Bei „Offen für alle“ steuert der Computer jeden Schläger, bis ihn jemand bewegt.
pong-opponent-auto = Offen für alle
pong-opponent-human = Freunde
pong-round-goal = Schütz deine Wand, bis die Zeit um ist. Bei jedem Gegentor punkten alle anderen.
pong-tie-break-goal = Ein Gegentor und du bist raus. Die Schläger schrumpfen!
pong-hint-steer = Schläger bewegen
pong-hint-move = Bewegen
pong-hint-start = Starten
pong-hint-stop = Stoppen
pong-hint-carry-on = Weiterspielen
pong-hint-new-match = Neue Partie
pong-unit-out = raus
pong-unit-lives = { $count ->
    [one] ♥ Leben
   *[other] ♥ Leben
}
pong-unit-points = { $count ->
    [one] Punkt
   *[other] Punkte
}
pong-sudden-death = STECHEN
pong-button-start = START
pong-button-stop = STOPP
pong-aim-points = { $points ->
    [one] Ein Punkt zum Sieg
   *[other] { $points } Punkte zum Sieg
}
pong-aim-last = Wer übrig bleibt, gewinnt
pong-aim-most = Hol die meisten Punkte
pong-stopped = Partie gestoppt
pong-out = { $name } ist raus!
pong-rally = { $count ->
    [one] { $count } Schlag
   *[other] { $count } Schläge
}
pong-match-point = Matchball
pong-invitation = Beweg einen Schläger und spiel mit
pong-last-one = Alle anderen sind raus
pong-score = { $won } zu { $lost }
pong-time-up = Die Zeit ist um
pong-tag-join = Mach mit
pong-tag-computer = CPU
pong-hint-bring-back = Zurück zum { $score }
pong-hint-ladder = Andere Arena
pong-classic = Klassisch
pong-arcade = Arcade
pong-mode-help = „Arcade“ hat sechs Arenen, Extras und eine Treppe voller Rivalen.
pong-how-arcade = Arcade: Schlag den Ball durch ein Extra, dann gehört es dir. Allein spielst du gegen sechs Rivalen, und jeder hat eine Schwäche. Nach drei Gegentoren in Folge bekommst du einen sanften Aufschlag.
pong-ladder = Rivalen
pong-gentle = Ganz sachte
pong-powers-how = Schlag den Ball durch ein Extra, dann gehört es dir.
pong-power-grow = Länger
pong-power-shrink = Kürzer
pong-power-shield = Schild
pong-power-fire = Feuer
pong-power-twin = Doppelt
pong-garden = Garten
pong-garden-trick = Im Garten steht nichts im Weg.
pong-funfair = Rummel
pong-funfair-trick = Auf dem Rummel prallt der Ball von den Puffern ab.
pong-rink = Eisbahn
pong-rink-trick = Auf dem Eis rutschen die Schläger. Lass früh los.
pong-lagoon = Lagune
pong-lagoon-trick = Der Strudel in der Lagune lenkt den Ball ab.
pong-barn = Scheune
pong-barn-trick = In den Fässern der Scheune stecken Extras.
pong-space = Weltall
pong-space-trick = Fliegt der Ball in ein Wurmloch, kommt er gegenüber heraus.
pong-snail = Trödel
pong-snail-habit = Schläft, bis der Ball in ihrer Hälfte ist.
pong-rabbit = Hoppel
pong-rabbit-habit = Kann nicht stillhalten und steht oft falsch.
pong-penguin = Watschel
pong-penguin-habit = Ist flink, vergisst aber, dass Bälle von der Bande abprallen.
pong-octopus = Tinti
pong-octopus-habit = Hat einen sehr langen Schläger, ist aber langsam.
pong-bull = Bruno
pong-bull-habit = Schlägt so hart, dass der Ball Feuer fängt.
pong-robot = Zett
pong-robot-habit = Trifft fast immer, läuft aber bei langen Ballwechseln heiß.
pong-medal-rally = Langer Atem
pong-medal-rally-how = Halte den Ball { $count } Schläge lang im Spiel.
pong-medal-clean = Weiße Weste
pong-medal-clean-how = Gewinne mit mindestens { $points } zu null.
pong-medal-survivor = Standhaft
pong-medal-survivor-how = Gewinne eine Partie zu viert.
pong-medal-giant = Favoritenschreck
pong-medal-giant-how = Gewinne „Klassisch“ auf „Schwer“, bis { $points } oder mehr.
pong-medal-collector = Sammler
pong-medal-collector-how = Sammle { $count } Extras in einer Partie.
pong-medal-champion = Ganz oben
pong-medal-champion-how = Besiege alle sechs Rivalen in „Arcade“.

