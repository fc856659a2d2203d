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
settings-fullscreen = Vollbild
settings-fullscreen-help = Geht auch mit F11 oder Alt+Eingabe.
settings-inset = Rand
settings-inset-help = Verkleinert das Bild, falls dein Fernseher den Rand abschneidet.
settings-language = Sprache
settings-language-auto = Automatisch
settings-language-help = Ändert sofort alle Texte, auch mitten im Spiel.
settings-off = Aus
settings-on = An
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
add-roms = ROMs für NES, Game Boy, GBA, SNES und PC Engine, auch als ZIP. Ein PNG mit dem gleichen Namen wird zum Etikett.
add-word-lists = Eine .txt-Datei mit einem Wort pro Zeile wird zu Galgenmännchen.
add-cartridge-files = Eine .toml-Datei macht aus einem eingebauten Spiel ein neues, mit eigenen Optionen oder einer Karte für Panzer. Kopier einfach eine, die schon da ist.

## The menu

menu-resume = Weiterspielen
menu-swap = Spiel wechseln
menu-restart = Neustart
menu-slots = Speichern und laden
menu-options = Optionen
menu-players = Spieler
menu-controls = Steuerung
menu-settings = Einstellungen
menu-records = Rekorde
menu-screenshot = Foto machen
menu-clip = Letzte 10 Sekunden als Film
menu-quit = Beenden
menu-confirm-quit = Ja, beenden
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
setup-sign-in = Anmelden…
setup-how-to-play = Anleitung…
setup-sign-in-help = Spiel mit deinem Namen und deiner Farbe und sammle eigene Rekorde.
setup-sit-out = Aussetzen
setup-against-people = Gegen Freunde
setup-against-computer = Gegen Computer
files-up = Einen Ordner höher
files-too-many = Du siehst nur die ersten { $count } Einträge.
files-unopened = { $folder } lässt sich nicht öffnen: { $cause }
files-choose = Wähl eine Datei: { $kinds }.
files-none = Hier liegt keine Datei mit { $kinds }.
files-page = Seite

## Save and load

slots-empty = Leer
slots-earlier = Frühere Spielstände…
slots-help-earlier = Was das Spiel früher selbst gespeichert hat. Du kannst zu jedem Stand zurück.
slots-help-rewind = Das Spiel speichert auch von selbst. Halte beim Spielen { $name } gedrückt, um zurückzuspulen.
slots-help = Das Spiel speichert auch von selbst. Die Fächer sind für Stellen, zu denen du zurück willst.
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
seats-pad-gone = Controller weg. Drück auf irgendeinem
seats-low-battery = Der Akku ist fast leer
seats-empty = Drück eine Taste am Controller
seats-guest = (Gast)
seats-help-swap = Wähl den Platz, der mit Platz { $seat } tauscht.
seats-help = Melde dich an, dann zählen Rekorde für deinen Namen. Halte eine Taste, um deinen Platz zu finden.
seats-swap-here = Hier tauschen
seats-sign-in = Anmelden
seats-stand-in = CPU übernimmt
sign-in-guest = Gast
sign-in-new = Neuer Spieler…
sign-in-look = Aussehen ändern
sign-in-seated = Platz { $seat }
sign-in-title = Platz { $seat }
naming-title = Dein Name
naming-type = Tippen
naming-done = Fertig
naming-pick = Nehmen
naming-erase = Löschen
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
controls-for-model = Für: alle solchen Controller
controls-in-one = In: nur { $title }
controls-in-all = In: allen Spielen
controls-guide = Controller einrichten…
controls-reset = Alles zurücksetzen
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
guide-up = Drück die Taste für „Hoch“
guide-down = Drück die Taste für „Runter“
guide-left = Drück die Taste für „Links“
guide-right = Drück die Taste für „Rechts“
guide-a = Drück A, die untere Taste
guide-b = Drück B, die rechte Taste
guide-x = Drück X, die linke Taste
guide-y = Drück Y, die obere Taste
guide-l = Drück L, die linke Schultertaste
guide-r = Drück R, die rechte Schultertaste
guide-start = Drück Start
guide-select = Drück Select
guide-title = Controller einrichten
guide-stop = Warten bricht ab. Jede Taste startet von vorn.
guide-skip = Taste fehlt? Warte oder drück noch mal A.
trial-title = So behalten?
trial-keep = Behalten
trial-undo = Rückgängig
trial-prompt = Drück A, um die neue Steuerung zu behalten
trial-sentence = Drück { $button } und die neue Steuerung bleibt.
trial-countdown = Die alte kommt zurück in { $seconds }

## Over a game or a recording

game-rewind = Zurückspulen
game-waiting = Drück eine Taste, dann geht es weiter
recording-play = Weiter
recording-again = Noch mal
recording-pause = Pause
recording-skip = Springen
game-slot-empty = dieses Fach ist leer
game-none = es steckt kein Spiel
game-no-clip = dieses Spiel lässt sich nicht abspielen
recording-empty = in { $name } ist kein Spiel
recording-needs-cartridge = die Aufnahme braucht ihr Spiel: { $cause }

## Notices

notice-home-unwritable = In { $folder } lässt sich nichts speichern: { $cause }
notice-stopped = { $title } läuft nicht mehr: { $fault }
notice-recording-stopped = Die Aufnahme läuft nicht mehr: { $fault }
notice-diverged = Das wurde mit anderen Regeln aufgenommen und springt vielleicht ab und zu
notice-keeps-options = Ein unterbrochenes Spiel behält seine Optionen. Lass --resume weg, um sie zu ändern
notice-restarted = Neu gestartet. Rückgängig geht das unter „Speichern und laden“
notice-rewind-off = Zurückspulen ist aus. Schalte es in den Einstellungen ein
notice-rewind-rivals = Zu mehreren geht kein Zurückspulen. Erlaube es in den Einstellungen
notice-saved = In Fach { $number } gespeichert
notice-loaded = Fach { $number } geladen. Rückgängig geht das unter „Speichern und laden“
notice-undone-restart = Der Neustart ist rückgängig gemacht
notice-undone-new-game = Das alte Spiel ist wieder da
notice-undone-load = Das Laden ist rückgängig gemacht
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
notice-battery-restored = Das Spiel startet mit diesem Spielstand. Rückgängig geht das unter „Speichern und laden“
notice-battery-on-offer = Ein Spielstand gehört vielleicht zu diesem Spiel. Du findest ihn unter „Speichern und laden“
notice-no-home = Zum Speichern fehlt ein Couchcade-Ordner. Gib ihn mit --home an
notice-making-clip = Der Film entsteht…
notice-captured = Gespeichert als screenshots/{ $file }
notice-no-seat = Alle vier Plätze haben schon einen Controller
notice-low-battery = Der Akku von { $name } ist fast leer
notice-stands-in = Der Computer spielt, bis { $name } eine Taste drückt
notice-name-missing = Gib zuerst einen Namen ein
notice-more-mistakes = { $first } (und noch { $more })
notice-config-not-saved = { $file } lässt sich nicht speichern ({ $cause }). Das gilt nur bis zum Beenden
notice-default-controls = Vorerst gilt die normale Steuerung. Unter „Steuerung“ setzt du sie ganz zurück
notice-controls-reverted = Die Steuerung ist wieder wie vorher
notice-guide-needs-pad = Öffne „Steuerung“ mit dem Controller, den du einrichten willst
notice-hotkey = { $chord } braucht die Konsole selbst. Nimm eine andere Taste
notice-home-gone = Nicht gespeichert: Das Laufwerk mit den Spielständen ist weg. Steck es vor dem Beenden wieder ein, dann geht nichts verloren
notice-newer-file = Nicht gespeichert: { $file } ist von einer neueren Version und bleibt, wie es ist
notice-unwritten = Nicht gespeichert: { $file }: { $cause }
notice-saved-after-all = Jetzt ist alles gespeichert
notice-unread = { $file } lässt sich nicht lesen: { $cause }
notice-set-aside-fallback = { $file } ist defekt und wurde beiseitegelegt. Es gilt der Stand davor
notice-set-aside = { $file } ist defekt und wurde beiseitegelegt
notice-battery-mended = { $file } war leer oder defekt. Es gilt der letzte heile Spielstand
notice-battery-shared = Eine andere Konsole hat dieses Spiel auch gespeichert. Ihr Stand ist unter „Speichern und laden“

