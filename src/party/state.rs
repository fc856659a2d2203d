//! All that is saved of a cup but its round, and how it leads from the lobby to the podium.

use serde::{Deserialize, Serialize};

use super::game_list::{CupGame, GameList};
use super::heats::Heats;
use super::honours::{Honour, honours};
use super::ledger::Ledger;
use super::lobby::{Item, Lobby, Menu};
use super::music;
use super::notice::Notice;
use super::overrides::Overrides;
use super::phase::{Briefing, Phase, Playing, REJOIN, Scoreboard};
use super::podium::{Podium, PodiumStep};
use super::results::Results;
use super::rules::{Cup, LENGTHS, MOST_ROUNDS, RoundKind};
use super::twist::{TAILWIND_STARS, Twist};
use crate::cartridge::state::require;
use crate::cartridge::{
    Context, CupRound, Fault, Input, Output, Player, Rumble, Seat, Sound, Ticks, Wish,
};
use crate::language::msg;
use crate::ui::sounds;

/// How long a lobby without people stays open.
const EMPTY_LOBBY: Ticks = Ticks(60);
/// How long a game may show its own ending.
const ENDING_TIME: Ticks = Ticks(150);
/// The card of a later heat ignores buttons for so long, since those of the last still hold the pads.
const HANDOVER: Ticks = Ticks::SECOND;
/// A round that has not ended by now never will.
const ROUND_LIMIT: Ticks = Ticks::from_seconds(10 * 60);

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
    /// A cup from a save of version 1 has none. Nor has it demos or awards, so that it is saved to
    /// the byte as its recordings have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ledger: Option<Ledger>,
    /// Those of this round, if it needs any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    heats: Option<Heats>,
}

impl State {
    pub fn new(cup: Cup, overrides: Overrides) -> Self {
        Self {
            cup,
            phase: Phase::Lobby(Lobby::default()),
            age: Ticks::ZERO,
            overrides,
            finished: 0,
            ledger: Some(Ledger::default()),
            heats: None,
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

    pub fn ledger(&self) -> Option<&Ledger> {
        self.ledger.as_ref()
    }

    pub fn heats(&self) -> Option<&Heats> {
        self.heats.as_ref()
    }

    /// Each seat's award, once the cup is over.
    pub fn honours(&self) -> Option<Vec<Option<Honour>>> {
        let ledger = self.ledger().filter(|_| self.phase == Phase::Over)?;
        Some(honours(ledger, &self.cup.standings(0).places))
    }

    pub fn podium(&self) -> Podium {
        Podium { age: self.age, has_awards: self.ledger.is_some() }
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

    /// Lets a tick pass, and gives `input` as the cup sees it.
    pub fn begin_tick(&mut self, input: &Input) -> Input {
        self.age.count_up();
        self.overrides.notice_pads(input);
        let mut input = input.clone();
        if let Some(heats) = &self.heats {
            heats.lend_pads(&mut input);
        }
        self.overrides.welcome_back(&input);
        self.overrides.apply(&mut input.players[..self.cup.players()]);
        input
    }

    /// `context` as the cup sees it.
    pub fn context(&self, context: &Context) -> Context {
        let mut context = context.clone();
        if let Some(heats) = &self.heats {
            heats.lend_glyphs(&mut context);
        }
        self.overrides.apply(&mut context.players[..self.cup.players()]);
        context
    }

    /// Makes the cup's `players` those of this round's game.
    pub fn field(&self, players: &mut [Player; Seat::COUNT]) {
        if let Some(Twist::Tailwind(seat)) = self.cup.twist() {
            let stars = &mut players[seat.index()].handicap;
            *stars = stars.saturating_add(TAILWIND_STARS).min(Player::HANDICAP_LIMIT);
        }
        if let Some(heats) = &self.heats {
            heats.fill_up(players);
        }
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
            Phase::Briefing(_) => self.tick_card(game_list, input, output),
            Phase::Scores(board) => {
                if board.tick(input, output) {
                    match board.choice() {
                        Some(kind) => self.announce(kind, game_list, input, output),
                        None => self.finish(input, output),
                    }
                }
            }
            Phase::Over => self.tick_podium(input, output),
            Phase::Round(_) => {}
        }
    }

    /// Someone for whom the card waits is practising on it.
    pub fn allow_practice(&mut self) {
        if let Phase::Briefing(briefing) = &mut self.phase {
            briefing.allow_practice();
        }
    }

    fn tick_card(&mut self, game_list: &GameList, input: &Input, output: &mut Output) {
        if self.age == Ticks(1) || self.heats.is_some() {
            self.plan_heats(game_list, input);
        }
        let Phase::Briefing(briefing) = &mut self.phase else { return };
        if self.age < HANDOVER && self.heats.as_ref().is_some_and(Heats::has_begun) {
            return;
        }
        if input.anyone.pressed(REJOIN) && self.overrides.call_back() {
            briefing.call_again();
            output.play(sounds::CONFIRM);
            return;
        }
        let mut seats = self.cup.seat_order(&briefing.kind);
        seats.retain(|&seat| !self.heats.as_ref().is_some_and(|heats| heats.sits_out(seat)));
        let answered = briefing.ready.answers().len();
        let are_ready = briefing.check_ready(&seats, self.age, input, output);
        for &seat in briefing.ready.answers().iter().skip(answered) {
            if input.is_person(seat) && !input.present[seat.index()] {
                self.overrides.mark_sharing(seat);
            }
        }
        if !are_ready {
            briefing.lose_patience(&seats, &mut self.overrides);
            return;
        }
        let kind = briefing.kind.clone();
        // Only now may it have come out that there are too few pads.
        if self.heats.is_none() && self.plan_heats(game_list, input) {
            self.enter(Phase::Briefing(Briefing::new(kind, None)));
        } else {
            let seed = self.cup.seed();
            self.enter(Phase::Round(Playing { kind, seed, places: None }));
        }
    }

    /// Fits the heats to who has a pad, until the first has been played. Says whether there are any.
    fn plan_heats(&mut self, game_list: &GameList, input: &Input) -> bool {
        if let Some(kind) = self.phase.kind()
            && !self.heats.as_ref().is_some_and(Heats::has_begun)
            && game_list.for_round(kind).is_some_and(|it| it.form(self.cup.is_mixed()).all_at_once)
        {
            let mut people = self.cup.seat_order(kind);
            people.retain(|&seat| input.is_person(seat));
            let has_pad = |&seat: &Seat| input.is_person(seat) && !self.overrides.shares_pad(seat);
            self.heats = Heats::plan(&people, &Vec::from_iter(self.cup.seats().filter(has_pad)));
        }
        self.heats.is_some()
    }

    fn tick_podium(&mut self, input: &Input, output: &mut Output) {
        match self.podium().step(&input.anyone) {
            Some(PodiumStep::Leave) => output.wish(Wish::Leave),
            Some(PodiumStep::Rematch) => {
                self.cup = self.cup.rematch();
                self.ledger = self.ledger.take().map(|_| Ledger::default());
                self.enter(Phase::Lobby(Lobby::default()));
                output.play(sounds::CONFIRM);
            }
            Some(PodiumStep::TurnPage(age)) => {
                self.age = age;
                output.play(music::AWARDS);
            }
            None => {}
        }
    }

    /// The round's `game` has played a tick with `input`, in which it may have given its `places`.
    pub fn after_round_tick(
        &mut self,
        game: Option<&CupGame>,
        places: Option<Vec<u8>>,
        input: &Input,
        output: &mut Output,
    ) -> Result<(), Fault> {
        let Some(playing) = self.playing().cloned() else { return Ok(()) };
        if let Some(ledger) = &mut self.ledger {
            for seat in self.cup.seats().filter(|&seat| input.player(seat).stand_in) {
                ledger.note_stand_in(seat);
            }
        }
        match (playing.places, places) {
            (Some(_), _) if self.age < ENDING_TIME => {}
            (Some(_), _) if self.has_heats_left() => {
                if let Some(heats) = &mut self.heats {
                    heats.advance();
                }
                self.enter(Phase::Briefing(Briefing::new(playing.kind, None)));
                output.play(music::NEXT_ROUND);
            }
            (Some(decided), _) => self.score(&playing.kind, &decided),
            (None, Some(mut places)) => {
                if let Some(heats) = &mut self.heats {
                    heats.record(places);
                    places = heats.places(&self.cup.seat_order(&playing.kind));
                }
                if let Some(game) = game.filter(|_| !self.has_heats_left()) {
                    self.report(game, &playing.kind, &places, input, output);
                }
                self.enter(Phase::Round(Playing { places: Some(places), ..playing }));
            }
            (None, None) if self.age >= ROUND_LIMIT => {
                let cause = Fault::new(msg!("party-never-ended"));
                return self.replace_round(&cause, |game| Notice::Endless { game });
            }
            (None, None) => {}
        }
        Ok(())
    }

    fn has_heats_left(&self) -> bool {
        self.heats.as_ref().is_some_and(|heats| !heats.is_last())
    }

    /// Enters a round that has just been decided into the ledger and the records.
    fn report(
        &mut self,
        game: &CupGame,
        kind: &RoundKind,
        places: &[u8],
        input: &Input,
        output: &mut Output,
    ) {
        let played = self.results(input).of_round(game, kind, places, self.age);
        let is_sudden_death = played.is_sudden_death;
        let earlier = self.finished.saturating_mul(u32::from(MOST_ROUNDS) + 1);
        let number =
            earlier.saturating_add(u32::from(self.cup.round()) + u32::from(is_sudden_death));
        let outcome = played.outcome(number);
        output.cup_round = Some(CupRound { cartridge: game.label.id.clone(), outcome });
        if let Some(ledger) = &mut self.ledger {
            ledger.record(played);
        }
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
        let places = places.filter(|_| !self.has_heats_left());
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
        self.heats = None;
        if let Some(ledger) = &mut self.ledger {
            ledger.begin_round();
        }
        self.enter(Phase::Briefing(Briefing::new(kind, notice)));
    }

    /// Checks a restored state, and fits it to a shelf that may have changed.
    pub fn fit_to(&mut self, game_list: &GameList, players: usize) -> Result<(), Fault> {
        self.cup.check(players)?;
        self.phase.check(&self.cup)?;
        require(self.heats.as_ref().is_none_or(Heats::are_sound), "heats")?;
        require(self.playing().is_none() || self.age < ROUND_LIMIT, "length of the round")?;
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
            Item::Length(index) => self.cup.set_rounds(LENGTHS[index]),
            Item::Game(_) | Item::Players if input.child_mode => sound = sounds::REFUSE,
            Item::Game(index) => {
                sound = self.switch(&game_list.games()[index], game_list);
                output.wish(Wish::SetOptions(game_list.switches_for(&self.cup)));
            }
            Item::Players => {
                // Another table is another boot, which knows only the options.
                let rounds = i32::from(self.cup.plan().rounds);
                let options = game_list.switches_for(&self.cup).with("rounds", rounds);
                output.wish(Wish::SetOptions(options.with_all(&self.overrides.to_options())));
                output.wish(Wish::EditOption("players".into()));
            }
            Item::Start => match self.cup.draw_game() {
                Some(kind) => self.announce(kind, game_list, input, output),
                None => sound = sounds::REFUSE,
            },
        }
        output.play(sound);
    }

    /// Leaves `game` in or out, but never the last, and gives the sound for that.
    fn switch(&mut self, game: &CupGame, game_list: &GameList) -> Sound {
        let id = &game.label.id;
        let games = &self.cup.plan().games;
        if !games.contains(id) {
            self.cup.add_game(id);
            if game.mixes() {
                self.cup.mix_in(game_list.quick());
                self.ledger.get_or_insert_default();
            }
            sounds::CONFIRM
        } else if games.len() == 1 {
            sounds::REFUSE
        } else {
            self.cup.retain_games(|game| game != id);
            sounds::BACK
        }
    }

    fn results<'a>(&'a self, input: &'a Input) -> Results<'a> {
        Results { cup: &self.cup, ledger: self.ledger(), input }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.age = Ticks::ZERO;
    }

    fn announce(
        &mut self,
        kind: RoundKind,
        game_list: &GameList,
        input: &Input,
        output: &mut Output,
    ) {
        self.cup.start_next_round(|seat| input.player(seat).handicap < Player::HANDICAP_LIMIT);
        if let RoundKind::Game(id) = &kind
            && game_list.find(id).is_some_and(|game| game.form(true).is_in_pairs)
        {
            self.cup.pair_up();
        }
        output.play(match self.cup.twist() {
            Some(_) => music::TWIST,
            None if self.cup.is_final() => music::FINAL_ROUND,
            None => music::NEXT_ROUND,
        });
        self.brief(kind, None);
    }

    fn score(&mut self, kind: &RoundKind, places: &[u8]) {
        let latest = self.ledger.as_ref().and_then(Ledger::latest);
        let gains = self.cup.award(kind, places, latest.map_or(&[], |round| &round.absent));
        let next = self.cup.decide_next();
        self.heats = None;
        self.enter(Phase::Scores(Scoreboard::new(gains, next)));
    }

    fn finish(&mut self, input: &Input, output: &mut Output) {
        self.finished = self.finished.saturating_add(1);
        self.results(input).report_cup(self.finished, output);
        output.play(music::ANTHEM);
        for seat in self.cup.leaders() {
            output.rumble(seat, Rumble::Blast);
        }
        self.enter(Phase::Over);
    }
}
