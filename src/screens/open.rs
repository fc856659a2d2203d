//! Makes the screen that a destination names.

use super::action::Destination;
use super::cheats::Cheats;
use super::core_options::CoreOptions;
use super::discs::DiscsScreen;
use super::earlier::EarlierSaves;
use super::family::{ChildrensGames, CodeScreen, Parents, SwitchOff, TimeUp};
use super::guide::Guide;
use super::hotkeys::Hotkeys;
use super::library::{Initials, Question, Search, Wall};
use super::looks::Looks;
use super::lost::Lost;
use super::naming::Naming;
use super::offer::OfferScreen;
use super::pause::Menu;
use super::phones::{AddGames, DeliveryScreen, InviteScreen};
use super::reader::Reader;
use super::records::RecordsScreen;
use super::remap::Remap;
use super::screen::Screen;
use super::seats::SeatsScreen;
use super::settings::Settings;
use super::setup::Setup;
use super::sign_in::SignIn;
use super::slots::Slots;
use super::trial::Trial;
use super::trophies::{PastCups, PlayerPage, TrophyRoom};
use super::view::View;
use super::who::Who;
use super::whose_game::WhoseGame;

/// Nothing, if the screen is about a game that is not there.
pub fn open(destination: Destination, view: &View) -> Option<Box<dyn Screen>> {
    Some(match destination {
        Destination::Menu => Box::new(Menu::new(view)),
        Destination::MoreMenu => Box::new(Menu::more(view)),
        Destination::Quit => Box::new(Menu::quit(view)),
        Destination::Power(power) => Box::new(Menu::power(view, power)),
        Destination::SwitchOff => Box::new(SwitchOff::default()),
        Destination::WhoseGame(entry) => Box::new(WhoseGame::new(view, entry)?),
        Destination::Setup(entry) => Box::new(Setup::new(view, entry)),
        Destination::SetupFor(entry, company) => Box::new(Setup::for_company(view, entry, company)),
        Destination::GameOptions(key) => Box::new(Setup::of_game(view.session?, key.as_deref())),
        Destination::HowToPlay(entry) => Box::new(Reader::how_to_play(&entry.label)),
        Destination::Broken(entry) => {
            Box::new(Reader::new(&entry.label.title, entry.broken.as_slice()))
        }
        Destination::AddGames => Box::new(AddGames(Reader::add_games(view))),
        Destination::Discs => Box::new(DiscsScreen::new(view.session?.cartridge().discs()?)),
        Destination::Cheats => Box::new(Cheats::new(view.session?)?),
        Destination::CoreOptions => Box::new(CoreOptions::new(view, view.session?)?),
        Destination::Slots => Box::new(Slots::new(view)),
        Destination::EarlierSaves => Box::new(EarlierSaves::new(view)),
        Destination::Offers(offers) => Box::new(OfferScreen::new(view, offers)),
        Destination::Who => Box::new(Who::new(view)),
        Destination::Seats => Box::new(SeatsScreen::new(view)),
        Destination::SignIn(seat) => Box::new(SignIn::new(view, seat)),
        Destination::Naming(seat, known) => Box::new(Naming::new(view, seat, known)),
        Destination::Lost(seat) => Box::new(Lost::new(seat)),
        Destination::Phones(seat) => Box::new(InviteScreen::new(view, seat)),
        Destination::Delivery => Box::new(DeliveryScreen::new(view)),
        Destination::Controls => Box::new(Remap::new(view)),
        Destination::Hotkeys => Box::new(Hotkeys::new(view)),
        Destination::Guide(seat) => Box::new(Guide::new(view, seat)),
        Destination::Trial { edits, device, cartridge } => {
            Box::new(Trial::new(edits, device, cartridge))
        }
        Destination::Settings => Box::new(Settings::new(view)),
        Destination::PictureSettings => Box::new(Settings::of_picture()),
        Destination::Looks => Box::new(Looks::new(view)?),
        Destination::Parents => Box::new(Parents::new()),
        Destination::Code(purpose) => Box::new(CodeScreen::new(purpose)),
        Destination::ChildrensGames => Box::new(ChildrensGames::new(view)),
        Destination::TimeUp => Box::new(TimeUp::default()),
        Destination::Trophies => Box::new(TrophyRoom::new(view)),
        Destination::PastCups => Box::new(PastCups::new(view)),
        Destination::PlayerPage(name) => Box::new(PlayerPage::new(view, &name)?),
        Destination::Records(key) => Box::new(RecordsScreen::new(key)),
        Destination::Text(title, paragraphs) => Box::new(Reader::new(title, paragraphs)),
        Destination::Question(topic) => Box::new(Question::new(view, topic)?),
        Destination::Search => Box::new(Search::new()),
        Destination::Wall(from) => Box::new(Wall::new(view, from)),
        Destination::Initials(from) => Box::new(Initials::new(view, from)),
    })
}
