//! The campaign as a cartridge: from the map to a briefing, to the mission, and back. A mission
//! from a file is a campaign of one, with no map.

mod atlas;
mod chapters;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod view;

use self::state::{Crew, Phase, State};
use super::mission::Mission;
use super::orders::chooses;
use super::play::Play;
use super::rules::{Ending, Terms};
use super::show::TickIo;
use super::{layout, medals};
use crate::cartridge::state::{decode, encode, require};
use crate::cartridge::{
    Button, Cartridge, Click, Context, Control, Dice, Fault, Frame, Hint, Input, Outcome, Output,
    Seat, Status, Ticks, Tune,
};
use crate::flow::Rematch;
use crate::language::msg;
use crate::ui::{sounds, tunes};
use atlas::Cursor;
use chapters::{CHAPTERS, Chapter};

pub const MOST_PLAYERS: usize = 2;
/// Its delay counts from when the last shell has landed.
const GO_ON: Rematch = Rematch::STANDARD.delay(Ticks(28));

pub fn level_ids() -> impl Iterator<Item = &'static str> {
    CHAPTERS.iter().map(|chapter| chapter.id)
}

pub struct Campaign {
    missions: Vec<Mission>,
    /// What the missions are called. One from a file has none.
    chapters: &'static [Chapter],
    state: State,
}

impl Campaign {
    /// The twelve missions, or else `own` alone.
    pub fn new(seed: u64, own: Option<Mission>) -> Result<Self, Fault> {
        let (missions, chapters, phase) = match own {
            Some(mission) => (vec![mission], &[][..], Phase::Briefing(None)),
            None => {
                let missions = CHAPTERS.iter().map(Chapter::mission);
                (missions.collect::<Result<_, _>>()?, &CHAPTERS[..], Phase::Map)
            }
        };
        let state = State {
            dice: Dice::new(seed),
            finished: 0,
            crew: Crew::Open,
            cursor: Cursor::at(0),
            phase,
            age: Ticks::ZERO,
        };
        Ok(Self { missions, chapters, state })
    }

    fn mission(&self) -> &Mission {
        &self.missions[self.state.cursor.stop()]
    }

    fn chapter(&self) -> Option<&'static Chapter> {
        self.chapters.get(self.state.cursor.stop())
    }

    fn has_map(&self) -> bool {
        !self.chapters.is_empty()
    }

    fn enter(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.age = Ticks(1);
    }

    fn begin(&mut self, input: &Input) {
        let mut battle = self.mission().deploy(self.state.crew.size());
        battle.grant_handicaps(|seat| input.player(seat).handicap);
        let play = Play::new(battle, None, Dice::new(self.state.dice.word()));
        self.enter(Phase::Mission(Box::new(play)));
    }

    fn go_back(&mut self, output: &mut Output) {
        self.enter(if self.has_map() { Phase::Map } else { Phase::Briefing(None) });
        output.play(sounds::BACK);
    }

    /// X adds the second tank or takes it away, and at first any button of its own pad adds it.
    fn muster(&mut self, io: &mut TickIo) {
        let joins = !io.input.pad(Seat::TWO).pressed.is_empty();
        self.state.crew = match self.state.crew {
            Crew::Together if chooses(io.input, Button::X, layout::CREW) => Crew::Alone,
            _ if chooses(io.input, Button::X, layout::CREW) => Crew::Together,
            Crew::Open if joins => Crew::Together,
            _ => return,
        };
        io.output.play(sounds::SCORE);
    }

    fn serve_map(&mut self, io: &mut TickIo) {
        self.muster(io);
        let input = io.input;
        let crew: Vec<_> = Seat::first(self.state.crew.size()).map(|it| input.player(it)).collect();
        let furthest = chapters::furthest(&crew);
        if self.state.age == Ticks::ZERO {
            self.state.cursor = Cursor::at(furthest);
        }
        let is_clicked = self.state.cursor.tick(furthest, input, io.output);
        if is_clicked || input.anyone.pressed(Button::A) || is_demo_due(self.state.age, input) {
            self.enter(Phase::Briefing(None));
            io.output.play(sounds::CONFIRM);
        }
    }

    fn serve_briefing(&mut self, left: Option<Box<Play>>, io: &mut TickIo) {
        let input = io.input;
        if left.is_none() {
            self.muster(io);
        }
        let goes_on =
            chooses(input, Button::A, layout::BRIEFING) || is_demo_due(self.state.age, input);
        match left {
            Some(play) if goes_on || backs_out(input) || input.anyone.pressed(Button::L) => {
                self.enter(Phase::Mission(play))
            }
            Some(_) if input.anyone.pressed(Button::Y) => self.begin(input),
            Some(_) if input.anyone.pressed(Button::X) && self.has_map() => self.go_back(io.output),
            None if backs_out(input) && self.has_map() => self.go_back(io.output),
            None if goes_on => self.begin(input),
            _ => self.state.phase = Phase::Briefing(left),
        }
    }

    fn serve_mission(&mut self, mut play: Box<Play>, io: &mut TickIo) {
        let was_over = play.battle.ending.is_some();
        let may_read = !was_over && play.battle.aim.is_none();
        if may_read && chooses(io.input, Button::L, layout::ORDERS) {
            io.output.play(sounds::CONFIRM);
            return self.enter(Phase::Briefing(Some(play)));
        }
        play.tick(Some(self.mission()), io);
        let is_won = play.battle.ending == Some(Ending::Success);
        let stars = self.mission().stars(&play.battle);
        if !was_over && play.battle.ending.is_some() {
            self.report(play.battle.terms.players, stars, io.output);
        }
        let shown_for = Some(play.show.turn_age).filter(|_| was_over && play.show.flight.is_none());
        self.state.phase = Phase::Mission(play);
        let Some(age) = shown_for else { return };
        for star in (0..stars.len()).filter(|&star| stars[star] && age == layout::star_time(star)) {
            io.output.play(sounds::SCORE.pitched(2 * star as i8));
        }
        if GO_ON.is_offered(age) {
            self.serve_result(is_won, age, io);
        }
    }

    fn report(&mut self, players: usize, stars: [bool; 3], output: &mut Output) {
        let stars = stars.into_iter().filter(|&star| star).count() as u8;
        self.state.finished = self.state.finished.saturating_add(1);
        output.finish(Outcome::shared(self.state.finished, players, stars > 0));
        let Some(chapter) = self.chapter().filter(|_| stars > 0) else { return };
        for seat in Seat::first(players) {
            output.pass(seat, chapter.id, stars);
            if chapter.is_last() {
                output.award(seat, medals::LIBERATOR);
            }
        }
    }

    fn serve_result(&mut self, is_won: bool, age: Ticks, io: &mut TickIo) {
        let input = io.input;
        let goes_on = chooses(input, Button::A, layout::BRIEFING) || is_demo_due(age, input);
        if goes_on && is_won && self.has_map() {
            self.state.cursor.go_to((self.state.cursor.stop() + 1).min(self.missions.len() - 1));
            self.enter(Phase::Map);
            io.output.play(sounds::CONFIRM);
        } else if goes_on || input.anyone.pressed(Button::Y) {
            self.begin(input);
        } else if backs_out(input) {
            self.go_back(io.output);
        }
    }

    fn crew_hint(&self) -> Hint {
        let is_together = self.state.crew == Crew::Together;
        Hint::new(Button::X, if is_together { msg!("tanks-alone") } else { msg!("tanks-together") })
    }
}

impl Cartridge for Campaign {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let io = &mut TickIo { input, output };
        match std::mem::replace(&mut self.state.phase, Phase::Map) {
            Phase::Map => self.serve_map(io),
            Phase::Briefing(left) => self.serve_briefing(left, io),
            Phase::Mission(play) => self.serve_mission(play, io),
        }
        self.state.age.count_up();
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let scene =
            view::Scene { state: &self.state, mission: self.mission(), chapter: self.chapter() };
        frame.clipped(Frame::STAGE, |frame| view::draw(frame, context, &scene));
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        encode(&self.state)
    }

    fn restore(&mut self, saved: &[u8]) -> Result<(), Fault> {
        let restored: State = decode(saved)?;
        require(restored.cursor.is_among(self.missions.len()), "mission")?;
        match &restored.phase {
            Phase::Map => require(self.has_map(), "map")?,
            Phase::Briefing(None) => {}
            Phase::Briefing(Some(play)) | Phase::Mission(play) => {
                play.validate()?;
                let terms = Terms::mission(restored.crew.size());
                require(play.lesson.is_none() && play.battle.terms == terms, "terms")?;
            }
        }
        self.state = restored;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let go_on = Hint::new(Button::A, msg!("tanks-go-on"));
        let again = |button| Hint::new(button, msg!("tanks-again"));
        // B only closes orders that are read again, so that it never gives up a mission.
        let is_rereading = matches!(self.state.phase, Phase::Briefing(Some(_)));
        let leave = if is_rereading { Button::X } else { Button::B };
        let to_map = self.has_map().then(|| Hint::new(leave, msg!("tanks-map")));
        let hints = match &self.state.phase {
            Phase::Map => {
                let start = Hint::new(Button::A, msg!("tanks-mission"));
                return vec![start, Hint::new(Control::Dpad, msg!("games-move")), self.crew_hint()];
            }
            Phase::Briefing(None) => {
                vec![Hint::new(Button::A, msg!("tanks-start")), self.crew_hint()]
            }
            Phase::Briefing(Some(_)) => vec![go_on, again(Button::Y)],
            Phase::Mission(play) => match play.battle.ending {
                None => return play.hints(),
                Some(Ending::Success) if self.has_map() => return vec![go_on, again(Button::Y)],
                Some(_) => vec![again(Button::A)],
            },
        };
        hints.into_iter().chain(to_map).collect()
    }

    fn status(&self) -> Status {
        status::of(&self.state, self.mission(), self.chapter())
    }

    fn is_between_rounds(&self) -> bool {
        match &self.state.phase {
            Phase::Briefing(Some(play)) | Phase::Mission(play) => play.battle.ending.is_some(),
            Phase::Map | Phase::Briefing(None) => self.state.finished > 0,
        }
    }

    fn more_hints(&self) -> Vec<Hint> {
        if let Phase::Mission(play) = &self.state.phase { play.more_hints() } else { Vec::new() }
    }

    fn turn(&self) -> Option<Seat> {
        if let Phase::Mission(play) = &self.state.phase { play.turn() } else { None }
    }

    fn tune(&self) -> Option<Tune> {
        let is_tense = matches!(&self.state.phase, Phase::Mission(play) if play.battle.is_tense());
        Some(if is_tense { tunes::TANKS_CAMPAIGN.hurried() } else { tunes::TANKS_CAMPAIGN })
    }

    /// A campaign goes on between its missions, until the last is won.
    fn is_finished(&self) -> bool {
        let is_last = self.state.cursor.stop() + 1 == self.missions.len();
        let Phase::Mission(play) = &self.state.phase else { return false };
        is_last && play.battle.ending.is_some_and(|it| it == Ending::Success || !self.has_map())
    }
}

fn backs_out(input: &Input) -> bool {
    input.anyone.pressed(Button::B) || input.pointer.clicked == Some(Click::Right)
}

/// Whether computers on their own have looked at a screen for long enough.
fn is_demo_due(age: Ticks, input: &Input) -> bool {
    GO_ON.starts_by_itself(age, MOST_PLAYERS, input)
}
