## Pong

pong-title = Pong
pong-pitch = Lass den Ball nicht durch. Er wird immer schneller.
pong-how-goal = Halte den Ball mit dem Schläger von deinem Tor fern. Geht er durch, punktet dein Gegner. Wer zehn Punkte hat, gewinnt.
pong-how-paddle = Je länger du eine Richtung hältst, desto schneller wird der Schläger. Triff den Ball in Bewegung, dann lenkst du ihn. Jeder Schlag macht ihn schneller.
pong-how-walls = Zu dritt oder zu viert hat jeder eine Wand, und jedes Gegentor kostet ein Leben. Wer übrig bleibt, gewinnt.
pong-how-button = Der Knopf oben startet und stoppt die Partie. Aus Versehen gestoppt? Dann spiel einfach weiter.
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

