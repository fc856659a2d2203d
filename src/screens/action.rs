//! All that a screen can ask the console to do.

use super::notice::Notice;
use super::phone_state::PhoneAction;
use super::topic::{Company, ShelfSpot, Topic};
use crate::cartridge::{Battery, CouchSeat, Options, Sound, Ticks};
use crate::catalog::{Entry, Offer};
use crate::config::Edit;
use crate::controls::{InputDevice, Power};
use crate::language::Message;
use crate::store::{GameChange, PlayersChange, Profile, Slot};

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
    /// Gives the player a copy of the household's saves of the game.
    CopySaves(Entry, Profile),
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
    ShowOnShelf(ShelfSpot),
    /// Changes what is remembered of the games with those keys.
    ChangeGames(Vec<String>, GameChange),

    Save(Slot),
    Load(Slot),
    Undo,
    /// Starts the game anew from another version of its own save.
    UseBattery(Battery),
    /// Notes that these saves from elsewhere need not be offered again.
    SettleOffers(Vec<u32>),

    /// The player of that name, or with none a guest, takes the seat.
    SignIn(CouchSeat, Option<String>),
    /// The same for the seat's pad, which goes to the player's own seat if they have one.
    Identify(CouchSeat, Option<Profile>),
    /// Has every pad asked again who holds it.
    SignOutAll,
    ChangePlayers(PlayersChange),
    SwapSeats(CouchSeat, CouchSeat),
    /// The computer plays for the seat until it is heard from again.
    StandIn(CouchSeat),
    /// Gives up on the seat's pad, which has gone away.
    Vacate(CouchSeat),
    Phones(PhoneAction),

    EditConfig(Vec<Edit>),
    LeaveChildMode,
    /// Allows so much play today, beyond all limits.
    GiveTime(Ticks),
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
    Power(Power),
}

impl Action {
    /// Whether child mode allows it. Those that take a code or a long hold are asked for only then.
    pub fn is_for_children(&self) -> bool {
        match self {
            Self::Open(destination) => destination.is_for_children(),
            _ => matches!(
                self,
                Self::Play(_)
                    | Self::Notify(_)
                    | Self::Back
                    | Self::CloseAll
                    | Self::Start { .. }
                    | Self::Continue(_)
                    | Self::CopySaves(..)
                    | Self::ChangeDisc(_)
                    | Self::Eject
                    | Self::WaitForPress
                    | Self::SignIn(..)
                    | Self::Identify(..)
                    | Self::SignOutAll
                    | Self::StandIn(_)
                    | Self::Vacate(_)
                    | Self::Phones(PhoneAction::Switch(true) | PhoneAction::Answer(false))
                    | Self::LeaveChildMode
                    | Self::GiveTime(_)
                    | Self::SetFullscreen(_)
                    | Self::TryBindings(_)
                    | Self::SwallowHeld
                    | Self::Raise
                    | Self::Quit
                    | Self::Power(Power::Off)
            ),
        }
    }
}

/// What the parents' code is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePurpose {
    LeaveChildMode,
    MoreTime,
    OpenParents,
    /// A new one is chosen, and child mode perhaps begins with it.
    Choose {
        begins_child_mode: bool,
    },
}

/// A screen to open.
pub enum Destination {
    /// The pause menu over a game, and a shorter one over the shelf.
    Menu,
    /// What the pause menu has no room for.
    MoreMenu,
    Quit,
    /// Asks before the machine stops.
    Power(Power),
    /// The same in child mode, where it takes a long hold.
    SwitchOff,
    /// Which saves a player wants to play a game with.
    WhoseGame(Entry),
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
    Who,
    Seats,
    SignIn(CouchSeat),
    /// For a new player, or to change a known one.
    Naming(CouchSeat, Option<Profile>),
    Lost(CouchSeat),
    /// The QR code, perhaps for a certain seat.
    Phones(Option<CouchSeat>),
    /// Asks about the files that a phone offers.
    Delivery,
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
    Parents,
    Code(CodePurpose),
    ChildrensGames,
    TimeUp,
    Trophies,
    PastCups,
    /// That of the player or guest with this name.
    PlayerPage(String),
    /// Those of the game with this key, or else of the first game.
    Records(String),
    /// A title and paragraphs to read.
    Text(Message, Vec<Message>),
    Question(Topic),
    Search,
    Wall(ShelfSpot),
    Initials(ShelfSpot),
}

impl Destination {
    fn is_for_children(&self) -> bool {
        matches!(
            self,
            Self::Menu
                | Self::SwitchOff
                | Self::WhoseGame(_)
                | Self::Setup(_)
                | Self::SetupFor(..)
                | Self::HowToPlay(_)
                | Self::Discs
                | Self::Who
                | Self::Lost(_)
                | Self::Code(CodePurpose::LeaveChildMode | CodePurpose::MoreTime)
                | Self::TimeUp
        )
    }
}
