//! All that is saved of a cup but its round, and how it leads from the lobby to the podium.

use serde::{Deserialize, Serialize};

use super::game_list::GameList;
use super::lobby::{Item, Lobby, Menu};
use super::music;
use super::notice::Notice;
use super::overrides::Overrides;
use super::phase::{Briefing, OFFERS, Phase, Playing, Scoreboard};
use super::rules::{Cup, LENGTHS, Next, RoundKind};
use crate::cartridge::state::require;
use crate::cartridge::{Button, Fault, Input, Output, Rumble, Ticks, Wish};
use crate::flow::Rematch;
use crate::language::msg;
use crate::ui::sounds;

/// How long a lobby without people stays open.
const EMPTY_LOBBY: Ticks = Ticks(60);
/// How long a game may show its own ending.
const ENDING_TIME: Ticks = Ticks(150);
/// A round that has not ended by now never will.
const ROUND_LIMIT: Ticks = Ticks::from_seconds(10 * 60);
/// The podium ignores buttons at first, so that nobody skips it by hurrying the scoreboard.
const REMATCH: Rematch = Rematch::STANDARD.delay(Ticks::from_seconds(2));

#[derive(Serialize, Deserialize)]
pub struct State {
    cup: Cup,
    #[serde(rename = "stage")]
    phase: Phase,
    /// The time since the phase began, or since a round was decided.
    age: Ticks,
    #[serde(rename = "guests")]
    overrides: Overrides,
    /// Cups played to the end.
    finished: u32,
}

impl State {
    pub fn new(cup: Cup, overrides: Overrides) -> Self {
        Self {
            cup,
            phase: Phase::Lobby(Lobby::default()),
            age: Ticks::ZERO,
            overrides,
            finished: 0,
        }
    }

    pub fn cup(&self) -> &Cup {
        &self.cup
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn age(&self) -> Ticks {
        self.age
    }

    pub fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    pub fn menu(&self, game_list: &GameList) -> Menu {
        Menu { players: self.cup.players(), games: game_list.games().len() }
    }

    /// The round that is on.
    pub fn playing(&self) -> Option<&Playing> {
        if let Phase::Round(playing) = &self.phase { Some(playing) } else { None }
    }

    /// Whether a cup has ended and the next has not been started.
    pub fn is_between_cups(&self) -> bool {
        self.finished > 0 && matches!(self.phase, Phase::Over | Phase::Lobby(_))
    }

    pub fn podium_takes_buttons(&self) -> bool {
        REMATCH.is_offered(self.age)
    }

    /// Lets a tick pass, and gives `input` as the cup and its rounds see it.
    pub fn begin_tick(&mut self, input: &Input) -> Input {
        self.age.count_up();
        self.overrides.welcome_back(input);
        self.overrides.input(input, self.cup.players())
    }

    /// The tick of any phase but a round. It may lead into one.
    pub fn tick_screen(&mut self, game_list: &GameList, input: &Input, output: &mut Output) {
        let menu = self.menu(game_list);
        match &mut self.phase {
            Phase::Lobby(lobby) => {
                let is_empty = !self.cup.seats().any(|seat| input.is_person(seat));
                let unattended = (is_empty && self.age >= EMPTY_LOBBY).then_some(Item::Start);
                if let Some(item) = lobby.steer(menu, input, output).or(unattended) {
                    self.press(item, game_list, input, output);
                }
            }
            Phase::Briefing(briefing) => {
                let seats = self.cup.seat_order(&briefing.kind);
                if briefing.check_ready(&seats, self.age, input, output) {
                    let kind = briefing.kind.clone();
                    let seed = self.cup.seed();
                    self.enter(Phase::Round(Playing { kind, seed, places: None }));
                } else {
                    briefing.lose_patience(&seats, &mut self.overrides);
                }
            }
            Phase::Scores(board) => {
                if board.tick(input, output) {
                    match board.choice() {
                        Some(kind) => self.announce(kind, output),
                        None => self.finish(output),
                    }
                }
            }
            Phase::Over if !REMATCH.is_offered(self.age) => {}
            Phase::Over if input.anyone.pressed(Button::B) => output.wish(Wish::Leave),
            Phase::Over if input.anyone.pressed(Button::Y) => {
                self.cup = self.cup.rematch();
                self.enter(Phase::Lobby(Lobby::default()));
                output.play(sounds::CONFIRM);
            }
            Phase::Over | Phase::Round(_) => {}
        }
    }

    /// The round's game has played a tick, in which it may have given its `places`.
    pub fn after_round_tick(&mut self, places: Option<Vec<u8>>) -> Result<(), Fault> {
        let Phase::Round(playing) = &mut self.phase else { return Ok(()) };
        match &playing.places {
            Some(decided) if self.age >= ENDING_TIME => {
                let kind = playing.kind.clone();
                let decided = decided.clone();
                self.score(&kind, &decided);
            }
            None if places.is_some() => {
                playing.places = places;
                self.age = Ticks::ZERO;
            }
            None if self.age >= ROUND_LIMIT => {
                let cause = Fault::new(msg!("party-never-ended"));
                return self.replace_round(&cause, |game| Notice::Endless { game });
            }
            _ => {}
        }
        Ok(())
    }

    /// Goes on without the round's game, though a result that it has given stands.
    /// Fails only when no other game is left.
    pub fn skip_round(&mut self, cause: &Fault) -> Result<(), Fault> {
        self.replace_round(cause, |game| Notice::Failed { game, cause: cause.message().clone() })
    }

    fn replace_round(
        &mut self,
        cause: &Fault,
        notice: impl FnOnce(String) -> Notice,
    ) -> Result<(), Fault> {
        let Some(Playing { kind, places, .. }) = self.playing().cloned() else { return Ok(()) };
        let (RoundKind::Game(id), None) = (&kind, &places) else {
            self.score(&kind, &places.unwrap_or_default());
            return Ok(());
        };
        if self.cup.plan().games.iter().all(|game| game == id) {
            return Err(cause.clone());
        }
        self.cup.retain_games(|game| game != id);
        let other = self.cup.draw_game().ok_or_else(|| cause.clone())?;
        self.brief(other, Some(notice(id.clone())));
        Ok(())
    }

    /// Shows the card of a round, with a `notice` if that is not the round that was expected.
    pub fn brief(&mut self, kind: RoundKind, notice: Option<Notice>) {
        self.enter(Phase::Briefing(Briefing::new(kind, notice)));
    }

    /// Checks a restored state, and fits it to a shelf that may have changed.
    pub fn fit_to(&mut self, game_list: &GameList, players: usize) -> Result<(), Fault> {
        self.check(players)?;
        self.cup.retain_games(|id| game_list.find(id).is_some());
        require(!self.cup.plan().games.is_empty(), "cup: none of its games is on the shelf")?;
        if matches!(self.phase, Phase::Lobby(lobby) if !lobby.fits(self.menu(game_list))) {
            self.phase = Phase::Lobby(Lobby::default());
        }
        Ok(())
    }

    /// Carries out what was pressed in the lobby.
    fn press(&mut self, item: Item, game_list: &GameList, input: &Input, output: &mut Output) {
        let mut sound = sounds::CONFIRM;
        match item {
            Item::Handicap(seat) => {
                self.overrides.cycle_handicap(seat, input);
                output.wish(Wish::SetOptions(self.overrides.to_options()));
            }
            Item::Length(index) => self.cup.set_rounds(LENGTHS[index].1),
            Item::Game(index) => {
                let id = &game_list.games()[index].label.id;
                let games = &self.cup.plan().games;
                if !games.contains(id) {
                    self.cup.add_game(id);
                } else if games.len() == 1 {
                    sound = sounds::REFUSE;
                } else {
                    self.cup.retain_games(|game| game != id);
                    sound = sounds::BACK;
                }
            }
            Item::Players => {
                // Another table is another boot, which knows only the options.
                let options = game_list.options_for(self.cup.plan());
                output.wish(Wish::SetOptions(options.with_all(&self.overrides.to_options())));
                output.wish(Wish::EditOption("players".into()));
            }
            Item::Start => match self.cup.draw_game() {
                Some(kind) => self.announce(kind, output),
                None => sound = sounds::REFUSE,
            },
        }
        output.play(sound);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.age = Ticks::ZERO;
    }

    fn announce(&mut self, kind: RoundKind, output: &mut Output) {
        self.cup.start_next_round();
        output.play(if self.cup.is_final() { music::FINAL_ROUND } else { music::NEXT_ROUND });
        self.brief(kind, None);
    }

    fn score(&mut self, kind: &RoundKind, places: &[u8]) {
        let gains = self.cup.award(kind, places);
        let next = self.cup.decide_next();
        self.enter(Phase::Scores(Scoreboard::new(gains, next)));
    }

    fn finish(&mut self, output: &mut Output) {
        self.finished = self.finished.saturating_add(1);
        output.finish(self.cup.standings(self.finished));
        output.play(music::ANTHEM);
        for seat in self.cup.leaders() {
            output.rumble(seat, Rumble::Blast);
        }
        self.enter(Phase::Over);
    }

    /// Refuses a restored state that a cup of `players` could not have come to.
    fn check(&self, players: usize) -> Result<(), Fault> {
        self.cup.check(players)?;
        let mut upcoming = self.phase.kind();
        match &self.phase {
            Phase::Scores(board) => {
                let was_gained = |(gain, points): (&u8, &u8)| gain <= points;
                require(board.gains.len() == players, "number of gains")?;
                require(board.gains.iter().zip(self.cup.points()).all(was_gained), "gain")?;
                require(board.cursor < OFFERS.len(), "cursor")?;
                require(board.tally <= Ticks::from_seconds(60), "count")?;
                match &board.next {
                    Next::Pick { picker, .. } => require(picker.index() < players, "picker")?,
                    Next::Play(kind) => upcoming = Some(kind),
                    Next::Podium => require(self.cup.leaders().len() == 1, "champion")?,
                }
            }
            Phase::Over => require(self.cup.leaders().len() == 1, "champion")?,
            Phase::Lobby(_) => require(self.cup.round() == 0, "round")?,
            Phase::Briefing(_) | Phase::Round(_) => {}
        }
        let is_tied = self.cup.is_final() && self.cup.leaders().len() > 1;
        require(is_tied || upcoming != Some(&RoundKind::SuddenDeath), "sudden death")
    }
}
