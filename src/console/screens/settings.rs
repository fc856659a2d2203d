//! Picture, sound and comfort. Each change is written to the config and seen at once.

use super::list::{Act, Field, List, ROW, Row};
use super::page::{self, FOOT, Page};
use super::{Screen, Step};
use crate::cartridge::{Frame, Hint};
use crate::config::{Config, Edit, INSET_LIMIT, Rewind, Scaling};
use crate::console::machine::Machine;
use crate::controls::Reading;

const PAGE: Page = Page::around(230, DIALS.len() as i32 * ROW + FOOT);

/// One row, and the key in the config that it sets.
struct Dial {
    title: &'static str,
    path: (&'static str, &'static str),
    help: &'static str,
    kind: Kind,
}

enum Kind {
    Switch(fn(&Config) -> bool),
    /// Pairs of name and title, and which of them is set.
    Choice(&'static [(&'static str, &'static str)], fn(&Config) -> usize),
    /// From 0 to a limit, in steps.
    Number {
        limit: u8,
        step: i32,
        get: fn(&Config) -> u8,
    },
    Display,
}

const DIALS: [Dial; 10] = [
    Dial {
        title: "Volume",
        path: ("audio", "volume"),
        help: "How loud the games are.",
        kind: Kind::Number { limit: 100, step: 5, get: |config| config.volume },
    },
    Dial {
        title: "Fullscreen",
        path: ("video", "fullscreen"),
        help: "F11 and Alt+Enter switch too.",
        kind: Kind::Switch(|config| config.video.fullscreen),
    },
    Dial {
        title: "Display",
        path: ("video", "display"),
        help: "Which screen shows the console.",
        kind: Kind::Display,
    },
    Dial {
        title: "Scaling",
        path: ("video", "scaling"),
        help: "Whole pixels may leave a border. Fill is as large as fits, and still sharp.",
        kind: Kind::Choice(&[("integer", "Whole pixels"), ("fill", "Fill")], |config| {
            usize::from(config.video.scaling == Scaling::Fill)
        }),
    },
    Dial {
        title: "Inset",
        path: ("video", "inset"),
        help: "Makes the picture smaller, for a TV that crops the edges.",
        kind: Kind::Number { limit: INSET_LIMIT, step: 1, get: |config| config.video.inset },
    },
    Dial {
        title: "CRT look",
        path: ("video", "crt"),
        help: "Soft scanlines, as on an old TV.",
        kind: Kind::Switch(|config| config.video.crt),
    },
    Dial {
        title: "Less shake and flash",
        path: ("video", "calm"),
        help: "Keeps the picture calm.",
        kind: Kind::Switch(|config| config.video.calm),
    },
    Dial {
        title: "Rumble",
        path: ("gamepad", "rumble"),
        help: "Pads shake on hits and explosions.",
        kind: Kind::Switch(|config| config.rumble),
    },
    Dial {
        title: "Rewind",
        path: ("rewind", "mode"),
        help: "Hold the left trigger, Select+L or F2 to run time backwards.",
        kind: Kind::Choice(
            &[("auto", "When alone"), ("on", "Always"), ("off", "Never")],
            |config| match config.rewind {
                Rewind::Auto => 0,
                Rewind::On => 1,
                Rewind::Off => 2,
            },
        ),
    },
    Dial {
        title: "Start with the computer",
        path: ("console", "autostart"),
        help: "Opens the shelf whenever you log in.",
        kind: Kind::Switch(|config| config.autostart),
    },
];

impl Dial {
    fn row(&self, Machine { config, displays, .. }: &Machine) -> Row {
        Row::new(self.title).with(match self.kind {
            Kind::Switch(get) => Field::Choice(if get(config) { "On" } else { "Off" }.into()),
            Kind::Choice(choices, get) => Field::Choice(choices[get(config)].1.into()),
            Kind::Number { limit, get, .. } => {
                Field::Slider { value: get(config).into(), low: 0, high: limit.into() }
            }
            Kind::Display => {
                Field::Choice(format!("{} of {displays}", config.video.display.min(*displays)))
            }
        })
    }

    fn edit(&self, Machine { config, displays, .. }: &Machine, act: Act) -> Edit {
        let (table, key) = self.path;
        let way = if let Act::Turn(way) = act { way } else { 0 };
        let round =
            |at: usize, count: usize| (at as i32 + way).rem_euclid(count.max(1) as i32) as usize;
        match (&self.kind, act) {
            (Kind::Switch(get), _) => Edit::set(table, key, !get(config)),
            (Kind::Choice(choices, get), _) => {
                Edit::set(table, key, choices[round(get(config), choices.len())].0)
            }
            (Kind::Number { .. }, Act::Set(value)) => Edit::set(table, key, value),
            (Kind::Number { limit, step, get }, _) => Edit::set(
                table,
                key,
                (i32::from(get(config)) + way * step).clamp(0, (*limit).into()),
            ),
            (Kind::Display, _) => {
                let shown = usize::from(config.video.display.min(*displays));
                Edit::set(table, key, 1 + round(shown.saturating_sub(1), (*displays).into()))
            }
        }
    }
}

pub struct Settings(List);

impl Settings {
    pub fn new() -> Self {
        Self(List::new(PAGE.above_help()))
    }
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step {
        let fields = DIALS.each_ref().map(|dial| dial.row(machine).field);
        if let Some(act) =
            self.0.steer(machine, reading, DIALS.len(), |index| fields[index].clone())
        {
            let (dial, was_fullscreen) = (&DIALS[self.0.cursor], machine.config.video.fullscreen);
            machine.edit_config(&[dial.edit(machine, act)]);
            // After F11 the file may have said this all along, which would otherwise be no change.
            machine.config.video.fullscreen = was_fullscreen != (dial.path.1 == "fullscreen");
        }
        if page::backs_out(machine, reading) { Step::Back } else { Step::Stay }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine) {
        PAGE.draw(frame, "Settings");
        self.0.draw(frame, DIALS.len(), |index| DIALS[index].row(machine));
        PAGE.help(frame, DIALS[self.0.cursor].help);
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        DIALS[self.0.cursor].row(machine).hints("Change")
    }

    fn cursor(&self, _machine: &Machine) -> Option<String> {
        Some(DIALS[self.0.cursor].title.into())
    }
}
