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
key-remote =
    { $key ->
        [OK] TV OK
        [Back] TV Back
        [Cancel] TV Cancel
        [Menu] TV Menu
        [Home] TV Home
        [Play] TV Play
        [Stop] TV Stop
        [Previous] TV Prev
        [Next] TV Next
        [Rewind] TV ◀◀
       *[Forward] TV ▶▶
    }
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
menu-players-and-phones = Players and phones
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
menu-ask-quit = Quit Couchcade?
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
naming-remove-hint = Remove this player
naming-erase = Erase
who-title = Who is playing?
who-has-pad = Who has pad { $seat }?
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
notice-unlocked = Saving works, but use only one console at a time: saves/ cannot be locked: { $cause }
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
disk-no-memory = there is not enough memory to read it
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

### The trophy room

trophies-title = Trophy room
trophies-leads = { $name } leads
trophies-level = A tie!
trophies-nobody = No wins yet
trophies-basis = Wins in all games
trophies-cups = Cups
trophies-medals = Medals
trophies-no-cups = Finish a Party Cup, and its cup will stand here.
trophies-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
trophies-tally = Won { $won } of { $played }
trophies-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
# Guests share one set of medals.
trophies-medal-count =
    { $whose ->
        [guests] { $count } shared
       *[own] { $count }
    }
trophies-cup-count =
    { $count ->
        [one] 1 cup
       *[other] { $count } cups
    }

### Parents and children

parents-title = Parents
parents-child-mode = Start child mode
parents-child-mode-help = Only playing, continuing and swapping, until you enter your code.
parents-games = Games for children
parents-games-help = Choose the games that are on the shelf in child mode.
parents-games-list-help = Only those that are switched on are there in child mode.
parents-allow = Allow
parents-forbid = Take away
parents-code = Choose a code
parents-code-help = Six presses that end child mode, give more time and guard this page.
parents-new-code = Change the code
parents-new-code-help = If you forget it, you can read or delete it in the file config.toml.
parents-for = Limits for
parents-everyone = Everyone
parents-for-help = A player's own limits win over those for everyone.
parents-as-for-all = As for everyone
parents-no-limit = No limit
parents-no-bedtime = None
parents-minutes = Minutes a day
parents-minutes-help = Of play, for each person. Paused and idle time does not count.
parents-minutes-played = Minutes played today: { $played }. Paused and idle time does not count.
parents-bedtime = Bedtime
parents-bedtime-help = No play from then until five in the morning.
parents-more-time = Give { $minutes } more minutes
parents-more-time-help = For today, also after bedtime.
code-title = Parents' code
code-choose = Choose six presses that you will remember: directions, L, R, or any face button that does not go back.
code-again = Press the same six again.
code-unfit = A child would find that one. Use at least three different buttons.
code-differed = That was not the same. Choose six presses again.
code-wrong = That is not the code.
code-unchosen = No code has been chosen, so a parent presses: left, up, right, right, down, left.
code-leave = Enter the code to end child mode.
code-more-time = Enter the code to give { $minutes } more minutes.
code-open = Enter the code to open the parents' page.
switch-off-sentence = Hold { $button } to switch off
time-up-minutes = That is all for today
time-up-bedtime = Time for bed
time-up-saved = Your game is saved. See you tomorrow!
time-up-shelf = To the shelf
time-up-more = Parents: more time
sign-minutes-left =
    { $minutes ->
        [one] 1 minute left
       *[other] { $minutes } minutes left
    }
sign-bedtime-in =
    { $minutes ->
        [one] Bedtime in 1 minute
       *[other] Bedtime in { $minutes } minutes
    }
sign-last-round = Time is up. Finish this round!
sign-pass-pad = Pass a pad to
sign-pass-back = Pad { $seat } goes back to
sign-stand-in = CPU for { $name }

### Phones

## Phones, on the TV

phones-add = Add a phone
phones-scan = Scan this with the camera, then press a button.
phones-or-open = Or open this address
phones-and-type = and type the code
phones-same-network = The phone needs the same Wi-Fi.
phones-address = Address { $number } of { $count }
phones-other-address = Other address
phones-no-network = This computer is not on a home network.
phones-starting = Getting ready…
phones-need-window = Phones can join only a console with a window.
phones-switch-off = Phones off
phones-really-off = Really off?
phones-switched-off = Phones are switched off.
phones-nobody = Nothing happens?
phones-cause-network = Is the phone on another network?
phones-cause-guest = A guest network keeps devices apart.
phones-cause-firewall = A firewall may block port { $port }.
phones-cannot-listen = Phones cannot join at { $address }: { $cause }
phones-port-taken = another program has that port
phones-not-own-address = this computer does not have that address
phones-phone = Phone
phones-asleep = The phone is asleep or out of reach
phones-lost-advice = Wake the phone and open its page. It gets its seat back by itself.
phones-send-away = Send away
phones-sent-away = The phone was sent away. The QR code is a new one.
phones-send-files = Send from a phone
phones-no-remapping = A phone's buttons cannot be changed. Open Controls with a pad or the keys.

delivery-title = New games?
delivery-from-player =
    { $count ->
        [one] { $name } would like to add a file.
       *[other] { $name } would like to add { $count } files.
    }
delivery-from-phone =
    { $count ->
        [one] A phone or laptop would like to add a file.
       *[other] A phone or laptop would like to add { $count } files.
    }
delivery-kilobytes = { $size } KB
delivery-megabytes = { $size } MB
delivery-accept = Accept
delivery-decline = Decline
delivery-not-your-own = Somebody else has to accept your files.
delivery-done =
    { $count ->
        [one] The file is in the library. Games stand on the shelf.
       *[other] The { $count } files are in the library. Games stand on the shelf.
    }

## The phone's page

page-welcome = Hello!
page-press = Press a button to join
page-no-seat = All four seats are taken
page-your-turn = Your turn!
page-type = Tap here to type
page-type-letter = Tap here to type a letter
page-join = Join
page-code = Code
page-connecting = Looking for the TV…
page-connecting-help = Is the console on, with phones switched on? Is this phone on the same Wi-Fi?
page-stranger = Scan the TV, or type the code that it shows under “Add a phone”.
page-wrong-code = That is not the code on the TV. Try again.
page-code-rests = Too many wrong tries. Wait { $seconds } seconds, then type the new code on the TV.
page-code-not-shown = The code works only while the TV shows it. Choose “Add a phone” there.
page-crowded = Too many phones are connected. Close the page on one of them.
page-sent-away = This phone was sent away. To come back, scan the TV again or type its code.
page-replaced = This pad is now open in another tab.
page-pad = Pad
page-all-buttons = Show all buttons
page-stick = Stick
page-fullscreen = Full screen
page-done = Done
page-files = Files
page-add-games = Add games
page-add-help = Send ROMs, word lists, patches and saves to the console.
page-choose = Choose files
page-cancel = Cancel
page-asking = Accept the files on the TV.
page-sending = Sending…
page-sent = Now in the library!
page-nothing-sent = Nothing was sent.
page-captures = Screenshots and GIFs
page-no-captures = None yet. The pause menu takes them.
page-bad-name = A file cannot have this name here. Rename it.
page-unknown-kind = This is no ROM, word list, patch or save.
page-exists = The library already has a file of this name.
page-empty = This file is empty.
page-too-large = Too large: up to { $gigabytes } GB go at a time.
page-too-many = Too many files: up to { $count } go at a time.
page-child-mode = In child mode the console takes no files.
page-busy = Other files are on their way. Try again in a moment.
page-declined = The files were declined on the TV.
page-unanswered = Nobody answered on the TV.
page-cut-off = The connection broke off. Nothing was added.
page-disk-full = The console's disk has no room. Nothing was added.
page-unwritable = The console cannot write to its library. Nothing was added.

### The games

## Every match

flow-wins = { $name } wins!
flow-stand-in-wins = The stand-in wins
flow-team-wins = Team { $letter } wins!
flow-shared-win = A shared win!
flow-draw = A draw!
flow-hint-ready = Ready
flow-hint-wait = Wait
flow-hint-rematch = Rematch
flow-hint-next-game = Next game
flow-best-of = Best of
flow-best-of-help = How many games make a match. You take turns to begin.

## Options that these games share

games-players = Players
games-mode = Mode
games-opponent = Opponent
games-opponent-easy = Easy computer
games-opponent-normal = Normal computer
games-opponent-hard = Hard computer

## What several games say

games-computers = Computers
games-move = Move
games-seat = P{ $seat }
games-start = Start
games-leave = Leave
games-choose = Choose
games-cancel = Cancel
games-is-ready = Ready!
games-seconds = { $seconds } s

## Pong

pong-title = Pong
pong-pitch = Keep the ball out. It only gets faster.
pong-how-goal = Move your paddle to keep the ball out of your goal. When it gets past, your opponent scores. Ten points win.
pong-how-paddle = A paddle gets faster the longer you hold a direction. Hit the ball on the move to drag it your way. Every return speeds it up.
pong-how-walls = Three or four players defend a wall each, and a miss costs a life. The last one left wins.
pong-how-button = The button at the top starts and stops the match. If you stopped by mistake, you can carry on. After a new start, you can have the old score back until the first point.
pong-players-help = Two play left and right. Three or four defend a wall each.
pong-points = Points
pong-points-help = The points that win. With three or four players, the lives of each.
pong-opponent-help = With Anyone can join, the computer holds each paddle until someone steers.
pong-opponent-auto = Anyone can join
pong-opponent-human = People
pong-round-goal = Guard your wall until time is up. Each miss scores for everyone else.
pong-tie-break-goal = One miss and you are out. The paddles shrink!
pong-hint-steer = Move your paddle
pong-hint-move = Move
pong-hint-start = Start
pong-hint-stop = Stop
pong-hint-carry-on = Carry on
pong-hint-new-match = New match
pong-unit-out = out
pong-unit-lives = { $count ->
    [one] ♥ life
   *[other] ♥ lives
}
pong-unit-points = { $count ->
    [one] point
   *[other] points
}
pong-sudden-death = SUDDEN DEATH
pong-button-start = START
pong-button-stop = STOP
pong-aim-points = First to { $points } wins
pong-aim-last = Last one left wins
pong-aim-most = Most points wins
pong-stopped = Match stopped
pong-out = { $name } is out!
pong-rally = Rally { $count }
pong-match-point = Match point
pong-invitation = Move to take a paddle
pong-last-one = The last one left
pong-score = { $won } to { $lost }
pong-time-up = Time is up
pong-tag-join = Join
pong-tag-computer = CPU
pong-hint-bring-back = Back to { $score }
pong-hint-ladder = Other arena
pong-classic = Classic
pong-arcade = Arcade
pong-mode-help = Arcade has six arenas, power-ups and a ladder of rivals.
pong-how-arcade = Arcade: send the ball through a power-up to get it. Alone, you climb a ladder of six rivals, and each has a weakness. After three misses in a row, you get a gentle serve.
pong-ladder = Rivals
pong-gentle = Nice and easy
pong-powers-how = Hit the ball through a power-up to get it.
pong-power-grow = Longer
pong-power-shrink = Shorter
pong-power-shield = Shield
pong-power-fire = Fire
pong-power-twin = Twins
pong-garden = Garden
pong-garden-trick = Nothing is in the way in the garden.
pong-funfair = Funfair
pong-funfair-trick = The funfair's bumpers throw the ball about.
pong-rink = Ice rink
pong-rink-trick = Paddles slide on the ice, so let go early.
pong-lagoon = Lagoon
pong-lagoon-trick = The lagoon's whirlpool bends the ball's way.
pong-barn = Barn
pong-barn-trick = Smash the barn's barrels to find power-ups.
pong-space = Space
pong-space-trick = A ball that enters a wormhole comes out of its twin.
pong-snail = Dozy
pong-snail-habit = Naps until the ball is in her half.
pong-rabbit = Hops
pong-rabbit-habit = Cannot keep still, and is often in the wrong place.
pong-penguin = Waddle
pong-penguin-habit = Quick, but forgets that balls bounce off walls.
pong-octopus = Squiggle
pong-octopus-habit = Has a very long paddle, and moves it slowly.
pong-bull = Bruno
pong-bull-habit = Hits so hard that the ball catches fire.
pong-robot = Zed
pong-robot-habit = Hardly ever misses, until a long rally overheats it.
pong-medal-rally = Long rally
pong-medal-rally-how = Keep the ball in play for { $count } returns.
pong-medal-clean = Clean sheet
pong-medal-clean-how = Win by at least { $points } points to nil.
pong-medal-survivor = Last one left
pong-medal-survivor-how = Win a match of four players.
pong-medal-giant = Giant killer
pong-medal-giant-how = Beat the hard computer in Classic, to { $points } or more.
pong-medal-collector = Collector
pong-medal-collector-how = Collect { $count } power-ups in one match.
pong-medal-champion = Top of the ladder
pong-medal-champion-how = Beat all six rivals in Arcade.

## Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-pitch = Three in a row, with twists for grown-ups.
tictactoe-how-classic = Take turns to place a piece. Green begins. Three in a row, column or diagonal win.
tictactoe-how-vanish = Vanish: you keep only three pieces. Your fourth removes your oldest, which fades to warn you. The same position three times is a draw.
tictactoe-how-ultimate = Ultimate: nine boards in one. The cell that you play sends your opponent to the board in the same place. If that is won or full, they may play anywhere. Win three boards in a row.
tictactoe-opponent-help = Who you play against. The hard computer never loses a classic game.
tictactoe-opponent-human = A friend
tictactoe-mode-help = In Vanish pieces fade, and in Four in a row they fall. Ultimate has nine boards.
tictactoe-classic = Classic
tictactoe-vanish = Vanish
tictactoe-ultimate = Ultimate
tictactoe-round-goal = Get three in a row, quickly. Your fourth piece removes your oldest.
tictactoe-hint-move = Move
tictactoe-hint-place = Place
tictactoe-hint-cell = Cell
tictactoe-hint-leave = Leave
tictactoe-draws = Draws { $count }
tictactoe-won-boards = Three boards in a row
tictactoe-won = Three in a row
tictactoe-repeated = The same position came up three times
tictactoe-full = No move is left
tictactoe-turn = { $name } to play
tictactoe-thinking = { $name } is thinking…
tictactoe-advice = Get three in a row
tictactoe-advice-fading = The faded piece goes with this move
tictactoe-advice-vanish = Your fourth piece removes your oldest
tictactoe-advice-ultimate = Win three small boards in a row
tictactoe-advice-next-board = Your cell picks the next board
tictactoe-advice-any-board = Free choice: play on any bright board
tictactoe-cell-taken = That cell is taken
tictactoe-cell-fading = That cell is free only after this move
tictactoe-wrong-board = Play on a bright board
tictactoe-semifinals = Semi-finals
tictactoe-final = Final
tictactoe-finals = ◀ Final  ·  Third place ▶
tictactoe-knockout-aim = First to { $wins } wins  ·  { $time }
tictactoe-knockout-tie = Tied? The quicker wins  ·  { $time }
tictactoe-tie = Tied? The quicker wins.
tictactoe-four = Four in a row
tictactoe-how-four = Four in a row: drop a piece into a column, and it falls as far as it can. Four in a row, column or diagonal win.
tictactoe-hint-drop = Drop
tictactoe-hint-column = Column
tictactoe-advice-four = Get four in a row
tictactoe-won-four = Four in a row
tictactoe-column-full = That column is full
tictactoe-game-of = Game { $game }/{ $games }
tictactoe-is-now = is now
tictactoe-frog = the frog
tictactoe-crab = the crab
tictactoe-match-over = The match ends { $won } to { $lost }
tictactoe-medal-stalemate = Stalemate
tictactoe-medal-stalemate-how = Hold the hard computer to a draw in Classic.
tictactoe-medal-ghost = Ghost hunter
tictactoe-medal-ghost-how = Win a game of Vanish.
tictactoe-medal-giant = Big picture
tictactoe-medal-giant-how = Win a game of Ultimate.
tictactoe-medal-slant = On the slant
tictactoe-medal-slant-how = Win Four in a row with a diagonal.
tictactoe-medal-sweep = Clean sweep
tictactoe-medal-sweep-how = Win every game of a match.
tictactoe-medal-outwit = Bright spark
tictactoe-medal-outwit-how = Beat the hard computer, in any mode.

## Minesweeper

minesweeper-title = Minesweeper
minesweeper-pitch = Clear the field by pure logic. Never a guess.
minesweeper-how-open = Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first cell is always safe.
minesweeper-how-flag = Flag the mines that you are sure of. Opening a number that has all its flags opens the rest of its neighbours.
minesweeper-how-hint = With No guessing on, logic always finds a way. A hint shows the next step and the numbers that prove it, but that game sets no record.
minesweeper-how-together = Together, all clear one board with a cursor each.
minesweeper-how-hunt = In a hunt you want the mines. Take turns: a find scores and plays again, and most mines wins.
minesweeper-round-goal = Find the most mines. A number counts the mines around it, and a find plays again.
minesweeper-level = Level
minesweeper-level-help = 9x9 with 10 mines, 16x16 with 40, 30x30 with 160, or your own.
minesweeper-easy = Easy
minesweeper-medium = Medium
minesweeper-hard = Hard
minesweeper-custom = Custom
minesweeper-width = Width
minesweeper-width-help = How many cells across.
minesweeper-height = Height
minesweeper-height-help = How many cells down.
minesweeper-mines = Mines
minesweeper-mines-help = One for every six cells is a fair fight. Nine cells must stay clear.
minesweeper-mode-help = Clear it alone or together, hunt for mines in turns, or learn the patterns.
minesweeper-solo = Solo
minesweeper-together = Together
minesweeper-hunt = Hunt
minesweeper-players-help = How many play. A lone hunter meets the computer.
minesweeper-bots = Computers
minesweeper-bots-help = How many of the players are the computer.
minesweeper-skill-help = How sharp the computer is. It sees only what you see.
minesweeper-no-guess = No guessing
minesweeper-no-guess-help = Deals only boards that logic alone can clear.
minesweeper-on = On
minesweeper-off = Off
minesweeper-look = Look
minesweeper-look-help = A desktop from 1995, or flat and clean. The game goes on when it changes.
minesweeper-classic = Classic
minesweeper-modern = Modern
minesweeper-too-many-mines = { $mines } mines are too many for { $width }x{ $height }: at most { $most } fit, because the first cell and its neighbours stay clear
minesweeper-category-together = { $board } together
minesweeper-hint-move = Move
minesweeper-hint-change = Change
minesweeper-hint-choose = Choose
minesweeper-hint-back = Back
minesweeper-hint-dig = Dig
minesweeper-hint-open = Open
minesweeper-hint-open-icon = Open
minesweeper-hint-open-around = Open around
minesweeper-hint-flag = Flag
minesweeper-hint-remove-flag = Remove flag
minesweeper-hint-hint = Hint
minesweeper-hint-jump = Jump
minesweeper-hint-desktop = Desktop
minesweeper-start-menu = Start menu
minesweeper-start = Start
minesweeper-icon = Mines
minesweeper-new-game = New game
minesweeper-menu-custom = Custom…
minesweeper-menu-modern = Modern look
minesweeper-menu-classic = Classic look
minesweeper-best-times = Best times
minesweeper-help = Help
minesweeper-leave = Leave
minesweeper-play = Play
minesweeper-cancel = Cancel
minesweeper-ok = OK
minesweeper-fewer-mines = Fewer mines
minesweeper-allow-guessing = Allow guessing
minesweeper-window = Minesweeper - { $level }
minesweeper-window-guessing = { $level }, with guessing
minesweeper-counter-mines = mines
minesweeper-counter-time = time
minesweeper-custom-title = Custom field
minesweeper-custom-full = Nine cells must stay clear.
minesweeper-custom-share = { $percent }% of the cells are mines.
minesweeper-rules = Open every cell that hides no mine. A number counts the mines around it. Opening a number that has all its flags opens its other neighbours.
minesweeper-hunt-rules = Take turns to dig for mines. A number counts the mines around it. A find scores and digs again, and most mines wins.
minesweeper-help-click = Click
minesweeper-help-right-click = Right click, or Shift and click
minesweeper-help-hint = Gives up the best time
minesweeper-help-jump = Jump along the open edge
minesweeper-help-jump-back = Jump back
minesweeper-help-desktop = Show the desktop
minesweeper-board = Board
minesweeper-time = Time
minesweeper-set-by = Set by
minesweeper-nobody = Nobody yet
minesweeper-seconds = { $seconds } s
minesweeper-percent = { $percent }%
minesweeper-no-board-title = No board found
minesweeper-no-board = No board of { $width }x{ $height } with { $mines } mines was found that can be cleared without guessing. What now?
minesweeper-hunt-goal = Find a mine to score and dig again. Most mines wins.
minesweeper-together-goal = Open every safe cell. One mine ends it for all.
minesweeper-found = { $score } found
minesweeper-flagged = { $score } flagged
minesweeper-dealing = Looking for a board that needs no guess{ $dots }
minesweeper-figures = In { $seconds } s you made { $made } of the { $all } clicks needed (3BV), at { $pace } a second.
minesweeper-open-anywhere = Open any cell. The first is always safe.
minesweeper-nothing-certain = No number or pair of numbers settles a cell. You may have to guess.
minesweeper-remove-the-flag = Remove the flag to open this cell.
minesweeper-match-the-flags = A number opens its neighbours once it has just that many flags around it.
minesweeper-hunt-has-no-flags = No flags in a hunt: dig up the mines!
minesweeper-counter-safe = Every mine has its flag, so the green cell is safe.
minesweeper-counter-wrong-flag = Every mine has its flag: wrong flag!
minesweeper-number-safe = The marked { $number } already has all its mines, so the green cell is safe.
minesweeper-number-wrong-flag = The marked { $number } already has all its mines: wrong flag!
minesweeper-number-mine = The marked { $number } needs every covered cell it touches, so the red cell is a mine.
minesweeper-pair-safe = The { $fewer } gets its last mines from cells shared with the { $more }, so the green cell is safe.
minesweeper-pair-wrong-flag = The { $fewer } gets its last mines from cells shared with the { $more }: wrong flag!
minesweeper-pair-mine = The { $more } gets too few mines from cells shared with the { $fewer }, so the red cell is a mine.
minesweeper-twins-safe = The { $fewer } gets its last mines from cells shared with the other { $more }, so the green cell is safe.
minesweeper-twins-wrong-flag = The { $fewer } gets its last mines from cells shared with the other { $more }: wrong flag!
minesweeper-twins-mine = The { $more } gets too few mines from cells shared with the other { $fewer }, so the red cell is a mine.
minesweeper-progress = Cleared
minesweeper-best = Best
minesweeper-won = Cleared!
minesweeper-lost = Boom!
minesweeper-assisted = Assisted: no record
minesweeper-best-was = Best: { $seconds } s
minesweeper-new-best = A new best time!
minesweeper-clicks = 3BV
minesweeper-pace = 3BV/s
minesweeper-clicks-note = 3BV: clicks needed

minesweeper-rush = Rush
minesweeper-rush-goal = All dig for mines at once. Numbers count the mines around them. A miss makes you wait.
minesweeper-rush-aim = All dig at once! Miss, and you must wait.
minesweeper-path = Puzzle path
minesweeper-daily = Board of the day
minesweeper-daily-help = One board a day, the same on every console. Who in the house is quickest?
minesweeper-daily-today = Today
minesweeper-daily-rule = Everyone gets this board, and it opens at the star. Your first try counts.
minesweeper-daily-practice = With a hint, or on a second try, your time does not count.
minesweeper-lives = Three lives
minesweeper-lives-help = You share three lives, so one slip does not end it for everyone.
minesweeper-lives-goal = A mine costs one life.
minesweeper-par = For ★
minesweeper-hint-again = Try again
minesweeper-hint-onwards = Onwards
minesweeper-hint-map = Map
minesweeper-lesson-goal = Then open every safe cell.
minesweeper-lesson-lucky = With a lucky guess
minesweeper-lesson-helped = With a little help
minesweeper-lesson-perfect = By pure logic
minesweeper-medal-swift = Quick thinker
minesweeper-medal-swift-how = Earn three stars on a board with ten mines or more.
minesweeper-medal-bare = No flags
minesweeper-medal-bare-how = Clear ten mines or more with no flag and no help.
minesweeper-medal-deep = Deep digger
minesweeper-medal-deep-how = Clear 40 mines or more without help.
minesweeper-medal-daily = A day's work
minesweeper-medal-daily-how = Clear a board of the day without help.
minesweeper-medal-nose = A good nose
minesweeper-medal-nose-how = Find five mines in a row in a hunt.
minesweeper-medal-path = Pathfinder
minesweeper-medal-path-how = Solve every puzzle on the path.

## The lessons of the path

minesweeper-corner = The lonely 1
minesweeper-corner-why = This 1 touches only one covered cell, so that is its mine. Flag it!
minesweeper-enough = That is enough
minesweeper-enough-why = This 1 has its mine already. All other cells around it are safe.
minesweeper-two = Two for a 2
minesweeper-two-why = This 2 touches only two covered cells, so both are mines.
minesweeper-three = A full wall
minesweeper-three-why = A 3 along a straight wall: all three cells are mines.
minesweeper-one-one = 1-1 at the edge
minesweeper-one-one-why = The first 1 has its mine in the two cells that they share. So the third cell is safe.
minesweeper-one-two = 1-2
minesweeper-one-two-why = The shared cells hold only one mine. So the 2 has another beyond them, and the 1 has none.
minesweeper-one-two-one = 1-2-1
minesweeper-one-two-one-why = It is 1-2 from both sides. The mines lie by the 1s, and the middle is safe.
minesweeper-one-two-two-one = 1-2-2-1
minesweeper-one-two-two-one-why = The mines lie by the 2s. The cells by the 1s are safe.
minesweeper-two-two = A hidden 1-1
minesweeper-two-two-why = Take the flag away from both numbers. What is left of 2-2 is 1-1 at the edge.
minesweeper-two-three = A hidden 1-2
minesweeper-two-three-why = Take the flag away from both numbers. What is left of 2-3 is 1-2.
minesweeper-one-four = 1-4
minesweeper-one-four-why = The 4 can share only one mine with the 1. So the three cells beyond it are all mines.
minesweeper-counter = Count the mines
minesweeper-counter-why = Flag every mine. When the counter shows 0, all that is still covered is safe.

## The game of the day, here and in Hangman

daily-off = Off
daily-on = On
daily-household = How everyone did
daily-nobody = Be the first!

### Hangman

## The label

hangman-title = Hangman
hangman-pitch = Guess the word and save the scarecrow.
# The five tiles in the picture on the label. An underscore is a hidden letter.
hangman-label-tiles = W_RD_
# The same word in full, with the letters that were hidden in lower case.
hangman-solved-tiles = WoRDs
hangman-party-rule = Find the most letters. You keep the turn while you are right.
hangman-race-rule = All guess at once. Each letter that you find scores, and a miss makes you wait.
hangman-how-guess = Guess the word one letter at a time. A plain letter also finds its accented forms.
hangman-how-miss = Each miss adds to the gallows, or lets a balloon go. A letter that was tried before costs nothing.
hangman-how-friends = With friends, you keep the turn while you are right. Each letter found scores a point, and finishing the word scores three more.
hangman-how-secret = With a secret word, one of you enters it while the others look away, and scores for their misses.
hangman-how-solve = Where there is a Solve button, each gap that you fill at once scores two. A wrong word is a miss.
hangman-how-lists = Any text file with one word a line can be loaded as a list.

## Options

hangman-words = Words
hangman-words-help = A built-in list, or a text file with one word a line.
hangman-shortest = Shortest word
hangman-shortest-help = The fewest letters in a word. Short words are often the hardest.
hangman-longest = Longest word
hangman-longest-help = The most letters in a word.
hangman-misses = Misses allowed
hangman-misses-help = The miss that completes the picture and loses the word.
hangman-players = Players
hangman-players-help = Take turns and score for letters. One pad can be passed around.
hangman-mode-list = Classic
hangman-mode-secret = Secret word
hangman-mode-solve = Whole word
hangman-mode-pictures = Pictures
hangman-daily = Word of the day
hangman-daily-help = One word a day, the same on every console. Your first try counts.
hangman-best-of-help = Each word earns a star for whoever scores most on it. Alone, you play the crow.
hangman-mode-help = Guess letters, set words for each other, dare the whole word, or spell pictures.
hangman-bots = Computers
hangman-bots-help = How many of the players are the computer.
hangman-skill-help = The hard computer knows the words of the list.
hangman-theme = Scene
hangman-theme-help = It follows the clock, unless you fix it. Balloons has no gallows.
hangman-theme-auto = Time of day
hangman-theme-dawn = Dawn
hangman-theme-day = Day
hangman-theme-dusk = Dusk
hangman-theme-night = Night
hangman-theme-gentle = Balloons

## Hints and buttons

hangman-choose = Choose
hangman-guess = Guess
hangman-type-letter = Type a letter
hangman-press-key = Press key
hangman-type = Type
hangman-erase = Erase
hangman-done = Done
hangman-solve = Solve
hangman-back = Back
hangman-new-word = New word
hangman-load-list = Load list

## The screen

hangman-next = Next
hangman-word-number = Word { $number }/{ $words }
hangman-enter-secret = { $setter }, enter a secret word. Everyone else, look away!
hangman-clue = Clue: { $clue }
hangman-first-word = First word
hangman-solved-count = Solved { $solved } of { $finished }
hangman-abandoned = The word was { $word }
hangman-unplayable = That will not do: { $flaw }
hangman-repeat = { $key } was tried before
hangman-slip = { $key } is not in this alphabet
hangman-void = Only letters count
hangman-forgiven = No { $key }, but that was free
hangman-hidden = Letters stay hidden. The _ key is a space.
hangman-hit = +{ $points }! { $name } goes again
hangman-miss = No { $key }. { $name } is next
hangman-too-slow = Too slow! { $name } is next
hangman-turn = { $name } to play
hangman-pick = Pick or type a letter
hangman-practice = Only your first try counted
hangman-tried = Tried
hangman-solved = Solved!
hangman-time-up = Time is up!
hangman-lost = Out of guesses
hangman-points = Points
hangman-fill = Fill in every gap. A wrong word costs a heart
hangman-sure = Is that the word? A wrong one costs a heart
hangman-wrong-word = That is not the word
hangman-wrong-word-next = Wrong word. { $name } to play
hangman-star-for = A star for { $name }
hangman-star-for-crow = A star for the crow
hangman-no-star = Level, so no star
hangman-crow-wins = The crow wins

## Medals

hangman-medal-flawless = Flawless
hangman-medal-flawless-how = Find four letters or more, and the word, without a miss.
hangman-medal-close-call = Close call
hangman-medal-close-call-how = Finish a word with only one heart left.
hangman-medal-mind-reader = Mind reader
hangman-medal-mind-reader-how = Solve the whole word with four gaps or more.
hangman-medal-stumper = Well-kept secret
hangman-medal-stumper-how = Set a secret word that nobody solves.
hangman-medal-champion = Wordsmith
hangman-medal-champion-how = Win a match of several words.
hangman-medal-daily = A daily word
hangman-medal-daily-how = Solve a word of the day.

## The built-in lists

hangman-list-english = English
hangman-list-german = Deutsch
hangman-list-category = { $language }: { $category }
hangman-category-animals = Animals
hangman-category-food = Food
hangman-category-nature = Nature
hangman-category-home = Home
hangman-category-travel = Travel
hangman-category-play = Play
hangman-category-people = People
hangman-category-stories = Stories

## What there is to say about a list

hangman-note-words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
hangman-note-skipped = { $note }, { $count } skipped
hangman-note-encoding = { $note }, read as { $encoding }
hangman-length-range = { $first } to { $last }
hangman-skipped = line { $number }: skipped { $quote }: { $flaw }
hangman-fault-lengths = no word has { $shortest } to { $longest } letters; the lengths in { $name } are { $lengths }
hangman-fault-unknown-list = no built-in list is called "{ $value }"
hangman-fault-no-words = { $name } holds no words; write one word a line
hangman-fault-empty = { $name } holds no words: it is empty; write one word a line
hangman-fault-all-skipped = { $name } holds no words ({ $reason }); write one word a line

## Why an entry cannot be played

hangman-flaw-no-letters = it has no letters
hangman-flaw-too-long = it has more than { $letters } letters or { $characters } characters
hangman-flaw-mixed = it mixes alphabets
hangman-flaw-unshowable = the letter { $letter } cannot be shown
hangman-flaw-not-a-letter = { $other } is not a letter

### Tanks

tanks-health = Health
tanks-damage = Damage
tanks-map-legend = use . for ground, ^ for a mountain, # for a building, * for shells, and 1 to 4 for starting places
tanks-title = Tanks
tanks-banner = T A N K S
tanks-pitch = Take cover, take aim, take turns.
tanks-how-turn = Be the last tank standing. Each turn brings 5 points: a move costs 1, and a shot or a reload costs 3. On the bright tiles you keep enough for a shot. You can take back moves, and cancel your aim, until you fire.
tanks-how-cannon = The cannon takes a shell and fires straight, up to 6 tiles. It does 2 damage, or 3 from behind, and never misses within 3 tiles.
tanks-how-mortar = The mortar takes 2 shells and fires over cover, 3 to 5 steps far.
tanks-how-cover = Shoot a mountain and rocks fall on the tanks beside it. Shoot a house and it leaves shells.
tanks-how-fire = From round 4 fire closes in from the edge. Starting a turn in it costs 2 health.
tanks-how-time = Whoever goes first has only 3 points in that turn. When time runs out the round is finished, and the most health wins.
tanks-party-rule = Be the last tank standing. You have 10 seconds a turn, and the fire is closing in.
tanks-players-help = How many tanks take the field.
tanks-bots-help = How many tanks the computer drives. Alone? Choose 1.
tanks-map = Map
tanks-map-help = A new map for every match, or one that you drew.
tanks-map-random = Random
tanks-map-highlands = Highlands
tanks-map-town = Town
tanks-teams = Teams
tanks-teams-off = All against all
tanks-teams-on = Two against two
tanks-teams-help = With four tanks, 1 and 2 can fight 3 and 4.
tanks-minutes = Minutes
tanks-minutes-help = When they are up, the most health wins.
tanks-clock = Turn clock
tanks-clock-help = How long a turn may take.
tanks-clock-10 = 10 seconds
tanks-clock-20 = 20 seconds
tanks-clock-30 = 30 seconds
tanks-too-many-bots = bots is { $bots }, but players is only { $players }; raise players
tanks-teams-need-four = teams needs four tanks; set players to 4
tanks-too-few-places = { $file } has too few starting places for { $players } tanks
tanks-aim-and-fire = Aim, fire
tanks-mortar = Mortar
tanks-cannon = Cannon
tanks-reload = Reload
tanks-end-turn = End turn
tanks-end = End turn
tanks-fire-now = Fire!
tanks-fire = Fire
tanks-aim = Aim
tanks-next-target = Next target
tanks-undo = Undo
tanks-to-lobby = To the lobby
tanks-lobby = Lobby
tanks-computer = Computer
tanks-learn = Learn
tanks-add-computer = Add a computer
tanks-no-computers = No computers
tanks-learn-to-play = Learn to play
tanks-duel = A duel
tanks-ask-ready = Ready?
tanks-last-wins = The last tank standing wins
tanks-waiting = Waiting for { $name }
tanks-team = Team { $letter }
tanks-training = Training ground
tanks-trained = Training complete!
tanks-lesson-drive = Drive right, towards the house. Each move costs a point. Use all three.
tanks-lesson-aim = A turn brings 5 points. On the bright tiles you keep the 3 that a shot costs. Aim the cannon.
tanks-lesson-fire = The sight shows chance and damage. Point it at the house and fire.
tanks-lesson-end = Too few points for another shot. Drive on, or end your turn early.
tanks-lesson-reload = Shots use shells. Reload, or drive over those that a house leaves.
tanks-lesson-mortar = The mortar fires over cover, 3 to 5 steps far. Try it.
tanks-lesson-rocks = Shoot the mountain beside tank 2, and the rocks will fall on it.
tanks-lesson-finish = Finish it! The cannon hits harder from behind. In a real match, fire closes in.
tanks-last-round = Time is up: the last round!
tanks-burning = Get out! Fire costs { $fire_damage } a turn
tanks-spreading = Fire spreads next round!
tanks-computers-turn = The computer's turn
tanks-going-first = Going first: only { $points } points
tanks-few-points = { $points ->
    [one] 1 point: move or end turn
   *[other] { $points } points: move or end turn
}
tanks-no-shells = Out of shells: reload
tanks-one-shot = { $points } points: shoot now, or move
tanks-points-left = { $points } points left. A move costs 1
tanks-not-your-turn = Wait for your turn
tanks-blocked = The way is blocked
tanks-takes-three = That takes 3 points
tanks-few-shells = Too few shells: reload
tanks-full = No room for more shells
tanks-out-of-reach = That is out of reach
tanks-no-target = Pick a target first
tanks-nothing-to-undo = No move to take back
tanks-tank = tank { $number }
tanks-chance-ally = { $chance }% to hit your ally!
tanks-chance-destroy = { $chance }% to destroy { $name }!
tanks-chance-behind = { $chance }% to hit from behind for { $damage }
tanks-chance-hit = { $chance }% to hit { $name } for { $damage }
tanks-chance-rocks = { $chance }% to drop rocks on a tank
tanks-chance-crack = { $chance }% to crack the mountain
tanks-chance-level = { $chance }% to level the mountain
tanks-chance-shells = { $chance }% to uncover { $resupply } shells
tanks-chance-ground = { $chance }% to hit empty ground
tanks-round = Rd { $round }
tanks-out = Out
tanks-miss = Miss
tanks-last-team = The last team standing, in round { $round }
tanks-last-tank = The last tank standing, in round { $round }
tanks-level = Time is up, with health and damage level
tanks-most-health = Time is up: the most health wins
tanks-most-damage = Time is up: the most damage dealt wins
tanks-map-at = { $name }, line { $line }, column { $column }: { $cause }
tanks-map-twice = starting place { $sign } is marked twice; remove one
tanks-map-unknown = unknown character { $sign } in the map; { $legend }
tanks-map-no-place = the map has no starting place { $sign }; mark a tile so
tanks-map-place-cut-off = starting place { $sign } is cut off from the rest of the map; open a way to it
tanks-map-ground-cut-off = this ground is cut off from the rest of the map; open a way to it
tanks-map-empty = the map is empty; { $legend }
tanks-map-short-row = the map is ragged: this row is shorter than the others ({ $width } tiles)
tanks-map-long-row = the map is ragged: this row is longer than the others ({ $width } tiles)
tanks-map-wide = the map is too wide; { $tiles } tiles fit across
tanks-map-tall = the map is too tall; { $rows } rows fit
tanks-map-small = the map ends too soon; it needs { $y } rows of { $x } or more
tanks-volley-rule = All at once: drive up to 3 steps, then fire. Your gun aims itself. The most points win.
tanks-volley-go = Drive, then fire!
tanks-volley-last = The last shot!
tanks-volley-points = Points
tanks-mode = Mode
tanks-mode-help = A full match, a quick one with crates, or twelve missions.
tanks-mode-classic = Classic
tanks-mode-skirmish = Skirmish
tanks-mode-campaign = Campaign
tanks-how-skirmish = In a skirmish, tanks start close and crates fall. A heart gives 2 health, and a bolt gives back all your points.
tanks-how-campaign = In the campaign every shot hits, and red stripes show where the enemy fires next. Stars are for winning, for speed and for staying unharmed.
tanks-repaired = +{ $health } health
tanks-boosted = Go again!
tanks-mission = Mission
tanks-mission-none = None
tanks-mission-help = A mission that you wrote.
tanks-alone = Alone
tanks-together = Together
tanks-start = Start
tanks-go-on = Go on
tanks-again = Try again
tanks-round-word = Round
tanks-enemys-turn = The enemy's turn
tanks-in-danger = Danger! Get off the red
tanks-sure-own = This hits your own side!
tanks-sure-destroy = This destroys { $count }
tanks-sure-hit = This takes { $damage } of { $health } health
tanks-sure-nothing = This hits empty ground
tanks-sure-obstacle = This hits an obstacle
tanks-goal-clear = Destroy every enemy.
tanks-goal-reach = Drive to the flag.
tanks-goal-escort = See the truck to the flag.
tanks-goal-hold = Hold out to the end.
tanks-star-goal = Mission done
tanks-star-sweep = No enemy left
tanks-star-unharmed = Not a scratch
tanks-mission-won = Well done!
tanks-campaign-won = The island is free!
tanks-mission-lost = Not this time
tanks-lost-tank = No tank is left
tanks-lost-truck = The truck was destroyed
tanks-lost-time = The last round is over
tanks-mission-legend = use . ^ # * for the land, 1 and 2 for the tanks, T N E S W H M B for enemies, O for a barrel, L for the truck, F for the flag, and + or ! for a crate
tanks-mission-no-such-key = a mission has no line called "{ $key }"
tanks-mission-no-such-goal = there is no goal called "{ $written }"
tanks-mission-twice = { $key } is given twice; remove one
tanks-mission-crowded = the map has more than { $most } enemies, barrels and trucks; remove some
tanks-mission-only-one = the map has more than one { $sign }; keep one
tanks-mission-no-flag = this goal needs a flag; mark a tile F
tanks-mission-no-truck = this goal needs a truck; mark a tile L
tanks-mission-no-enemy = the mission needs an enemy, such as T or H, or else the line "goal: reach"
tanks-mission-no-rounds = this goal needs a line such as "rounds: 5"
tanks-medal-ambush = Ambush
tanks-medal-ambush-how = Destroy a tank from behind in a match.
tanks-medal-landslide = Landslide
tanks-medal-landslide-how = Destroy a tank with rocks in a match.
tanks-medal-long = Eagle Eye
tanks-medal-long-how = Hit a tank from 6 tiles away in a match.
tanks-medal-birds = Two Birds
tanks-medal-birds-how = Hit two enemies with one shot.
tanks-medal-giant = Giant Killer
tanks-medal-giant-how = Beat the computer on Hard.
tanks-medal-liberator = Island Hero
tanks-medal-liberator-how = Win the last mission of the campaign.
tanks-mission-1 = Roll Out
tanks-tip-1 = A turn brings 5 points, and each move costs one. Follow the blue tiles.
tanks-mission-2 = Target Practice
tanks-tip-2 = A shot costs 3 points. Get into line, aim and fire. In a mission, every shot hits.
tanks-mission-3 = Red Alert
tanks-tip-3 = The enemy fires at the red stripes. Drive through them, but never stop there.
tanks-mission-4 = Empty Racks
tanks-tip-4 = You have no shells. Reloading takes your shot, but picking some up is free.
tanks-mission-5 = Back Door
tanks-tip-5 = A gun takes two hits from the side, but only one from behind.
tanks-mission-6 = Over the Wall
tanks-tip-6 = The mortar fires over cover, 3 to 5 steps far. It takes 2 shells.
tanks-mission-7 = Keep Moving
tanks-tip-7 = Mortars strike where you stood. Fire, and keep 2 points to get away.
tanks-mission-8 = Rockfall
tanks-tip-8 = Shoot a mountain, and rocks fall on all that stands beside it.
tanks-mission-9 = Convoy
tanks-tip-9 = The truck cannot dodge. Clear its road, and stop whoever aims at it.
tanks-mission-10 = Powder Keg
tanks-tip-10 = A barrel blows up all around it, and sets off the next. Keep your distance!
tanks-mission-11 = Lightning
tanks-tip-11 = A blue crate gives back all your points. Fire, drive to it, and fire again.
tanks-mission-12 = Iron Giant
tanks-tip-12 = It has a cannon, a mortar and 10 health. Lure it to the barrels.
tanks-goal-rounds = { $goal } { $rounds ->
    [one] You have 1 round.
   *[other] You have { $rounds } rounds.
}
tanks-star-par = { $rounds ->
    [one] In 1 round
   *[other] Within { $rounds } rounds
}

### The quick games

## What all of them say

quick-players-help = Free places go to the computer until someone joins.
quick-places = Players and CPUs
quick-bots = Always a CPU
quick-bots-help = Places that nobody can join. The computer also plays in free ones.
quick-join = Join
quick-go = Go!

## Ice Floe

floe-title = Ice Floe
floe-pitch = Bump the others into the sea.
floe-goal = Push the others off the ice, and stay on it.
floe-tie = Tied? More pushes win.
floe-push = Push
floe-how-push = Slide about, and press the button to charge at whoever is near. Keep off ice that cracks.
floe-how-score = Each splash is a point for everyone on the ice, and one more for whoever pushed.
floe-how-swim = In the water, swim closer and throw snowballs with the same button. A new floe comes when one is left.
floe-how-handicap = Each star of handicap makes you heavier, and gives you more grip at the rim.
floe-splash = Splash!
floe-splash-how = Push somebody into the sea.
floe-clash = Head to Head
floe-clash-how = Meet a charge with a charge.
floe-snowball = Cold Revenge
floe-snowball-how = Knock somebody in with a snowball.
floe-brink = On the Brink
floe-brink-how = Teeter on the rim, then win that floe.
floe-sweep = Clean Sweep
floe-sweep-how = Push all three off one floe.
floe-dry = Dry Feet
floe-dry-how = Win without falling in.

## Light Trails

trails-title = Light Trails
trails-pitch = Wall the others in with your light.
trails-goal = Take the stars, and wall the others in.
trails-tie = Tied? Fewer crashes win.
trails-steer = Steer
trails-hop = Hop
trails-how-steer = Your car never stops, and leaves a wall of light. While its lamps are on, the button hops over one.
trails-how-score = A star is a point. A crash is a point for everyone else, and three for the one whose light it was.
trails-how-ghost = After a crash you are a ghost for a moment. Eat the light, and fly to where you want your new car.
trails-how-handicap = Each star of handicap gives you longer to turn at a wall, and more hops.
trails-catch = Caught You
trails-catch-how = Have somebody crash into your light.
trails-leap = Leapfrog
trails-leap-how = Hop over a rival's light.
trails-feast = Light Meal
trails-feast-how = Eat 15 pieces of light as one ghost.
trails-stars = Stargazer
trails-stars-how = Take 8 stars in one match.
trails-long = Long Tail
trails-long-how = Lay a trail of 100 pieces.
trails-careful = Not a Scratch
trails-careful-how = Get through a match without a crash.

## Quick Draw

quickdraw-title = Quick Draw
quickdraw-pitch = Soak the bandit first. Spare the hen.
quickdraw-goal = Be the first to soak the bandit, and nobody else.
quickdraw-tie = Tied? More first hits win.
quickdraw-sign = SALOON
quickdraw-hint-aim = Aim
quickdraw-hint-squirt = Squirt
quickdraw-how-aim = The masked bandit shows himself at one of three windows. Aim at it with left and right, and squirt.
quickdraw-how-coins = The first to hit him gets three coins, and everyone after gets one. The chief comes last and pays double.
quickdraw-how-feints = Wait for it! Squirt too soon and you soak yourself. Soaking the hen, the pig or the sheep costs a coin.
quickdraw-how-handicap = Each star of handicap makes your water fly faster.
quickdraw-medal-chief = Big Catch
quickdraw-medal-chief-how = Be the first to soak the chief.
quickdraw-medal-streak = Hat Trick
quickdraw-medal-streak-how = Be first at three bandits in a row.
quickdraw-medal-cool = Cool Head
quickdraw-medal-cool-how = Soak five bandits in a match with no slip.
quickdraw-medal-twins = Dead Heat
quickdraw-medal-twins-how = Be first at the same instant as a rival.
quickdraw-medal-flash = Greased Lightning
quickdraw-medal-flash-how = Draw on a bandit within 0.4 seconds.
quickdraw-medal-sheriff = The Sheriff
quickdraw-medal-sheriff-how = Soak all nine bandits of a match.

## Rope Circus

rope-title = Rope Circus
rope-pitch = Jump the rope, and don't drop the plates.
rope-goal = Jump the rope. Each jump earns a plate.
rope-tie = Tied? More sparkles win.
rope-hint-jump = Jump
rope-how-jump = Jump as the rope comes down. Each jump puts a plate on your head. Trip, and they all break.
rope-how-bell = When the bell rings, your plates are safe. Whoever has the most after four bells wins. If that is level, the jumps that sparkled decide.
rope-how-pace = Watch the elephants! They doze, they hurry, and sometimes they stop the rope to tease you.
rope-how-handicap = Each star of handicap is a balloon. It keeps you in the air longer, and saves your plates once before each bell.
rope-medal-tower = Tall Order
rope-medal-tower-how = Reach a bell without missing a jump.
rope-medal-solo = Solo Act
rope-medal-solo-how = Clear a rope that catches two or three rivals.
rope-medal-spot-on = Spot On
rope-medal-spot-on-how = Make four jumps in a row sparkle.
rope-medal-comeback = Lucky Break
rope-medal-comeback-how = Break five plates at once, and still win.
rope-medal-ringmaster = Ringmaster
rope-medal-ringmaster-how = Finish with 30 plates.
rope-medal-flawless = Not a Scratch
rope-medal-flawless-how = Clear every rope of a match.

## Orchard

orchard-title = Orchard
orchard-pitch = Carry apples home. Theirs will do, too.
orchard-goal = Carry apples to your basket, or steal theirs.
orchard-tie = Tied? Apples in hand count.
orchard-hint-walk = Walk
orchard-hint-dash = Dash
orchard-teams = Teams
orchard-teams-help = With three in even teams, lots are drawn for who is alone.
orchard-teams-even = Even
orchard-teams-alone = One against all
orchard-how-carry = Walk over apples, and carry up to three to the scarecrow who wears your hat. A golden one counts five. The fuller basket wins.
orchard-how-steal = Stand at the other basket to steal from it. Dash into rivals to make them drop everything, or into a tree to shake it.
orchard-how-alone = If you are alone against two or three, your apples count double or triple.
orchard-how-handicap = Each star of handicap lets you walk faster and carry one more.
orchard-medal-golden = Golden Delicious
orchard-medal-golden-how = Bring a golden apple home.
orchard-medal-bump = Apple Crumble
orchard-medal-bump-how = Make a rival drop three apples at once.
orchard-medal-tree = Windfall
orchard-medal-tree-how = Shake two apples from a tree with one dash.
orchard-medal-thief = Sticky Fingers
orchard-medal-thief-how = Steal six apples in a match.
orchard-medal-harvest = Bumper Crop
orchard-medal-harvest-how = Bring home 25 apples in a match.
orchard-medal-alone = Against the Odds
orchard-medal-alone-how = Win alone against two or three.

### The Party Cup

party-plan = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} from { $games ->
    [one] 1 game
   *[other] { $games } games
}. The final counts double.
party-title = Party Cup
party-pitch = Quick games, clever games, and one champion.
party-how-rounds = Quick games and thoughtful ones take turns. Every place earns points, and the final counts double.
party-how-card = A card shows each game, and you can practise a quick one there. It begins when all are ready. Whoever is last picks the next.
party-how-win = The most points win the cup, and everyone gets an award. A tie goes to sudden death.
party-how-stars = In the lobby, give stars to anyone who needs help: a longer paddle, more health, a free miss. If someone leaves, the computer plays on for them.
party-players-help = People and computers together.
party-bots-help = How many of the players the computer plays.
party-rounds = Rounds
party-rounds-help = Each takes a minute or so.
party-in = In the cup
party-out = Left out
party-no-game = every game is left out of the cup; turn at least one on
party-change-help = Change help
party-in-or-out = In or out
party-not-yet = Not yet
party-skip = Skip
party-pick = Pick
party-continue = Continue
party-again = Another cup
party-to-players = Players…
party-start = Start the cup
party-help = Help
party-stars-help = Stars help: a longer paddle, more health, a free miss.
party-ask-game = { $game }: in or out?
party-length = A cup of { $rounds } rounds.
party-join = Let someone join, or fill up with computers.
party-sudden-death = Sudden death!
party-final = Final: double points!
party-round = Round { $round } of { $rounds }
party-missing = This game is not on the shelf.
party-stand-in = Not ready? The computer steps in after { $seconds } s.
party-winner-takes = The winner takes the cup.
party-ask-ready = Ready?
party-away = Away
party-skipped = Skipped { $game }: { $cause }
party-endless = Skipped { $game }: its round did not end
party-never-ended = its round did not end
party-unshelved = it is no longer on the shelf
party-changed = { $game } has changed, so this round starts again
party-newer = this round was saved by a newer release; upgrade to go on with it
party-final-scores = Final scores
party-after = After round { $round } of { $rounds }
party-last-picks = { $name } is last, and picks the next game!
party-last-picks-final = { $name } is last, and picks the final!
party-toss-picks = { $name } wins the toss, and picks the next game!
party-toss-picks-final = { $name } wins the toss, and picks the final!
party-tie = A tie! On to sudden death.
party-final-next = Here comes the final!
party-game-next = Here comes the next game!
party-champion = We have a champion! On to the podium.
party-going-on = Going on in { $seconds }
party-wins = { $name } wins the cup!
party-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
party-how-twist = Some rounds are played in pairs, and some have a twist that helps whoever is behind.
party-how-pads = Too few pads? Get ready, pass yours on, and the next person does the same. Quick games are then played in heats.
party-in-unless-one = As it suits
party-minutes = { $minutes } min
party-plays-for = The computer plays for { $name }
party-stand-in-wins = The stand-in wins!
party-rejoin = Back in
party-practise = Practise
party-practice = Practice
party-try-it = To practise:
party-heat = Heat { $heat }
party-round-heat = Round { $round }, heat { $heat } of { $heats }
party-final-heat = Final, heat { $heat } of { $heats }
party-heat-done = Done
party-heats = Too few pads, so you play in heats. Your place in yours counts.
party-pairs = Two against two! Partners get the same points.
party-versus = vs
party-tailwind = Tailwind!
party-tailwind-rule = { $name } gets extra stars for this round.
party-double = Double chance!
party-double-rule = { $name } scores double in this round.
party-hunt = Hunt the leader!
party-hunt-rule = Beat { $name } for { $points } more points.
party-podium = Podium
party-awards = Awards
party-award-thumbs = Lightning thumbs
party-award-thumbs-for = Best at the quick games
party-award-mind = Bright spark
party-award-mind-for = Best at the thinking games
party-award-comeback = Great comeback
party-award-comeback-for = Climbed up from last place
party-award-partner = Team player
party-award-partner-for = Won a round with a partner
party-award-finisher = Strong finish
party-award-finisher-for = Won the final round
party-award-starter = Flying start
party-award-starter-for = Won the first round
party-award-slayer = Giant slayer
party-award-slayer-for = Beat the champion in a round
party-award-steady = Solid as a rock
party-award-steady-for = Never came last
party-award-fighter = Heart of a lion
party-award-fighter-for = Never gave up
party-award-sport = Ray of sunshine
party-award-sport-for = Made it a party
party-award-champion = Top of the podium
party-award-champion-for = Won the cup
party-award-breeze = Breath of fresh air
party-award-breeze-for = Kept things lively
party-award-charm = Lucky charm
party-award-charm-for = Good to have around
party-medal-champion = Champion
party-medal-champion-how = Win a cup.
party-medal-sweep = Clean sweep
party-medal-sweep-how = Win every round in a cup of three or more.
party-medal-comeback = Last to first
party-medal-comeback-how = Be last after round 2 or later, and win the cup.
party-medal-nerves = Nerves of steel
party-medal-nerves-how = Win a cup in sudden death.
party-medal-partners = Dream team
party-medal-partners-how = Win a round of two against two.
party-medal-marathon = Marathon
party-medal-marathon-how = Play ten rounds in one cup.

### Cartridge files and ROMs

starter-town = Old Town
starter-town-pitch = Street fighting around a market square.
starter-pong = Pong for Four
starter-pong-pitch = A paddle on every side. Guard your own wall!
starter-pass = Rockfall Pass
starter-pass-pitch = Every bit of cover can come down on you.
starter-convoy = Night Convoy
starter-convoy-pitch = A mission to play, copy and change.
starter-space = Space
starter-ultimate = Ultimate
starter-ultimate-pitch = Nine boards. Your move picks your rival's board.
file-word-list = Hangman with a word list of its own.
file-no-cartridge = { $name } is no cartridge; a cartridge is a .toml file, a .txt word list, or a ROM for an installed core
file-needs-hangman = { $name } needs Hangman
file-no-picture = this is not a PNG or JPEG picture
file-picture-too-large = the picture is over { $pixels } pixels wide or high
file-broken = This file does not work
rom-how-buttons = The buttons lie where they do on the game's own pad: the lower face button is its B, and the right one its A.
rom-how-menu = Start and Select go to the game. Press both together, or the menu button, for the console's menu.
rom-how-hotkeys = Controls shows the hotkeys for saving and fast-forward. If you give the menu a button of its own there, Start with Select opens it only after three seconds.
rom-how-saves = What the game saves by itself is kept, and so is the very moment at which you leave.
rom-install = Install { $package } to play
rom-install-core = Install a core for { $system } to play
rom-is-bios = it is a BIOS, which belongs in system/ in the home
rom-is-text = it is a text
rom-is-music = it is a list of music
rom-is-track = it is a track of a disc
rom-not-of-folder = a .{ $ending } file in a folder for { $system } is no game
rom-unknown-system = nothing tells which system this .{ $ending } file is for; put it into that system's folder
rom-part-missing = it needs the file { $part }, which is missing
rom-no-ordinary-file = it is not an ordinary file
rom-file-empty = the file is empty
rom-empty = the ROM is empty
rom-unreadable = it cannot be read: { $cause }
rom-foreign = it is not a { $system } ROM
rom-truncated = the ROM is truncated: it has { $length } bytes of at least { $needed }; copy it again
rom-unpacks-too-large = it unpacks to more than the limit of { $limit } MiB
rom-archive-damaged = the { $kind } is damaged or truncated
rom-zip-unpacking = the zip cannot be unpacked: { $cause }
rom-archive-method = the 7z has a password, or is not packed with LZMA; pack it again
rom-archive-no-rom = the { $kind } holds no ROM that an installed core can run
rom-archive-several = the { $kind } holds several ROMs ({ $count }); unpack it, or zip each alone
rom-archive-disc = the { $kind } holds a disc of several files; unpack it
core-not-installed = config.toml names the core "{ $core }", which is not installed
core-none = no { $system } core is installed
core-none-but-package = no { $system } core is installed; install the package { $package }, or put { $file } into cores/ in Couchcade's folder
core-none-but-file = no { $system } core is installed; put { $file } into cores/ in Couchcade's folder
core-none-for-ending = no core for .{ $ending } files is installed
core-none-for-format = no installed { $system } core reads .{ $ending } files
core-needs-bios = the core { $core } needs the BIOS file { $file } in { $folder }
core-needs-any-bios = the core { $core } needs one of the BIOS files { $files } in { $folder }
core-may-need-bios = { $fault }; it may need the BIOS file { $files } in { $folder }
core-not-started = the core { $core } cannot be started: { $cause }
core-switched-off = the core { $core } was switched off
core-hung = the core { $core } hung and was stopped
core-crashed = the core { $core } crashed
core-unloadable = the core { $core } cannot be loaded: { $cause }
core-is-none = the core { $core } is not a libretro core
core-other-api = the core { $core } is for version { $version } of libretro, not version 1
core-cannot-read = the core { $core } cannot read it: { $cause }
core-rom-too-large = it is larger than the limit of { $limit } MiB
core-unwritable-saves = the game's saved files cannot be put into a temporary folder: { $cause }
core-needs-gpu = the core { $core } needs OpenGL or Vulkan, which Couchcade does not offer
core-refused-rom = the core { $core } refused this ROM
core-refused-rom-saying = the core { $core } refused this ROM: { $error }
core-no-states = the core { $core } cannot save or rewind a game
core-no-state-now = the core { $core } cannot save this game just now
core-refused-state = the core { $core } cannot use this save
core-state-needs-disc = the save needs disc { $number }, which the core { $core } does not have
core-out-of-turn = the core { $core } was asked out of turn
core-option-no-value = The core option { $key } has no value "{ $value }"
patch-applied = Patched with { $file }
patch-foreign = it is no IPS, BPS or UPS patch; remove it to play the ROM as it is
patch-damaged = the patch is damaged or truncated; copy it again, or remove it
patch-other-rom = the patch is for another version of the ROM, with the checksum { $wanted }; this one has { $found }; remove the patch to play without it
patch-wrong-result = the patched ROM fails the patch's own checksum; remove the patch
patch-of-disc = a game of several files cannot be patched in memory; remove the patch
patch-too-large = a file of over { $limit } MiB cannot be patched in memory
core-no-option = The core { $core } has no option "{ $key }"
core-cannot-change-discs = The core { $core } cannot change to this game's other discs
core-two-pads-only = The core { $core } ignores pads 3 and 4. Install Snes9x to play with four
core-disc-inserted = Disc { $number } is in
core-disc-refused = Disc { $number } cannot be read
core-too-much-saved = This game has saved too many files, or over { $limit } MiB. Not all of them are kept
rom-state-damaged = the save is damaged, or is not of a ROM
rom-state-other-rom = the save is from another ROM
rom-state-other-core = the save is from the core { $name }, and this is { $core }
rom-state-other-version = the save is from { $name } { $version }, and does not fit version { $now }
rom-state-other-session = the core { $name } can use a save only until the game is switched off
rom-state-other-platform = the save is from another kind of computer, and { $name } cannot use it on this one
rom-no-temporary-file = no temporary file can be made: { $cause }
rom-battery = Battery save
rom-battery-none = None
rom-adapter = Four-pad adapter
rom-adapter-help = Lets pads 3 and 4 play. A few games do not work with it.
rom-adapter-sega = Team Player
rom-adapter-ea = EA 4 Way Play
rom-sticks = Pad with sticks
rom-sticks-help = Has rumble too. When this is off, the left stick works as the d-pad.
fault-did-you-mean = { $complaint }, did you mean "{ $name }"?
fault-choose-from = { $complaint }; choose from { $names }
file-no-such-game = there is no game "{ $written }"
file-no-such-look = "{ $written }" is no .png file, #rrggbb or colour name
file-no-such-key = a cartridge has no "{ $key }"
file-fault = { $name }: { $cause }
file-at-line = { $file }, line { $line }: { $cause }
file-no-game = it names no game; add a line such as game = "pong"
file-options-table = write [options] on a line, and each option below it
file-above-options = { $name } goes above [options]
file-below-options = { $key } is an option; put it below a line that says [options]
file-one-value = one word or number goes here, not this { $kind }
file-not-toml = { $detail }
file-no-break-space = it has a no-break space; type an ordinary one
file-curly-quotes = it has curly quotes; type straight ones
file-key-twice = this key is given twice; remove one
