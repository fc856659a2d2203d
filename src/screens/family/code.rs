//! Takes the parents' code, or a new one.

use crate::cartridge::{Button, Frame, Hint, Rect, Ticks};
use crate::config::{Edit, ParentCode};
use crate::controls::Reading;
use crate::language::{Message, msg, tr};
use crate::screens::action::{Action, CodePurpose, Destination};
use crate::screens::cursor::ScreenId;
use crate::screens::notice::Notice;
use crate::screens::page::{self, Page};
use crate::screens::room::FAMILY;
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::ui::palette::{CLOUD, CORAL, GOLD, INK};
use crate::ui::{self, Ramp, Text, shapes, sounds};

pub const MORE_MINUTES: u32 = 15;
/// How long a wrong code keeps the next try waiting.
const PENALTY: Ticks = Ticks::from_seconds(3);
const PAGE: Page = Page::around(260, 84);
const SOCKET: Rect = Rect::new(0, 0, 28, 28);

pub fn give_time() -> [Action; 2] {
    [
        Action::GiveTime(Ticks::from_seconds(MORE_MINUTES * 60)),
        Action::Notify(Notice::TimeGiven { minutes: MORE_MINUTES }),
    ]
}

pub fn begin_child_mode() -> [Action; 4] {
    let edit = Edit::set("family", "child_mode", true);
    [
        Action::CloseAll,
        Action::EditConfig(vec![edit]),
        Action::SignOutAll,
        Action::Notify(Notice::ChildMode(true)),
    ]
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Entering,
    /// A new code is entered again.
    Repeating(ParentCode),
    /// A new one was too simple, or was not the same twice.
    Unfit,
    Differed,
    Refusing(Ticks),
}

pub struct CodeScreen {
    purpose: CodePurpose,
    phase: Phase,
    presses: Vec<Button>,
}

impl CodeScreen {
    pub fn new(purpose: CodePurpose) -> Self {
        Self { purpose, phase: Phase::Entering, presses: Vec::new() }
    }

    fn judge(&mut self, view: &View) -> Vec<Action> {
        let entered = ParentCode::of(&std::mem::take(&mut self.presses));
        let mut actions = vec![Action::Play(sounds::SCORE), Action::Back];
        let code = view.couch.config.family.code.unwrap_or(ParentCode::UNCHOSEN);
        match (self.purpose, self.phase) {
            (CodePurpose::Choose { begins_child_mode }, Phase::Repeating(first))
                if entered == Some(first) =>
            {
                actions.push(Action::EditConfig(vec![Edit::set(
                    "family",
                    "code",
                    first.to_string(),
                )]));
                actions.push(Action::Notify(Notice::CodeChosen));
                if begins_child_mode {
                    actions.extend(begin_child_mode());
                }
            }
            (CodePurpose::Choose { .. }, Phase::Repeating(_)) => {
                return self.go_on(Phase::Differed);
            }
            (CodePurpose::Choose { .. }, _) => {
                return self.go_on(entered.map_or(Phase::Unfit, Phase::Repeating));
            }
            _ if entered != Some(code) => return self.go_on(Phase::Refusing(PENALTY)),
            (CodePurpose::LeaveChildMode, _) => {
                actions.extend([Action::LeaveChildMode, Action::Notify(Notice::ChildMode(false))]);
                actions.extend([Action::WaitForPress, Action::CloseAll]);
            }
            (CodePurpose::MoreTime, _) => actions.extend(give_time()),
            (CodePurpose::OpenParents, _) => actions.push(Action::Open(Destination::Parents)),
        }
        actions
    }

    fn go_on(&mut self, phase: Phase) -> Vec<Action> {
        self.phase = phase;
        vec![Action::Play(if let Phase::Repeating(_) = phase {
            sounds::CONFIRM
        } else {
            sounds::REFUSE
        })]
    }

    fn words(&self, view: &View) -> Message {
        match (self.phase, self.purpose) {
            (Phase::Repeating(_), _) => msg!("code-again"),
            (Phase::Unfit, _) => msg!("code-unfit"),
            (Phase::Differed, _) => msg!("code-differed"),
            (Phase::Refusing(_), _) => msg!("code-wrong"),
            (_, CodePurpose::Choose { .. }) => msg!("code-choose"),
            _ if view.couch.config.family.code.is_none() => msg!("code-unchosen"),
            (_, CodePurpose::LeaveChildMode) => msg!("code-leave"),
            (_, CodePurpose::MoreTime) => msg!("code-more-time", minutes = MORE_MINUTES),
            (_, CodePurpose::OpenParents) => msg!("code-open"),
        }
    }
}

impl Screen for CodeScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Code
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        if let Phase::Refusing(left) = &mut self.phase {
            return if left.count_down() { vec![Action::Back] } else { Vec::new() };
        }
        if page::backs_out(reading) {
            return self
                .presses
                .pop()
                .map_or_else(page::back, |_| vec![Action::Play(sounds::BACK)]);
        }
        let mut buttons = ParentCode::BUTTONS.into_iter();
        let Some(button) = buttons.find(|&it| reading.anyone.pressed(it)) else {
            return Vec::new();
        };
        self.presses.push(button);
        if self.presses.len() == ParentCode::LENGTH {
            return self.judge(view);
        }
        vec![Action::Play(sounds::MOVE)]
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("code-title"));
        let body = PAGE.body();
        let is_wrong = matches!(self.phase, Phase::Refusing(_));
        FAMILY.get("lock").enlarged(2).draw(frame, body.corner() + (12, 4));
        for index in 0..ParentCode::LENGTH {
            let socket = SOCKET.moved(body.corner() + (52 + index as i32 * (SOCKET.w + 5), 8));
            let is_next = index == self.presses.len() && !is_wrong;
            ui::plate(frame, socket, if is_next { Ramp::GOLD } else { Ramp::GREY });
            shapes::rounded(frame, socket.inset(4), 2, INK);
            // Children watch the screen, so it never shows which button it was.
            if index < self.presses.len() || is_wrong {
                shapes::disc(frame, socket.center(), 5, if is_wrong { CORAL } else { GOLD });
            }
        }
        let words = self.words(view).words();
        let area = Rect::new(body.x + 4, body.y + 48, body.w - 8, 3 * Text::LINE);
        Text::new(CLOUD).centered().fitted_into(area, &words).paragraph(frame, area, &words);
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        match self.phase {
            Phase::Refusing(_) => Vec::new(),
            _ if self.presses.is_empty() => vec![page::back_hint()],
            _ => vec![Hint::new(Button::B, msg!("naming-erase"))],
        }
    }

    fn on_menu(&mut self) -> Vec<Action> {
        if let Phase::Refusing(_) = self.phase { Vec::new() } else { vec![Action::Back] }
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        Some(self.words(view))
    }

    fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Refusing(_))
    }
}
