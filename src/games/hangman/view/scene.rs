//! The farm behind the gallows, at each time of day.

use super::super::theme::Theme;
use crate::cartridge::{Color, Frame, Point, Rect, Ticks};
use crate::ui::palette::{
    BLUSH, CLOUD, CORAL, CREAM, DUSK, FOREST, GOLD, GREEN, ICE, INK, LEMON, LIME, MAROON, MIST,
    NAVY, NIGHT, ORANGE, PINE, PINK, PLUM, SKY, SLATE, STEEL, TEAL, VIOLET, WHITE,
};
use crate::ui::{Ramp, Sheet, scatter, shapes, wave};

static FARM: Sheet = Sheet::new(include_str!("../../../../assets/hangman/farm.sprites"));

pub const SCENE: Rect = Rect::new(0, 0, Frame::WIDTH, 128);
/// The row at which the sky ends behind the hills.
const HORIZON: i32 = 100;

/// The colours of one time of day.
struct Light {
    sky: [Color; 4],
    clouds: Ramp,
    mountains: Color,
    grass: Ramp,
    /// The sun's middle and colour. There is none at night.
    sun: Option<(Point, Color)>,
}

const fn light(theme: Theme) -> Light {
    match theme {
        Theme::Dawn => Light {
            sky: [STEEL.mix(SKY, 110), MIST.mix(BLUSH, 130), BLUSH, CREAM],
            clouds: Ramp::new(PINK.mix(BLUSH, 150), BLUSH.mix(WHITE, 120), WHITE),
            mountains: STEEL.mix(BLUSH, 90),
            grass: Ramp::new(FOREST.mix(TEAL, 80), GREEN.mix(MIST, 60), LIME.mix(CREAM, 120)),
            sun: Some((Point::new(128, 76), LEMON)),
        },
        Theme::Day => Light {
            sky: [SKY.mix(NAVY, 40), SKY, SKY.mix(ICE, 128), ICE],
            clouds: Ramp::new(ICE, WHITE, WHITE),
            mountains: SKY.mix(STEEL, 110),
            grass: Ramp::new(FOREST, GREEN, LIME),
            sun: Some((Point::new(128, 36), LEMON)),
        },
        Theme::Dusk => Light {
            sky: [PLUM, MAROON.mix(PINK, 110), CORAL, ORANGE.mix(GOLD, 120)],
            clouds: Ramp::new(CORAL, VIOLET.mix(MAROON, 130), PLUM.mix(VIOLET, 90)),
            mountains: PLUM.mix(MAROON, 90),
            grass: Ramp::new(PINE, FOREST.mix(PLUM, 60), GREEN.mix(ORANGE, 120)),
            sun: Some((Point::new(124, 78), GOLD)),
        },
        Theme::Night => Light {
            sky: [INK, NIGHT, NIGHT.mix(NAVY, 150), NAVY],
            clouds: Ramp::new(NIGHT, DUSK, SLATE),
            mountains: DUSK,
            grass: Ramp::new(PINE.mix(INK, 120), PINE, TEAL.mix(PINE, 130)),
            sun: None,
        },
    }
}

pub fn draw(frame: &mut Frame, theme: Theme, age: Ticks) {
    let light = light(theme);
    frame.clipped(SCENE, |frame| {
        sky(frame, &light, age);
        hills(frame, &light, age);
        meadow(frame, &light, age);
    });
}

fn sky(frame: &mut Frame, light: &Light, age: Ticks) {
    shapes::gradient(frame, Rect { h: HORIZON, ..SCENE }, &light.sky);
    if let Some((at, color)) = light.sun {
        let glow = frame.get(at).unwrap_or(color).mix(color, 100);
        shapes::disc(frame, at, 15 + wave(age, 200, 1), glow);
        shapes::disc(frame, at, 11, color);
        shapes::disc(frame, at - (1, 1), 8, color.mix(WHITE, 150));
    } else {
        for star in 0..70 {
            let is_bright = (age.0 / 25 + star).is_multiple_of(5);
            let at = (scatter(star, SCENE.w), scatter(star + 100, HORIZON - 15));
            frame.set(at, if is_bright { WHITE } else { STEEL });
        }
        FARM.get("moon").draw(frame, (116, 26));
    }
    for (slowness, start, y) in [(18, 60, 24), (29, 200, 48), (23, 310, 34), (37, 30, 58)] {
        let x = ((age.0 / slowness + start) % 380) as i32 - 50;
        FARM.get("cloud").draw_tinted(frame, (x, y), light.clouds);
    }
}

fn hills(frame: &mut Frame, light: &Light, age: Ticks) {
    let far = Ramp::new(
        light.grass.dark.mix(light.mountains, 110),
        light.grass.mid.mix(light.mountains, 110),
        light.grass.light.mix(light.mountains, 110),
    );
    ridge(frame, Ramp::around(light.mountains), |x| 83 + wave(x, 170, 7) + wave(x, 53, 3));
    ridge(frame, far, |x| 98 + wave(Ticks(x.0 + 150), 250, 5) + wave(x, 90, 1));
    let walls = if light.sun.is_some() { CREAM } else { STEEL };
    let walls = Ramp::around(walls.mix(light.mountains, 70));
    FARM.get("mill").draw_tinted(frame, (270, 72), walls);
    let sails = ["sails_0", "sails_1", "sails_2"][age.phase(24, 3) as usize];
    FARM.get(sails).draw_tinted(frame, (263, 62), walls);
    FARM.get("barn").draw_tinted(frame, (222, 86), walls);
    for at in [(196, 84), (207, 88), (300, 83), (136, 88)] {
        FARM.get("tree").draw_tinted(frame, at, far);
    }
}

/// Land from the row that `top` gives for each column down, lit along its edge.
fn ridge(frame: &mut Frame, ramp: Ramp, top: impl Fn(Ticks) -> i32) {
    for x in (0..SCENE.w).step_by(2) {
        let top = top(Ticks(x as u32));
        frame.fill(Rect::new(x, top, 2, 28), ramp.mid);
        frame.fill(Rect::new(x, top, 2, 1), ramp.light);
    }
}

fn meadow(frame: &mut Frame, light: &Light, age: Ticks) {
    ridge(frame, light.grass, |x| 109 - wave(Ticks(x.0 + 40), 420, 4));
    for tuft in 0..26 {
        let at = (scatter(tuft, SCENE.w), 113 + scatter(tuft + 40, 11));
        let name = if tuft % 4 == 0 && light.sun.is_some() { "flower" } else { "tuft" };
        FARM.get(name).draw_tinted(frame, at, light.grass);
    }
    for at in [(4, 106), (122, 111)] {
        FARM.get("pumpkin").draw(frame, at);
    }
    for firefly in (0..9).filter(|_| light.sun.is_none()) {
        let own = Ticks(age.0 % 4200 + firefly * 53);
        let at = Point::new(scatter(firefly, SCENE.w), 92 + scatter(firefly + 9, 24));
        if own.phase(30, 4) > 0 {
            let at = at + (wave(own, 300, 9), wave(own, 140, 4) + 3);
            frame.fill(Rect::new(at.x, at.y, 1, 1), CLOUD.mix(LIME, 200));
        }
    }
}
