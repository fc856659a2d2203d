## Tic-tac-toe

tictactoe-title = Drei gewinnt
tictactoe-pitch = Drei in einer Reihe. Mit zwei kniffligen Spielarten für Große.
tictactoe-how-classic = Setzt abwechselnd einen Stein. Grün fängt an. Drei in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
tictactoe-how-vanish = Spuk: Du hast nur drei Steine. Setzt du den vierten, verschwindet dein ältester. Vorher wird er blass. Dreimal dieselbe Stellung heißt unentschieden.
tictactoe-how-ultimate = Riesig: neun Bretter in einem. Dein Feld schickt deinen Gegner auf das Brett an derselben Stelle. Ist es gewonnen oder voll, hat er freie Wahl. Gewinne drei Bretter in einer Reihe.
tictactoe-opponent-help = Gegen wen du spielst. Auf „Schwer“ verliert der Computer das klassische Spiel nie.
tictactoe-opponent-human = Ein Freund
tictactoe-mode-help = Bei „Spuk“ verschwinden Steine, bei „Viererreihe“ fallen sie. „Riesig“ hat neun Bretter.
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
tictactoe-advice-vanish = Der vierte Stein ersetzt den ältesten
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
tictactoe-four = Viererreihe
tictactoe-how-four = Viererreihe: Wirf einen Stein in eine Spalte, und er fällt, so weit er kann. Vier in einer Reihe gewinnen: waagerecht, senkrecht oder schräg.
tictactoe-hint-drop = Einwerfen
tictactoe-hint-column = Spalte
tictactoe-advice-four = Bring vier in eine Reihe
tictactoe-won-four = Vier in einer Reihe
tictactoe-column-full = Die Spalte ist voll
tictactoe-game-of = Runde { $game }/{ $games }
tictactoe-is-now = ist jetzt
tictactoe-frog = der Frosch
tictactoe-crab = die Krabbe
tictactoe-match-over = Die Partie endet { $won } zu { $lost }
tictactoe-medal-stalemate = Patt
tictactoe-medal-stalemate-how = Spiel „Klassisch“ auf „Schwer“ unentschieden.
tictactoe-medal-ghost = Geisterjäger
tictactoe-medal-ghost-how = Gewinne eine Runde „Spuk“.
tictactoe-medal-giant = Überblick
tictactoe-medal-giant-how = Gewinne eine Runde „Riesig“.
tictactoe-medal-slant = Schräger Vogel
tictactoe-medal-slant-how = Gewinne „Viererreihe“ mit einer schrägen Reihe.
tictactoe-medal-sweep = Durchmarsch
tictactoe-medal-sweep-how = Gewinne jede Runde einer Partie.
tictactoe-medal-outwit = Helles Köpfchen
tictactoe-medal-outwit-how = Besiege den Computer auf „Schwer“.

