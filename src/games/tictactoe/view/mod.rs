//! The screens of the duel and of the knockout.

mod beach;
mod board;

pub use beach::label_art;
pub use board::Layout;

use super::duel::{Duel, seat};
use super::knockout::{Knockout, Stage, Tie, house, turn_time};
use super::rules::{Mode, Side, Verdict};
use super::table::Mistake;
use crate::cartridge::{Color, Context, Frame, Hue, Player, Point, Rect, Seat, Ticks};
use crate::ui::palette::{CLOUD, CORAL, GOLD, INK, MIST, SLATE, WHITE};
use crate::ui::{self, Ramp, Text, shapes};
use beach::Mood;
use board::BoardView;

/// The button for another game.
pub const REMATCH: Rect = Rect::new(254, 188, 63, 16);
const HEADLINE: Rect = Rect::new(60, 3, 200, 28);

/// A is green and B is red, whoever plays them.
pub const fn hue(side: Side) -> Hue {
    [Hue::Green, Hue::Red][side.index()]
}

/// The handicap of `player`, unless it is the computer.
fn person(player: &Player) -> Option<u8> {
    player.skill().is_none().then_some(player.handicap)
}

pub fn duel(frame: &mut Frame, duel: &Duel, context: &Context) {
    let table = &duel.table;
    beach::backdrop(frame, duel.age);
    let person = person(context.player(seat(table.turn())));
    let board =
        BoardView { table, layout: Layout::DUEL, ramps: BoardView::classic_ramps(), person };
    frame.shifted(table.effects.tremor(context), |frame| board.draw(frame));
    for side in Side::BOTH {
        corner(frame, duel, side, context.player(seat(side)));
    }
    if duel.draws > 0 {
        let rect = Rect::new(3, 188, 63, 15);
        ui::panel(frame, rect);
        Text::new(MIST).draw_in(frame, rect.inset(2), &format!("Draws {}", duel.draws));
    }
    if table.is_over() {
        ui::button(frame, REMATCH, "Rematch", true);
    }
    if table.game.winner().is_some() {
        ui::confetti(frame, context, table.since_move);
    }
    duel_headline(frame, duel, context);
}

fn duel_headline(frame: &mut Frame, duel: &Duel, context: &Context) {
    let (table, turn) = (&duel.table, duel.table.turn());
    let player = |side| context.player(seat(side));
    let (title, ramp) = match table.game.verdict() {
        Some(Verdict::Won(side)) => (format!("{} wins!", player(side).name), Ramp::of(hue(side))),
        Some(Verdict::Drawn) if duel.mode() == Mode::Vanish => {
            ("Draw by repetition".into(), Ramp::PALE)
        }
        Some(Verdict::Drawn) => ("A draw!".into(), Ramp::PALE),
        None => {
            let doing = if person(player(turn)).is_some() { "to play" } else { "is thinking…" };
            let title = format!("{} {doing}", player(turn).name);
            let detail = match table.mistake {
                Some((mistake, _)) => (GOLD, explanation(mistake)),
                None => (MIST, advice(duel)),
            };
            return headline(frame, &title, Ramp::of(hue(turn)), detail);
        }
    };
    Text::title(ramp).draw_in(frame, Rect { x: 0, w: Frame::WIDTH, ..HEADLINE }, &title);
}

fn advice(duel: &Duel) -> &'static str {
    let is_first_move = duel.table.game.last_move().is_none();
    match duel.mode() {
        Mode::Vanish if is_first_move => "Get three in a row",
        Mode::Classic => "Get three in a row",
        Mode::Vanish if duel.table.game.position().fading().is_some() => {
            "The faded piece goes with this move"
        }
        Mode::Vanish => "Your fourth piece removes your oldest",
        Mode::Ultimate if is_first_move => "Win three small boards in a row",
        Mode::Ultimate if duel.table.only_board().is_some() => "Your cell picks the next board",
        Mode::Ultimate => "Free choice: play on any bright board",
    }
}

const fn explanation(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::TakenCell => "That cell is taken",
        Mistake::FadingCell => "That cell is free only after this move",
        Mistake::WrongBoard => "Play on a bright board",
    }
}

fn headline(frame: &mut Frame, title: &str, ramp: Ramp, (color, detail): (Color, &str)) {
    ui::panel(frame, HEADLINE);
    let line = Rect { h: 7, ..HEADLINE.inset(5) };
    Text::new(ramp.light).draw_in(frame, line, title);
    Text::new(color).draw_in(frame, line.moved((0, 10)), detail);
}

/// A side's mascot, name and wins.
fn corner(frame: &mut Frame, duel: &Duel, side: Side, player: &Player) {
    let (card, ramp) = (Rect::new([3, 254][side.index()], 130, 63, 54), Ramp::of(hue(side)));
    let mood = match duel.table.game.verdict() {
        Some(Verdict::Won(winner)) if winner == side => Mood::Glad,
        Some(Verdict::Won(_)) => Mood::Sad,
        None if duel.table.turn() == side => Mood::OnTurn,
        _ => Mood::Waiting,
    };
    beach::mascot(frame, side, mood, Point::new(card.center().x, card.y - 5), duel.age);
    ui::panel(frame, card);
    if matches!(mood, Mood::OnTurn | Mood::Glad) {
        shapes::outline(frame, card.inset(1), ramp.light);
    }
    let row = |y: i32, h: i32| Rect::new(card.x + 4, card.y + y, card.w - 8, h);
    board::piece(side, 0).draw_tinted(frame, card.corner() + (17, 5), ramp);
    Text::new(ramp.light).draw(frame, card.corner() + (37, 9), &side.letter().to_string());
    Text::new(WHITE).draw_in(frame, row(22, 7), &player.name);
    Text::title(ramp).draw_in(frame, row(34, 14), &duel.wins[side.index()].to_string());
}

pub fn knockout(frame: &mut Frame, knockout: &Knockout, context: &Context) {
    let house = house();
    let player =
        |seat: Seat| if seat.index() < knockout.players { context.player(seat) } else { &house };
    beach::backdrop(frame, knockout.age);
    for (index, tie) in knockout.ties.iter().enumerate() {
        let layout = Layout::knockout(index, knockout.ties.len());
        let players = Side::BOTH.map(|side| player(tie.entrants[tie.entrant_of(side)].seat));
        let is_decided = knockout.is_decided(tie);
        let person = person(player(tie.on_turn())).filter(|_| !is_decided);
        let ramps = players.map(|player| Ramp::of(player.hue));
        BoardView { table: &tie.table, layout, ramps, person }.draw(frame);
        let card = Rect { y: 37, h: 36, ..layout.bounds() };
        scorecard(frame, card, knockout, tie, players);
        if is_decided {
            let (winner, note) = (player(tie.standing()[0]), layout.bounds().center());
            let note = Rect::around(note, 112, 19);
            ui::panel(frame, note);
            Text::new(GOLD).draw_in(frame, note, &format!("{} wins!", winner.name));
        }
    }
    let title = match (knockout.stage, knockout.ties.len()) {
        (Stage::Semifinals, _) => "Semi-finals",
        (_, 1) => "Final",
        _ => "◀ Final  ·  Third place ▶",
    };
    let detail = format!("First to {} wins  ·  {}", knockout.wins_needed(), knockout.time_left);
    headline(frame, title, Ramp::GOLD, (MIST, &detail));
    if let (Stage::Over, Some(&best)) = (knockout.stage, knockout.ranking().first()) {
        let title = format!("{} wins!", player(best).name);
        ui::banner(frame, 145, &title, "", Ramp::of(player(best).hue), knockout.settled);
        ui::confetti(frame, context, knockout.settled);
    }
}

/// The names and wins of a tie, and the turn clock. `players` are by side.
fn scorecard(frame: &mut Frame, card: Rect, knockout: &Knockout, tie: &Tie, players: [&Player; 2]) {
    ui::panel(frame, card);
    let is_running = !tie.table.is_over() && !knockout.is_decided(tie);
    for side in Side::BOTH {
        let entrant = tie.entrant_of(side);
        let row = card.corner() + (5, 5 + 11 * entrant as i32);
        if is_running && tie.table.turn() == side {
            Text::new(WHITE).draw(frame, row + (0, 1), "▶");
        }
        ui::name_tag(frame, row + (8, 0), players[side.index()]);
        Text::new(CLOUD).draw(frame, row + (73, 1), ["O", "X"][side.index()]);
        for star in 0..knockout.wins_needed() {
            let color = if star < tie.entrants[entrant].wins { GOLD } else { SLATE };
            Text::new(color).draw(frame, row + (86 + 9 * i32::from(star), 1), "★");
        }
    }
    let track = Rect::new(card.x + 5, card.bottom() - 8, card.w - 10, 3);
    frame.fill(track, INK);
    if is_running {
        let player = players[tie.table.turn().index()];
        let whole = turn_time(player).0;
        let left = whole.saturating_sub(tie.table.since_move.0);
        let color = if left < Ticks::SECOND.0 { CORAL } else { Ramp::of(player.hue).light };
        frame.fill(Rect { w: track.w * left as i32 / whole as i32, ..track }, color);
    }
}
