//! The cup as a cartridge: its state together with the game of the round or card that is on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::demo::{Card, Demo, PRACTISE, SavedDemo};
use super::game_list::{GameList, is_file};
use super::lobby::Item;
use super::music;
use super::notice::Notice;
use super::phase::{Phase, Playing, REJOIN, Scoreboard};
use super::round::{Failure, Round, RoundSpec, SavedRound};
use super::rules::{Next, RoundKind};
use super::state::State;
use super::view::{self, Scene};
use crate::cartridge::state::{decode, encode, require};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, Seat, Status, Ticks,
    Tune,
};
use crate::language::{Message, msg};
use crate::ui::tunes;

pub struct Party {
    game_list: Arc<GameList>,
    state: State,
    /// There is one during [`Phase::Round`].
    round: Option<Round>,
    /// There may be one during [`Phase::Briefing`].
    demo: Option<Demo>,
}

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    party: S,
    round: Option<SavedRound>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    demo: Option<SavedDemo>,
}

impl Party {
    pub fn new(game_list: Arc<GameList>, state: State) -> Self {
        Self { game_list, state, round: None, demo: None }
    }

    fn spec(&self, state: &State, kind: &RoundKind, seed: u64) -> Option<RoundSpec> {
        Some(RoundSpec {
            id: self.game_list.for_round(kind)?.label.id.clone(),
            is_tie_break: *kind == RoundKind::SuddenDeath,
            is_short: state.cup().is_mixed(),
            seed,
            seats: state.cup().seat_order(kind),
        })
    }

    fn boot(&self, state: &State, Playing { kind, seed, .. }: &Playing) -> Result<Round, Failure> {
        match self.game_list.for_round(kind).zip(self.spec(state, kind, *seed)) {
            Some((game, spec)) => Round::boot(game, spec),
            None => Err(Failure::Refused(Fault::new(msg!("party-unshelved")))),
        }
    }

    /// The card that is on, if it has a demo.
    fn card(&self) -> Option<Card<'_>> {
        let Phase::Briefing(briefing) = self.state.phase() else { return None };
        self.state.ledger()?;
        Some(Card {
            game: self.game_list.for_round(&briefing.kind)?,
            spec: self.spec(&self.state, &briefing.kind, self.state.cup().spare_seed())?,
            ready: &briefing.ready,
        })
    }

    fn advance(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let mut fielded = input.clone();
        self.state.field(&mut fielded.players);
        let Some(round) = &mut self.round else {
            self.tick_demo(&fielded, output);
            self.state.tick_screen(&self.game_list, input, output);
            return self.begin_round();
        };
        if self.state.playing().is_some_and(|playing| playing.places.is_some()) {
            // With hands off, so that nobody starts a rematch.
            let Input { players, time, date, .. } = fielded;
            fielded = Input { players, time, date, ..Input::default() };
        }
        let game = self.state.phase().kind().and_then(|kind| self.game_list.for_round(kind));
        match round.tick(&fielded, output) {
            Ok(places) => self.state.after_round_tick(game, places, &fielded, output),
            Err(cause) => self.state.skip_round(&cause),
        }
    }

    fn tick_demo(&mut self, input: &Input, output: &mut Output) {
        let demo = self.demo.take();
        self.demo = self.card().and_then(|card| match demo {
            _ if self.state.age() == Ticks(1) => Demo::begin(&card, input),
            demo => demo?.tick(&card, input, output),
        });
        if self.card().zip(self.demo.as_ref()).is_some_and(|(card, it)| it.holds_up(&card, input)) {
            self.state.allow_practice();
        }
    }

    /// Boots the game, if the state has just come to a round.
    fn begin_round(&mut self) -> Result<(), Fault> {
        let Some(playing) = self.state.playing() else { return Ok(()) };
        match self.boot(&self.state, playing) {
            Ok(round) => self.round = Some(round),
            Err(Failure::Refused(cause) | Failure::Crashed(cause)) => {
                self.state.skip_round(&cause)?
            }
        }
        Ok(())
    }

    fn drop_ended_games(&mut self) {
        if self.state.playing().is_none() {
            self.round = None;
        }
        if self.state.age() == Ticks::ZERO {
            self.demo = None;
        }
    }

    /// Brings back the round of a restored `state`, or else moves that state on.
    fn restore_round(&mut self, state: &mut State, saved: &SavedRound) -> Result<(), Fault> {
        let Some(playing) = state.playing().cloned() else { return Ok(()) };
        let spec = self.spec(state, &playing.kind, playing.seed);
        // A rewind restores on every tick, which must not read a long word list each time.
        if let Some((live, spec)) = self.round.as_mut().zip(spec)
            && live.can_stand_for(&spec)
        {
            return match live.restore(saved) {
                Ok(()) => Ok(()),
                Err(Failure::Refused(cause)) => Err(cause),
                Err(Failure::Crashed(cause)) => state.skip_round(&cause),
            };
        }
        let booted = self.boot(state, &playing);
        match (booted.and_then(|mut round| round.restore(saved).map(|()| round)), &playing.kind) {
            (Ok(round), _) => self.round = Some(round),
            (Err(Failure::Crashed(cause)), _) => state.skip_round(&cause)?,
            // An edit to a file in `roms/` costs its round, not the whole cup.
            (Err(Failure::Refused(_)), RoundKind::Game(id)) if is_file(id) => {
                let notice = Notice::Changed { game: id.clone() };
                state.brief(playing.kind.clone(), Some(notice));
            }
            (Err(Failure::Refused(cause)), _) => return Err(cause),
        }
        Ok(())
    }

    fn card_hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            Hint::new(Button::A, msg!("flow-hint-ready")),
            Hint::new(Button::B, msg!("party-not-yet")),
        ];
        if self.state.cup().seats().any(|seat| self.state.overrides().is_away(seat)) {
            hints.push(Hint::new(REJOIN, msg!("party-rejoin")));
        } else if self.card().is_some_and(|card| card.game.round.is_quick) {
            hints.push(Hint::new(PRACTISE, msg!("party-practise")));
        }
        hints
    }

    fn podium_hints(&self) -> Vec<Hint> {
        let page = match self.state.podium().awards_age() {
            Some(_) => msg!("party-podium"),
            None => msg!("party-awards"),
        };
        let turn_page = self.state.ledger().map(|_| Hint::new(Button::A, page));
        let leave =
            [Hint::new(Button::Y, msg!("party-again")), Hint::new(Button::B, msg!("games-leave"))];
        turn_page.into_iter().chain(leave).collect()
    }
}

impl Cartridge for Party {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let input = self.state.begin_tick(input);
        self.advance(&input, output)?;
        if let Some(heats) = self.state.heats() {
            for (seat, _) in &mut output.rumbles {
                *seat = heats.pad_of(*seat);
            }
        }
        self.drop_ended_games();
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let context = &self.state.context(context);
        let mut fielded = context.clone();
        self.state.field(&mut fielded.players);
        let demo = self.demo.as_ref();
        let scene = Scene {
            game_list: &self.game_list,
            state: &self.state,
            context,
            demo: demo.and_then(|demo| demo.picture(&fielded)),
            practising: demo.map_or(&[], Demo::practising),
        };
        if let Some(round) = &self.round {
            if round.draw(frame, &fielded).is_ok() {
                return view::stand_ins(&scene, frame, &fielded);
            }
            *frame = Frame::new();
        }
        view::draw(&scene, frame);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        let round = match self.round.as_mut().map(Round::save).transpose() {
            Ok(round) => round,
            Err(cause) => {
                self.state.skip_round(&cause)?;
                self.drop_ended_games();
                None
            }
        };
        let demo = self.demo.as_mut().and_then(Demo::save);
        self.demo.take_if(|_| demo.is_none());
        encode(&Saved { party: &self.state, round, demo })
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let Saved::<State> { party: mut state, round, demo } = decode(bytes)?;
        state.fit_to(&self.game_list, self.state.cup().players())?;
        require(state.playing().is_some() == round.is_some(), "round")?;
        if let Some(saved) = &round {
            self.restore_round(&mut state, saved)?;
        }
        self.state = state;
        let live = self.demo.take();
        self.demo = self.card().zip(demo).and_then(|(card, it)| Demo::restore(live, &card, it));
        self.drop_ended_games();
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let a = |verb: Message| Hint::new(Button::A, verb);
        match self.state.phase() {
            Phase::Lobby(lobby) => {
                let verb = match lobby.cursor {
                    Item::Handicap(_) => msg!("party-change-help"),
                    Item::Game(_) => msg!("party-in-or-out"),
                    Item::Length(_) | Item::Players => msg!("games-choose"),
                    Item::Start => msg!("games-start"),
                };
                vec![a(verb), Hint::new(Control::Dpad, msg!("games-move"))]
            }
            Phase::Briefing(_) => self.card_hints(),
            Phase::Round(Playing { places: Some(_), .. }) => Vec::new(),
            Phase::Round(_) => self.round.iter().flat_map(Round::hints).collect(),
            Phase::Scores(board) if board.is_counting() => vec![a(msg!("party-skip"))],
            Phase::Scores(Scoreboard { next: Next::Pick { picker, .. }, .. }) => {
                let hints =
                    [Hint::new(Control::LeftRight, msg!("games-choose")), a(msg!("party-pick"))];
                hints.map(|hint| hint.for_seat(*picker)).into()
            }
            Phase::Scores(_) => vec![a(msg!("party-continue"))],
            Phase::Over if !self.state.podium().takes_buttons() => Vec::new(),
            Phase::Over => self.podium_hints(),
        }
    }

    fn is_between_rounds(&self) -> bool {
        self.state.is_between_cups()
    }

    fn is_finished(&self) -> bool {
        *self.state.phase() == Phase::Over
    }

    fn more_hints(&self) -> Vec<Hint> {
        self.round.iter().flat_map(Round::more_hints).collect()
    }

    fn turn(&self) -> Option<Seat> {
        let heats = self.state.heats();
        match self.state.phase() {
            Phase::Briefing(briefing) => briefing.ready.turn().or_else(|| {
                let mut borrowers = heats?.borrowers().map(|entrant| entrant.seat);
                borrowers.find(|&seat| !briefing.ready.is_ready(seat))
            }),
            Phase::Round(Playing { places: None, .. }) if heats.is_none() => {
                self.round.as_ref()?.turn()
            }
            Phase::Scores(Scoreboard { next: Next::Pick { picker, .. }, .. }) => Some(*picker),
            _ => None,
        }
    }

    fn tune(&self) -> Option<Tune> {
        match self.state.phase() {
            Phase::Round(_) => self.round.as_ref()?.tune(),
            Phase::Briefing(_) if self.state.cup().is_final() => Some(tunes::CUP.hurried()),
            Phase::Over if self.state.age() < music::ANTHEM_LENGTH => None,
            _ => Some(tunes::CUP),
        }
    }

    fn status(&self) -> Status {
        let cup = self.state.cup();
        let phase = self.state.phase();
        let game = phase.kind().and_then(|kind| self.game_list.for_round(kind));
        let mut status = json!({
            "state": phase.name(),
            "round": cup.round(),
            "rounds": cup.plan().rounds,
            "games": cup.plan().games,
            "playing": game.map(|game| &game.label.id),
            "order": phase.kind().map(|kind| cup.seat_order(kind)),
            "sudden_death": phase.kind() == Some(&RoundKind::SuddenDeath),
            "points": cup.points(),
            "winner": cup.leaders().first().filter(|_| *phase == Phase::Over),
            "away": cup.seats().filter(|&seat| self.state.overrides().is_away(seat)).collect::<Vec<_>>(),
            "sharing": cup.seats().filter(|&seat| self.state.overrides().shares_pad(seat)).collect::<Vec<_>>(),
            "twist": cup.twist().filter(|_| phase.kind().is_some()),
            "heat": self.state.heats().map(|heats| {
                json!({ "number": heats.number(), "of": heats.count(), "entrants": heats.entrants() })
            }),
            "game": self.round.as_ref().map(Round::status),
        });
        match phase {
            Phase::Lobby(_) => {
                status["minutes"] = json!(self.game_list.minutes(cup, cup.plan().rounds));
            }
            Phase::Briefing(briefing) => {
                status["ready"] = json!(briefing.ready.answers());
                status["practising"] = json!(self.demo.as_ref().map_or(&[][..], Demo::practising));
            }
            Phase::Over => status["awards"] = json!(self.state.honours()),
            Phase::Scores(Scoreboard { next: Next::Pick { picker, games }, .. }) => {
                status["picker"] = json!(picker);
                status["choices"] = json!(games);
            }
            _ => {}
        }
        Status::of(status)
    }
}
