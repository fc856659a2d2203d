### The console

## Names and forms

# What this language calls itself.
language-name = English
name-guest = Player { $number }
name-computer = CPU { $number }
form-decimal = { $whole }.{ $fraction }
form-date = { $year }-{ $month }-{ $day }
form-date-and-time = { $date } { $time }
form-list = { $items }, { $next }
form-alternatives = { $items } or { $last }

## Options that games share

option-skill = Computer skill
option-skill-help = How well the computer plays.
skill-easy = Easy
skill-normal = Normal
skill-hard = Hard

## Settings

settings-autostart = Start with the computer
settings-autostart-help = Opens the shelf whenever you log in.
settings-calm = Less shake and flash
settings-calm-help = Keeps the picture calm.
settings-crt = CRT look
settings-crt-help = Soft scanlines, as on an old TV.
settings-display = Display
settings-display-help = Which screen shows the console.
settings-display-number = { $number } of { $count }
settings-fullscreen = Fullscreen
settings-fullscreen-help = F11 and Alt+Enter switch too.
settings-inset = Inset
settings-inset-help = Makes the picture smaller, for a TV that crops the edges.
settings-language = Language
settings-language-auto = Automatic
settings-language-help = Changes all words at once, also during a game.
settings-off = Off
settings-on = On
settings-rewind = Rewind
settings-rewind-auto = When alone
settings-rewind-help = Lets you run time backwards while you play.
settings-rewind-hold = Hold { $button } to run time backwards.
settings-rewind-off = Never
settings-rewind-on = Always
settings-rumble = Rumble
settings-rumble-help = Pads shake on hits and explosions.
settings-scaling = Scaling
settings-scaling-fill = Fill
settings-scaling-help = Whole pixels may leave a border. Fill is as large as fits, and still sharp.
settings-scaling-integer = Whole pixels
settings-title = Settings
settings-volume = Volume
settings-volume-help = How loud the games are.

