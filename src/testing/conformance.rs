//! The promises that every cartridge makes, checked by seeded random play.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value as Json;

use super::{Rig, monkey};
use crate::cartridge::{Color, Dice, Frame, Kind, Label, Options, Place, Skill, Value};

/// Games played for each label: one with the defaults, the others with random options.
const GAMES: u64 = 8;
/// In each game, how often the state is taken, and how many random acts lie between.
const STAGES: usize = 6;
const ACTS: usize = 60;
/// Damaged copies tried of each state.
const DAMAGES: usize = 24;

type Boot<'a> = &'a dyn Fn(u64) -> Result<Rig, String>;

/// Checks a cartridge and its party round, and says which promise was broken:
///
/// - The same seed and input give the same frames, and a frame is painted whole.
/// - A state restored into a fresh instance goes on identically.
/// - A truncated or altered state is refused and changes nothing, or at least never panics later.
/// - Random input never panics, whoever steers.
pub fn conform(label: &Label) -> Result<(), String> {
    for seed in 0..GAMES {
        let options = if seed == 0 { label.defaults() } else { random_options(label, seed) };
        let boot = |seed| Rig::new(label, seed, &options).map_err(|fault| fault.to_string());
        play(&boot, seed)
            .map_err(|broken| format!("{}, seed {seed}, {options:?}: {broken}", label.id))?;
    }
    for players in (2..=4).filter(|_| label.party_round.is_some()) {
        let places =
            &[Place::Human, Place::Computer(Skill::Normal), Place::Human, Place::Human][..players];
        let boot = |seed| Rig::party_round(label, seed, places).map_err(|fault| fault.to_string());
        play(&boot, 0)
            .map_err(|broken| format!("{}'s party round for {players}: {broken}", label.id))?;
    }
    Ok(())
}

/// Random values for the options that boot, or else the defaults.
fn random_options(label: &Label, seed: u64) -> Options {
    let mut dice = Dice::new(seed);
    let mut roll = || -> Options {
        let values = label.settings.iter().filter_map(|setting| {
            let value = match &setting.kind {
                Kind::Number(range) => Value::Number(dice.between(*range.start(), *range.end())),
                _ => dice.pick(setting.choices())?.value.as_str().into(),
            };
            Some((setting.key.clone(), value))
        });
        values.collect()
    };
    (0..50).map(|_| roll()).find(|options| label.boot(0, options).is_ok()).unwrap_or_default()
}

fn play(boot: Boot, seed: u64) -> Result<(), String> {
    let (mut game, mut twin) = (boot(seed)?, boot(seed)?);
    let mut dice = Dice::new(seed);
    for _ in 0..STAGES {
        let state = save(&mut game)?;
        let mut heir = boot(seed + 1)?;
        heir.cartridge()
            .restore(&state)
            .map_err(|fault| format!("its own state is refused: {fault}"))?;
        heir.copy_hands(&game);
        for act in 0..ACTS {
            if act % 10 == 0 {
                let seen = unharmed("drawing", || look(&game, Color::hex(0)))?;
                ensure(
                    seen == look(&game, Color::hex(0xFF00FF)),
                    "it leaves part of the frame unpainted",
                )?;
                ensure(
                    seen == look(&twin, Color::hex(0)),
                    "the same seed and input gave another game",
                )?;
                ensure(seen == look(&heir, Color::hex(0)), "a restored state went on differently")?;
            }
            let hands = Dice::new(dice.word());
            for rig in [&mut game, &mut twin, &mut heir] {
                unharmed("random input", || monkey::act(rig, &mut hands.clone()))?;
            }
        }
        survive_damage(&mut heir, &state, &mut dice)?;
    }
    Ok(())
}

fn survive_damage(rig: &mut Rig, state: &[u8], dice: &mut Dice) -> Result<(), String> {
    for _ in 0..DAMAGES {
        let (damaged, before) = (damage(state, dice), save(rig)?);
        let shown = String::from_utf8_lossy(&damaged[..damaged.len().min(2000)]);
        let cause = format!("the damaged state {shown}");
        if unharmed(&cause, || rig.cartridge().restore(&damaged))?.is_err() {
            ensure(save(rig)? == before, "a refused state changed the game")?;
            continue;
        }
        unharmed(&cause, || {
            for _ in 0..2 {
                look(rig, Color::hex(0));
                rig.cartridge().hints();
                (0..6).for_each(|_| monkey::act(rig, dice));
            }
        })?;
    }
    Ok(())
}

/// A copy that is cut short, has a byte changed, or, being JSON, has an unlikely value somewhere.
fn damage(state: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut damaged = state.to_vec();
    let at = dice.below(state.len());
    match (dice.below(8), serde_json::from_slice::<Json>(state)) {
        (0, _) => damaged.truncate(at),
        (2.., Ok(mut json)) => {
            alter(&mut json, dice);
            damaged = json.to_string().into_bytes();
        }
        _ => damaged.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << dice.below(4)),
    }
    damaged
}

fn alter(json: &mut Json, dice: &mut Dice) {
    const UNLIKELY: [i64; 12] =
        [0, 1, 4, 9, 31, 255, 65_535, -1, -999, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64];
    match json {
        Json::Object(fields) => {
            let chosen = dice.below(fields.len());
            fields.values_mut().skip(chosen).take(1).for_each(|field| alter(field, dice));
        }
        Json::Array(items) if !items.is_empty() => match (dice.below(items.len()), dice.below(6)) {
            (chosen, 0) => items.truncate(chosen),
            (chosen, 1) => items.push(items[chosen].clone()),
            (chosen, _) => alter(&mut items[chosen], dice),
        },
        Json::Bool(truth) => *truth = !*truth,
        Json::String(text) => *text = text.chars().rev().skip(dice.below(2)).collect(),
        _ => *json = UNLIKELY[dice.below(UNLIKELY.len())].into(),
    }
}

/// The stage as drawn over `ground`, and the status.
fn look(rig: &Rig, ground: Color) -> (Frame, Json) {
    let mut frame = Frame::new();
    frame.fill(Frame::STAGE, ground);
    rig.draw(&mut frame);
    (frame, rig.status())
}

fn save(rig: &mut Rig) -> Result<Vec<u8>, String> {
    rig.cartridge().save().map_err(|fault| format!("it cannot save: {fault}"))
}

fn unharmed<T>(cause: &str, run: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|_| format!("it panicked on {cause}"))
}

fn ensure(kept: bool, broken: &str) -> Result<(), String> {
    if kept { Ok(()) } else { Err(broken.into()) }
}
