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

