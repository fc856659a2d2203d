//! A game of the day: its option, its seed, and the household's results side by side.

use crate::cartridge::{
    Context, DailyResult, Date, Dice, Frame, Options, Player, Point, Rect, Seat, Setting,
};
use crate::language::{self, Message, msg, player_name, tr};
use crate::ui::palette::{CORAL, DUSK, GOLD, INK, LIME, MIST, STEEL, WHITE};
use crate::ui::{self, Align, Ramp, Sheet, Text};

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/flow/daily.sprites"));

/// The heights of the panel's heading and of each of its rows.
const HEADING: i32 = 31;
const ROW: i32 = 11;
/// The widths of the columns for the result and for the streak.
const RESULT_WIDTH: i32 = 30;
const STREAK_WIDTH: i32 = 30;

/// The option `daily`, which is off unless chosen.
pub fn setting(title: Message) -> Setting {
    let choices = [("off", msg!("daily-off")), ("on", msg!("daily-on"))];
    Setting::worded_choice("daily", title, choices)
}

pub fn is_on(options: &Options) -> bool {
    options.choice("daily") == "on"
}

/// The same chance on every console on `date`.
pub fn dice(date: Date) -> Dice {
    Dice::new(i64::from(date.number()).cast_unsigned())
}

/// Whether the player in `seat` has a result for `date`, so that another try does not count.
pub fn has_played(context: &Context, seat: Seat, date: Date) -> bool {
    is_second_try(&context.daily_results, context.player(seat), date)
}

/// Whether `results` already have one of `player` for `date`. Another try earns no medal.
pub(crate) fn is_second_try(results: &[DailyResult], player: &Player, date: Date) -> bool {
    results.iter().any(|result| result.date == date && *result.name == *player.name)
}

/// A calendar of 22 by 23 pixels, which shows the day of the month of `date`, or else a flame.
pub fn calendar(frame: &mut Frame, at: impl Into<Point>, date: Option<Date>) {
    let at = at.into();
    SPRITES.get("calendar").draw(frame, at);
    if let Some(date) = date {
        let written = date.to_string();
        let day = written.rsplit('-').next().unwrap_or_default().trim_start_matches('0');
        Text::new(INK).centered().draw(frame, at + (11, 11), day);
    } else {
        SPRITES.get("flame").draw(frame, at + (7, 10));
    }
}

/// The picture on a medal for the game of a day.
pub fn medal_art(frame: &mut Frame) {
    SPRITES.get("medal").draw(frame, (0, 0));
}

/// A panel at the top of `room` with how everyone did on `date`, as far as they fit. After them
/// come those who have a streak from the day before and have yet to play. Returns its height.
pub fn household(frame: &mut Frame, room: Rect, context: &Context, date: Date) -> i32 {
    let has_played = |name: &str| context.daily_results(date).any(|result| result.name == name);
    let awaited = context.daily_results(date.plus(-1)).filter(|it| it.won && !has_played(&it.name));
    let fitting = ((room.h - HEADING - 4) / ROW).max(1) as usize;
    let results: Vec<_> = context.daily_results(date).chain(awaited).take(fitting).collect();
    let panel = Rect { h: HEADING + ROW * results.len().max(1) as i32 + 4, ..room };
    ui::panel(frame, panel);
    calendar(frame, panel.corner() + (5, 5), Some(date));
    let lines = [(GOLD, tr!("daily-household")), (MIST, language::date(&date.to_string()).words())];
    for (line, (color, words)) in (0..).zip(lines) {
        let at = panel.corner() + (32, 8 + line * ROW);
        Text::new(color).fitted(panel.w - 37, &words).draw(frame, at, &words);
    }
    let first = Rect::new(panel.x + 4, panel.y + HEADING, panel.w - 8, ROW);
    if results.is_empty() {
        let words = tr!("daily-nobody");
        Text::new(STEEL).fitted(first.w, &words).draw_in(frame, first, &words);
    }
    for (index, result) in (0..).zip(results) {
        let rect = first.moved((0, index * ROW));
        if index % 2 == 0 {
            frame.fill(rect, DUSK);
        }
        row(frame, rect, result, result.date == date);
    }
    panel.h
}

fn row(frame: &mut Frame, rect: Rect, result: &DailyResult, is_todays: bool) {
    let name = player_name(&result.name).words();
    let style = Text::new(Ramp::of(result.hue).light);
    let room = rect.w - RESULT_WIDTH - STREAK_WIDTH - 3;
    style.fitted(room, &name).draw(frame, rect.corner() + (2, 2), &name);
    let (mark, color) = match (result.won, result.time) {
        _ if !is_todays => ("?".into(), STEEL),
        (true, Some(time)) => (time.to_string(), WHITE),
        (true, None) => ("✓".into(), LIME),
        (false, _) => ("×".into(), CORAL),
    };
    let streak = Point::new(rect.right() - STREAK_WIDTH, rect.y + 2);
    let style = Text::new(color).aligned(Align::Right).fitted(RESULT_WIDTH, &mark);
    style.draw(frame, streak, &mark);
    if result.won && result.streak > 0 {
        let days = result.streak.to_string();
        SPRITES.get("flame").draw(frame, streak + (3, -2));
        Text::new(GOLD).fitted(STREAK_WIDTH - 12, &days).draw(frame, streak + (12, 0), &days);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_ones_own_result_of_the_same_day_makes_a_second_try() {
        let (day, [one, two, ..]) = (Date::default(), Seat::ALL.map(Player::guest));
        let results = [
            DailyResult::new(day, &one, false, None, 0),
            DailyResult::new(day.plus(-1), &two, true, None, 1),
        ];
        assert!(is_second_try(&results, &one, day));
        assert!(!is_second_try(&results, &two, day));
    }
}
