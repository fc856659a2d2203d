//! The QR code that makes a phone a pad, who has come, and what to try when nobody does.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::cartridge::{Button, Color, Control, CouchSeat, Frame, Hint, Point, Rect, Ticks};
use crate::config::Edit;
use crate::controls::{Happening, Mode, Reading};
use crate::language::{Message, msg, tr};
use crate::screens::action::{Action, Destination};
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::notice::Notice;
use crate::screens::page;
use crate::screens::phone_state::{Invitation, PhoneAction, PhoneLink};
use crate::screens::room::{self, PHONES};
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::ui::palette::{CLOUD, CORAL, GOLD, INK, MIST, SLATE, WHITE};
use crate::ui::{self, Pose, Ramp, Text, shapes, sounds};

/// The white card of the QR code, which keeps four modules free around it.
const CARD: Rect = Rect::new(4, 26, 185, 185);
const QUIET_ZONE: i32 = 4;
const BELOW_CARD: Rect = Rect::new(2, 217, 189, 7);
/// Beside the card, from the top down.
const HOW: Rect = Rect::new(220, 27, 98, 40);
const BY_HAND: Rect = Rect::new(194, 70, 123, 66);
const COMPANY: Rect = Rect::new(194, 139, 123, 86);
/// How long nobody may come before the screen says what could be in the way.
const PATIENCE: Ticks = Ticks::from_seconds(20);

pub struct InviteScreen {
    /// The empty seat that it was opened from.
    seat: Option<CouchSeat>,
    /// How many phones had come when it opened.
    arrivals: usize,
    /// Whether X has been pressed once. A second press switches off.
    is_asking: bool,
    age: Ticks,
}

impl InviteScreen {
    pub fn new(view: &View, seat: Option<CouchSeat>) -> Self {
        Self { seat, arrivals: view.phones.arrivals, is_asking: false, age: Ticks::ZERO }
    }

    fn is_in_vain(&self, view: &View) -> bool {
        self.age >= PATIENCE && view.phones.arrivals == self.arrivals
    }

    /// The four seats on a bench, with a mascot in each that has a pad.
    fn draw_company(&self, frame: &mut Frame, view: &View) {
        let bench = Rect::new(COMPANY.x, COMPANY.bottom() - 29, COMPANY.w, 13);
        frame.clipped(bench, |frame| room::plank(frame, bench.y, 9));
        for seat in CouchSeat::ALL {
            let feet = Point::new(bench.x + 16 + 30 * seat.index() as i32, bench.y + 1);
            let player = view.couch.sign_ins.person(seat);
            let controls = view.couch.controls;
            let mut number = SLATE;
            if controls.is_occupied(seat) {
                let pose =
                    if controls.held(seat).is_empty() { Pose::Waiting } else { Pose::Cheering };
                ui::mascot(frame, feet, &player, pose, self.age);
                number = Ramp::of(player.hue).light;
                let icon = match controls.seats().get(seat) {
                    Some(seated) if seated.pad.is_phone() => PHONES.get("icon"),
                    Some(_) => ui::icon("pad"),
                    None => ui::icon("keys"),
                };
                icon.draw_tinted(frame, feet + (-2, 14), Ramp::of(player.hue));
            } else {
                let ghost = ui::MASCOTS.get("stand");
                let corner = feet - (ghost.bounds().w / 2, ghost.bounds().h);
                ghost.draw_silhouette(frame, corner, INK);
                Text::new(SLATE).centered().draw(frame, feet - (0, 17), "?");
            }
            Text::new(number).draw(frame, feet + (-9, 15), &seat.to_string());
        }
    }
}

/// Lets phones join, and shows them the way.
pub fn open(seat: Option<CouchSeat>) -> Vec<Action> {
    vec![
        Action::Phones(PhoneAction::Switch(true)),
        Action::Open(Destination::Phones(seat)),
        Action::Play(sounds::CONFIRM),
    ]
}

/// For good: a config that would switch phones on again is changed too.
fn switch_off(view: &View) -> Vec<Action> {
    let mut actions = vec![
        Action::Phones(PhoneAction::Switch(false)),
        Action::Notify(Notice::Phones(msg!("phones-switched-off"))),
    ];
    if view.couch.config.phones {
        actions.push(Action::EditConfig(vec![Edit::set("phones", "enabled", false)]));
    }
    actions.extend(page::back());
    actions
}

fn draw_code(frame: &mut Frame, url: &str) {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return };
    let scale = CARD.w / (code.size() + 2 * QUIET_ZONE);
    let area = Rect::around(CARD.center(), code.size() * scale, code.size() * scale);
    shapes::rounded(frame, CARD.inset(-1), 2, INK);
    shapes::rounded(frame, CARD, 1, WHITE);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            frame.fill(Rect::new(x * scale, y * scale, scale, scale).moved(area.corner()), INK);
        }
    }
}

fn draw_by_hand(frame: &mut Frame, address: &str, code: &str) {
    ui::panel(frame, BY_HAND);
    let line = |frame: &mut Frame, y: i32, text: Text, words: &str| {
        let at = (BY_HAND.center().x, BY_HAND.y + y);
        text.centered().fitted(BY_HAND.w - 8, words).draw(frame, at, words);
    };
    let (first, second) = code.split_at_checked(code.len() / 2).unwrap_or((code, ""));
    line(frame, 6, Text::new(MIST), &tr!("phones-or-open"));
    line(frame, 18, Text::new(WHITE), address);
    line(frame, 31, Text::new(MIST), &tr!("phones-and-type"));
    line(frame, 44, Text::title(Ramp::GOLD), &format!("{first} {second}"));
}

fn draw_causes(frame: &mut Frame, address: &str) {
    ui::panel(frame, COMPANY);
    let title = tr!("phones-nobody");
    Text::new(GOLD).centered().fitted(COMPANY.w - 8, &title).draw(
        frame,
        (COMPANY.center().x, COMPANY.y + 5),
        &title,
    );
    let port = address.rsplit(':').next().unwrap_or_default();
    let causes = [
        ("network", tr!("phones-cause-network")),
        ("guest", tr!("phones-cause-guest")),
        ("firewall", tr!("phones-cause-firewall", port)),
    ];
    for (row, (icon, words)) in (0..).zip(causes) {
        let area = Rect::new(COMPANY.x + 18, COMPANY.y + 17 + 23 * row, COMPANY.w - 21, 18);
        PHONES.get(icon).draw(frame, area.corner() + (-14, 3));
        paragraph(frame, area, CLOUD, &words);
    }
}

fn paragraph(frame: &mut Frame, area: Rect, color: Color, words: &str) {
    Text::new(color).fitted_into(area, words).paragraph(frame, area, words);
}

fn address_count(view: &View) -> usize {
    view.phones.invitation().map_or(0, |invitation| invitation.addresses.len())
}

/// What stands below the QR code.
fn footnote(view: &View, invitation: &Invitation) -> (Color, String) {
    match invitation.addresses.len() {
        _ if invitation.is_loopback => (CORAL, tr!("phones-no-network").to_string()),
        0 | 1 => (MIST, tr!("phones-same-network").to_string()),
        count => {
            let number = view.phones.shown % count + 1;
            (GOLD, format!("◀ {} ▶", tr!("phones-address", number, count)))
        }
    }
}

impl Screen for InviteScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Phones
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        // The press that takes a seat means nothing else.
        if reading.happenings.iter().any(|it| matches!(it, Happening::Joined(_))) {
            return Vec::new();
        }
        if page::backs_out(reading) || !view.phones.is_on() {
            return page::back();
        }
        if reading.anyone.pressed(Button::X) && self.is_asking {
            return switch_off(view);
        }
        if reading.has_a_press() {
            self.is_asking = reading.anyone.pressed(Button::X);
        }
        let clicked =
            reading.pointer.left_click().is_some_and(|at| BELOW_CARD.inset(-3).contains(at));
        let way = if clicked { 1 } else { reading.anyone.pressed.heading().x };
        let count = address_count(view);
        if way == 0 || count < 2 {
            return Vec::new();
        }
        let next = (view.phones.shown + if way < 0 { count - 1 } else { 1 }) % count;
        vec![Action::Phones(PhoneAction::ShowAddress(next)), Action::Play(sounds::MOVE)]
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let title = tr!("phones-add");
        room::wallpaper(frame);
        page::heading(300, &title).draw_in(frame, Rect::new(0, 3, Frame::WIDTH, 20), &title);
        let phones = view.phones;
        let (Some(invitation), Some(address), Some(url)) =
            (phones.invitation(), phones.address(), phones.url())
        else {
            let panel = Rect::around(Frame::STAGE.center(), 260, 100);
            let area = Rect::new(panel.x + 8, panel.y + 54, panel.w - 16, 40);
            let words = self.prompt(view).unwrap_or_default().words();
            ui::panel(frame, panel);
            PHONES.get("scanning").draw(frame, (panel.center().x - 11, panel.y + 8));
            Text::new(CLOUD).centered().fitted_into(area, &words).paragraph(frame, area, &words);
            return;
        };
        draw_code(frame, &url);
        let (color, words) = footnote(view, invitation);
        Text::new(color).fitted(BELOW_CARD.w, &words).draw_in(frame, BELOW_CARD, &words);
        PHONES.get("scanning").draw(frame, (BY_HAND.x, HOW.y - 1));
        paragraph(frame, HOW, CLOUD, &tr!("phones-scan"));
        draw_by_hand(frame, address, &invitation.code);
        if self.is_in_vain(view) {
            draw_causes(frame, address);
        } else {
            self.draw_company(frame, view);
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let other = Hint::new(Control::LeftRight, msg!("phones-other-address"));
        let off =
            if self.is_asking { msg!("phones-really-off") } else { msg!("phones-switch-off") };
        let mut hints = vec![page::back_hint(), Hint::new(Button::X, off)];
        hints.extend((address_count(view) > 1).then_some(other));
        hints
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        view.phones.address().map(|address| Cursor::Named(address.into()))
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        match &view.phones.link {
            PhoneLink::Open(_) => None,
            PhoneLink::Failed(cause) => Some(cause.clone()),
            PhoneLink::Off | PhoneLink::Starting => Some(msg!("phones-starting")),
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn mode(&self) -> Mode {
        Mode { menu: true, phone_seat: self.seat, ..Mode::default() }
    }
}
