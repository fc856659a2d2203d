//! The rules, tried on chosen and on random positions.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::games::pong::arcade::{Pickup, Power};
use crate::games::pong::ball::{self, CONTACT};
use crate::games::pong::court::{length, seen_from};
use crate::games::pong::paddle::{self, FULL_PUSH};
use crate::testing::seeded;

const DUEL: Format = Format { players: 2, goal: Goal::Points(10) };
const IDLE: [i32; Seat::COUNT] = [0; Seat::COUNT];
/// Where the ball's centre is when it touches the face of the left paddle, in pixels.
const LEFT_FACE: i32 = -140;

/// A running match with the ball at those pixels from the centre spot, at those pixels a tick.
fn running(format: Format, at: (i32, i32), velocity: (i32, i32)) -> Match {
    let mut game = Match::new(format, 1);
    game.start(format);
    game.ball = Ball { at: Point::from(at) * PIXEL, velocity: Point::from(velocity) * PIXEL };
    game
}

/// Plays until a paddle touches the ball or it is missed.
fn until_touched(game: &mut Match, pushes: [i32; Seat::COUNT]) -> Event {
    let ends = |event: &Event| matches!(event, Event::Touch(..) | Event::Miss(..));
    (0..600).find_map(|_| game.play(DUEL, pushes).into_iter().find(ends)).unwrap()
}

#[test]
fn serves_go_every_way_from_the_centre_and_are_all_playable() {
    let mut ways = Vec::new();
    let mut speeds = Vec::new();
    for seed in 0..500 {
        let mut game = Match::new(DUEL, seed);
        game.start(DUEL);
        let Point { x, y } = game.ball.velocity;
        assert_eq!(game.ball.at, Point::default());
        assert!(y.abs() < x.abs() && y.abs() * 5 > x.abs(), "{x}, {y}");
        ways.push((x.signum(), y.signum()));
        speeds.push(length(game.ball.velocity) * 10 / PIXEL);
    }
    assert!([(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().all(|way| ways.contains(way)));
    assert!(speeds.iter().all(|tenths| (19..=27).contains(tenths)));
    assert!(speeds.contains(&20) && speeds.contains(&27));
}

#[test]
fn the_ball_flies_straight_and_leaves_a_wall_at_the_angle_it_came_in() {
    for way in [-1, 1] {
        let mut game = running(DUEL, (0, 63 * way), (2, 3 * way));
        for tick in 1..=20_i32 {
            game.play(DUEL, IDLE);
            let y = 93 - (30 - 3 * tick).abs();
            assert_eq!(game.ball.at, Point::new(2 * tick, y * way) * PIXEL);
        }
        assert_eq!(game.ball.velocity, Point::new(2, -3 * way) * PIXEL);
    }
}

#[test]
fn a_still_paddle_mirrors_the_ball_and_speeds_it_up() {
    let mut game = running(DUEL, (LEFT_FACE + 20, -10), (-4, 2));
    assert!(matches!(until_touched(&mut game, IDLE), Event::Touch(Seat::ONE, Touch::Return, _)));
    let Point { x, y } = game.ball.velocity;
    assert!(x > 4 * PIXEL && (x - 2 * y).abs() <= 2, "{x}, {y}");
}

#[test]
fn a_moving_paddle_drags_the_ball_in_proportion_to_its_speed() {
    let dragged = |push| {
        let mut game = running(DUEL, (LEFT_FACE + 14, 0), (-3, 0));
        until_touched(&mut game, [push, 0, 0, 0]);
        (game.ball.velocity.y, game.paddles[0].speed)
    };
    assert_eq!(dragged(0), (0, 0));
    for push in [-FULL_PUSH, -40, 40, 80, FULL_PUSH] {
        let (drag, speed) = dragged(push);
        assert_eq!(drag.signum(), push.signum());
        assert!((drag - speed * 3 / 10).abs() <= 1, "{drag} at {speed}");
    }
}

#[test]
fn a_corner_sends_the_ball_back_and_outwards() {
    for way in [-1, 1] {
        let mut game = running(DUEL, (LEFT_FACE + 20, 16 * way), (-3, 0));
        until_touched(&mut game, IDLE);
        assert!(game.ball.velocity.x > 0 && game.ball.velocity.y * way > PIXEL);
    }
}

#[test]
fn an_end_knocks_the_ball_aside_but_does_not_save_it() {
    let mut game = running(DUEL, (-140, -28), (-2, 3));
    assert!(matches!(until_touched(&mut game, IDLE), Event::Touch(_, Touch::Graze, _)));
    assert!(game.ball.velocity.y < 0);
    assert!(matches!(until_touched(&mut game, IDLE), Event::Miss(Seat::ONE, _)));
}

#[test]
fn at_no_speed_does_the_ball_pass_through_a_paddle() {
    for speed in 1..=16 {
        for (gap, y) in (1..=16).flat_map(|gap| (-15..=15).map(move |y| (gap, y))) {
            let mut game = running(DUEL, (LEFT_FACE + gap, y), (-speed, 0));
            until_touched(&mut game, IDLE);
            assert!(game.ball.velocity.x > 0, "speed {speed}, gap {gap}, y {y}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_ball_never_sticks_in_a_paddle_even_when_squeezed_against_a_wall(
        format in select(vec![DUEL, Format { players: 4, goal: Goal::Lives(3) }]),
        way in select(vec![-1, 1]),
        (from_paddle, from_wall) in (7..=24, 4..=24),
        velocity in (-4..=-2, -3..=3),
        paddle_from_wall in 20..=70,
    ) {
        let court = format.court();
        let end = court.half_goal() / PIXEL;
        let at = (from_paddle - court.paddle_depth() / PIXEL, way * (end - from_wall));
        let mut game = running(format, at, velocity);
        game.paddles[0].along = way * (end - paddle_from_wall) * PIXEL;
        let mut near = 0;
        for _ in 0..40 {
            game.play(format, [way * FULL_PUSH, 0, 0, 0]);
            let offset = game.ball.at - game.paddles[0].position(court);
            let beyond = (offset.y.abs() + paddle::RADIUS - game.paddles[0].half_length).max(0);
            let distance = length(Point::new(offset.x, beyond));
            prop_assert!(distance >= CONTACT - 2, "inside the paddle");
            let reach = game.ball.at.y.abs() + ball::RADIUS;
            prop_assert!(court == Court::Square || reach <= 96 * PIXEL);
            near += i32::from(distance < CONTACT + PIXEL);
        }
        prop_assert!(near < 15, "it clung for {near} ticks");
    }
}

#[test]
fn random_play_keeps_the_ball_moving_and_every_state_restorable() {
    let mut dice = Dice::new(5);
    for players in 2..=4 {
        let format = Format { players, goal: Goal::Lives(99) };
        let mut game = running(format, (0, 0), (2, 1));
        let mut pushes = IDLE;
        for _ in 0..30_000 {
            if dice.chance(10) {
                pushes[dice.below(players)] = dice.between(-1, 1) * FULL_PUSH;
            }
            for event in game.play(format, pushes) {
                if let Event::Touch(seat, Touch::Return, _) = event {
                    let seen = seen_from(game.paddles[seat.index()].side, game.ball.velocity);
                    assert!(players > 2 || seen.y.abs() < 2 * seen.x.abs(), "{seen:?}");
                }
            }
            if game.phase == Phase::Decided {
                break;
            }
            assert!(game.serve_in > Ticks::ZERO || length(game.ball.velocity) > PIXEL);
            assert_eq!(game.check(format), Ok(()));
        }
    }
}

#[test]
fn a_ball_that_gets_past_leaves_the_field_scores_and_is_served_anew() {
    let mut game = running(DUEL, (-100, 60), (-3, 0));
    let Event::Miss(Seat::ONE, at) = until_touched(&mut game, IDLE) else { panic!("no miss") };
    assert!(at.x + ball::RADIUS < -160 * PIXEL);
    assert_eq!(game.score, [0, 1]);
    let events: Vec<_> = (0..SERVE_PAUSE.0).flat_map(|_| game.play(DUEL, IDLE)).collect();
    assert_eq!(events, [Event::Serve]);
    assert!(game.ball.at == Point::default() && game.ball.velocity.x != 0);
}

#[test]
fn the_wall_of_a_player_without_lives_turns_solid() {
    let format = Format { players: 4, goal: Goal::Lives(1) };
    let mut game = running(format, (50, -80), (0, -3));
    for _ in 0..10 {
        game.play(format, IDLE);
    }
    assert_eq!((&game.score[..], &game.out[..]), (&[1, 1, 0, 1][..], &[Seat::THREE][..]));
    game.ball = running(format, (50, -80), (0, -3)).ball;
    game.serve_in = Ticks::ZERO;
    for _ in 0..10 {
        game.play(format, IDLE);
    }
    assert!(game.ball.velocity.y > 0 && game.score == [1, 1, 0, 1]);
}

#[test]
fn sudden_death_among_idle_players_gives_each_a_place_of_their_own() {
    for (players, seed) in (2..=4).flat_map(|players| (0..30).map(move |seed| (players, seed))) {
        let format = Format { players, goal: Goal::SuddenDeath };
        let mut game = Match::new(format, seed);
        let ends = (0..3600).any(|_| game.play(format, IDLE).contains(&Event::Decided));
        let mut places = game.outcome(1).places;
        places.sort();
        assert!(ends && game.winner().is_some());
        assert_eq!(places, [1, 2, 3, 4][..players]);
    }
}

#[test]
fn paddles_wear_away_in_sudden_death_only() {
    let length_after_30_seconds = |goal| {
        let format = Format { players: 2, goal };
        let mut game = Match { played: Ticks::from_seconds(30), ..Match::new(format, 0) };
        game.fit_paddle(Seat::ONE, 0, format);
        2 * game.paddles[0].half_length / PIXEL
    };
    assert_eq!(
        [Goal::Clock(Ticks::from_seconds(75)), Goal::SuddenDeath].map(length_after_30_seconds),
        [32, 12]
    );
}

/// A running duel in `arena`, with the ball at those pixels, at those pixels a tick, hit by seat 1.
fn in_arena(arena: Arena, at: (i32, i32), velocity: (i32, i32)) -> Match {
    let mut game = running(DUEL, at, velocity);
    let arcade = game.arcade.insert(Arcade::new(arena, 1));
    arcade.flight.owner = Some(Seat::ONE);
    game
}

/// The garden, just after the first seat has collected `power`.
fn with_power(power: Power) -> Match {
    let mut game = in_arena(Arena::Garden, (0, 0), (3, 1));
    let pickup = Pickup { power, at: Point::default(), age: Ticks::SECOND };
    game.arcade.as_mut().unwrap().pickups.push(pickup);
    let collected = Event::Arcade(Incident::Collected(Seat::ONE, power, pickup.at));
    assert_eq!(game.play(DUEL, IDLE), [collected]);
    game
}

fn incidents(game: &mut Match, ticks: u32) -> Vec<Incident> {
    let events = (0..ticks).flat_map(|_| game.play(DUEL, IDLE));
    events
        .filter_map(|it| if let Event::Arcade(incident) = it { Some(incident) } else { None })
        .collect()
}

#[test]
fn grow_lengthens_the_collectors_paddle_and_shrink_shortens_the_other() {
    let lengths = |power| {
        let mut game = with_power(power);
        [Seat::ONE, Seat::TWO].map(|seat| {
            game.fit_paddle(seat, 0, DUEL);
            2 * game.paddles[seat.index()].half_length / PIXEL
        })
    };
    assert_eq!([Power::Grow, Power::Shrink].map(lengths), [[52, 32], [32, 20]]);
}

#[test]
fn a_shield_saves_one_ball_even_from_right_behind_the_paddle() {
    let mut game = with_power(Power::Shield);
    let behind = Ball { at: Point::new(-154 * PIXEL, 0), velocity: Point::new(-3 * PIXEL, 0) };
    for score in [[0, 0], [0, 1]] {
        game.ball = behind;
        incidents(&mut game, 20);
        assert_eq!(game.score, score);
    }
}

#[test]
fn fire_speeds_the_ball_up_until_it_is_returned() {
    let mut game = with_power(Power::Fire);
    assert_eq!(length(game.ball.velocity) * 10 / PIXEL, 47);
    game.paddles[1].along = 46 * PIXEL;
    assert!(matches!(until_touched(&mut game, IDLE), Event::Touch(Seat::TWO, ..)));
    assert_eq!(length(game.ball.velocity) * 10 / PIXEL, 34);
}

#[test]
fn each_of_two_balls_scores_and_the_serve_waits_for_both() {
    let mut game = with_power(Power::Twin);
    for (balls_left, score) in [(2, [1, 0]), (1, [2, 0])] {
        assert_eq!((game.balls().count(), game.serve_in), (balls_left, Ticks::ZERO));
        until_touched(&mut game, IDLE);
        assert_eq!(game.score, score);
    }
    assert_eq!(game.serve_in, SERVE_PAUSE);
}

#[test]
fn a_bumper_stays_and_a_barrel_breaks_and_leaves_a_power_up() {
    for (arena, y, fixtures, pickups) in [(Arena::Funfair, 0, 4, 0), (Arena::Barn, 22, 7, 1)] {
        let mut game = in_arena(arena, (-70, y), (3, 0));
        assert_eq!(incidents(&mut game, 20).len(), 1);
        let arcade = game.arcade.unwrap();
        assert!(game.ball.velocity.x < 0);
        assert_eq!(
            (arcade.fixtures(Court::Wide).count(), arcade.pickups.len()),
            (fixtures, pickups)
        );
    }
}

#[test]
fn a_wormhole_takes_a_ball_once_and_the_whirlpool_bends_its_course() {
    let mut game = in_arena(Arena::Space, (-50, -44), (3, 0));
    assert_eq!(incidents(&mut game, 30), [Incident::Warped(Point::new(28, 44) * PIXEL)]);
    let mut game = in_arena(Arena::Lagoon, (-60, 0), (3, 0));
    incidents(&mut game, 45);
    let Point { x, y } = game.ball.velocity;
    assert!(y > x / 2 && (length(game.ball.velocity) - 3 * PIXEL).abs() < PIXEL / 8, "{x}, {y}");
}

#[test]
fn a_paddle_slides_on_ice_alone() {
    let slides = Arena::ALL.map(|arena| {
        let mut game = in_arena(arena, (0, 90), (0, 0));
        for push in [FULL_PUSH; 10].into_iter().chain([0; 3]) {
            game.play(DUEL, [push; Seat::COUNT]);
        }
        game.paddles[0].speed > 0
    });
    assert_eq!(slides, Arena::ALL.map(|arena| arena == Arena::Rink));
}

#[test]
fn whatever_the_arcade_leads_to_can_be_restored() {
    for (arena, players) in Arena::ALL.into_iter().flat_map(|it| [(it, 2), (it, 3), (it, 4)]) {
        let format = Format { players, goal: Goal::Lives(30) };
        let mut game = Match::new(format, 5);
        game.enter(arena, format);
        game.start(format);
        let mut dice = Dice::new(5);
        for _ in 0..250 {
            let pushes = Seat::ALL.map(|_| dice.between(-FULL_PUSH, FULL_PUSH));
            for _ in 0..20 {
                for seat in Seat::first(players) {
                    game.fit_paddle(seat, 3, format);
                }
                game.play(format, pushes);
                assert_eq!(game.check(format), Ok(()), "{game:?}");
            }
        }
    }
}
