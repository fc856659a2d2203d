### The trophy room

trophies-title = Pokalzimmer
trophies-leads = { $name } führt
trophies-level = Gleichstand!
trophies-nobody = Noch kein Sieg
trophies-basis = Siege in allen Spielen
trophies-cups = Pokale
trophies-medals = Medaillen
trophies-no-cups = Spielt einen Party-Cup zu Ende, dann steht sein Pokal hier.
trophies-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
trophies-tally = Siege: { $won } von { $played }
trophies-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
trophies-medal-count =
    { $whose ->
        [guests] { $count } geteilt
       *[own] { $count }
    }
trophies-cup-count =
    { $count ->
        [one] 1 Pokal
       *[other] { $count } Pokale
    }

### Parents and children

parents-title = Eltern
parents-child-mode = Kindermodus starten
parents-child-mode-help = Nur spielen, weiterspielen und wechseln, bis du deinen Code eingibst.
parents-games = Spiele für Kinder
parents-games-help = Wähl die Spiele, die im Kindermodus im Regal stehen.
parents-games-list-help = Im Kindermodus gibt es nur die, die eingeschaltet sind.
parents-allow = Erlauben
parents-forbid = Wegnehmen
parents-code = Code wählen
parents-code-help = Sechs Tasten, die den Kindermodus beenden, Zeit geben und diese Seite schützen.
parents-for = Grenzen für
parents-everyone = Alle
parents-for-help = Die Grenzen eines Spielers gehen vor denen für alle.
parents-as-for-all = Wie für alle
parents-no-limit = Keine Grenze
parents-no-bedtime = Keine
parents-minutes = Minuten am Tag
parents-minutes-help = Spielzeit für jede Person. Pausen und Nichtstun zählen nicht.
parents-minutes-played = Heute gespielte Minuten: { $played }. Pausen und Nichtstun zählen nicht.
parents-bedtime = Schlafenszeit
parents-bedtime-help = Von da an bis fünf Uhr morgens wird nicht gespielt.
parents-more-time = { $minutes } Minuten mehr geben
parents-more-time-help = Für heute, auch nach der Schlafenszeit.
code-title = Eltern-Code
code-choose = Wähl sechs Tasten, die du dir merkst: Richtungen oder jeden Knopf außer Zurück.
code-again = Drück dieselben sechs noch einmal.
code-unfit = Den findet ein Kind. Nimm mindestens drei verschiedene Tasten.
code-differed = Das war nicht dasselbe. Wähl noch einmal sechs Tasten.
code-wrong = Das ist nicht der Code.
code-unchosen = Es ist kein Code gewählt, also drücken Eltern: links, oben, rechts, rechts, unten, links.
code-leave = Gib den Code ein, um den Kindermodus zu beenden.
code-more-time = Gib den Code ein, um { $minutes } Minuten mehr zu geben.
code-open = Gib den Code ein, um die Grenzen zu ändern.
switch-off-sentence = Halte { $button } zum Ausschalten
time-up-minutes = Für heute ist Schluss
time-up-bedtime = Zeit fürs Bett
time-up-saved = Dein Spiel ist gespeichert. Bis morgen!
time-up-shelf = Zum Regal
time-up-more = Eltern: mehr Zeit
sign-minutes-left =
    { $minutes ->
        [one] Noch 1 Minute
       *[other] Noch { $minutes } Minuten
    }
sign-bedtime-in =
    { $minutes ->
        [one] In 1 Minute ist Schlafenszeit
       *[other] In { $minutes } Minuten ist Schlafenszeit
    }
sign-last-round = Die Zeit ist um. Spiel die Runde zu Ende!
sign-pass-pad = Controller weiter an
sign-pass-back = Controller { $seat } zurück an
sign-stand-in = CPU für { $name }
