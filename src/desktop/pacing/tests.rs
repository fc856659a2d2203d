//! The pacer against simulated displays.

use super::*;

const RATES: [f64; 5] = [50.0, 59.94, 60.0, 120.0, 144.0];

#[derive(Clone, Copy)]
struct Display {
    hertz: f64,
    /// Whether a present really waits for the refresh.
    blocks: bool,
    /// Seconds that ticking and drawing take.
    work: f64,
    /// When the first refresh comes, in refreshes.
    phase: f64,
}

impl Display {
    fn at(hertz: f64) -> Self {
        Self { hertz, blocks: true, work: 0.001, phase: 0.3 }
    }
}

struct Shown {
    input_read: f64,
    at: f64,
    ticks: u32,
}

/// Runs the loop with up to a millisecond of jitter on every wake and return.
fn simulate(display: Display, rate: f64, seconds: f64) -> Vec<Shown> {
    let mut noise = (0u32..).map(|step| f64::from(step.wrapping_mul(0x9E37_79B9) >> 22) / 1e6);
    let mut jitter = || noise.next().unwrap();
    let mut pacer = Pacer::new(0.0, rate);
    let mut now = 0.0;
    let mut frames = Vec::new();
    while pacer.next_tick() < seconds {
        let input_read = pacer.next_tick().max(now) + jitter();
        let ticks = pacer.take_ticks(input_read);
        let began = input_read + display.work;
        let refresh =
            ((began * display.hertz - display.phase).ceil() + display.phase) / display.hertz;
        let at = if display.blocks { refresh } else { began };
        now = at + jitter();
        // SDL reports whole hertz, rounded down.
        pacer.presented(began, now, 1.0 / display.hertz.floor());
        frames.push(Shown { input_read, at, ticks });
    }
    frames
}

fn ticks(frames: &[Shown]) -> u32 {
    frames.iter().map(|frame| frame.ticks).sum()
}

/// How many refreshes after the first second showed no new tick, and how many showed several.
fn uneven_refreshes(frames: &[Shown], hertz: f64) -> (usize, usize) {
    let frames = &frames[60..];
    let gaps = frames.windows(2).filter(|pair| (pair[1].at - pair[0].at) * hertz > 1.5);
    (gaps.count(), frames.iter().filter(|frame| frame.ticks > 1).count())
}

fn phases() -> impl Iterator<Item = f64> {
    (0..20).map(|step| f64::from(step) / 20.0)
}

#[test]
fn ten_seconds_give_600_ticks_on_any_display_whether_vsync_blocks_or_not() {
    for (hertz, blocks) in RATES.into_iter().flat_map(|hertz| [(hertz, true), (hertz, false)]) {
        for phase in phases() {
            let frames = simulate(Display { blocks, phase, ..Display::at(hertz) }, 60.0, 10.0);
            assert!(ticks(&frames).abs_diff(600) <= 1, "{} at {hertz} Hz", ticks(&frames));
        }
    }
}

#[test]
fn a_60_hertz_display_shows_one_tick_on_every_refresh() {
    for phase in phases() {
        let frames = simulate(Display { phase, ..Display::at(60.0) }, 60.0, 60.0);
        assert_eq!(uneven_refreshes(&frames, 60.0), (0, 0), "phase {phase}");
    }
}

#[test]
fn a_59_94_hertz_display_doubles_up_only_to_keep_time_and_never_skips() {
    for phase in phases() {
        let frames = simulate(Display { phase, ..Display::at(59.94) }, 60.0, 100.0);
        let (skipped, doubled) = uneven_refreshes(&frames, 59.94);
        assert!(skipped == 0 && (5..=7).contains(&doubled), "{skipped}, {doubled} at {phase}");
    }
}

#[test]
fn a_120_hertz_display_shows_each_tick_for_two_refreshes() {
    for phase in phases() {
        let frames = simulate(Display { phase, ..Display::at(120.0) }, 60.0, 10.0);
        let lasted = |pair: &[Shown]| ((pair[1].at - pair[0].at) * 120.0).round();
        assert!(frames[60..].windows(2).all(|pair| lasted(pair) == 2.0), "phase {phase}");
    }
}

#[test]
fn a_30_hertz_display_does_not_slow_the_game_down() {
    for phase in phases() {
        let frames = simulate(Display { phase, ..Display::at(30.0) }, 60.0, 100.0);
        assert!(ticks(&frames).abs_diff(6000) <= 3, "{} at {phase}", ticks(&frames));
    }
}

#[test]
fn a_rom_keeps_its_own_rate() {
    for (rate, expected) in [(50.0, 5000), (59.7275, 5973), (60.0988, 6010)] {
        assert!(ticks(&simulate(Display::at(60.0), rate, 100.0)).abs_diff(expected) <= 1);
    }
}

#[test]
fn the_loop_sleeps_when_vsync_does_not_block() {
    let frames = simulate(Display { blocks: false, ..Display::at(60.0) }, 60.0, 10.0);
    assert!(frames.len() <= 601 && frames.iter().all(|frame| frame.ticks == 1));
}

#[test]
fn with_vsync_input_is_read_just_before_the_refresh() {
    let frames = simulate(Display::at(60.0), 60.0, 10.0);
    assert!(frames[60..].iter().all(|frame| frame.at - frame.input_read < 0.005));
}

#[test]
fn a_slow_machine_learns_to_start_earlier_and_then_misses_no_refresh() {
    let frames = simulate(Display { work: 0.009, ..Display::at(60.0) }, 60.0, 10.0);
    assert_eq!(uneven_refreshes(&frames, 60.0), (0, 0));
}

#[test]
fn after_a_stall_it_carries_on_and_does_not_race() {
    let mut pacer = Pacer::new(0.0, 60.0);
    assert_eq!(pacer.take_ticks(0.0), 1);
    assert_eq!(pacer.take_ticks(0.04), 2, "a hiccup is made up for");
    assert_eq!(pacer.take_ticks(5.0), 1);
    assert_eq!(pacer.next_tick(), 5.0 + 1.0 / 60.0);
}

#[test]
fn ticks_that_answer_presses_early_do_not_speed_the_game_up() {
    let mut pacer = Pacer::new(0.0, 60.0);
    let mut ticks = 0;
    while pacer.soonest_tick() < 10.0 {
        ticks += pacer.take_ticks(pacer.soonest_tick().max(0.0) + 0.001);
    }
    assert!((601..=602).contains(&ticks), "{ticks}");
}

#[test]
fn a_moving_picture_answers_a_quarter_tick_early_unless_the_display_sets_the_pace() {
    let mut pacer = Pacer::new(0.0, 50.0);
    pacer.take_ticks(0.0);
    assert!((pacer.soonest_moving_tick() - 0.015).abs() < 1e-9);
    for refresh in [0.01, 0.03] {
        pacer.presented(refresh - 0.002, refresh, 0.02);
    }
    assert_eq!(pacer.soonest_moving_tick(), pacer.next_tick());
}

/// Sleeps for a minute, woken after `patience` seconds at most. Gives the ticks and the wake-ups.
fn sleep_for_a_minute(patience: f64) -> (u32, u32) {
    let mut pacer = Pacer::new(0.0, 60.0);
    let (mut now, mut ticks, mut wake_ups) = (0.0f64, 0, 0);
    while now < 60.0 {
        now = (pacer.end_of_sleep() + 0.001).min(now + patience).min(60.001);
        ticks += pacer.take_slept_ticks(now);
        now = now.max(pacer.next_tick());
        ticks += pacer.take_ticks(now);
        wake_ups += 1;
    }
    (ticks, wake_ups)
}

#[test]
fn a_sleeping_loop_wakes_four_times_a_second_and_loses_no_tick_however_it_is_woken() {
    assert_eq!(sleep_for_a_minute(f64::MAX), (3601, 241));
    for patience in [0.003, 0.07, 0.2] {
        assert!(sleep_for_a_minute(patience).0.abs_diff(3601) <= 1, "{patience}");
    }
}

#[test]
fn a_night_with_the_computer_suspended_is_not_made_up_for_after_a_sleep() {
    let mut pacer = Pacer::new(0.0, 60.0);
    assert!(pacer.take_slept_ticks(30_000.0) + pacer.take_ticks(30_000.0) < 60);
    assert!(pacer.next_tick() > 30_000.0);
}
