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
key-remote =
    { $key ->
        [OK] TV OK
        [Back] TV Zurück
        [Cancel] TV Abbruch
        [Menu] TV Menü
        [Home] TV Start
        [Play] TV Play
        [Stop] TV Stopp
        [Previous] TV Vorige
        [Next] TV Nächste
        [Rewind] TV ◀◀
       *[Forward] TV ▶▶
    }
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
menu-more = Mehr…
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
menu-players-and-phones = Spieler und Handys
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
menu-ask-quit = Couchcade beenden?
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
files-none = Hier gibt es keine passende Datei ({ $kinds }).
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
naming-handicap = Sterne
naming-handicap-hint = Mehr Hilfe im Spiel
naming-remove = Entfernen
naming-remove-hint = Spieler entfernen
naming-erase = Löschen
who-title = Wer spielt?
who-has-pad = Wer hat Controller { $seat }?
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
records-longest = Rekord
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
controls-clash = { $control } ist schon mit „{ $other }“ belegt. Mit „{ $button }“ tauschen?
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
guide-stop = Zum Abbrechen warten. Jede Taste startet von vorn.
guide-skip = Taste fehlt? Warte oder drück { $button } noch mal.
trial-title = So behalten?
trial-prompt = Zum Behalten drück nacheinander
trial-left = Links
trial-right = Rechts
trial-down = Unten
trial-hold = Halten
trial-undo = Rückgängig
trial-countdown = Sonst gilt in { $seconds } s wieder die alte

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
notice-rewind-rivals = Zurückspulen geht nur allein. Die Einstellungen ändern das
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
notice-unlocked = Speichern geht, aber nutze nur eine Konsole zugleich: saves/ lässt sich nicht sperren: { $cause }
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
disk-no-memory = Dafür reicht der Arbeitsspeicher nicht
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

### The trophy room

trophies-title = Pokalzimmer
trophies-leads = { $name } führt
trophies-level = Gleichstand!
trophies-nobody = Noch kein Sieg
trophies-basis = Siege in allen Spielen
trophies-cups = Pokale
trophies-medals = Medaillen
trophies-no-cups = Spielt einen Party-Pokal zu Ende, dann steht er hier.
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
parents-forbid = Sperren
parents-code = Code wählen
parents-code-help = Sechs Tasten, die den Kindermodus beenden, Zeit geben und diese Seite schützen.
parents-new-code = Code ändern
parents-new-code-help = Falls du ihn vergisst: In der Datei config.toml kannst du ihn lesen oder löschen.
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
code-choose = Wähl sechs Tasten, die du dir merkst: Richtungen, L, R und die runden Tasten, nur nicht die fürs Zurückgehen.
code-again = Drück dieselben sechs noch einmal.
code-unfit = Den findet ein Kind. Nimm mindestens drei verschiedene Tasten.
code-differed = Das war nicht dasselbe. Wähl noch einmal sechs Tasten.
code-wrong = Das ist nicht der Code.
code-unchosen = Es ist kein Code gewählt, also drücken Eltern: links, oben, rechts, rechts, unten, links.
code-leave = Gib den Code ein, um den Kindermodus zu beenden.
code-more-time = Gib den Code ein, um { $minutes } Minuten mehr zu geben.
code-open = Gib den Code ein, um die Elternseite zu öffnen.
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

### Phones

## Handys, auf dem Fernseher

phones-add = Handy verbinden
phones-scan = Scanne das mit der Kamera und drück eine Taste.
phones-or-open = Oder öffne die Adresse
phones-and-type = und tippe den Code ein
phones-same-network = Das Handy muss im selben WLAN sein.
phones-address = Adresse { $number } von { $count }
phones-other-address = Andere Adresse
phones-no-network = Der Rechner ist in keinem Heimnetz.
phones-starting = Gleich geht es los…
phones-need-window = Handys verbinden sich nur mit einer Konsole, die ein Fenster hat.
phones-switch-off = Handys aus
phones-really-off = Wirklich aus?
phones-switched-off = Handys sind ausgeschaltet.
phones-nobody = Nichts passiert?
phones-cause-network = Ist das Handy in einem anderen Netz?
phones-cause-guest = Ein Gastnetz trennt die Geräte.
phones-cause-firewall = Sperrt eine Firewall Port { $port }?
phones-cannot-listen = Handys können sich nicht mit { $address } verbinden: { $cause }
phones-port-taken = Ein anderes Programm belegt diesen Port
phones-not-own-address = Der Rechner hat diese Adresse nicht
phones-phone = Handy
phones-asleep = Das Handy schläft oder hat kein WLAN
phones-lost-advice = Wecke das Handy und öffne die Seite. Es bekommt seinen Platz von selbst zurück.
phones-send-away = Trennen
phones-sent-away = Das Handy ist getrennt. Es gibt einen neuen QR-Code.
phones-send-files = Vom Handy senden
phones-no-remapping = Die Tasten am Handy lassen sich nicht ändern. Öffne „Steuerung“ mit Controller oder Tastatur.

delivery-title = Neue Spiele?
delivery-from-player =
    { $count ->
        [one] { $name } möchte eine Datei hinzufügen.
       *[other] { $name } möchte { $count } Dateien hinzufügen.
    }
delivery-from-phone =
    { $count ->
        [one] Ein Handy oder Laptop möchte eine Datei hinzufügen.
       *[other] Ein Handy oder Laptop möchte { $count } Dateien hinzufügen.
    }
delivery-kilobytes = { $size } KB
delivery-megabytes = { $size } MB
delivery-accept = Annehmen
delivery-decline = Ablehnen
delivery-not-your-own = Deine Dateien muss jemand anderes annehmen.
delivery-done =
    { $count ->
        [one] Die Datei ist in der Sammlung. Spiele stehen im Regal.
       *[other] Die { $count } Dateien sind in der Sammlung. Spiele stehen im Regal.
    }

## Die Seite auf dem Handy

page-welcome = Hallo!
page-press = Drück eine Taste zum Mitspielen
page-no-seat = Alle vier Plätze sind besetzt
page-your-turn = Du bist dran!
page-type = Hier schreiben
page-type-letter = Hier Buchstaben tippen
page-join = Mitspielen
page-code = Code
page-connecting = Suche den Fernseher…
page-connecting-help = Läuft die Konsole, und sind Handys eingeschaltet? Ist dieses Handy im selben WLAN?
page-stranger = Scanne den Fernseher, oder tippe den Code ein, den er unter „Handy verbinden“ zeigt.
page-wrong-code = Das ist nicht der Code vom Fernseher. Versuch es noch einmal.
page-code-rests = Zu viele Fehlversuche. Warte { $seconds } Sekunden und tippe dann den neuen Code vom Fernseher ein.
page-code-not-shown = Der Code gilt nur, solange der Fernseher ihn zeigt. Wähle dort „Handy verbinden“.
page-crowded = Zu viele Handys sind verbunden. Schließe die Seite auf einem davon.
page-sent-away = Dieses Handy wurde getrennt. Scanne den Fernseher neu oder tippe seinen Code ein.
page-replaced = Dieser Controller ist jetzt in einem anderen Tab offen.
page-pad = Controller
page-all-buttons = Alle Tasten zeigen
page-stick = Stick
page-fullscreen = Vollbild
page-done = Fertig
page-files = Dateien
page-add-games = Spiele hinzufügen
page-add-help = Schicke ROMs, Wortlisten, Patches und Spielstände an die Konsole.
page-choose = Dateien wählen
page-cancel = Abbrechen
page-asking = Nimm die Dateien am Fernseher an.
page-sending = Wird gesendet…
page-sent = Jetzt in der Sammlung!
page-nothing-sent = Es wurde nichts gesendet.
page-captures = Bilder und GIFs
page-no-captures = Noch keine. Du machst sie im Pausenmenü.
page-bad-name = So darf eine Datei hier nicht heißen. Benenne sie um.
page-unknown-kind = Das ist weder ROM noch Wortliste, Patch oder Spielstand.
page-exists = In der Sammlung heißt schon eine Datei so.
page-empty = Diese Datei ist leer.
page-too-large = Zu groß: Auf einmal gehen bis zu { $gigabytes } GB.
page-too-many = Zu viele Dateien: Auf einmal gehen bis zu { $count }.
page-child-mode = Im Kindermodus nimmt die Konsole keine Dateien an.
page-busy = Andere Dateien sind unterwegs. Versuch es gleich noch einmal.
page-declined = Die Dateien wurden am Fernseher abgelehnt.
page-unanswered = Am Fernseher hat niemand geantwortet.
page-cut-off = Die Verbindung ist abgerissen. Nichts wurde hinzugefügt.
page-disk-full = Die Konsole hat keinen Speicherplatz mehr. Nichts wurde hinzugefügt.
page-unwritable = Die Konsole kann nicht in ihre Sammlung schreiben. Nichts wurde hinzugefügt.

### The games

## Every match

flow-wins = { $name } gewinnt!
flow-stand-in-wins = Die Vertretung gewinnt
flow-team-wins = Team { $letter } gewinnt!
flow-shared-win = Geteilter Sieg!
flow-draw = Unentschieden!
flow-hint-ready = Bereit
flow-hint-wait = Warten
flow-hint-rematch = Revanche
flow-hint-next-game = Weiter
flow-best-of = Runden
flow-best-of-help = So viele Runden hat eine Partie. Ihr fangt abwechselnd an.

## Options that these games share

games-players = Spieler
games-mode = Spielart
games-opponent = Gegner
games-opponent-easy = Computer: Leicht
games-opponent-normal = Computer: Normal
games-opponent-hard = Computer: Schwer

## What several games say

games-computers = Computer
games-move = Bewegen
games-seat = S{ $seat }
games-start = Start
games-leave = Verlassen
games-choose = Wählen
games-cancel = Abbrechen
games-is-ready = Bereit!
games-seconds = { $seconds } s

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

## Tic-tac-toe

tictactoe-title = Drei gewinnt
tictactoe-pitch = Drei in einer Reihe. Mit kniffligen Spielarten für Große.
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
tictactoe-knockout-tie = Gleichstand? Tempo zählt  ·  { $time }
tictactoe-tie = Gleichstand? Das Tempo zählt.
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
minesweeper-mode-help = Räumt allein oder im Team, geht reihum auf Minenjagd oder lernt die Muster.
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

minesweeper-rush = Wettgraben
minesweeper-rush-goal = Alle graben zugleich nach Minen. Zahlen zählen die Minen ringsum. Wer keine trifft, muss warten.
minesweeper-rush-aim = Grabt alle zugleich! Daneben heißt warten.
minesweeper-path = Rätselpfad
minesweeper-daily = Brett des Tages
minesweeper-daily-help = Jeden Tag ein Brett, auf jeder Konsole dasselbe. Wer von euch ist am schnellsten?
minesweeper-daily-today = Heute
minesweeper-daily-rule = Alle bekommen dieses Brett. Es öffnet sich am Stern. Dein erster Versuch zählt.
minesweeper-daily-practice = Mit Tipp oder im zweiten Versuch zählt deine Zeit nicht.
minesweeper-lives = Drei Leben
minesweeper-lives-help = Ihr teilt euch drei Leben. Ein Fehler beendet also nicht gleich das Spiel.
minesweeper-lives-goal = Eine Mine kostet ein Leben.
minesweeper-par = Für ★
minesweeper-hint-again = Noch mal
minesweeper-hint-onwards = Weiter
minesweeper-hint-map = Karte
minesweeper-lesson-goal = Deck dann alles Sichere auf.
minesweeper-lesson-lucky = Mit etwas Glück
minesweeper-lesson-helped = Mit etwas Hilfe
minesweeper-lesson-perfect = Nur mit Köpfchen
minesweeper-medal-swift = Blitzmerker
minesweeper-medal-swift-how = Hol drei Sterne auf einem Brett mit mindestens zehn Minen.
minesweeper-medal-bare = Ohne Fahnen
minesweeper-medal-bare-how = Räum mindestens zehn Minen ohne Fahne und ohne Hilfe.
minesweeper-medal-deep = Tiefgräber
minesweeper-medal-deep-how = Räum mindestens 40 Minen ohne Hilfe.
minesweeper-medal-daily = Tagwerk
minesweeper-medal-daily-how = Räum ein Brett des Tages ohne Hilfe.
minesweeper-medal-nose = Spürnase
minesweeper-medal-nose-how = Finde bei der Jagd fünf Minen hintereinander.
minesweeper-medal-path = Pfadfinder
minesweeper-medal-path-how = Löse alle Rätsel auf dem Pfad.

## The lessons of the path

minesweeper-corner = Die einsame 1
minesweeper-corner-why = Diese 1 berührt nur ein verdecktes Feld. Dort liegt ihre Mine. Setz eine Fahne!
minesweeper-enough = Das reicht
minesweeper-enough-why = Diese 1 hat ihre Mine schon. Alle anderen Felder ringsum sind sicher.
minesweeper-two = Zwei für die 2
minesweeper-two-why = Diese 2 berührt nur zwei verdeckte Felder. In beiden liegt eine Mine.
minesweeper-three = Die volle Wand
minesweeper-three-why = Eine 3 an einer geraden Wand: In allen drei Feldern liegt eine Mine.
minesweeper-one-one = 1-1 am Rand
minesweeper-one-one-why = Die erste 1 hat ihre Mine in den zwei gemeinsamen Feldern. Das dritte ist also sicher.
minesweeper-one-two = 1-2
minesweeper-one-two-why = Die gemeinsamen Felder haben nur eine Mine. Hinter der 2 liegt also noch eine, hinter der 1 keine.
minesweeper-one-two-one = 1-2-1
minesweeper-one-two-one-why = Das ist 1-2 von beiden Seiten. Die Minen liegen bei den Einsen, die Mitte ist sicher.
minesweeper-one-two-two-one = 1-2-2-1
minesweeper-one-two-two-one-why = Die Minen liegen bei den Zweien. Die Felder bei den Einsen sind sicher.
minesweeper-two-two = Verstecktes 1-1
minesweeper-two-two-why = Zieh die Fahne von beiden Zahlen ab. Aus 2-2 wird dann 1-1 am Rand.
minesweeper-two-three = Verstecktes 1-2
minesweeper-two-three-why = Zieh die Fahne von beiden Zahlen ab. Aus 2-3 wird dann 1-2.
minesweeper-one-four = 1-4
minesweeper-one-four-why = Die 4 teilt nur eine Mine mit der 1. In allen drei Feldern dahinter liegt also eine.
minesweeper-counter = Minen zählen
minesweeper-counter-why = Setz alle Fahnen. Steht der Zähler auf 0, ist alles sicher, was noch verdeckt ist.

## The game of the day, here and in Hangman

daily-off = Aus
daily-on = An
daily-household = Eure Ergebnisse
daily-nobody = Mach den Anfang!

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
hangman-category-stories = Sagenwelt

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

### Tanks

tanks-health = Leben
tanks-damage = Schaden
tanks-map-legend = Nimm . für Boden, ^ für Berge, # für Häuser, * für Geschosse und 1 bis 4 für Startplätze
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
tanks-too-many-bots = { $bots } Computer sind zu viele für { $players } Panzer. Nimm mehr Panzer
tanks-teams-need-four = Teams brauchen vier Panzer. Stell „Panzer“ auf 4
tanks-too-few-places = { $file } hat zu wenige Startplätze für { $players } Panzer
tanks-aim-and-fire = Zielen, feuern
tanks-mortar = Mörser
tanks-cannon = Kanone
tanks-reload = Laden
tanks-end-turn = Zugende
tanks-end = Zug beenden
tanks-fire-now = Feuer!
tanks-fire = Feuern
tanks-aim = Zielen
tanks-next-target = Anderes Ziel
tanks-undo = Zurück
tanks-to-lobby = Zur Aufstellung
tanks-lobby = Aufstellung
tanks-computer = Computer
tanks-learn = Lernen
tanks-add-computer = Computer dazu
tanks-no-computers = Ohne Computer
tanks-learn-to-play = Spielen lernen
tanks-duel = Ein Duell
tanks-ask-ready = Los?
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
    [one] 1 Punkt: fahren oder Zugende
   *[other] { $points } Punkte: fahren oder Zugende
}
tanks-no-shells = Keine Geschosse: Lade nach
tanks-one-shot = { $points } Punkte: Schieß oder fahr
tanks-points-left = { $points } Punkte. Ein Schritt kostet 1
tanks-not-your-turn = Du bist nicht dran
tanks-blocked = Der Weg ist versperrt
tanks-takes-three = Das kostet 3 Punkte
tanks-few-shells = Zu wenige Geschosse
tanks-full = Mehr passt nicht hinein
tanks-out-of-reach = Da kommst du nicht hin
tanks-no-target = Wähle erst ein Ziel
tanks-nothing-to-undo = Weiter zurück geht es nicht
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
tanks-round = Runde { $round }
tanks-out = Raus
tanks-miss = Daneben
tanks-last-team = Das letzte Team, in Runde { $round }
tanks-last-tank = Der letzte Panzer, in Runde { $round }
tanks-level = Zeit um, Leben und Schaden sind gleich
tanks-most-health = Zeit um: Die meisten Leben gewinnen
tanks-most-damage = Zeit um: Der meiste Schaden gewinnt
tanks-map-at = { $name }, Zeile { $line }, Spalte { $column }: { $cause }
tanks-map-twice = Startplatz { $sign } kommt zweimal vor. Lösche einen
tanks-map-unknown = Das Zeichen { $sign } ist unbekannt. { $legend }
tanks-map-no-place = Der Karte fehlt Startplatz { $sign }. Trag ihn ein
tanks-map-place-cut-off = Startplatz { $sign } ist vom Rest der Karte abgeschnitten. Öffne einen Weg
tanks-map-ground-cut-off = Dieser Boden ist vom Rest der Karte abgeschnitten. Öffne einen Weg
tanks-map-empty = Die Karte ist leer. { $legend }
tanks-map-short-row = Diese Reihe ist kürzer als die anderen ({ $width } Felder)
tanks-map-long-row = Diese Reihe ist länger als die anderen ({ $width } Felder)
tanks-map-wide = Die Karte ist zu breit. { $tiles } Felder passen nebeneinander
tanks-map-tall = Die Karte ist zu hoch. { $rows } Reihen passen
tanks-map-small = Die Karte ist zu klein. Sie braucht mindestens { $y } Reihen mit { $x } Feldern
tanks-volley-rule = Alle zugleich: Fahr bis zu 3 Schritte und feuere. Dein Rohr zielt selbst. Die meisten Punkte gewinnen.
tanks-volley-go = Fahr und feuere!
tanks-volley-last = Letzter Schuss!
tanks-volley-points = Punkte
tanks-mode = Spielart
tanks-mode-help = Eine ganze Partie, eine kurze mit Kisten oder zwölf Missionen.
tanks-mode-classic = Klassisch
tanks-mode-skirmish = Scharmützel
tanks-mode-campaign = Abenteuer
tanks-how-skirmish = Im Scharmützel starten die Panzer nah beieinander, und Kisten fallen. Ein Herz gibt 2 Leben, ein Blitz füllt deine Punkte auf.
tanks-how-campaign = Im Abenteuer trifft jeder Schuss, und rote Streifen zeigen, wohin der Gegner feuert. Sterne gibt es für den Sieg, für Tempo und fürs Heilbleiben.
tanks-repaired = +{ $health } Leben
tanks-boosted = Noch mal!
tanks-mission = Mission
tanks-mission-none = Keine
tanks-mission-help = Eine selbst geschriebene Mission.
tanks-alone = Allein
tanks-together = Zu zweit
tanks-start = Los
tanks-go-on = Weiter
tanks-again = Noch mal
tanks-round-word = Runde
tanks-enemys-turn = Der Gegner ist dran
tanks-in-danger = Gefahr! Runter vom Rot
tanks-sure-own = Das trifft dein Team!
tanks-sure-destroy = Das zerstört { $count }
tanks-sure-hit = Das nimmt { $damage } von { $health } Leben
tanks-sure-nothing = Das trifft leeren Boden
tanks-sure-obstacle = Das trifft ein Hindernis
tanks-goal-clear = Zerstöre alle Gegner.
tanks-goal-reach = Fahr zur Flagge.
tanks-goal-escort = Bring den Laster zur Flagge.
tanks-goal-hold = Halte bis zum Ende durch.
tanks-star-goal = Ziel erreicht
tanks-star-sweep = Kein Gegner übrig
tanks-star-unharmed = Ohne Kratzer
tanks-mission-won = Geschafft!
tanks-campaign-won = Die Insel ist frei!
tanks-mission-lost = Diesmal nicht
tanks-lost-tank = Kein Panzer ist übrig
tanks-lost-truck = Der Laster wurde zerstört
tanks-lost-time = Die letzte Runde ist vorbei
tanks-mission-legend = Nimm . ^ # * fürs Gelände, 1 und 2 für die Panzer, T N E S W H M B für Gegner, O für ein Fass, L für den Laster, F für die Flagge und + oder ! für eine Kiste
tanks-mission-no-such-key = Eine Mission hat keine Zeile „{ $key }“
tanks-mission-no-such-goal = Das Ziel „{ $written }“ gibt es nicht
tanks-mission-twice = { $key } kommt zweimal vor. Lösche eins
tanks-mission-crowded = Die Karte hat mehr als { $most } Gegner, Fässer und Laster. Lösche einige
tanks-mission-only-one = Die Karte hat mehr als ein { $sign }. Behalte eins
tanks-mission-no-flag = Dieses Ziel braucht eine Flagge. Trag ein F ein
tanks-mission-no-truck = Dieses Ziel braucht einen Laster. Trag ein L ein
tanks-mission-no-enemy = Die Mission braucht einen Gegner wie T oder H, oder die Zeile „goal: reach“
tanks-mission-no-rounds = Dieses Ziel braucht eine Zeile wie „rounds: 5“
tanks-medal-ambush = Hinterhalt
tanks-medal-ambush-how = Zerstöre in einer Partie einen Panzer von hinten.
tanks-medal-landslide = Erdrutsch
tanks-medal-landslide-how = Zerstöre in einer Partie einen Panzer mit Felsen.
tanks-medal-long = Adlerauge
tanks-medal-long-how = Triff in einer Partie aus 6 Feldern Abstand.
tanks-medal-birds = Zwei Fliegen
tanks-medal-birds-how = Triff zwei Gegner mit einem Schuss.
tanks-medal-giant = Riesenschreck
tanks-medal-giant-how = Besiege den Computer auf Schwer.
tanks-medal-liberator = Inselheld
tanks-medal-liberator-how = Gewinne die letzte Mission des Abenteuers.
tanks-mission-1 = Losfahren
tanks-tip-1 = Ein Zug bringt 5 Punkte, und jeder Schritt kostet einen. Folge den blauen Feldern.
tanks-mission-2 = Zielübung
tanks-tip-2 = Ein Schuss kostet 3 Punkte. Fahr in eine Linie, ziele und feuere. Hier trifft jeder Schuss.
tanks-mission-3 = Alarmstufe Rot
tanks-tip-3 = Der Gegner feuert auf die roten Streifen. Fahr hindurch, aber bleib nie dort stehen.
tanks-mission-4 = Leere Kisten
tanks-tip-4 = Du hast keine Geschosse. Nachladen kostet deinen Schuss, Aufsammeln ist umsonst.
tanks-mission-5 = Hintertür
tanks-tip-5 = Für ein Geschütz brauchst du von der Seite zwei Treffer, von hinten nur einen.
tanks-mission-6 = Über die Mauer
tanks-tip-6 = Der Mörser schießt über Deckung, 3 bis 5 Schritte weit. Er braucht 2 Geschosse.
tanks-mission-7 = Immer weiter
tanks-tip-7 = Mörser treffen, wo du standest. Feuere, und behalte 2 Punkte zum Wegfahren.
tanks-mission-8 = Steinschlag
tanks-tip-8 = Schieß auf einen Berg, dann fallen Felsen auf alles, was daneben steht.
tanks-mission-9 = Geleitschutz
tanks-tip-9 = Der Laster weicht nicht aus. Räum seine Straße und stoppe jeden, der auf ihn zielt.
tanks-mission-10 = Pulverfass
tanks-tip-10 = Ein Fass sprengt alles ringsum und zündet das nächste. Halte Abstand!
tanks-mission-11 = Blitzschnell
tanks-tip-11 = Eine blaue Kiste füllt deine Punkte auf. Feuere, fahr hin und feuere noch mal.
tanks-mission-12 = Der Eisenriese
tanks-tip-12 = Er hat Kanone, Mörser und 10 Leben. Lock ihn zu den Fässern.
tanks-goal-rounds = { $goal } { $rounds ->
    [one] Du hast 1 Runde.
   *[other] Du hast { $rounds } Runden.
}
tanks-star-par = { $rounds ->
    [one] In 1 Runde
   *[other] In { $rounds } Runden
}

### The quick games

## What all of them say

quick-players-help = Auf freien Plätzen spielt der Computer, bis jemand mitmacht.
quick-places = Spieler und Computer
quick-bots = Immer Computer
quick-bots-help = Diese Plätze behält der Computer. Auf freien spielt er auch.
quick-join = Mach mit
quick-go = Los!

## Eisscholle

floe-title = Eisscholle
floe-pitch = Schubs die anderen ins Meer.
floe-goal = Schubs die anderen vom Eis und bleib selbst oben.
floe-tie = Gleichstand? Die Schubser zählen.
floe-push = Schubsen
floe-how-push = Rutsch herum und stürm mit der Taste auf jemanden in deiner Nähe los. Meide Eis, das Risse hat.
floe-how-score = Jeder Platscher bringt allen auf dem Eis einen Punkt. Wer geschubst hat, bekommt noch einen.
floe-how-swim = Im Wasser schwimmst du heran und wirfst mit derselben Taste Schneebälle. Steht nur noch einer, kommt eine neue Scholle.
floe-how-handicap = Mit jedem Hilfe-Stern bist du schwerer und hast am Rand mehr Halt.
floe-splash = Platsch!
floe-splash-how = Schubs jemanden ins Meer.
floe-clash = Dickkopf
floe-clash-how = Pralle im Ansturm mit jemandem zusammen.
floe-snowball = Kalte Rache
floe-snowball-how = Wirf jemanden mit einem Schneeball vom Eis.
floe-brink = Auf der Kippe
floe-brink-how = Wackle am Rand und gewinne die Scholle.
floe-sweep = Abgeräumt
floe-sweep-how = Schubs alle drei von einer Scholle.
floe-dry = Trockene Füße
floe-dry-how = Gewinne, ohne ins Wasser zu fallen.

## Leuchtspuren

trails-title = Leuchtspuren
trails-pitch = Sperr die anderen mit deinem Licht ein.
trails-goal = Hol die Sterne und sperr die anderen ein.
trails-tie = Gleichstand? Die Unfälle zählen.
trails-steer = Lenken
trails-hop = Hüpfen
trails-how-steer = Dein Wagen hält nie an und zieht eine Wand aus Licht. Leuchten seine Lampen, hüpfst du mit der Taste darüber.
trails-how-score = Ein Stern zählt einen Punkt. Ein Unfall bringt allen anderen einen, und drei, wenn es ihr Licht war.
trails-how-ghost = Nach einem Unfall bist du kurz ein Geist. Friss das Licht und flieg dorthin, wo du neu starten willst.
trails-how-handicap = Mit jedem Hilfe-Stern hast du an einer Wand mehr Zeit und kannst öfter hüpfen.
trails-catch = Erwischt
trails-catch-how = Lass jemanden in dein Licht fahren.
trails-leap = Bocksprung
trails-leap-how = Hüpf über eine fremde Spur.
trails-feast = Lichthunger
trails-feast-how = Friss als ein Geist 15 Stücke Licht.
trails-stars = Sterntaler
trails-stars-how = Hol 8 Sterne in einer Partie.
trails-long = Langer Schweif
trails-long-how = Zieh eine Spur aus 100 Stücken.
trails-careful = Kein Kratzer
trails-careful-how = Übersteh eine Partie ohne Unfall.

## Quick Draw

quickdraw-title = Wasser marsch!
quickdraw-pitch = Erwisch den Banditen zuerst. Verschone das Huhn.
quickdraw-goal = Spritz den Banditen zuerst nass, und sonst niemanden.
quickdraw-tie = Gleichstand? Erste Treffer zählen.
quickdraw-sign = SALOON
quickdraw-hint-aim = Zielen
quickdraw-hint-squirt = Spritzen
quickdraw-how-aim = Der Bandit mit der Maske zeigt sich an einem von drei Fenstern. Ziele mit links und rechts und spritz los.
quickdraw-how-coins = Wer ihn zuerst trifft, bekommt drei Münzen, alle danach eine. Zuletzt kommt der Boss, er zählt doppelt.
quickdraw-how-feints = Warte ab! Spritzt du zu früh, wirst du selbst nass. Triffst du Huhn, Schwein oder Schaf, kostet das eine Münze.
quickdraw-how-handicap = Mit jedem Hilfe-Stern fliegt dein Wasser schneller.
quickdraw-medal-chief = Dicker Fisch
quickdraw-medal-chief-how = Triff den Boss vor allen anderen.
quickdraw-medal-streak = Hattrick
quickdraw-medal-streak-how = Triff drei Banditen in Folge zuerst.
quickdraw-medal-cool = Kühler Kopf
quickdraw-medal-cool-how = Triff fünf Banditen in einer Partie ohne Patzer.
quickdraw-medal-twins = Kopf an Kopf
quickdraw-medal-twins-how = Triff zuerst, genau zugleich mit einem Gegner.
quickdraw-medal-flash = Geölter Blitz
quickdraw-medal-flash-how = Zieh in 0,4 Sekunden und triff.
quickdraw-medal-sheriff = Der Sheriff
quickdraw-medal-sheriff-how = Triff alle neun Banditen einer Partie.

## Rope Circus

rope-title = Seilzirkus
rope-pitch = Spring übers Seil und lass keinen Teller fallen.
rope-goal = Spring übers Seil. Jeder Sprung bringt einen Teller.
rope-tie = Gleichstand? Das Funkeln zählt.
rope-hint-jump = Springen
rope-how-jump = Spring, wenn das Seil herunterkommt. Jeder Sprung legt dir einen Teller auf den Kopf. Stolperst du, zerbrechen alle.
rope-how-bell = Läutet die Glocke, sind deine Teller sicher. Wer nach vier Glocken die meisten hat, gewinnt. Bei Gleichstand zählen die funkelnden Sprünge.
rope-how-pace = Achte auf die Elefanten! Mal dösen sie, mal rasen sie, und mal halten sie das Seil an.
rope-how-handicap = Jeder Hilfe-Stern ist ein Ballon. Er hält dich länger in der Luft und rettet vor jeder Glocke einmal deine Teller.
rope-medal-tower = Hochstapler
rope-medal-tower-how = Schaff jeden Sprung bis zu einer Glocke.
rope-medal-solo = Solonummer
rope-medal-solo-how = Schaff als Einziger von drei oder vier ein Seil.
rope-medal-spot-on = Auf den Punkt
rope-medal-spot-on-how = Lass vier Sprünge in Folge funkeln.
rope-medal-comeback = Glücksscherben
rope-medal-comeback-how = Zerbrich fünf Teller auf einmal und gewinne.
rope-medal-ringmaster = Zirkusdirektor
rope-medal-ringmaster-how = Hab am Ende 30 Teller.
rope-medal-flawless = Ohne Kratzer
rope-medal-flawless-how = Schaff jeden Sprung einer Partie.

## Orchard

orchard-title = Obstgarten
orchard-pitch = Trag Äpfel heim. Gern auch die der anderen.
orchard-goal = Trag Äpfel in den Korb deines Teams, oder klau welche.
orchard-tie = Gleichstand? Getragene Äpfel zählen.
orchard-hint-walk = Laufen
orchard-hint-dash = Rempeln
orchard-teams = Teams
orchard-teams-help = Zu dritt entscheidet bei „Gleich groß“ das Los, wer allein spielt.
orchard-teams-even = Gleich groß
orchard-teams-alone = Einer gegen alle
orchard-how-carry = Lauf über Äpfel und trag bis zu drei zur Vogelscheuche mit deinem Hut. Ein goldener zählt fünf. Der vollere Korb gewinnt.
orchard-how-steal = Stell dich an den anderen Korb, um zu klauen. Remple Gegner an, dann verlieren sie alles. Auch Bäume kannst du anrempeln.
orchard-how-alone = Spielst du allein gegen zwei oder drei, zählen deine Äpfel doppelt oder dreifach.
orchard-how-handicap = Mit jedem Hilfe-Stern läufst du schneller und trägst einen Apfel mehr.
orchard-medal-golden = Goldstück
orchard-medal-golden-how = Bring einen goldenen Apfel heim.
orchard-medal-bump = Apfelmus
orchard-medal-bump-how = Lass einen Gegner drei Äpfel auf einmal verlieren.
orchard-medal-tree = Fallobst
orchard-medal-tree-how = Schüttle zwei Äpfel auf einmal vom Baum.
orchard-medal-thief = Langfinger
orchard-medal-thief-how = Klau sechs Äpfel in einer Partie.
orchard-medal-harvest = Reiche Ernte
orchard-medal-harvest-how = Bring in einer Partie 25 Äpfel heim.
orchard-medal-alone = Einzelkämpfer
orchard-medal-alone-how = Gewinne allein gegen zwei oder drei.

### The Party Cup

party-plan = { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
} aus { $games ->
    [one] 1 Spiel
   *[other] { $games } Spielen
}. Das Finale zählt doppelt.
party-title = Party-Pokal
party-pitch = Flinke Spiele, kluge Spiele, und einer gewinnt.
party-how-rounds = Schnelle Spiele und Denkspiele wechseln sich ab. Jeder Rang bringt Punkte, und das Finale zählt doppelt.
party-how-card = Eine Karte zeigt jedes Spiel, ein schnelles kannst du dort üben. Sind alle bereit, geht es los. Wer hinten liegt, wählt das nächste.
party-how-win = Die meisten Punkte holen den Pokal, und alle bekommen einen Preis. Bei Gleichstand gibt es ein Stechen.
party-how-stars = Wer Hilfe braucht, bekommt vorher Sterne. Sie bringen einen längeren Schläger, mehr Leben oder einen Fehler frei. Geht jemand, spielt der Computer weiter.
party-players-help = Menschen und Computer zusammen.
party-bots-help = So viele Spieler übernimmt der Computer.
party-rounds = Runden
party-rounds-help = Jede dauert etwa eine Minute.
party-in = Dabei
party-out = Nicht dabei
party-no-game = Kein Spiel ist dabei. Wähl mindestens eins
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
party-how-twist = Manche Runden spielt ihr in Teams, und manche helfen dem, der hinten liegt.
party-how-pads = Zu wenige Controller? Melde dich bereit und gib deinen weiter. Schnelle Spiele spielt ihr dann in mehreren Läufen.
party-in-unless-one = Wie es passt
party-minutes = { $minutes } Min.
party-plays-for = Der Computer spielt für { $name }
party-stand-in-wins = Die Vertretung gewinnt!
party-rejoin = Bin zurück
party-practise = Üben
party-practice = Training
party-try-it = Zum Üben:
party-heat = Lauf { $heat }
party-round-heat = Runde { $round }, Lauf { $heat } von { $heats }
party-final-heat = Finale, Lauf { $heat } von { $heats }
party-heat-done = Fertig
party-heats = Zu wenige Controller: Ihr spielt nacheinander. Dein Rang zählt.
party-pairs = Zwei gegen zwei! Im Team gibt es gleich viele Punkte.
party-versus = vs
party-tailwind = Rückenwind!
party-tailwind-rule = { $name } bekommt diesmal mehr Sterne.
party-double = Doppelte Chance!
party-double-rule = { $name } punktet diesmal doppelt.
party-hunt = Jagd auf die Spitze!
party-hunt-rule = Schlag { $name }: { $points } Punkte extra.
party-podium = Podest
party-awards = Preise
party-award-thumbs = Flinke Daumen
party-award-thumbs-for = Spitze, wenn es schnell geht
party-award-mind = Kluger Kopf
party-award-mind-for = Spitze in den Denkspielen
party-award-comeback = Starke Aufholjagd
party-award-comeback-for = Kam von ganz hinten
party-award-partner = Echter Teamgeist
party-award-partner-for = Hat zu zweit gewonnen
party-award-finisher = Starker Endspurt
party-award-finisher-for = Hat das Finale gewonnen
party-award-starter = Start wie eine Rakete
party-award-starter-for = Hat Runde 1 gewonnen
party-award-slayer = Schreck der Großen
party-award-slayer-for = Lag in einer Runde vor dem Sieger
party-award-steady = Fels in der Brandung
party-award-steady-for = War nie ganz hinten
party-award-fighter = Mut wie ein Löwe
party-award-fighter-for = Hat nie aufgegeben
party-award-sport = Gute Laune
party-award-sport-for = Mit dir war es ein Fest
party-award-champion = Ganz oben
party-award-champion-for = Hat den Pokal geholt
party-award-breeze = Frischer Wind
party-award-breeze-for = Hat Schwung gebracht
party-award-charm = Unser Glücksklee
party-award-charm-for = Schön, dass du dabei bist
party-medal-champion = Pokalsieg
party-medal-champion-how = Gewinne einen Pokal.
party-medal-sweep = Alles abgeräumt
party-medal-sweep-how = Gewinne jede von mindestens drei Runden.
party-medal-comeback = Von ganz hinten
party-medal-comeback-how = Lieg nach Runde 2 oder später hinten und siege.
party-medal-nerves = Nerven aus Stahl
party-medal-nerves-how = Gewinne einen Pokal im Stechen.
party-medal-partners = Traumpaar
party-medal-partners-how = Gewinne eine Runde zwei gegen zwei.
party-medal-marathon = Marathon
party-medal-marathon-how = Spiele zehn Runden in einem Pokal.

### Cartridge files and ROMs

starter-town = Altstadt
starter-town-pitch = Straßenkampf rund um den Marktplatz.
starter-pong = Pong zu viert
starter-pong-pitch = Vier Schläger. Verteidige deine Wand!
starter-pass = Felsenpass
starter-pass-pitch = Jede Deckung kann über dir einstürzen.
starter-convoy = Nachtkonvoi
starter-convoy-pitch = Eine Mission zum Spielen und Umbauen.
starter-space = Weltraum
starter-ultimate = Riesig
starter-ultimate-pitch = Neun Bretter. Dein Zug wählt das nächste.
file-word-list = Galgenmännchen mit eigener Wortliste.
file-no-cartridge = { $name } ist kein Spiel; das geht mit .toml-Dateien, .txt-Wortlisten und ROMs für einen installierten Emulator
file-needs-hangman = { $name } braucht Galgenmännchen
file-no-picture = Das ist kein PNG- oder JPEG-Bild
file-picture-too-large = Das Bild ist über { $pixels } Pixel breit oder hoch
file-broken = Diese Datei ist defekt
rom-how-buttons = Die Tasten liegen wie beim Original: unten B, rechts A.
rom-how-menu = Start und Select gehen ans Spiel. Drück beide zusammen oder die Menütaste für das Menü der Konsole.
rom-how-hotkeys = Unter „Steuerung“ stehen die Kurztasten zum Speichern und Vorspulen. Bekommt das Menü dort eine eigene Taste, öffnen Start und Select es erst nach drei Sekunden.
rom-how-saves = Was das Spiel selbst speichert, bleibt erhalten. Der Moment, in dem du aufhörst, auch.
rom-install = Installiere { $package } zum Spielen
rom-install-core = Installiere einen Emulator für { $system }
rom-is-bios = das ist ein BIOS; es gehört in system/ im Couchcade-Ordner
rom-is-text = das ist ein Text
rom-is-music = das ist eine Musikliste
rom-is-track = das ist eine Spur einer CD
rom-not-of-folder = eine .{ $ending }-Datei in einem Ordner für { $system } ist kein Spiel
rom-unknown-system = nichts verrät, für welches System diese .{ $ending }-Datei ist; leg sie in den Ordner des Systems
rom-part-missing = die Datei { $part } gehört dazu und fehlt
rom-no-ordinary-file = das ist keine gewöhnliche Datei
rom-file-empty = die Datei ist leer
rom-empty = das ROM ist leer
rom-unreadable = die Datei lässt sich nicht lesen: { $cause }
rom-foreign = das ist kein ROM für { $system }
rom-truncated = das ROM ist abgeschnitten: Es hat { $length } von mindestens { $needed } Bytes; kopier es noch einmal
rom-unpacks-too-large = entpackt ist es größer als die erlaubten { $limit } MiB
rom-archive-damaged = die { $kind }-Datei ist defekt oder abgeschnitten
rom-zip-unpacking = die zip-Datei lässt sich nicht entpacken: { $cause }
rom-archive-method = die 7z-Datei hat ein Passwort oder ist nicht mit LZMA gepackt; pack sie neu
rom-archive-no-rom = die { $kind }-Datei enthält kein ROM für einen installierten Emulator
rom-archive-several = die { $kind }-Datei enthält mehrere ROMs ({ $count }); entpack sie oder pack jedes einzeln
rom-archive-disc = die { $kind }-Datei enthält eine CD aus mehreren Dateien; entpack sie
core-not-installed = config.toml nennt den Emulator „{ $core }“, der nicht installiert ist
core-none = für { $system } ist kein Emulator installiert
core-none-but-package = für { $system } ist kein Emulator installiert; installiere das Paket { $package } oder leg { $file } in cores/ im Couchcade-Ordner
core-none-but-file = für { $system } ist kein Emulator installiert; leg { $file } in cores/ im Couchcade-Ordner
core-none-for-ending = für .{ $ending }-Dateien ist kein Emulator installiert
core-none-for-format = kein installierter Emulator für { $system } liest .{ $ending }-Dateien
core-needs-bios = der Emulator { $core } braucht die BIOS-Datei { $file } in { $folder }
core-needs-any-bios = der Emulator { $core } braucht eine der BIOS-Dateien { $files } in { $folder }
core-may-need-bios = { $fault }; vielleicht braucht er die BIOS-Datei { $files } in { $folder }
core-not-started = der Emulator { $core } lässt sich nicht starten: { $cause }
core-switched-off = der Emulator { $core } wurde ausgeschaltet
core-hung = der Emulator { $core } hing fest und wurde beendet
core-crashed = der Emulator { $core } ist abgestürzt
core-unloadable = der Emulator { $core } lässt sich nicht laden: { $cause }
core-is-none = { $core } ist kein Emulator für libretro
core-other-api = der Emulator { $core } ist für Version { $version } von libretro, nicht für Version 1
core-cannot-read = der Emulator { $core } kann die Datei nicht lesen: { $cause }
core-rom-too-large = die Datei ist größer als die erlaubten { $limit } MiB
core-unwritable-saves = die gespeicherten Dateien des Spiels lassen sich nicht in einen Hilfsordner legen: { $cause }
core-needs-gpu = der Emulator { $core } braucht OpenGL oder Vulkan, und das bietet Couchcade nicht
core-refused-rom = der Emulator { $core } hat dieses ROM abgelehnt
core-refused-rom-saying = der Emulator { $core } hat dieses ROM abgelehnt: { $error }
core-no-states = der Emulator { $core } kann weder speichern noch zurückspulen
core-no-state-now = der Emulator { $core } kann dieses Spiel gerade nicht speichern
core-refused-state = der Emulator { $core } kann diesen Spielstand nicht verwenden
core-state-needs-disc = der Spielstand braucht CD { $number }, und die fehlt dem Emulator { $core }
core-out-of-turn = der Emulator { $core } wurde zur falschen Zeit gefragt
core-option-no-value = Die Emulator-Option { $key } hat keinen Wert „{ $value }“
patch-applied = Verändert mit { $file }
patch-foreign = Das ist kein IPS-, BPS- oder UPS-Patch; entfern ihn, um das ROM unverändert zu spielen
patch-damaged = Der Patch ist beschädigt oder unvollständig; kopier ihn neu oder entfern ihn
patch-other-rom = Der Patch ist für eine andere Fassung des ROMs mit der Prüfsumme { $wanted }; dieses hat { $found }; entfern den Patch, um ohne ihn zu spielen
patch-wrong-result = Das veränderte ROM passt nicht zur Prüfsumme des Patches; entfern ihn
patch-of-disc = Ein Spiel aus mehreren Dateien lässt sich so nicht verändern; entfern den Patch
patch-too-large = Eine Datei über { $limit } MiB lässt sich so nicht verändern
core-no-option = Der Emulator { $core } hat keine Option „{ $key }“
core-cannot-change-discs = Der Emulator { $core } kann nicht zu den anderen CDs dieses Spiels wechseln
core-two-pads-only = Der Emulator { $core } kennt nur zwei Controller. Installier Snes9x, um zu viert zu spielen
core-disc-inserted = CD { $number } ist eingelegt
core-disc-refused = CD { $number } lässt sich nicht lesen
core-too-much-saved = Dieses Spiel hat zu viele Dateien oder mehr als { $limit } MiB gespeichert. Nicht alle bleiben erhalten
rom-state-damaged = der Spielstand ist defekt oder gehört zu keinem ROM
rom-state-other-rom = der Spielstand gehört zu einem anderen ROM
rom-state-other-core = der Spielstand stammt vom Emulator { $name }, und hier läuft { $core }
rom-state-other-version = der Spielstand stammt von { $name } { $version } und passt nicht zu Version { $now }
rom-state-other-session = der Emulator { $name } kann einen Spielstand nur verwenden, bis das Spiel ausgeschaltet wird
rom-state-other-platform = der Spielstand stammt von einer anderen Art Rechner, und { $name } kann ihn auf diesem nicht verwenden
rom-no-temporary-file = es lässt sich keine Hilfsdatei anlegen: { $cause }
rom-battery = Modulspeicher
rom-battery-none = Keiner
rom-adapter = Vierer-Adapter
rom-adapter-help = Damit spielen Controller 3 und 4 mit. Manche Spiele vertragen das nicht.
rom-adapter-sega = Team Player
rom-adapter-ea = EA 4 Way Play
rom-sticks = Controller mit Sticks
rom-sticks-help = Kann auch vibrieren. Ist das aus, dient der linke Stick als Steuerkreuz.
fault-did-you-mean = { $complaint }. Meinst du „{ $name }“?
fault-choose-from = { $complaint }. Möglich ist { $names }
file-no-such-game = Das Spiel „{ $written }“ gibt es nicht
file-no-such-look = „{ $written }“ ist weder eine .png-Datei noch #rrggbb noch eine Farbe
file-no-such-key = In einer Spieldatei gibt es kein „{ $key }“
file-fault = { $name }: { $cause }
file-at-line = { $file }, Zeile { $line }: { $cause }
file-no-game = Hier steht kein Spiel. Ergänze eine Zeile wie game = "pong"
file-options-table = Schreib [options] in eine Zeile und jede Option darunter
file-above-options = { $name } gehört über [options]
file-below-options = { $key } ist eine Option und gehört unter eine Zeile mit [options]
file-one-value = { $kind ->
    [array] Hier gehört ein Wort oder eine Zahl hin, keine Liste
    [table] Hier gehört ein Wort oder eine Zahl hin, keine Tabelle
   *[datetime] Hier gehört ein Wort oder eine Zahl hin, keine Zeitangabe
}
file-not-toml = Diese Zeile ist falsch geschrieben. Richtig ist zum Beispiel title = "Mein Spiel"
file-no-break-space = Hier steht ein geschütztes Leerzeichen. Tipp ein normales
file-curly-quotes = Hier stehen geschwungene Anführungszeichen. Tipp gerade
file-key-twice = Dieser Eintrag kommt zweimal vor. Lösche einen
