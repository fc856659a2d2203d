//! The promises that every cartridge makes, checked by seeded random play.

use serde_json::Value as Json;

use super::damage::damage;
use super::monkey;
use super::rig::{Rig, Step};
use crate::cartridge::music;
use crate::cartridge::{
    Color, Dice, Fault, Frame, Hint, Kind, Label, Options, Place, Skill, Tune, Value, caught,
};

/// Games played for each label: one with the defaults, the others with random options.
const GAMES: u64 = 8;
/// In each game, how often its state is restored into a fresh instance.
const RESUMES: usize = 6;
/// After each of those, how often the instances are compared, and how many random acts lie between.
const COMPARISONS: usize = 6;
const ACTS: usize = 10;
/// Damaged copies tried of each state.
const DAMAGES: usize = 24;
/// Who plays a party round. A smaller table has the first of these.
const TABLE: [Place; 4] =
    [Place::Human, Place::Computer(Skill::Normal), Place::Human, Place::Human];

type Boot<'a> = &'a dyn Fn(u64) -> Result<Rig, Fault>;

/// Checks a cartridge, and its party round and tie-break for two, three and four. It says which
/// promise was broken:
///
/// - The same seed and input give the same game: the same frames, status, hints, tune, saved bytes
///   and [`Output`](crate::Output), however often it is drawn or saved. A frame is painted whole.
/// - A state restored into a fresh instance goes on identically.
/// - A game that is rolled back to any tick, and given the same input again, goes the same way.
/// - A truncated or altered state is refused and changes nothing, or at least never panics later.
/// - A game that ever says that it is between rounds says so on the tick of each outcome.
/// - Every tune that it names can be read.
/// - Random input never panics, whoever steers.
pub fn conform(label: &Label) -> Result<(), String> {
    for seed in 0..GAMES {
        let options = if seed == 0 { label.defaults() } else { random_options(label, seed) };
        play(&|seed| Rig::new(label, seed, &options), seed)
            .map_err(|broken| format!("{}, seed {seed}, {options:?}: {broken}", label.id))?;
    }
    let party_round = label.party_round.as_ref();
    let rounds = [
        ("party round", party_round),
        ("short party round", party_round.and_then(|round| round.short_form.as_deref())),
        ("tie-break", label.tie_break.as_ref()),
    ];
    for (name, round) in rounds {
        let Some(round) = round else { continue };
        for players in 2..=TABLE.len() {
            play(&|seed| Rig::for_round(label, round, seed, &TABLE[..players]), 0)
                .map_err(|broken| format!("{}'s {name} for {players}: {broken}", label.id))?;
        }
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
    let boot = |seed| boot(seed).map_err(|fault| fault.to_string());
    let mut game = boot(seed)?;
    let mut twin = boot(seed)?;
    let mut dice = Dice::new(seed);
    let mut steps = Vec::new();
    for resume in 0..RESUMES {
        let state = save(&mut game)?;
        let mut resumed = boot(seed + 1)?;
        restore(&mut resumed, &state)?;
        resumed.copy_hands(&game);
        for _ in 0..COMPARISONS {
            let stretch = Stretch::play(&mut game, &mut dice)?;
            // Later on, the restored instance shows all that a twin would.
            if resume == 0 {
                stretch.check(&mut twin, "the same seed and input gave another game")?;
                twin.copy_hands(&game);
            }
            stretch.check_with_rollback(&mut resumed, dice.below(stretch.steps.len()))?;
            resumed.copy_hands(&game);
            steps.extend(stretch.steps);
        }
        survive_damage(&mut resumed, &state, &mut dice)?;
    }
    check_tunes(&steps)?;
    check_round_ends(&steps)
}

fn check_tunes(steps: &[Step]) -> Result<(), String> {
    let mut read = Vec::new();
    for tune in steps.iter().filter_map(|step| step.tune) {
        if !read.contains(&tune) {
            music::read(tune.source)
                .map_err(|mistake| format!("its tune cannot be read: {mistake}"))?;
            read.push(tune);
        }
    }
    Ok(())
}

fn check_round_ends(steps: &[Step]) -> Result<(), String> {
    let ever_says_so = steps.iter().any(|step| step.is_between_rounds);
    let is_late = |step: &Step| step.output.outcome.is_some() && !step.is_between_rounds;
    if ever_says_so && steps.iter().any(is_late) {
        return Err("it is not between rounds on the tick of an outcome".into());
    }
    Ok(())
}

/// A short while of random play, which other instances must go through in the same way.
struct Stretch {
    start: View,
    steps: Vec<Step>,
    /// The state after the last step.
    end: Vec<u8>,
}

impl Stretch {
    fn play(game: &mut Rig, dice: &mut Dice) -> Result<Self, String> {
        let start = View::of(game, Color::hex(0))?;
        if start.frame != View::of(game, Color::hex(0xFF00FF))?.frame {
            return Err("it leaves part of the frame unpainted".into());
        }
        let steps = unharmed("random input", || {
            game.record(|game| {
                for _ in 0..ACTS {
                    monkey::act(game, dice);
                }
            })
        })?;
        Ok(Self { start, steps, end: save(game)? })
    }

    /// Plays it on `rig`. The first difference is given as a case of `complaint`.
    fn check(&self, rig: &mut Rig, complaint: &str) -> Result<(), String> {
        self.start.compare(rig, complaint)?;
        replay(rig, &self.steps, complaint)?;
        self.compare_end(rig, complaint)
    }

    /// Plays it on a rig that was restored, then goes back to before step `tick` and plays on.
    fn check_with_rollback(&self, rig: &mut Rig, tick: usize) -> Result<(), String> {
        let complaint = "a restored state went on differently";
        let (before, after) = self.steps.split_at(tick);
        self.start.compare(rig, complaint)?;
        replay(rig, before, complaint)?;
        let state = save(rig)?;
        replay(rig, after, complaint)?;
        self.compare_end(rig, complaint)?;

        let complaint = "a game that was rolled back went on differently";
        let end = View::of(rig, Color::hex(0))?;
        restore(rig, &state)?;
        replay(rig, after, complaint)?;
        end.compare(rig, complaint)?;
        self.compare_end(rig, complaint)
    }

    fn compare_end(&self, rig: &mut Rig, complaint: &str) -> Result<(), String> {
        ensure_same(&save(rig)?, &self.end, complaint, "saved bytes")
    }
}

/// All that a player or a script can see or hear.
struct View {
    frame: Frame,
    status: Json,
    hints: Vec<Hint>,
    tune: Option<Tune>,
}

impl View {
    /// With the picture drawn over `ground`.
    fn of(rig: &mut Rig, ground: Color) -> Result<Self, String> {
        let mut frame = Frame::new();
        frame.fill(Frame::STAGE, ground);
        unharmed("drawing", || {
            rig.draw(&mut frame);
            let status = rig.status();
            Self { frame, status, hints: rig.cartridge().hints(), tune: rig.cartridge().tune() }
        })
    }

    fn compare(&self, rig: &mut Rig, complaint: &str) -> Result<(), String> {
        let other = Self::of(rig, Color::hex(0))?;
        ensure_same(&self.frame, &other.frame, complaint, "frame")?;
        ensure_same(&self.status, &other.status, complaint, "status")?;
        ensure_same(&self.hints, &other.hints, complaint, "hints")?;
        ensure_same(&self.tune, &other.tune, complaint, "tune")
    }
}

fn replay(rig: &mut Rig, steps: &[Step], complaint: &str) -> Result<(), String> {
    for step in steps {
        let output = unharmed("input that it took before", || rig.play(&step.input))?;
        ensure_same(&output, &step.output, complaint, "output")?;
    }
    Ok(())
}

fn survive_damage(rig: &mut Rig, state: &[u8], dice: &mut Dice) -> Result<(), String> {
    for _ in 0..DAMAGES {
        let damaged = damage(state, dice);
        let before = save(rig)?;
        let shown = String::from_utf8_lossy(&damaged[..damaged.len().min(2000)]);
        let cause = format!("the damaged state {shown}");
        if unharmed(&cause, || rig.cartridge().restore(&damaged))?.is_err() {
            ensure_same(&save(rig)?, &before, "a refused state changed the game", "saved bytes")?;
            continue;
        }
        unharmed(&cause, || {
            for _ in 0..2 {
                rig.frame();
                rig.status();
                rig.cartridge().hints();
                rig.cartridge().tune();
                for _ in 0..6 {
                    monkey::act(rig, dice);
                }
            }
        })?;
    }
    Ok(())
}

fn save(rig: &mut Rig) -> Result<Vec<u8>, String> {
    let saved = unharmed("saving", || rig.cartridge().save())?;
    saved.map_err(|fault| format!("it cannot save: {fault}"))
}

fn restore(rig: &mut Rig, state: &[u8]) -> Result<(), String> {
    let restored = unharmed("its own state", || rig.cartridge().restore(state))?;
    restored.map_err(|fault| format!("its own state is refused: {fault}"))
}

fn unharmed<T>(cause: &str, run: impl FnOnce() -> T) -> Result<T, String> {
    caught(run).map_err(|fault| format!("it panicked on {cause}: {fault}"))
}

fn ensure_same<T: PartialEq>(a: &T, b: &T, complaint: &str, part: &str) -> Result<(), String> {
    if a == b { Ok(()) } else { Err(format!("{complaint}, as seen in its {part}")) }
}
