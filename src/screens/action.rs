//! All that a screen can ask the console to do.

use super::notice::Notice;
use super::topic::{Company, Spot, Topic};
use crate::cartridge::{Battery, CouchSeat, Options, Sound};
use crate::catalog::{Entry, Offer};
use crate::config::Edit;
use crate::controls::InputDevice;
use crate::language::Message;
use crate::store::{GameChange, Profile, Slot};

/// The console carries them out in order. Where one fails, it says why and drops the rest.
pub enum Action {
    Play(Sound),
    Notify(Notice),

    Open(Destination),
    /// Closes the screen in front.
    Back,
    /// Closes every screen, back to the game or the shelf.
    CloseAll,

    /// A new game; or, with a cartridge in, that game under these options.
    Start {
        entry: Entry,
        options: Options,
        seats: Vec<CouchSeat>,
    },
    /// Goes on with the suspended game, or opens the setup if that does not work.
    Continue(Entry),
    Restart,
    /// Presses the reset button of an emulated machine.
    Reset,
    /// Puts this disc of the game in, counting from 0.
    ChangeDisc(u32),
    /// Suspends the game, and goes back to the shelf.
    Eject,
    /// Lets the game stand still until somebody presses something.
    WaitForPress,

    /// Closes every screen, and shows that spot.
    ShowOnShelf(Spot),
    /// Changes what is remembered of the games with those keys.
    ChangeGames(Vec<String>, GameChange),

    Save(Slot),
    Load(Slot),
    Undo,
    /// Starts the game anew from another version of its own save.
    UseBattery(Battery),
    /// Notes that these saves from elsewhere need not be offered again.
    SettleOffers(Vec<u32>),

    /// A player, or with none a guest, takes the seat.
    SignIn(CouchSeat, Option<Profile>),
    KeepProfile(Profile),
    SwapSeats(CouchSeat, CouchSeat),
    /// The computer plays for the seat until it is heard from again.
    StandIn(CouchSeat),
    /// Gives up on the seat's pad, which has gone away.
    Vacate(CouchSeat),

    EditConfig(Vec<Edit>),
    SetFullscreen(bool),
    /// Lets the config name the language again, in place of `--lang`.
    ReleaseLanguage,
    /// Puts the bindings that these edits would make in force, without keeping them.
    TryBindings(Vec<Edit>),
    /// Uses up the buttons that are down.
    SwallowHeld,

    Screenshot,
    /// Saves the last seconds of the game as a GIF.
    Clip,
    /// Brings the window to the front.
    Raise,
    Quit,
}

/// A screen to open.
pub enum Destination {
    /// The pause menu over a game, and a shorter one over the shelf.
    Menu,
    /// What the pause menu has no room for.
    MoreMenu,
    Quit,
    /// The setup of a cartridge from the shelf.
    Setup(Entry),
    SetupFor(Entry, Company),
    /// That of the game being played, perhaps straight at the option with this key.
    GameOptions(Option<String>),
    HowToPlay(Entry),
    /// What is wrong with a file.
    Broken(Entry),
    AddGames,
    Discs,
    Slots,
    Cheats,
    CoreOptions,
    EarlierSaves,
    Offers(Vec<Offer>),
    Seats,
    SignIn(CouchSeat),
    /// For a new player, or to change the look of a known one.
    Naming(CouchSeat, Option<Profile>),
    Lost(CouchSeat),
    Controls,
    Hotkeys,
    Guide(CouchSeat),
    /// New controls for `device`, perhaps in one `cartridge` alone.
    Trial {
        edits: Vec<Edit>,
        device: InputDevice,
        cartridge: Option<String>,
    },
    Settings,
    PictureSettings,
    /// The look of the system whose ROM is in.
    Looks,
    /// Those of the game with this key, or else of the first game.
    Records(String),
    /// A title and paragraphs to read.
    Text(Message, Vec<Message>),
    Question(Topic),
    Search,
    Wall(Spot),
    Initials(Spot),
}
