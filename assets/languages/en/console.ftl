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
settings-music = Music
settings-music-help = How loud the music is, beneath the effects.
settings-fullscreen = Fullscreen
settings-fullscreen-help = F11 and Alt+Enter switch too.
settings-inset = Inset
settings-inset-help = Makes the picture smaller, for a TV that crops the edges.
settings-language = Language
settings-language-auto = Automatic
settings-language-help = Changes all words at once, also during a game.
settings-looks = Look
settings-looks-help = Scanlines, colours and a frame for all games of this system.
settings-off = Off
settings-on = On
settings-picture = Picture
settings-picture-help = Which screen, how large, and how calm.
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

## The look of a system

looks-bezel = Frame
looks-filter = Screen
looks-filter-lcd = LCD grid
looks-filter-plain = Plain
looks-filter-scanlines = Scanlines
looks-palette = Colours
looks-palette-candy = Candy
looks-palette-green = Green
looks-palette-grey = Grey
looks-palette-light = Backlight
looks-palette-ocean = Ocean
looks-palette-pocket = Pocket
looks-palette-sunset = Sunset
looks-title = Look: { $system }

## Keys and pad controls, as they are printed

key-keypad = Num { $key }
key-stick = Stick{ $arrow }
key-right-stick = R-stick{ $arrow }
key-numbered = Key { $number }
key-button = Button { $number }
key-axis = Axis { $number }
key-enter = Enter
key-escape = Esc
key-backspace = Bksp
key-tab = Tab
key-space = Space
key-caps-lock = CapsLock
key-print-screen = PrintScreen
key-scroll-lock = ScrollLock
key-pause = Pause
key-insert = Insert
key-home = Home
key-page-up = PageUp
key-delete = Delete
key-end = End
key-page-down = PageDown
key-num-lock = NumLock
key-menu = Menu
key-left-ctrl = Left Ctrl
key-left-shift = Left Shift
key-left-alt = Left Alt
key-left-gui = Left GUI
key-right-ctrl = Right Ctrl
key-right-shift = Right Shift
key-right-alt = Right Alt
key-right-gui = Right GUI
key-south = South
key-east = East
key-west = West
key-north = North
key-chord = { $first }+{ $rest }

## Hints that several screens share

console-hint-move = Move
console-hint-choose = Choose
console-hint-change = Change
console-hint-back = Back
console-hint-open = Open
console-hint-menu = Menu
console-hint-play = Play
console-hint-scroll = Scroll
console-hint-swap = Swap
console-hint-join = Join
console-hint-initial = A-Z

## The shelf

shelf-wake = Back to the shelf
shelf-show-how = Show me how
shelf-what-is-wrong = What is wrong
shelf-continue = Continue
shelf-new-game = New game
shelf-records = Records
shelf-demo = Demo: { $title }
shelf-position = { $number } of { $count }
shelf-add-games = Add games
shelf-add-games-pitch = Word lists, maps and ROMs of your own.
shelf-players-range = { $least } to { $most } players
shelf-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
menu-how-to-play = How to play
add-folder =
    Put files into this folder, and they appear on the shelf:
    { $folder }
add-roms = ROMs and discs, plain or packed. Copy or link a whole collection as it is, with its pictures.
add-word-lists = A .txt file with one word a line becomes a game of Hangman.
add-cartridge-files = A .toml file makes a cartridge of a built-in game with your own options or Tanks map. Copy one of those that are there.

## The library

shelf-more = More
shelf-favourite = Favourite
shelf-find = Find
shelf-favourites = Favourites
shelf-own = Couchcade games
shelf-for-us = For the { $count } of us
shelf-unsorted = Not sorted yet
shelf-releases = { $count } versions
shelf-system-in-doubt = You will be asked which console it is for.
shelf-scanning = Finding games: { $done } of { $all }
find-title = Find a game
find-search = Search
find-search-help = By a few letters of its name, on all shelves.
find-wall = Wall of labels
find-wall-help = See twelve games of this shelf at a time.
find-letter = Jump to a letter
find-letter-help = Go to the first game of this shelf that begins with it.
find-surprise = Surprise me
find-surprise-help = Any game, from any shelf.
find-surprise-us-help = Any game that you can all play together.
find-more = More on this game
find-more-help = Read about it, make it a favourite, or hide it.
find-hidden-help = Put a hidden game back on its shelf.
search-prompt = Name of the game
search-erase = Erase a letter
search-space = Space
search-to-games = To the games
search-help = A few letters of any word are enough, or the first letter of each word.
search-none = No game is called that. Erase a letter.
search-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
more-new-help = Start afresh, in place of going on where you left off.
more-about = About this game
more-file = File: { $file }
more-favourite = Add to Favourites
more-no-favourite = Take off Favourites
more-favourite-help = Favourites have a shelf of their own, near the top.
more-releases-help = Play another region or revision. Each has its own saves.
more-records-help = Who has won how often.
more-system = Console
more-system-help = Say which console it is for.
more-core = Emulator
more-core-help = Choose what runs this game, or all games of its console.
more-untune = Reset options and cheats
more-untune-help = Switch off its cheats, and forget the emulator options for it and its console.
more-hide = Hide
more-hide-help = Take it off the shelves. Its file and its saves stay.
hidden-title = Hidden games
hidden-help = Its file and its saves are all still there.
hidden-show = Show again
ask-system = Which console?
ask-system-help = { $file } could be for any of these.
ask-system-reach-help = You can change it later for each game, under More.
ask-all-in-folder = All { $count } in its folder
ask-this-game = Only this game
ask-core = Which emulator?
ask-core-help = A game's own saves are kept. A suspended game may have to start afresh.
ask-whole-system = All { $system } games
notice-no-favourite = { $title } is no longer a favourite.
notice-hidden = { $title } is hidden. Find has it under Hidden games.
notice-shown-again = { $title } is back on its shelf.
notice-core-chosen = { $core } will run it from now on.
notice-too-many-files = The games folder holds over { $count } files. The rest are left out.

## The menu

menu-resume = Resume
menu-swap = Swap cartridge
menu-restart = Restart
menu-slots = Save and load
menu-discs = Change disc
discs-disc = Disc { $number }
discs-inserted = In the drive
discs-hint-insert = Insert
menu-more = More…
menu-cheats = Cheats
menu-core-options = Emulator options
cheats-help = They stay on for this game until you switch them off.
cheats-switch = On or off
cheats-all-off = All off
cheats-unusable = This is a heading, or a kind of cheat that does not work here.
cheats-not-in-file = A cheat that has left the file
cheats-none = it holds no cheats in RetroArch's form
tuning-for = For
tuning-group = Group
tuning-general = General
tuning-default = Default
tuning-help = These are the emulator's own options, and a tick marks those that you have set. Some take hold only in a new game from the shelf.
menu-options = Game options
menu-players = Players
menu-controls = Controls
menu-settings = Settings
menu-records = Records
menu-screenshot = Take a screenshot
menu-clip = Last 10 seconds as a GIF
menu-quit = Quit
menu-confirm-quit = Yes, quit
menu-sleep = Sleep
menu-switch-off = Switch off
menu-ask-sleep = Sleep?
menu-ask-switch-off = Switch off?
menu-confirm-sleep = Yes, sleep
menu-confirm-switch-off = Yes, switch off
menu-stay = No, keep playing
menu-hint-resume = Resume
menu-hint-swap = Swap
menu-paused = Paused
menu-title = Menu
menu-ask-quit = Quit?
menu-ask-quit-unsaved = Not everything is saved. Quit?

## Setting a game up

setup-back-to-game = Back to the game
setup-new-game = Start a new game
setup-load-file = Load a file…
setup-owner = Saves
setup-owner-help = Play alone with your own saves, or together with everyone's.
setup-replaces = The game in progress is kept. Save and load, in the menu, brings it back.
setup-sign-in = Sign in…
setup-how-to-play = How to play…
setup-sign-in-help = Play under your own name and colour, and keep your own records.
setup-sit-out = Sit out
setup-against-people = Vs people
setup-against-computer = Vs computer
files-up = Up a folder
files-too-many = Only the first { $count } entries are shown.
files-unopened = { $folder } cannot be opened: { $cause }
files-choose = Choose a { $kinds } file.
files-none = There is no { $kinds } file in this folder.
files-page = Page

## Save and load

slots-empty = Empty
slots-earlier = Earlier saves…
slots-help-earlier = What the game has saved by itself, as it was before. Go back to any of them.
slots-help-rewind = The game also saves itself as you play. To run it backwards, hold { $name } while playing.
slots-help = The game also saves itself as you play. Slots are for moments that you want to come back to.
slots-help-hotkeys = While playing, { $save } saves into this slot, and { $load } loads it.
slots-load = Load
slots-overwrite = Overwrite
slots-save = Save
slots-undo-restart = Undo restart
slots-undo-new-game = Undo new game
slots-undo-load = Undo load
slots-undo-overwrite = Undo overwriting
slots-undo-restore = Undo restore
slots-redo = Redo
earlier-title = Earlier saves
earlier-moment = Where you left off, before another save took its place.
earlier-game = This game was in progress when another took its place.
earlier-saved = The game saved this.
earlier-rewound = A rewind took this save back.
earlier-loaded = A load replaced this save.
earlier-replaced = Another save was put in its place.
earlier-shared = Another console saved this.
earlier-copied = This is an older copy.
earlier-restore = Go back to this
earlier-help =
    { $history }
    The save that you have now is kept too.
offer-question = { $count ->
    [one] There is a save that may belong to this game. Which should it start from?
   *[other] There are saves that may belong to this game. Which should it start from?
}
offer-rival = This save may also belong to { $other }.
offer-folder = This save is in the folder { $folder }, which may be for another system.
offer-title = Which save?
offer-sure = The game starts anew from this save. The one that it has now is kept.
offer-kind = This file does not look like a game's save. It will probably not work.
offer-size = This file is not the size of this game's saves. It may not work.
offer-whose = It may be somebody else's. You would get a copy.
offer-several = This save fits the game, but so does another.
offer-older = This save is older than the last time that you played here.
offer-retroarch = This save is from RetroArch. It is copied, and stays there too.
offer-other-version = This is your save of another game of this name. It is copied, and stays there too.
offer-keep = The one that it has now
offer-none = None: start from the beginning
offer-later = You can change your mind later, under Save and load.

## Players

seats-keys = Keys { $keys }, or press a pad's button
seats-keyboard = Keyboard, or press a pad's button
seats-pad-gone = Its pad is gone. Press a button on any
seats-low-battery = The pad's battery is low
seats-shares = Takes turns on the others' pads
seats-empty = Press a button on a pad to join
seats-guest = (guest)
seats-help-swap = Choose the seat that changes places with seat { $seat }.
seats-help = Sign in to keep records under your own name. Hold a button to see which seat is yours.
seats-ignore = Ignore pad
seats-ignored = That pad is ignored from now on
seats-use-ignored = Use ignored pads
seats-used-again = Ignored pads can join again
seats-swap-here = Swap here
seats-sign-in = Sign in
seats-stand-in = Hand to CPU
sign-in-guest = Guest
sign-in-new = New player…
sign-in-look = Change
sign-in-removed = removed
sign-in-bring-back = Bring back
sign-in-seated = seat { $seat }
sign-in-title = Seat { $seat }
naming-title = Your name
naming-type = Type
naming-done = Done
naming-pick = Pick
naming-handicap = Handicap
naming-handicap-hint = More help in games
naming-remove = Remove
naming-erase = Erase
who-title = Who is playing?
who-me = That's me
whose-title = Whose game?
whose-copy = My own copy
whose-copy-help = Go on from the household's save, in a copy that is yours alone.
whose-own = My game
whose-new = My new game
whose-own-help = What you save alone is yours. The household's save stays as it is.
whose-shared = Everyone's
whose-shared-help = Play on in the household's save, which everyone shares.
more-whose-help = Play your own save, the household's, or a copy of that.
lost-title = Pad lost
lost-advice = Plug it in again, or take any spare pad, and press one of its buttons.
lost-go-on = Go on without it
lost-prompt = { $name }'s pad is disconnected

## Records

records-best-time = { $category } in { $time } by { $name }
records-tally = { $name } has won { $won } of { $played }
records-level = { $leader } and { $other } are level at { $lead }
records-lead = { $leader } leads { $other }, { $lead } to { $trail }
records-player = Player
records-played = Played
records-won = Won
records-streak = Streak
records-longest = Longest
records-best-times = Best times
records-head-to-head = Head to head
records-none = No records yet. Finish a round to set one.
records-other-games = Other games

## Controls

controls-for-keys = For: keys of player { $seat }
controls-for-seat = For: the pad in seat { $seat }
controls-for-model = For: all pads like this
controls-in-one = In: { $title } only
controls-in-all = In: all games
controls-guide = Set up the whole pad…
controls-reset = Reset to defaults
controls-hotkeys = Hotkeys…
controls-extras = Triggers and sticks…
controls-left-stick = Left stick { $arrow }
controls-right-stick = Right stick { $arrow }
controls-help-extra = { $control }: choose it, then press the new control.
controls-up = Up
controls-down = Down
controls-left = Left
controls-right = Right
controls-start = Start
controls-select = Select
controls-press = Press… { $seconds }
controls-clash = { $control } is already { $other }. Swap it with { $button }?
controls-clash-with-player = { $control } is already player { $seat }'s { $other }. Swap it with { $button }?
controls-unbound = none
controls-help-reset = Puts back the default controls of every keyboard and pad, in all games.
controls-help = Choose a button, then press the new one. Stuck? Hold { $menu } for the default controls.
controls-swap = Swap the two
controls-leave = Leave as it is
controls-listening = Press the new control for { $button }, or wait to leave it as it is.
hotkeys-title = Hotkeys
hotkeys-toggle-fast-forward = Fast-forward on/off
hotkeys-undo = Undo
hotkeys-screenshot = Screenshot
hotkeys-help = Choose a hotkey, then press the new control, or two together.
hotkeys-help-menu = Give the menu one button, such as Home, and the game can use Select with Start itself.
hotkeys-help-slot = This uses the slot that was saved or loaded last.
guide-up = Press the button for Up
guide-down = Press the button for Down
guide-left = Press the button for Left
guide-right = Press the button for Right
guide-a = Press the button for A, the bottom button
guide-b = Press the button for B, the right button
guide-x = Press the button for X, the left button
guide-y = Press the button for Y, the top button
guide-l = Press the button for L, the left shoulder
guide-r = Press the button for R, the right shoulder
guide-start = Press the button for Start
guide-select = Press the button for Select
guide-title = Set up this pad
guide-stop = Wait to stop. Any button starts this again.
guide-skip = No such button? Wait, or press { $button } again.
trial-title = Keep the change?
trial-prompt = To keep it, press these in turn
trial-left = Left
trial-right = Right
trial-down = Down
trial-hold = Hold
trial-undo = Undo
trial-countdown = The old ones come back in { $seconds }

## Over a game or a recording

game-rewind = Rewind
game-fast-forward = Fast-forward
game-waiting = Press any button to go on
recording-play = Play
recording-again = Again
recording-pause = Pause
recording-skip = Skip
game-slot-empty = that slot is empty
game-none = no cartridge is in
game-no-clip = this game cannot be played back
recording-empty = { $name } holds no game
recording-needs-cartridge = the recording needs its cartridge: { $cause }

## Notices

notice-home-unwritable = Nothing can be saved in { $folder }: { $cause }
notice-stopped = { $title } has stopped: { $fault }
notice-recording-stopped = The recording has stopped: { $fault }
notice-diverged = This was recorded under other rules, so it may jump here and there
notice-keeps-options = A continued game keeps its own options; leave out --resume to change them
notice-restarted = Restarted. To undo this, open Save and load
notice-rewind-off = Rewind is off. Settings can turn it on
notice-rewind-rivals = No rewinding with two or more playing. Settings can allow it
notice-saved = Saved in slot { $number }
notice-loaded = Slot { $number } loaded. To undo this, open Save and load
notice-quick-saved = Saved in slot { $number }. { $undo } undoes this
notice-quick-loaded = Slot { $number } loaded. { $undo } undoes this
notice-nothing-to-load = There is no save to load yet
notice-nothing-to-undo = There is nothing to undo
notice-undone-restart = The restart is undone
notice-undone-new-game = The new game is undone
notice-undone-load = The load is undone
notice-undone-overwrite = The overwriting is undone
notice-undone-restore = The save that you had before is back
notice-redone = Done again
notice-not-saved = Not saved: { $fault }
notice-save-unusable-battery = The last save does not work ({ $fault }); the game starts from its battery save
notice-save-unusable = The last save does not work ({ $fault }); it was set aside
notice-battery-newer = The game starts from its own save, which is newer. Where you left off is under Save and load
notice-battery-rolled-back = This goes back behind the game's own save. That one is kept under Save and load
notice-battery-brought = The game starts from the battery save that you brought along
notice-battery-followed = The game starts from your save of { $title }
notice-battery-restored = The game starts from that save. To undo this, open Save and load
notice-battery-on-offer = A save was found that may belong to this game. It is under Save and load
notice-no-home = There is no home to save it in; name one with --home
notice-making-clip = Making the GIF…
notice-captured = Saved as screenshots/{ $file }
notice-no-seat = All four seats have a pad
notice-low-battery = { $name }'s pad is low on battery
notice-stands-in = The computer plays for { $name } until they press a button
notice-name-taken = The name { $name } is taken
notice-removed = { $name } is removed. The list of names can bring them back.
notice-missing =
    { $count ->
        [one] { $names } is missing: press a button on a pad
       *[other] { $names } are missing: press a button on a pad
    }
notice-copy-on-offer = The household has a save of this game. The shelf offers a copy.
notice-not-in-child-mode = Not in child mode. Ask a parent.
notice-child-mode-on = Child mode is on. Parents, in the menu, ends it.
notice-child-mode-off = Child mode is off
notice-code-chosen = The code is set
notice-time-given = { $minutes } more minutes
notice-name-missing = Enter a name first
notice-more-mistakes = { $first } (and { $more } more)
notice-config-not-saved = { $file } cannot be saved ({ $cause }), so this lasts until you quit
notice-default-controls = The default controls are on for now. Controls can reset them for good
notice-controls-reverted = The controls are as they were
notice-guide-needs-pad = Open Controls with the pad that you want to set up
notice-hotkey = { $chord } is a hotkey, so choose another
notice-is-the-games = The game needs { $chord }. Choose another, or two together
notice-home-gone = Not saved: the drive with the saves is gone. Put it back before you quit, and nothing is lost
notice-newer-file = Not saved: { $file } is from a newer release, and is left as it is
notice-unwritten = Not saved: { $file }: { $cause }
notice-saved-after-all = Everything is saved now
notice-unread = { $file } cannot be read: { $cause }
notice-set-aside-fallback = { $file } is damaged and was set aside; the one before it is used
notice-set-aside = { $file } is damaged and was set aside
notice-battery-mended = { $file } was empty or damaged; the last good save is used
notice-battery-shared = Another console has saved this game too. Its save is kept under Save and load

### Faults

# A $detail is English for programmers, which goes to standard error too. Other languages leave it out.

## Cartridges and their options

fault-crashed = it crashed ({ $detail })
fault-crashed-silently = it crashed (no reason given)
fault-option-range = { $key } takes a number from { $least } to { $most }, not "{ $value }"
fault-option-choices = { $key } takes { $choices }, not "{ $value }"
# One of those choices.
fault-option-file = a .{ $ending } file
fault-no-such-option = { $title } has no option "{ $key }"
fault-no-options = { $title } has no option "{ $key }"; it has none

## Saves and recordings

fault-unsavable = the game cannot be saved: { $detail }
fault-save-damaged = the save is damaged: { $detail }
fault-save-impossible = the save is damaged: impossible { $detail }
fault-saves-gone = the drive with the saves is gone; put it back first
fault-file-foreign = { $file } is not that kind of Couchcade file
fault-file-damaged = { $file } is damaged
fault-file-incomplete = { $file } needs a word list or map that is missing from saves/files
fault-file-newer = { $file } is from a newer release of Couchcade; upgrade to open it
fault-nothing-recorded = no game was played, so { $file } is not written
fault-no-gif = the GIF cannot be made: { $detail }

## Why a file cannot be read or written

disk-unwritable = { $file } cannot be written: { $cause }
disk-file-not-text = { $file } is not a text file; save it as plain text
disk-not-text = it is not a text file; save it as plain text
disk-over-limit = it is larger than the limit of { $size }
disk-folder = it is a folder, not a file
disk-device = it is a pipe or a device, not a file
disk-unread-pipe = it is a pipe that nothing reads
disk-read-only-file = it is read-only
disk-gone = its drive is gone
disk-no-such-file = no such file
disk-not-found = no such file or directory
disk-denied = permission denied
disk-exists = file exists
disk-not-a-directory = not a directory
disk-is-a-directory = is a directory
disk-read-only = read-only file system
disk-full = no space left on device
disk-quota = disk quota exceeded
disk-too-large = file too large
disk-bad-name = file name too long
disk-busy = device or resource busy
disk-other = { $detail }

## The window, pads and the system

system-no-window-change = Cannot change the window: { $detail }
system-no-drawing = Cannot draw: { $detail }
system-no-pads = pads cannot be read: { $detail }
system-pad-no-axes = { $name } cannot be used: it reports no stick or d-pad axes. Switch it to a pad or keyboard mode
system-pad-no-buttons = { $name } cannot be used: it has no buttons
system-pad-unreadable = { $name } cannot be used: it does not open as a pad. Plug it in again
system-pad-denied = Linux denies access to the pad { $device }. Run `sudo usermod -aG input $USER`, then log in again
system-no-power = The system refuses: { $detail }
system-not-all-saved = Not all is saved, so the machine stays on
system-no-autostart = Cannot change what starts with the computer: { $cause }
system-login-items = To start with the computer, add Couchcade to this system's login items
system-no-trace = cannot write the trace to { $file }: { $cause }

## Mistakes in config.toml

config-setting-twice = { $file }, lines { $first } and { $line } both set { $key }; remove one
config-setting-twice-in-line = { $file }, line { $line }: two entries both set { $key }; remove one
config-binding-twice = { $file }, lines { $first } and { $line } both set the same binding; remove one
config-binding-twice-in-line = { $file }, line { $line }: two entries both set the same binding; remove one
config-chord-twice = { $file }, lines { $first } and { $line } both bind { $chord }; change one
config-chord-twice-in-line = { $file }, line { $line }: two entries both bind { $chord }; change one
config-bad-heading = a table's name is written like [keyboard.player1]
config-bad-line = a setting is written like volume = 80, and a comment starts with #
config-no-equals = a setting needs an equals sign: { $key } = { $value }
config-no-value = { $key } has no value
config-inline-table = write [{ $key }] on a line, and each setting below it
config-write = write { $key } = { $value }
config-bad-list = a list is written like { $key } = ["Space", "F"]
config-curly-quotes = the name needs straight quotes: { $key } = "{ $value }"
config-no-quotes = the name needs quotes: { $key } = "{ $value }"
config-bare-name = the name needs quotes: "{ $value }"
config-bad-language = { $key } takes auto or a code such as en or de, not "{ $value }"
# What stands in place of a value: array, table or datetime.
config-type = { $kind }
config-no-such-table = no table "{ $written }"
config-no-such-setting = no setting "{ $written }"
config-no-such-cartridge = no cartridge "{ $written }"
config-no-such-system = no system "{ $written }"
config-no-such-seat = no seat "{ $written }"; write { $seats }
config-no-such-button = no button "{ $written }"
config-no-such-key = no key "{ $written }"
config-no-such-control = no pad control "{ $written }"
config-no-such-hotkey = no key or pad control "{ $written }"
config-key-names = { $complaint }; keys are named as on a US keyboard
config-control-names = { $complaint }; face buttons are South, East, West and North, and `couchcade pads` names the rest
config-wrong-table = "{ $key }" belongs under [{ $table }]
config-no-table = "{ $key }" must stand under a table, such as [keyboard.player1]
config-cartridge-table = a cartridge's bindings go under a table like [cartridge.pong.keyboard.player1]
config-family-table = a player's limits are minutes and bedtime, in a table such as [family.player."Ada"]
config-bad-bedtime = bedtime must be a time such as "20:00", or "" for none, not "{ $value }"
config-bad-code = code must be six of up, down, left, right, a, x, y, l and r, with at least three different ones
fault-player-seats = there are only four seats for --player
fault-player-name = a player's name has 1 to 12 letters and is not a guest's, so it cannot be "{ $name }"
fault-player-twice = { $name } can have only one seat
config-looks-table = a look goes under its system's table, such as [looks.gb]
config-keyboard-table = keys go under a table like [keyboard.player1]
config-model-table = one model's bindings go under [gamepad.device."Its name"]
config-too-many-bindings = only the first { $most } bindings are used; remove some
config-opens-menu = { $chord } always opens the menu, so choose another

