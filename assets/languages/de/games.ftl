### The games


## Every match

flow-wins = { $name } gewinnt!
flow-team-wins = Team { $letter } gewinnt!
flow-shared-win = Geteilter Sieg!
flow-draw = Unentschieden!
flow-hint-ready = Bereit
flow-hint-wait = Warten
flow-hint-rematch = Revanche

## Options that these games share

games-players = Spieler
games-mode = Spielart
games-opponent = Gegner
games-opponent-easy = Computer: Leicht
games-opponent-normal = Computer: Normal
games-opponent-hard = Computer: Schwer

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
pong-opponent-help = Bei „Offen für alle“ spielt der Computer jeden Schläger, bis ihn jemand bewegt.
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
pong-seat = S{ $seat }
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

## Tic-tac-toe

tictactoe-title = Drei gewinnt
tictactoe-pitch = Drei in einer Reihe. Mit zwei kniffligen Spielarten für Große.
tictactoe-how-classic = Setzt abwechselnd einen Stein. Grün fängt an. Drei in einer Reihe gewinnen: quer, hoch oder schräg.
tictactoe-how-vanish = Spuk: Du hast nur drei Steine. Setzt du den vierten, verschwindet dein ältester. Vorher wird er blass. Dreimal dieselbe Stellung heißt unentschieden.
tictactoe-how-ultimate = Riesig: neun Bretter in einem. Dein Feld schickt deinen Gegner auf das Brett an derselben Stelle. Ist es gewonnen oder voll, hat er freie Wahl. Gewinne drei Bretter in einer Reihe.
tictactoe-opponent-help = Wer Rot spielt. Auf „Schwer“ verliert der Computer das klassische Spiel nie.
tictactoe-opponent-human = Ein Freund
tictactoe-mode-help = Bei „Spuk“ hast du nur drei Steine. „Riesig“ hat neun Bretter.
tictactoe-classic = Klassisch
tictactoe-vanish = Spuk
tictactoe-ultimate = Riesig
tictactoe-round-goal = Setz schnell drei in eine Reihe. Beim vierten Stein verschwindet dein ältester.
tictactoe-hint-move = Bewegen
tictactoe-hint-place = Setzen
tictactoe-hint-cell = Feld
tictactoe-hint-leave = Beenden
tictactoe-draws = Unentschieden { $count }
tictactoe-won-boards = Drei Bretter in einer Reihe
tictactoe-won = Drei in einer Reihe
tictactoe-repeated = Dreimal dieselbe Stellung
tictactoe-full = Kein Zug ist mehr möglich
tictactoe-turn = { $name } ist dran
tictactoe-thinking = { $name } überlegt…
tictactoe-advice = Setz drei in eine Reihe
tictactoe-advice-fading = Der blasse Stein verschwindet gleich
tictactoe-advice-vanish = Beim vierten Stein geht dein ältester
tictactoe-advice-ultimate = Gewinne drei Bretter in einer Reihe
tictactoe-advice-next-board = Dein Feld bestimmt das nächste Brett
tictactoe-advice-any-board = Freie Wahl: Nimm ein helles Brett
tictactoe-cell-taken = Das Feld ist besetzt
tictactoe-cell-fading = Das Feld wird erst nach dem Zug frei
tictactoe-wrong-board = Setz auf ein helles Brett
tictactoe-semifinals = Halbfinale
tictactoe-final = Finale
tictactoe-finals = ◀ Finale  ·  Spiel um Platz 3 ▶
tictactoe-knockout-aim = { $wins ->
    [one] Ein Sieg entscheidet  ·  { $time }
   *[other] { $wins } Siege entscheiden  ·  { $time }
}

## Minesweeper

minesweeper-title = Minensucher
minesweeper-pitch = Räum das Feld mit Köpfchen. Raten musst du nie.
minesweeper-how-open = Deck alle Felder ohne Mine auf. Eine Zahl zählt die Minen in den acht Feldern ringsum. Das erste Feld ist immer sicher.
minesweeper-how-flag = Setz eine Fahne, wo sicher eine Mine liegt. Hat eine Zahl alle ihre Fahnen, deckst du mit ihr die übrigen Nachbarn auf.
minesweeper-how-hint = Bei „Ohne Raten“ kommst du mit Nachdenken immer weiter. Ein Tipp zeigt den nächsten Schritt und die Zahlen dazu. Dann gibt es aber keinen Rekord.
minesweeper-how-together = Im Team räumt ihr ein Brett, jeder mit seinem Zeiger.
minesweeper-how-hunt = Bei der Jagd grabt ihr reihum nach Minen. Wer eine findet, punktet und darf noch mal. Wer die meisten hat, gewinnt.
minesweeper-round-goal = Finde die meisten Minen. Zahlen zählen die Minen ringsum. Wer eine findet, darf noch mal.
minesweeper-level = Stufe
minesweeper-level-help = 9x9 mit 10 Minen, 16x16 mit 40, 30x30 mit 160 oder dein eigenes Feld.
minesweeper-easy = Leicht
minesweeper-medium = Mittel
minesweeper-hard = Schwer
minesweeper-custom = Eigenes Feld
minesweeper-width = Breite
minesweeper-width-help = Wie viele Felder nebeneinander liegen.
minesweeper-height = Höhe
minesweeper-height-help = Wie viele Felder untereinander liegen.
minesweeper-mines = Minen
minesweeper-mines-help = Eine Mine auf sechs Felder ist fair. Neun Felder müssen frei bleiben.
minesweeper-mode-help = Räumt das Brett allein oder im Team, oder geht reihum auf Minenjagd.
minesweeper-solo = Allein
minesweeper-together = Im Team
minesweeper-hunt = Jagd
minesweeper-players-help = Wie viele mitspielen. Wer allein jagt, spielt gegen den Computer.
minesweeper-bots = Computer
minesweeper-bots-help = Wie viele Spieler der Computer übernimmt.
minesweeper-skill-help = Wie schlau der Computer ist. Er sieht nur, was du auch siehst.
minesweeper-no-guess = Ohne Raten
minesweeper-no-guess-help = Du bekommst nur Bretter, die sich mit Nachdenken lösen lassen.
minesweeper-on = An
minesweeper-off = Aus
minesweeper-look = Aussehen
minesweeper-look-help = Wie ein Rechner von 1995 oder ganz schlicht. Das Spiel geht beim Wechsel weiter.
minesweeper-classic = Klassisch
minesweeper-modern = Modern
minesweeper-too-many-mines = { $mines } Minen sind zu viele für { $width }x{ $height }: Es passen höchstens { $most }, denn das erste Feld und seine Nachbarn bleiben frei
minesweeper-category-together = { $board } im Team
minesweeper-hint-move = Bewegen
minesweeper-hint-change = Ändern
minesweeper-hint-choose = Wählen
minesweeper-hint-back = Zurück
minesweeper-hint-dig = Graben
minesweeper-hint-open = Aufdecken
minesweeper-hint-open-icon = Öffnen
minesweeper-hint-open-around = Ringsum öffnen
minesweeper-hint-flag = Fahne
minesweeper-hint-remove-flag = Fahne weg
minesweeper-hint-hint = Tipp
minesweeper-hint-jump = Springen
minesweeper-hint-desktop = Fenster zu
minesweeper-start-menu = Startmenü
minesweeper-start = Start
minesweeper-icon = Minen
minesweeper-new-game = Neues Spiel
minesweeper-menu-custom = Eigenes Feld…
minesweeper-menu-modern = Moderner Stil
minesweeper-menu-classic = Alter Stil
minesweeper-best-times = Bestzeiten
minesweeper-help = Hilfe
minesweeper-leave = Beenden
minesweeper-play = Spielen
minesweeper-cancel = Abbrechen
minesweeper-ok = OK
minesweeper-fewer-mines = Weniger Minen
minesweeper-allow-guessing = Mit Raten
minesweeper-window = Minensucher – { $level }
minesweeper-window-guessing = { $level }, mit Raten
minesweeper-counter-mines = Minen
minesweeper-counter-time = Zeit
minesweeper-custom-title = Eigenes Feld
minesweeper-custom-full = Neun Felder bleiben frei.
minesweeper-custom-share = { $percent } % der Felder sind Minen.
minesweeper-rules = Deck alle Felder ohne Mine auf. Eine Zahl zählt die Minen ringsum. Hat sie alle ihre Fahnen, deckst du mit ihr die übrigen Nachbarn auf.
minesweeper-hunt-rules = Grabt reihum nach Minen. Eine Zahl zählt die Minen ringsum. Wer eine findet, darf noch mal. Wer die meisten hat, gewinnt.
minesweeper-help-click = Klick
minesweeper-help-right-click = Rechts- oder Umschaltklick
minesweeper-help-hint = Kostet die Bestzeit
minesweeper-help-jump = Am Rand entlang springen
minesweeper-help-jump-back = Zurückspringen
minesweeper-help-desktop = Fenster wegklappen
minesweeper-board = Brett
minesweeper-time = Zeit
minesweeper-set-by = Von
minesweeper-nobody = Noch offen
minesweeper-seconds = { $seconds } s
minesweeper-percent = { $percent } %
minesweeper-no-board-title = Kein Brett gefunden
minesweeper-no-board = Für { $width }x{ $height } mit { $mines } Minen wurde kein Brett gefunden, das ohne Raten geht. Was nun?
minesweeper-hunt-goal = Finde die meisten Minen. Wer trifft, darf noch mal.
minesweeper-together-goal = Deckt alles Sichere auf. Eine Mine, und alle verlieren.
minesweeper-found = { $score } gefunden
minesweeper-flagged = { $score ->
    [one] { $score } Fahne
   *[other] { $score } Fahnen
}
minesweeper-dealing = Ein Brett ohne Raten wird gesucht{ $dots }
minesweeper-figures = In { $seconds } s hast du { $made } von { $all } nötigen Klicks (3BV) geschafft, { $pace } pro Sekunde.
minesweeper-open-anywhere = Deck irgendein Feld auf. Das erste ist immer sicher.
minesweeper-nothing-certain = Keine Zahl und kein Zahlenpaar verrät ein Feld. Vielleicht musst du raten.
minesweeper-remove-the-flag = Nimm erst die Fahne weg.
minesweeper-match-the-flags = Eine Zahl deckt ihre Nachbarn auf, wenn genau so viele Fahnen um sie stehen.
minesweeper-hunt-has-no-flags = Bei der Jagd gibt es keine Fahnen. Grab die Minen aus!
minesweeper-counter-safe = Jede Mine hat ihre Fahne. Also ist das grüne Feld sicher.
minesweeper-counter-wrong-flag = Jede Mine hat schon ihre Fahne. Diese hier ist falsch!
minesweeper-number-safe = Die markierte { $number } hat schon alle ihre Minen. Also ist das grüne Feld sicher.
minesweeper-number-wrong-flag = Die markierte { $number } hat schon alle ihre Minen. Die Fahne ist falsch!
minesweeper-number-mine = Die markierte { $number } braucht alle verdeckten Nachbarn. Also ist das rote Feld eine Mine.
minesweeper-pair-safe = Die letzten Minen der { $fewer } liegen auch an der { $more }. Also ist das grüne Feld sicher.
minesweeper-pair-wrong-flag = Die letzten Minen der { $fewer } liegen auch an der { $more }. Die Fahne ist falsch!
minesweeper-pair-mine = Neben der { $fewer } findet die { $more } nicht genug Minen. Also ist das rote Feld eine Mine.
minesweeper-twins-safe = Die letzten Minen der { $fewer } liegen auch an der anderen { $more }. Also ist das grüne Feld sicher.
minesweeper-twins-wrong-flag = Die letzten Minen der { $fewer } liegen auch an der anderen { $more }. Die Fahne ist falsch!
minesweeper-twins-mine = Neben der anderen { $fewer } findet die { $more } nicht genug Minen. Also ist das rote Feld eine Mine.
minesweeper-progress = Geräumt
minesweeper-best = Bestzeit
minesweeper-won = Geschafft!
minesweeper-lost = Bumm!
minesweeper-assisted = Mit Hilfe: kein Rekord
minesweeper-best-was = Bestzeit: { $seconds } s
minesweeper-new-best = Neue Bestzeit!
minesweeper-clicks = 3BV
minesweeper-pace = 3BV/s
minesweeper-clicks-note = 3BV: nötige Klicks
