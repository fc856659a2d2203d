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
add-roms = ROMs for NES, Game Boy, GBA, SNES and PC Engine, plain or zipped. A PNG of the same name becomes the label.
add-word-lists = A .txt file with one word a line becomes a game of Hangman.
add-cartridge-files = A .toml file makes a cartridge of a built-in game with your own options or Tanks map. Copy one of those that are there.

## The menu

menu-resume = Resume
menu-swap = Swap cartridge
menu-restart = Restart
menu-slots = Save and load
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
guide-skip = No such button? Wait, or press A again.
trial-title = Keep the change?
trial-keep = Keep
trial-undo = Undo
trial-prompt = Press A to keep the new controls
trial-sentence = Press { $button } to keep the new controls.
trial-countdown = The old ones come back in { $seconds }

## Over a game or a recording

game-rewind = Rewind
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
notice-restarted = Restarted. Save and load can undo this
notice-rewind-off = Rewind is off. Settings can turn it on
notice-rewind-rivals = No rewinding with two or more playing. Settings can allow it
notice-saved = Saved in slot { $number }
notice-loaded = Slot { $number } loaded. Save and load can undo this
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
notice-battery-restored = The game starts from that save. Save and load can undo this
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
notice-home-gone = Not saved: the drive with the saves is gone. Put it back before you quit, and nothing is lost
notice-newer-file = Not saved: { $file } is from a newer release, and is left as it is
notice-unwritten = Not saved: { $file }: { $cause }
notice-saved-after-all = Everything is saved now
notice-unread = { $file } cannot be read: { $cause }
notice-set-aside-fallback = { $file } is damaged and was set aside; the one before it is used
notice-set-aside = { $file } is damaged and was set aside
notice-battery-mended = { $file } was empty or damaged; the last good save is used
notice-battery-shared = Another console has saved this game too. Its save is kept under Save and load

