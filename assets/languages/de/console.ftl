### The console

## Names and forms

language-name = Deutsch
name-guest = Spieler { $number }
name-computer = CPU { $number }
form-decimal = { $whole },{ $fraction }
form-date = { $day }.{ $month }.{ $year }
form-date-and-time = { $date } { $time }
form-list = { $items }, { $next }
form-alternatives = { $items } oder { $last }

## Options that games share

option-skill = Computerstärke
option-skill-help = Wie gut der Computer spielt.
skill-easy = Leicht
skill-normal = Normal
skill-hard = Schwer

## Settings

settings-autostart = Mit dem Rechner starten
settings-autostart-help = Öffnet das Regal, sobald du dich anmeldest.
settings-calm = Weniger Effekte
settings-calm-help = Das Bild wackelt und blitzt weniger.
settings-crt = Röhrenbild
settings-crt-help = Weiche Zeilen wie beim alten Fernseher.
settings-display = Bildschirm
settings-display-help = Welcher Bildschirm die Konsole zeigt.
settings-display-number = { $number } von { $count }
settings-music = Musik
settings-music-help = Wie laut die Musik unter den Geräuschen ist.
settings-fullscreen = Vollbild
settings-fullscreen-help = Geht auch mit F11 oder Alt+Eingabe.
settings-inset = Rand
settings-inset-help = Verkleinert das Bild, falls dein Fernseher den Rand abschneidet.
settings-language = Sprache
settings-language-auto = Automatisch
settings-language-help = Ändert sofort alle Texte, auch mitten im Spiel.
settings-looks = Aussehen
settings-looks-help = Zeilen, Farben und ein Rahmen für alle Spiele dieses Systems.
settings-off = Aus
settings-on = An
settings-picture = Bild
settings-picture-help = Welcher Bildschirm, wie groß und wie ruhig.
settings-rewind = Zurückspulen
settings-rewind-auto = Nur allein
settings-rewind-help = Damit kannst du beim Spielen zurückspulen.
settings-rewind-hold = Halte { $button } zum Zurückspulen.
settings-rewind-off = Nie
settings-rewind-on = Immer
settings-rumble = Vibration
settings-rumble-help = Controller vibrieren bei Treffern und Explosionen.
settings-scaling = Bildgröße
settings-scaling-fill = Füllen
settings-scaling-help = Ganze Pixel lassen oft einen Rand. „Füllen“ nutzt allen Platz.
settings-scaling-integer = Ganze Pixel
settings-title = Einstellungen
settings-volume = Lautstärke
settings-volume-help = Wie laut die Spiele sind.

## The look of a system

looks-bezel = Rahmen
looks-filter = Anzeige
looks-filter-lcd = LCD-Raster
looks-filter-plain = Glatt
looks-filter-scanlines = Röhrenbild
looks-palette = Farben
looks-palette-candy = Bonbon
looks-palette-green = Grün
looks-palette-grey = Grau
looks-palette-light = Beleuchtet
looks-palette-ocean = Meer
looks-palette-pocket = Oliv
looks-palette-sunset = Abendrot
looks-title = Aussehen: { $system }

## Keys and pad controls, as they are printed

key-keypad = Num { $key }
key-stick = Stick{ $arrow }
key-right-stick = R-Stick{ $arrow }
key-numbered = Taste { $number }
key-button = Taste { $number }
key-axis = Achse { $number }
key-enter = Eingabe
key-escape = Esc
key-backspace = Rücktaste
key-tab = Tab
key-space = Leertaste
key-caps-lock = Feststell
key-print-screen = Druck
key-scroll-lock = Rollen
key-pause = Pause
key-insert = Einfg
key-home = Pos1
key-page-up = Bild↑
key-delete = Entf
key-end = Ende
key-page-down = Bild↓
key-num-lock = Num
key-menu = Menü
key-left-ctrl = Strg links
key-left-shift = Umschalt L
key-left-alt = Alt
key-left-gui = Logo links
key-right-ctrl = Strg rechts
key-right-shift = Umschalt R
key-right-alt = Alt Gr
key-right-gui = Logo rechts
key-south = Untere Taste
key-east = Rechte Taste
key-west = Linke Taste
key-north = Obere Taste
key-chord = { $first }+{ $rest }

## Hints that several screens share

console-hint-move = Bewegen
console-hint-choose = Wählen
console-hint-change = Ändern
console-hint-back = Zurück
console-hint-open = Öffnen
console-hint-menu = Menü
console-hint-play = Spielen
console-hint-scroll = Blättern
console-hint-swap = Tauschen
console-hint-join = Mitspielen
console-hint-initial = A-Z

## The shelf

shelf-wake = Zurück zum Regal
shelf-show-how = Wie geht das?
shelf-what-is-wrong = Was ist los?
shelf-continue = Weiter
shelf-new-game = Neues Spiel
shelf-records = Rekorde
shelf-demo = Vorschau: { $title }
shelf-position = { $number } von { $count }
shelf-add-games = Mehr Spiele
shelf-add-games-pitch = Deine eigenen Wortlisten, Karten und ROMs.
shelf-players-range = { $least } bis { $most } Spieler
shelf-players = { $count } Spieler
menu-how-to-play = Anleitung
add-folder =
    Leg Dateien in diesen Ordner, dann stehen sie im Regal:
    { $folder }
add-roms = ROMs und Discs, auch gepackt. Kopier oder verlink eine ganze Sammlung, wie sie ist, samt Bildern.
add-word-lists = Eine .txt-Datei mit einem Wort pro Zeile wird zu Galgenmännchen.
add-cartridge-files = Eine .toml-Datei macht aus einem eingebauten Spiel ein neues, mit eigenen Optionen oder einer Karte für Panzer. Kopier einfach eine, die schon da ist.

## The library

shelf-more = Mehr
shelf-favourite = Favorit
shelf-find = Finden
shelf-favourites = Favoriten
shelf-own = Couchcade-Spiele
shelf-for-us = Für uns { $count }
shelf-unsorted = Noch unsortiert
shelf-releases = { $count } Fassungen
shelf-system-in-doubt = Du wirst gefragt, für welche Konsole es ist.
shelf-scanning = Spiele werden gesucht: { $done } von { $all }
find-title = Spiel finden
find-search = Suchen
find-search-help = Mit ein paar Buchstaben des Namens, in allen Regalen.
find-wall = Bilderwand
find-wall-help = Sieh zwölf Spiele aus diesem Regal auf einmal.
find-letter = Zum Buchstaben
find-letter-help = Spring zum ersten Spiel im Regal, das so anfängt.
find-surprise = Überrasch mich
find-surprise-help = Irgendein Spiel aus irgendeinem Regal.
find-surprise-us-help = Irgendein Spiel, bei dem ihr alle mitmachen könnt.
find-more = Mehr zu diesem Spiel
find-more-help = Lies nach, mach es zum Favoriten oder versteck es.
find-hidden-help = Stell ein verstecktes Spiel zurück ins Regal.
search-prompt = Name des Spiels
search-erase = Buchstabe weg
search-space = Leertaste
search-to-games = Zu den Spielen
search-help = Ein paar Buchstaben aus einem Wort genügen, oder der Anfang jedes Wortes.
search-none = So heißt kein Spiel. Lösch einen Buchstaben.
search-count = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
more-new-help = Fang von vorn an, statt weiterzuspielen.
more-about = Über das Spiel
more-file = Datei: { $file }
more-favourite = Als Favorit merken
more-no-favourite = Kein Favorit mehr
more-favourite-help = Favoriten haben ein eigenes Regal, weit oben.
more-releases-help = Spiel ein anderes Land oder eine andere Ausgabe. Jede speichert für sich.
more-records-help = Wer wie oft gewonnen hat.
more-system = Konsole
more-system-help = Sag, für welche Konsole es ist.
more-core = Emulator
more-core-help = Wähl, womit dieses Spiel läuft, oder alle Spiele seiner Konsole.
more-untune = Optionen zurücksetzen
more-untune-help = Schalt das Schummeln aus und vergiss die Emulator-Optionen für Spiel und Konsole.
more-hide = Verstecken
more-hide-help = Nimm es aus den Regalen. Datei und Spielstände bleiben.
hidden-title = Versteckte Spiele
hidden-help = Datei und Spielstände sind alle noch da.
hidden-show = Wieder zeigen
ask-system = Welche Konsole?
ask-system-help = { $file } könnte für jede davon sein.
ask-system-reach-help = Unter „Mehr“ kannst du das später für jedes Spiel ändern.
ask-all-in-folder = Alle { $count } in seinem Ordner
ask-this-game = Nur dieses Spiel
ask-core = Welcher Emulator?
ask-core-help = Der Modulspeicher bleibt. Ein unterbrochenes Spiel beginnt vielleicht neu.
ask-whole-system = Alle Spiele für { $system }
notice-no-favourite = { $title } ist kein Favorit mehr.
notice-hidden = { $title } ist versteckt. „Finden“ zeigt es unter „Versteckte Spiele“.
notice-shown-again = { $title } steht wieder im Regal.
notice-core-chosen = Ab jetzt läuft es mit { $core }.
notice-too-many-files = Im Spieleordner liegen über { $count } Dateien. Der Rest fehlt im Regal.

## The menu

menu-resume = Weiterspielen
menu-swap = Spiel wechseln
menu-restart = Neustart
menu-slots = Speichern und laden
menu-discs = CD wechseln
discs-disc = CD { $number }
discs-inserted = Im Laufwerk
discs-hint-insert = Einlegen
menu-more = Mehr …
menu-cheats = Schummeln
menu-core-options = Emulator-Optionen
cheats-help = Was du einschaltest, bleibt in diesem Spiel an.
cheats-switch = An oder aus
cheats-all-off = Alle aus
cheats-unusable = Das ist eine Überschrift oder ein Code, der hier nicht geht.
cheats-not-in-file = Ein Code, der nicht mehr in der Datei steht
cheats-none = Darin stehen keine Codes in der Form von RetroArch
tuning-for = Für
tuning-group = Gruppe
tuning-general = Allgemein
tuning-default = Vorgabe
tuning-help = Das sind die Optionen des Emulators selbst. Ein Haken zeigt, was du eingestellt hast. Manche wirken erst in einem neuen Spiel vom Regal.
menu-options = Optionen
menu-players = Spieler
menu-controls = Steuerung
menu-settings = Einstellungen
menu-records = Rekorde
menu-screenshot = Foto machen
menu-clip = Letzte 10 Sekunden als Film
menu-quit = Beenden
menu-confirm-quit = Ja, beenden
menu-sleep = Ruhezustand
menu-switch-off = Ausschalten
menu-ask-sleep = Ruhezustand?
menu-ask-switch-off = Ausschalten?
menu-confirm-sleep = Ja, Ruhezustand
menu-confirm-switch-off = Ja, ausschalten
menu-stay = Nein, weiterspielen
menu-hint-resume = Weiter
menu-hint-swap = Wechseln
menu-paused = Pause
menu-title = Menü
menu-ask-quit = Beenden?
menu-ask-quit-unsaved = Nicht alles ist gespeichert. Beenden?

## Setting a game up

setup-back-to-game = Zurück zum Spiel
setup-new-game = Neues Spiel starten
setup-load-file = Datei laden…
setup-owner = Spielstände
setup-owner-help = Spiel allein mit deinen Ständen oder zusammen mit denen für alle.
setup-replaces = Das laufende Spiel bleibt erhalten. „Speichern und laden“ im Menü holt es zurück.
setup-sign-in = Namen wählen…
setup-how-to-play = Anleitung…
setup-sign-in-help = Spiel mit deinem Namen und deiner Farbe und sammle eigene Rekorde.
setup-sit-out = Aussetzen
setup-against-people = Gegen Freunde
setup-against-computer = Gegen Computer
files-up = Einen Ordner höher
files-too-many = Du siehst nur die ersten { $count } Einträge.
files-unopened = { $folder } lässt sich nicht öffnen: { $cause }
files-choose = Wähl eine Datei: { $kinds }.
files-none = Hier endet keine Datei auf { $kinds }.
files-page = Seite

## Save and load

slots-empty = Leer
slots-earlier = Frühere Spielstände…
slots-help-earlier = Was das Spiel früher selbst gespeichert hat. Du kannst zu jedem Stand zurück.
slots-help-rewind = Das Spiel speichert auch von selbst. Halte beim Spielen { $name } gedrückt, um zurückzuspulen.
slots-help = Das Spiel speichert auch von selbst. Die Fächer sind für Stellen, zu denen du zurück willst.
slots-help-hotkeys = Beim Spielen speichert { $save } in dieses Fach, und { $load } lädt es.
slots-load = Laden
slots-overwrite = Ersetzen
slots-save = Speichern
slots-undo-restart = Neustart rückgängig
slots-undo-new-game = Altes Spiel holen
slots-undo-load = Laden rückgängig
slots-undo-overwrite = Ersetzen rückgängig
slots-undo-restore = Wechsel rückgängig
slots-redo = Wiederholen
earlier-title = Frühere Spielstände
earlier-moment = Hier hast du aufgehört, bevor ein anderer Spielstand kam.
earlier-game = Dieses Spiel lief, als ein anderes an seine Stelle kam.
earlier-saved = Das hat das Spiel gespeichert.
earlier-rewound = Diesen Stand hast du zurückgespult.
earlier-loaded = Dieser Stand wurde beim Laden ersetzt.
earlier-replaced = Ein anderer Stand kam an seine Stelle.
earlier-shared = Das hat eine andere Konsole gespeichert.
earlier-copied = Das ist eine ältere Kopie.
earlier-restore = Hierhin zurück
earlier-help =
    { $history }
    Dein jetziger Spielstand bleibt auch erhalten.
offer-question = { $count ->
    [one] Ein Spielstand gehört vielleicht zu diesem Spiel. Womit willst du starten?
   *[other] Diese Spielstände gehören vielleicht zum Spiel. Womit willst du starten?
}
offer-rival = Dieser Spielstand könnte auch zu { $other } gehören.
offer-folder = Dieser Spielstand liegt im Ordner „{ $folder }“, der vielleicht für ein anderes System ist.
offer-title = Welcher Spielstand?
offer-sure = Das Spiel startet neu mit diesem Spielstand. Dein jetziger bleibt erhalten.
offer-kind = Diese Datei sieht nicht wie ein Spielstand aus. Sie geht wohl nicht.
offer-size = Diese Datei hat nicht die richtige Größe für dieses Spiel. Vielleicht geht sie nicht.
offer-whose = Vielleicht gehört er jemand anderem. Du bekämst eine Kopie.
offer-several = Dieser Spielstand passt zum Spiel, aber ein anderer auch.
offer-older = Dieser Spielstand ist älter als dein letztes Spiel hier.
offer-retroarch = Dieser Spielstand ist von RetroArch. Er wird kopiert und bleibt auch dort.
offer-other-version = Das ist dein Spielstand von einem Spiel mit gleichem Namen. Er wird kopiert und bleibt auch dort.
offer-keep = Mit dem jetzigen
offer-none = Mit keinem: von vorn
offer-later = Unter „Speichern und laden“ kannst du später noch wechseln.

## Players

seats-keys = Tasten { $keys } oder ein Controller
seats-keyboard = Tastatur oder ein Controller
seats-pad-gone = Controller weg. Nimm einen und drück
seats-low-battery = Der Akku ist fast leer
seats-shares = Bekommt einen Controller gereicht
seats-empty = Drück eine Taste am Controller
seats-guest = (Gast)
seats-help-swap = Wähl den Platz, der mit Platz { $seat } tauscht.
seats-help = Melde dich an, dann zählen Rekorde für deinen Namen. Halte eine Taste, um deinen Platz zu finden.
seats-ignore = Ignorieren
seats-ignored = Dieser Controller wird ab jetzt ignoriert
seats-use-ignored = Ignorierte zulassen
seats-used-again = Ignorierte Controller können wieder mitspielen
seats-swap-here = Hier tauschen
seats-sign-in = Anmelden
seats-stand-in = CPU übernimmt
sign-in-guest = Gast
sign-in-new = Neuer Spieler…
sign-in-look = Ändern
sign-in-removed = entfernt
sign-in-bring-back = Zurückholen
sign-in-seated = Platz { $seat }
sign-in-title = Platz { $seat }
naming-title = Dein Name
naming-type = Tippen
naming-done = Fertig
naming-pick = Nehmen
naming-handicap = Hilfe
naming-handicap-hint = Mehr Hilfe im Spiel
naming-remove = Entfernen
naming-erase = Löschen
who-title = Wer spielt?
who-me = Das bin ich
whose-title = Wessen Spiel?
whose-copy = Meine Kopie
whose-copy-help = Spiel vom gemeinsamen Stand aus weiter, in einer Kopie nur für dich.
whose-own = Mein Spiel
whose-new = Mein neues Spiel
whose-own-help = Was du allein speicherst, gehört dir. Der gemeinsame Stand bleibt, wie er ist.
whose-shared = Für alle
whose-shared-help = Spiel im gemeinsamen Stand weiter, den sich alle teilen.
more-whose-help = Spiel deinen Stand, den gemeinsamen oder eine Kopie davon.
lost-title = Controller weg
lost-advice = Steck ihn wieder ein oder nimm einen anderen und drück eine Taste.
lost-go-on = Ohne ihn weiter
lost-prompt = Der Controller von { $name } ist weg

## Records

records-best-time = { $category } in { $time } von { $name }
records-tally = { $name } hat { $won } von { $played } gewonnen
records-level = { $leader } und { $other } stehen { $lead }:{ $lead }
records-lead = { $leader } führt { $lead }:{ $trail } gegen { $other }
records-player = Spieler
records-played = Spiele
records-won = Siege
records-streak = Serie
records-longest = Längste
records-best-times = Bestzeiten
records-head-to-head = Duelle
records-none = Noch keine Rekorde. Spiel eine Runde zu Ende.
records-other-games = Andere Spiele

## Controls

controls-for-keys = Für: Tasten von Spieler { $seat }
controls-for-seat = Für: Controller auf Platz { $seat }
controls-for-model = Für: Controller dieser Art
controls-in-one = Nur in: { $title }
controls-in-all = In: allen Spielen
controls-guide = Controller einrichten…
controls-reset = Alles zurücksetzen
controls-hotkeys = Kurztasten…
controls-extras = Weitere Tasten, Sticks…
controls-left-stick = Linker Stick { $arrow }
controls-right-stick = Rechter Stick { $arrow }
controls-help-extra = { $control }: Wähl das Feld und drück dann die neue Taste.
controls-up = Hoch
controls-down = Runter
controls-left = Links
controls-right = Rechts
controls-start = Start
controls-select = Select
controls-press = Drück… { $seconds }
controls-clash = { $control } ist schon „{ $other }“. Mit „{ $button }“ tauschen?
controls-clash-with-player = { $control } ist schon „{ $other }“ von Spieler { $seat }. Mit „{ $button }“ tauschen?
controls-unbound = keine
controls-help-reset = Setzt die Steuerung aller Tastaturen und Controller zurück, in allen Spielen.
controls-help = Wähl eine Taste und drück dann die neue. Geht nichts mehr? Halte { $menu } gedrückt.
controls-swap = Beide tauschen
controls-leave = So lassen
controls-listening = Drück die neue Taste für „{ $button }“. Oder warte, dann bleibt alles so.
hotkeys-title = Kurztasten
hotkeys-toggle-fast-forward = Vorspulen an/aus
hotkeys-undo = Rückgängig
hotkeys-screenshot = Foto
hotkeys-help = Wähl eine Zeile und drück dann die neue Taste oder zwei zusammen.
hotkeys-help-menu = Gib dem Menü eine eigene Taste, etwa Home. Dann geht auch Select mit Start ans Spiel.
hotkeys-help-slot = Das gilt für das Fach, das du zuletzt gespeichert oder geladen hast.
guide-up = Drück die Taste für „Hoch“
guide-down = Drück die Taste für „Runter“
guide-left = Drück die Taste für „Links“
guide-right = Drück die Taste für „Rechts“
guide-a = Drück die untere der vier Tasten
guide-b = Drück die rechte der vier Tasten
guide-x = Drück die linke der vier Tasten
guide-y = Drück die obere der vier Tasten
guide-l = Drück die linke Schultertaste
guide-r = Drück die rechte Schultertaste
guide-start = Drück Start
guide-select = Drück Select
guide-title = Controller einrichten
guide-stop = Warten bricht ab. Jede Taste startet von vorn.
guide-skip = Taste fehlt? Warte oder drück { $button } noch mal.
trial-title = So behalten?
trial-prompt = Zum Behalten drück nacheinander
trial-left = Links
trial-right = Rechts
trial-down = Unten
trial-hold = Halten
trial-undo = Rückgängig
trial-countdown = Sonst kommt in { $seconds } s die alte zurück

## Over a game or a recording

game-rewind = Zurückspulen
game-fast-forward = Vorspulen
game-waiting = Drück eine Taste, dann geht es weiter
recording-play = Weiter
recording-again = Noch mal
recording-pause = Pause
recording-skip = Springen
game-slot-empty = Dieses Fach ist leer
game-none = Gerade läuft kein Spiel
game-no-clip = Dieses Spiel lässt sich nicht abspielen
recording-empty = In { $name } ist kein Spiel
recording-needs-cartridge = Die Aufnahme braucht ihr Spiel: { $cause }

## Notices

notice-home-unwritable = In { $folder } lässt sich nichts speichern: { $cause }
notice-stopped = { $title } läuft nicht mehr: { $fault }
notice-recording-stopped = Die Aufnahme läuft nicht mehr: { $fault }
notice-diverged = Das wurde mit anderen Regeln aufgenommen und springt vielleicht ab und zu
notice-keeps-options = Ein unterbrochenes Spiel behält seine Optionen. Lass --resume weg, um sie zu ändern
notice-restarted = Neu gestartet. Zurück kommst du mit „Speichern und laden“
notice-rewind-off = Zurückspulen ist aus. Schalte es in den Einstellungen ein
notice-rewind-rivals = Zu mehreren geht kein Zurückspulen. Erlaube es in den Einstellungen
notice-saved = In Fach { $number } gespeichert
notice-loaded = Fach { $number } geladen. Zurück kommst du mit „Speichern und laden“
notice-quick-saved = In Fach { $number } gespeichert. Rückgängig: { $undo }
notice-quick-loaded = Fach { $number } geladen. Rückgängig: { $undo }
notice-nothing-to-load = Es gibt noch keinen Spielstand
notice-nothing-to-undo = Es gibt nichts rückgängig zu machen
notice-undone-restart = Das Spiel von vor dem Neustart ist wieder da
notice-undone-new-game = Das alte Spiel ist wieder da
notice-undone-load = Das Spiel von vor dem Laden ist wieder da
notice-undone-overwrite = Der alte Spielstand ist wieder im Fach
notice-undone-restore = Dein Spielstand von vorhin ist wieder da
notice-redone = Wiederholt
notice-not-saved = Nicht gespeichert: { $fault }
notice-save-unusable-battery = Der letzte Spielstand geht nicht ({ $fault }). Das Spiel startet mit seinem Modulspeicher
notice-save-unusable = Der letzte Spielstand geht nicht ({ $fault }) und wurde beiseitegelegt
notice-battery-newer = Das Spiel startet mit seinem eigenen, neueren Spielstand. Wo du aufgehört hast, steht unter „Speichern und laden“
notice-battery-rolled-back = Das Spiel hatte schon weiter gespeichert. Diesen Stand findest du unter „Speichern und laden“
notice-battery-brought = Das Spiel startet mit dem Spielstand, den du mitgebracht hast
notice-battery-followed = Das Spiel startet mit deinem Spielstand von { $title }
notice-battery-restored = Das Spiel startet mit diesem Spielstand. Zurück kommst du mit „Speichern und laden“
notice-battery-on-offer = Ein Spielstand gehört vielleicht zu diesem Spiel. Du findest ihn unter „Speichern und laden“
notice-no-home = Zum Speichern fehlt ein Couchcade-Ordner. Gib ihn mit --home an
notice-making-clip = Der Film entsteht…
notice-captured = Gespeichert als screenshots/{ $file }
notice-no-seat = Alle vier Plätze haben schon einen Controller
notice-low-battery = Der Controller von { $name } hat kaum noch Strom
notice-stands-in = Der Computer spielt, bis { $name } eine Taste drückt
notice-name-taken = Der Name { $name } ist schon vergeben
notice-removed = { $name } ist entfernt. Zurückholen geht in der Namensliste.
notice-missing =
    { $count ->
        [one] { $names } fehlt noch: Knopf am Controller drücken
       *[other] { $names } fehlen noch: Knopf am Controller drücken
    }
notice-copy-on-offer = Es gibt einen gemeinsamen Spielstand. Im Regal gibt es eine Kopie.
notice-not-in-child-mode = Nicht im Kindermodus. Frag deine Eltern.
notice-child-mode-on = Der Kindermodus ist an. „Eltern“ im Menü beendet ihn.
notice-child-mode-off = Der Kindermodus ist aus
notice-code-chosen = Der Code ist festgelegt
notice-time-given = { $minutes } Minuten mehr
notice-name-missing = Gib zuerst einen Namen ein
notice-more-mistakes = { $first } (und noch { $more } Fehler)
notice-config-not-saved = { $file } lässt sich nicht speichern ({ $cause }). Das gilt nur bis zum Beenden
notice-default-controls = Vorerst gilt die normale Steuerung. Unter „Steuerung“ setzt du sie ganz zurück
notice-controls-reverted = Die Steuerung ist wieder wie vorher
notice-guide-needs-pad = Öffne „Steuerung“ mit dem Controller, den du einrichten willst
notice-hotkey = { $chord } braucht die Konsole selbst. Nimm eine andere Taste
notice-is-the-games = { $chord } braucht das Spiel. Nimm eine andere Taste oder zwei zusammen
notice-home-gone = Nicht gespeichert: Das Laufwerk mit den Spielständen ist weg. Steck es vor dem Beenden wieder ein, dann geht nichts verloren
notice-newer-file = Nicht gespeichert: { $file } ist von einer neueren Version und bleibt unverändert
notice-unwritten = Nicht gespeichert: { $file }: { $cause }
notice-saved-after-all = Jetzt ist alles gespeichert
notice-unread = { $file } lässt sich nicht lesen: { $cause }
notice-set-aside-fallback = { $file } ist defekt und wurde beiseitegelegt. Es gilt der Stand davor
notice-set-aside = { $file } ist defekt und wurde beiseitegelegt
notice-battery-mended = { $file } war leer oder defekt. Es gilt der letzte heile Spielstand
notice-battery-shared = Eine andere Konsole hat dieses Spiel auch gespeichert. Ihr Stand ist unter „Speichern und laden“

### Faults

## Cartridges and their options

fault-crashed = Das Spiel ist abgestürzt
fault-crashed-silently = Das Spiel ist ohne erkennbaren Grund abgestürzt
fault-option-range = { $key } braucht eine Zahl von { $least } bis { $most }, nicht „{ $value }“
fault-option-choices = { $key } braucht { $choices }, nicht „{ $value }“
fault-option-file = eine .{ $ending }-Datei
fault-no-such-option = { $title } hat keine Option „{ $key }“
fault-no-options = { $title } hat keine Optionen, auch nicht „{ $key }“

## Saves and recordings

fault-unsavable = Das Spiel lässt sich nicht speichern
fault-save-damaged = Der Spielstand ist defekt
fault-save-impossible = Der Spielstand ist defekt
fault-saves-gone = Das Laufwerk mit den Spielständen ist weg. Steck es erst wieder ein
fault-file-foreign = { $file } ist keine passende Couchcade-Datei
fault-file-damaged = { $file } ist defekt
fault-file-incomplete = { $file } braucht eine Wortliste oder Karte, die in saves/files fehlt
fault-file-newer = { $file } ist von einer neueren Version. Aktualisiere Couchcade
fault-nothing-recorded = Es wurde nichts gespielt, also entsteht { $file } nicht
fault-no-gif = Der Film lässt sich nicht erstellen

## Why a file cannot be read or written

disk-unwritable = { $file } lässt sich nicht schreiben: { $cause }
disk-file-not-text = { $file } ist keine Textdatei. Speichere sie als reinen Text
disk-not-text = Das ist keine Textdatei. Speichere sie als reinen Text
disk-over-limit = Die Datei ist größer als { $size }
disk-folder = Das ist ein Ordner, keine Datei
disk-device = Das ist ein Gerät oder eine Leitung, keine Datei
disk-unread-pipe = Das ist eine Leitung, aus der niemand liest
disk-read-only-file = Die Datei ist schreibgeschützt
disk-gone = Das Laufwerk ist weg
disk-no-such-file = Diese Datei gibt es nicht
disk-not-found = Die Datei oder ihr Ordner fehlt
disk-denied = Dafür fehlt die Erlaubnis
disk-exists = Der Name ist schon vergeben
disk-not-a-directory = Statt eines Ordners liegt dort eine Datei
disk-is-a-directory = Das ist ein Ordner, keine Datei
disk-read-only = Das Laufwerk ist schreibgeschützt
disk-full = Das Laufwerk ist voll
disk-quota = Dein Speicherplatz ist aufgebraucht
disk-too-large = Die Datei ist zu groß für das Laufwerk
disk-bad-name = Der Name ist zu lang
disk-busy = Ein anderes Programm benutzt die Datei
disk-other = Das Laufwerk meldet einen Fehler

## The window, pads and the system

system-no-window-change = Das Fenster lässt sich nicht ändern
system-no-drawing = Das Bild lässt sich nicht anzeigen
system-no-pads = Die Controller lassen sich nicht lesen
system-pad-no-axes = { $name } ist nicht nutzbar: Das Gerät meldet keine Achsen. Stelle es auf Controller oder Tastatur um
system-pad-no-buttons = { $name } ist nicht nutzbar: Das Gerät hat keine Tasten
system-pad-unreadable = { $name } ist nicht nutzbar: Das Gerät lässt sich nicht öffnen. Stecke es neu ein
system-pad-denied = Linux sperrt den Controller { $device }. Gib `sudo usermod -aG input $USER` ein und melde dich neu an
system-no-power = Das System lässt das nicht zu
system-not-all-saved = Nicht alles ist gespeichert, darum bleibt das Gerät an
system-no-autostart = Der Start mit dem Rechner lässt sich nicht ändern: { $cause }
system-login-items = Trag Couchcade in den Einstellungen deines Rechners als Startprogramm ein
system-no-trace = Das Protokoll { $file } lässt sich nicht schreiben: { $cause }

## Mistakes in config.toml

config-setting-twice = { $file }, Zeilen { $first } und { $line }: { $key } kommt zweimal vor. Lösch einen Eintrag
config-setting-twice-in-line = { $file }, Zeile { $line }: { $key } kommt zweimal vor. Lösch einen Eintrag
config-binding-twice = { $file }, Zeilen { $first } und { $line }: Beide belegen dieselbe Taste. Lösch eine davon
config-binding-twice-in-line = { $file }, Zeile { $line }: Zwei Einträge belegen dieselbe Taste. Lösch einen
config-chord-twice = { $file }, Zeilen { $first } und { $line }: { $chord } ist doppelt belegt. Ändere eine davon
config-chord-twice-in-line = { $file }, Zeile { $line }: { $chord } ist doppelt belegt. Ändere einen Eintrag
config-bad-heading = Eine Überschrift sieht so aus: [keyboard.player1]
config-bad-line = Eine Einstellung sieht so aus: volume = 80. Eine Notiz beginnt mit #
config-no-equals = Hier fehlt das Gleichheitszeichen: { $key } = { $value }
config-no-value = Bei { $key } fehlt der Wert
config-inline-table = Schreib [{ $key }] in eine Zeile und jede Einstellung darunter
config-write = Schreib { $key } = { $value }
config-bad-list = Eine Liste sieht so aus: { $key } = ["Space", "F"]
config-curly-quotes = Der Name braucht gerade Anführungszeichen: { $key } = "{ $value }"
config-no-quotes = Der Name braucht Anführungszeichen: { $key } = "{ $value }"
config-bare-name = Der Name braucht Anführungszeichen: "{ $value }"
config-bad-language = { $key } braucht auto oder ein Kürzel wie en oder de, nicht „{ $value }“
config-type = { $kind ->
    [array] Liste
    [table] Tabelle
   *[datetime] Zeitangabe
}
config-no-such-table = Die Überschrift „{ $written }“ gibt es nicht
config-no-such-setting = Die Einstellung „{ $written }“ gibt es nicht
config-no-such-cartridge = Das Spiel „{ $written }“ gibt es nicht
config-no-such-system = kein System „{ $written }“
config-no-such-seat = Den Platz „{ $written }“ gibt es nicht. Schreib { $seats }
config-no-such-button = Die Taste „{ $written }“ gibt es nicht
config-no-such-key = Die Taste „{ $written }“ gibt es nicht
config-no-such-control = Am Controller gibt es kein „{ $written }“
config-no-such-hotkey = Die Taste „{ $written }“ gibt es nicht
config-key-names = { $complaint }. Tasten heißen hier wie auf einer amerikanischen Tastatur
config-control-names = { $complaint }. Die vier Tasten heißen South, East, West und North, den Rest nennt `couchcade pads`
config-wrong-table = „{ $key }“ gehört unter [{ $table }]
config-no-table = „{ $key }“ gehört unter eine Überschrift wie [keyboard.player1]
config-cartridge-table = Die Steuerung eines Spiels gehört unter eine Überschrift wie [cartridge.pong.keyboard.player1]
config-family-table = die Grenzen eines Spielers sind minutes und bedtime, in einer Tabelle wie [family.player."Ada"]
config-bad-bedtime = bedtime muss eine Uhrzeit wie "20:00" sein, oder "" für keine, nicht "{ $value }"
config-bad-code = code muss aus sechsmal up, down, left, right, a, x, y, l oder r bestehen, mit mindestens drei verschiedenen
fault-player-seats = es gibt nur vier Plätze für --player
fault-player-name = der Name eines Spielers hat 1 bis 12 Zeichen und ist nicht der eines Gastes, also nicht "{ $name }"
fault-player-twice = { $name } kann nur einen Platz haben
config-looks-table = das Aussehen gehört in die Tabelle seines Systems, etwa [looks.gb]
config-keyboard-table = Tasten gehören unter eine Überschrift wie [keyboard.player1]
config-model-table = Die Steuerung eines Modells gehört unter [gamepad.device."Sein Name"]
config-too-many-bindings = Nur die ersten { $most } Belegungen gelten. Lösch ein paar
config-opens-menu = { $chord } öffnet immer das Menü. Nimm eine andere Taste

