//! The screens of the duel and of the knockout.

mod beach;
mod board;

pub use beach::{label_art, small_beach};
pub use board::{BoardView, small_board, strike};

use super::board::Board;
use super::bracket::{Bracket, Phase, extra_player};
use super::layout::{HEADLINE, Layout, REMATCH_BUTTON, RESULT_ROOM};
use super::pairing::{Pairing, turn_time};
use super::rules::{Ending, Side};
use super::series::Series;
use super::table::hue;
use crate::cartridge::{Color, Context, Frame, Player, Point, Rect, Seat, Ticks};
use crate::flow::{self, BestOf, ResultCard, Verdict};
use crate::language::{Message, msg, player_name, tr};
use crate::ui::palette::{CLOUD, CORAL, GOLD, INK, MIST, WHITE};
use crate::ui::{self, Ramp, Text, shapes};
use beach::Mood;

/// The left edge of each seat's corner.
const CORNERS: [i32; 2] = [3, 254];
/// A change of sides is announced until each player has moved twice.
const NEW_SIDE_MOVES: usize = 4;

/// The handicap of `player`, unless it is the computer.
fn person(player: &Player) -> Option<u8> {
    player.skill().is_none().then_some(player.handicap)
}

/// `next_verb` is what the button after a game says.
pub fn duel(
    frame: &mut Frame,
    context: &Context,
    board: &impl Board,
    series: &Series,
    next_verb: &Message,
    age: Ticks,
) {
    beach::backdrop(frame, age);
    let player = |side: Side| context.player(series.seat(side));
    board.draw(frame, context, person(player(board.on_turn())));
    let winner = match series.is_over() {
        true => Side::BOTH.into_iter().find(|&side| series.winner() == Some(series.seat(side))),
        false => board.ending().and_then(Ending::winner),
    };
    for side in Side::BOTH {
        let mood = match winner {
            Some(winner) if winner == side => Mood::Glad,
            Some(_) => Mood::Sad,
            None if board.ending().is_none() && board.on_turn() == side => Mood::OnTurn,
            None => Mood::Waiting,
        };
        corner(frame, series, side, player(side), mood, age);
        if series.has_changed_sides() && board.moves_made() < NEW_SIDE_MOVES {
            new_side(frame, series.seat(side), side, player(side));
        }
    }
    if series.tally().draws() > 0 {
        draws(frame, series.tally().draws());
    }
    if board.ending().is_none() {
        turn_headline(frame, board, player(board.on_turn()));
        return game_count(frame, series);
    }
    ui::button(frame, REMATCH_BUTTON, &next_verb.words(), true);
    result(context, board, series, winner).draw(frame, context, RESULT_ROOM, board.since_move());
}

/// A sign over the mascot in the corner of `seat`, which says that `player` now has `side`.
fn new_side(frame: &mut Frame, seat: Seat, side: Side, player: &Player) {
    let sign = Rect::new(CORNERS[seat.index()], 42, 63, 38);
    let ramp = Ramp::of(hue(side));
    let animal = match side {
        Side::A => tr!("tictactoe-frog"),
        Side::B => tr!("tictactoe-crab"),
    };
    ui::plate(frame, sign, ramp);
    frame.fill(sign.inset(3), INK);
    frame.note_panel(sign.inset(3));
    let name = player_name(&player.name).words();
    let lines = [(WHITE, name), (WHITE, tr!("tictactoe-is-now")), (ramp.light, animal)];
    for (row, (color, words)) in (0..).zip(lines) {
        let line = Rect::new(sign.x + 4, sign.y + 5 + 10 * row, sign.w - 8, 7);
        Text::new(color).fitted(line.w, &words).draw_in(frame, line, &words);
    }
}

/// Which game of a match this is.
fn game_count(frame: &mut Frame, series: &Series) {
    let Some(BestOf(games)) = series.best_of() else { return };
    let words = tr!("tictactoe-game-of", game = series.tally().played() + 1, games);
    ui::panel(frame, REMATCH_BUTTON);
    let line = REMATCH_BUTTON.inset(3);
    Text::new(CLOUD).fitted(line.w, &words).draw_in(frame, line, &words);
}

/// The card of a game, or after its last game that of a match.
fn result<'a>(
    context: &'a Context,
    board: &impl Board,
    series: &Series,
    winner: Option<Side>,
) -> ResultCard<'a> {
    let [one, two] = [Seat::ONE, Seat::TWO].map(|seat| series.tally().wins(seat));
    let (won, lost) = (one.max(two), one.min(two));
    let detail = match series.is_over() {
        true => msg!("tictactoe-match-over", won, lost),
        false => board.caption(),
    };
    let seat = winner.map(|side| series.seat(side));
    let card = ResultCard::of(Verdict::of(seat.as_slice(), context)).detail(&detail.words());
    match winner {
        Some(side) => card.ramp(Ramp::of(hue(side))),
        None => card,
    }
}

/// `player` is on turn.
fn turn_headline(frame: &mut Frame, board: &impl Board, player: &Player) {
    let name = player_name(&player.name);
    let title = match player.skill() {
        None => msg!("tictactoe-turn", name),
        Some(_) => msg!("tictactoe-thinking", name),
    };
    let detail = board.complaint().map_or_else(|| (MIST, board.caption()), |why| (GOLD, why));
    headline(frame, &title, Ramp::of(hue(board.on_turn())), detail);
}

/// The count of draws, on as many lines as it needs.
fn draws(frame: &mut Frame, count: u16) {
    let words = tr!("tictactoe-draws", count);
    let line = Rect::new(5, 192, 59, Text::LINE);
    let style = Text::new(MIST).centered().fitted_into(line, &words);
    let height = style.wrap(&words, line.w).len() as i32 * Text::LINE;
    ui::panel(frame, Rect::new(3, 188, 63, height + 4));
    style.paragraph(frame, Rect { h: height, ..line }, &words);
}

fn headline(frame: &mut Frame, title: &Message, ramp: Ramp, (color, detail): (Color, Message)) {
    let title = &title.words();
    let detail = &detail.words();
    ui::panel(frame, HEADLINE);
    let line = Rect { h: 7, ..HEADLINE.inset(5) };
    Text::new(ramp.light).fitted(line.w, title).draw_in(frame, line, title);
    Text::new(color).fitted(line.w, detail).draw_in(frame, line.moved((0, 10)), detail);
}

/// A side's mascot, name and wins. A player keeps their corner when the sides change.
fn corner(frame: &mut Frame, series: &Series, side: Side, player: &Player, mood: Mood, age: Ticks) {
    let seat = series.seat(side);
    let card = Rect::new(CORNERS[seat.index()], 130, 63, 54);
    let ramp = Ramp::of(hue(side));
    let wins = series.tally().wins(seat);
    beach::mascot(frame, side, mood, Point::new(card.center().x, card.y - 5), age);
    ui::panel(frame, card);
    if matches!(mood, Mood::OnTurn | Mood::Glad) {
        shapes::outline(frame, card.inset(1), ramp.light);
    }
    let row = |y: i32, h: i32| Rect::new(card.x + 4, card.y + y, card.w - 8, h);
    board::piece(side, 0).draw_tinted(frame, card.corner() + (17, 5), ramp);
    Text::new(ramp.light).draw(frame, card.corner() + (37, 9), &side.letter().to_string());
    let name = player_name(&player.name).words();
    Text::new(WHITE).fitted(card.w - 8, &name).draw_in(frame, row(22, 7), &name);
    Text::title(ramp).draw_in(frame, row(34, 14), &wins.to_string());
    flow::handicap_stars(frame, card.corner() + (4, -3), player);
}

pub fn knockout(frame: &mut Frame, context: &Context, bracket: &Bracket) {
    let extra = extra_player();
    let player = |seat: Seat| if bracket.is_extra(seat) { &extra } else { context.player(seat) };
    let pairings = bracket.pairings();
    beach::backdrop(frame, bracket.age());
    for (index, pairing) in pairings.iter().enumerate() {
        let layout = Layout::knockout(index, pairings.len());
        let players =
            Side::BOTH.map(|side| player(pairing.entrants()[pairing.entrant_of(side)].seat));
        let is_decided = bracket.is_decided(pairing);
        let person =
            person(player(pairing.on_turn())).filter(|_| !is_decided && !bracket.is_waiting(index));
        let ramps = players.map(|player| Ramp::of(player.hue));
        BoardView { table: pairing.table(), layout, ramps, person }.draw(frame);
        if bracket.is_waiting(index) && !is_decided {
            frame.blend(layout.bounds().inset(1), INK, 50);
        }
        let card = Rect { y: 37, h: 36, ..layout.bounds() };
        scorecard(frame, card, bracket, pairing, players);
        if is_decided && bracket.phase() != Phase::Over {
            let words = Verdict::Winner(player(pairing.standing()[0])).headline();
            let style = Text::new(GOLD);
            let note =
                Rect::around((card.center().x, card.bottom() + 1), style.width(&words) + 14, 17);
            ui::panel(frame, note);
            style.draw_in(frame, note, &words);
        }
    }
    let title = match (bracket.phase(), pairings.len()) {
        (Phase::Over, _) => {
            let mut card = ResultCard::of(Verdict::of(&bracket.outcome().winners, context));
            if pairings.first().is_some_and(Pairing::is_level) {
                card = card.detail(&msg!("tictactoe-tie").words());
            }
            return card.draw(frame, context, RESULT_ROOM, bracket.settled());
        }
        (Phase::Semifinals, _) => msg!("tictactoe-semifinals"),
        (Phase::Finals, 1) => msg!("tictactoe-final"),
        (Phase::Finals, _) => msg!("tictactoe-finals"),
    };
    let wins = bracket.best_of().wins_needed();
    let time = bracket.time_left().to_string();
    let detail = if bracket.is_nearly_up() && pairings.iter().any(Pairing::is_level) {
        msg!("tictactoe-knockout-tie", time)
    } else {
        msg!("tictactoe-knockout-aim", wins, time)
    };
    headline(frame, &title, Ramp::GOLD, (MIST, detail));
}

/// The names and wins of a pairing, and the turn clock. `players` are by side.
fn scorecard(
    frame: &mut Frame,
    card: Rect,
    bracket: &Bracket,
    pairing: &Pairing,
    players: [&Player; 2],
) {
    let table = pairing.table();
    ui::panel(frame, card);
    let is_running = !table.is_over() && !bracket.is_decided(pairing);
    for side in Side::BOTH {
        let entrant = pairing.entrant_of(side);
        let row = card.corner() + (5, 5 + 11 * entrant as i32);
        if is_running && table.turn() == side {
            Text::new(WHITE).draw(frame, row + (0, 1), "▶");
        }
        ui::name_tag(frame, row + (8, 0), players[side.index()]);
        let edge = [card.y - 3, card.bottom() - 3][entrant];
        flow::handicap_stars(frame, (card.x + 13, edge), players[side.index()]);
        Text::new(CLOUD).draw(frame, row + (73, 1), ["O", "X"][side.index()]);
        bracket.best_of().draw_stars(frame, row + (86, 1), pairing.entrants()[entrant].wins);
    }
    let track = Rect::new(card.x + 5, card.bottom() - 8, card.w - 10, 3);
    frame.fill(track, INK);
    if is_running {
        let player = players[table.turn().index()];
        let whole = turn_time(player).0;
        let left = whole.saturating_sub(pairing.spent().0);
        let color = if left < Ticks::SECOND.0 { CORAL } else { Ramp::of(player.hue).light };
        frame.fill(Rect { w: track.w * left as i32 / whole as i32, ..track }, color);
    }
}
