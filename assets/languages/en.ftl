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
seats-empty = Press a button on a pad to join
seats-guest = (guest)
seats-help-swap = Choose the seat that changes places with seat { $seat }.
seats-help = Sign in to keep records under your own name. Hold a button to see which seat is yours.
seats-swap-here = Swap here
seats-sign-in = Sign in
seats-stand-in = Hand to CPU
sign-in-guest = Guest
sign-in-new = New player…
sign-in-look = Change look
sign-in-seated = seat { $seat }
sign-in-title = Seat { $seat }
naming-title = Your name
naming-type = Type
naming-done = Done
naming-pick = Pick
naming-erase = Erase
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
trial-keep = Keep
trial-undo = Undo
trial-prompt = Press A to keep the new controls
trial-sentence = Press { $button } to keep the new controls.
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
system-pad-denied = Linux denies access to the pad { $device }. Run `sudo usermod -aG input $USER`, then log in again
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
config-looks-table = a look goes under its system's table, such as [looks.gb]
config-keyboard-table = keys go under a table like [keyboard.player1]
config-model-table = one model's bindings go under [gamepad.device."Its name"]
config-too-many-bindings = only the first { $most } bindings are used; remove some
config-opens-menu = { $chord } always opens the menu, so choose another

### The games

## Every match

flow-wins = { $name } wins!
flow-team-wins = Team { $letter } wins!
flow-shared-win = A shared win!
flow-draw = A draw!
flow-hint-ready = Ready
flow-hint-wait = Wait
flow-hint-rematch = Rematch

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
pong-how-button = The button at the top starts and stops the match. If you stopped by mistake, you can carry on.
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

## Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-pitch = Three in a row, with two twists for grown-ups.
tictactoe-how-classic = Take turns to place a piece. Green begins. Three in a row, column or diagonal win.
tictactoe-how-vanish = Vanish: you keep only three pieces. Your fourth removes your oldest, which fades to warn you. The same position three times is a draw.
tictactoe-how-ultimate = Ultimate: nine boards in one. The cell that you play sends your opponent to the board in the same place. If that is won or full, they may play anywhere. Win three boards in a row.
tictactoe-opponent-help = Who plays red. The hard computer never loses a classic game.
tictactoe-opponent-human = A friend
tictactoe-mode-help = In Vanish you keep only three pieces. Ultimate has nine boards.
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
minesweeper-mode-help = Clear the board alone or together, or take turns to hunt for the mines.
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

### Hangman

## The label

hangman-title = Hangman
hangman-pitch = Guess the word and save the scarecrow.
# The five tiles in the picture on the label. An underscore is a hidden letter.
hangman-label-tiles = W_RD_
hangman-party-rule = Find the most letters. You keep the turn while you are right.
hangman-how-guess = Guess the word one letter at a time. A plain letter also finds its accented forms.
hangman-how-miss = Each miss adds to the gallows, and the word is lost when the picture is complete. A letter that was tried before costs nothing.
hangman-how-friends = With friends, you keep the turn while you are right. Each letter found scores a point, and finishing the word scores three more.
hangman-how-secret = With a secret word, one of you enters it while the others look away, and scores for their misses.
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
hangman-mode = Secret word
hangman-mode-list = From the list
hangman-mode-secret = Set by a player
hangman-mode-help = Two or more players can take turns to set a word for the others.
hangman-bots = Computers
hangman-bots-help = How many of the players are the computer.
hangman-skill-help = The hard computer knows the words of the list.
hangman-theme = Scene
hangman-theme-help = The scene follows the clock, unless you fix it.
hangman-theme-auto = Time of day
hangman-theme-dawn = Dawn
hangman-theme-day = Day
hangman-theme-dusk = Dusk
hangman-theme-night = Night

## Hints and buttons

hangman-choose = Choose
hangman-guess = Guess
hangman-type-letter = Type a letter
hangman-press-key = Press key
hangman-type = Type
hangman-erase = Erase
hangman-done = Done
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
hangman-tried = Tried
hangman-solved = Solved!
hangman-time-up = Time is up!
hangman-lost = Out of guesses
hangman-points = Points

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

### The Party Cup

party-plan = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} from { $games ->
    [one] 1 game
   *[other] { $games } games
}. The final counts double.
party-title = Party Cup
party-pitch = Quick rounds of every game, and one champion.
party-how-rounds = Play a quick round of one game after another. Every place earns points, and the final counts double.
party-how-card = A card explains each round, and it begins when all are ready. Afterwards, whoever is last picks the next game.
party-how-win = The most points win the cup. A tie goes to sudden death.
party-how-stars = In the lobby, give stars to anyone who needs help: a longer paddle, more health, a free miss. If someone leaves, the computer plays on for them.
party-players-help = People and computers together.
party-bots-help = How many of the players the computer plays.
party-rounds = Rounds
party-rounds-help = Each takes one to three minutes.
party-in = In the cup
party-out = Left out
party-switch-help = Whether this game can be a round.
party-no-game = every game is left out of the cup; turn at least one on
party-short = Short
party-long = Long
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
party-stand-in = Not ready? The computer stands in after { $seconds } s.
party-winner-takes = The winner takes the cup.
party-prizes = Points by place: { $points }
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

### Cartridge files and ROMs

starter-town = Old Town
starter-town-pitch = Street fighting around a market square.
starter-pong = Pong for Four
starter-pong-pitch = A paddle on every side. Guard your own wall!
starter-pass = Rockfall Pass
starter-pass-pitch = Every bit of cover can come down on you.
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
core-none-but-package = no { $system } core is installed; install the package { $package }, or put { $file } into cores/ in the home
core-none-but-file = no { $system } core is installed; put { $file } into cores/ in the home
core-none-for-ending = no core for .{ $ending } files is installed
core-none-for-format = no installed { $system } core reads .{ $ending } files
core-needs-bios = the core { $core } needs the BIOS file { $file } in { $folder }
core-needs-any-bios = the core { $core } needs one of the BIOS files { $files } in { $folder }
core-may-need-bios = { $fault }; it may need the BIOS file { $files } in { $folder }
core-not-started = the core { $core } cannot be started: { $cause }
core-no-platform = ROMs run on Linux and macOS only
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
