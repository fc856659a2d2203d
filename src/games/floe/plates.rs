//! The picture of the floe, plate by plate.

use std::sync::LazyLock;

use super::ice::{CRACKING, Ice, Plate};
use super::vector::sized;
use crate::cartridge::{Color, Frame, Point, Rect, Ticks};
use crate::ui::palette::{BLUE, ICE, NAVY, SKY, WHITE};
use crate::ui::{scatter, wave};

/// What a plate's picture covers, from its middle, and how far it stands out of the water.
const BOX: Rect = Rect::new(-25, -17, 51, 43);
const THICKNESS: i32 = 6;
/// The ticks that a plate takes to sink, and the pixels that it drifts meanwhile.
const SINKING: i32 = 36;
const DRIFT: i32 = 9;
/// The colour in which a plate is lost from sight.
const DEEP: Color = BLUE.mix(NAVY, 70);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Nothing,
    Foam,
    Outline,
    Side,
    SideInShade,
    Top,
    Gleam,
    Seam,
    /// It shows only before the plate sinks.
    Crack,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Water,
    Sides,
    Tops,
}

/// A row of equal pixels.
struct Run {
    area: Rect,
    part: Part,
}

static PICTURES: LazyLock<Vec<(Plate, Vec<Run>)>> =
    LazyLock::new(|| Plate::all().map(|plate| (plate, picture(plate))).collect());

/// Paints the floe around `middle`. A new one is still `submerged` by so many 255ths.
pub fn draw(frame: &mut Frame, middle: Point, ice: &Ice, submerged: u8, age: Ticks) {
    for layer in [Layer::Water, Layer::Sides, Layer::Tops] {
        for (plate, runs) in PICTURES.iter() {
            let left = ice.time_left(*plate);
            if left <= -SINKING {
                continue;
            }
            let gone = (-left).max(0);
            let depth = submerged.max((gone * 255 / SINKING) as u8);
            let is_cracked = left < CRACKING;
            let tremble = if is_cracked && left > 0 { wave(age, 8, 1) } else { 0 };
            let drift = sized(plate.middle(), gone * DRIFT / SINKING);
            let sunk = i32::from(depth) * THICKNESS / 255 + i32::from(is_cracked);
            let at = middle + plate.middle() + drift + (tremble, sunk);
            // What has broken off lies under all that still stands.
            let layer_of = |part: Part| if gone > 0 { Layer::Water } else { part.layer() };
            let top = if is_cracked { ICE.mix(SKY, 130) } else { snow(*plate) };
            for run in runs.iter().filter(|run| layer_of(run.part) == layer) {
                let color = run.part.color(top, is_cracked, age).mix(DEEP, depth);
                frame.fill(run.area.moved(at), color);
            }
        }
    }
}

fn snow(plate: Plate) -> Color {
    WHITE.mix(ICE, 70 + 22 * scatter(plate.number(), 4) as u8)
}

impl Part {
    fn layer(self) -> Layer {
        match self {
            Self::Nothing | Self::Foam => Layer::Water,
            Self::Outline | Self::Side | Self::SideInShade => Layer::Sides,
            Self::Top | Self::Gleam | Self::Seam | Self::Crack => Layer::Tops,
        }
    }

    fn color(self, top: Color, is_cracked: bool, age: Ticks) -> Color {
        match self {
            Self::Nothing | Self::Foam => BLUE.mix(ICE, (110 + wave(age, 140, 40)) as u8),
            Self::Outline => NAVY,
            Self::Side => SKY,
            Self::SideInShade => SKY.mix(BLUE, 150),
            Self::Seam | Self::Crack if is_cracked => BLUE.mix(NAVY, 110),
            Self::Top | Self::Crack => top,
            Self::Gleam => top.mix(WHITE, 210),
            Self::Seam => top.mix(SKY, 90),
        }
    }
}

fn picture(plate: Plate) -> Vec<Run> {
    let pixels =
        (BOX.y..BOX.bottom()).flat_map(|y| (BOX.x..BOX.right()).map(move |x| Point::new(x, y)));
    let middle = plate.middle();
    let shape: Vec<bool> = pixels.clone().map(|at| Plate::at(middle + at) == plate).collect();
    let is_top =
        |at: Point| BOX.contains(at) && shape[((at.y - BOX.y) * BOX.w + at.x - BOX.x) as usize];
    let mut runs: Vec<Run> = Vec::new();
    for at in pixels {
        let part = part_at(at, plate, &is_top);
        match runs.last_mut() {
            Some(run) if run.part == part && run.area.corner() + (run.area.w, 0) == at => {
                run.area.w += 1
            }
            _ if part == Part::Nothing => {}
            _ => runs.push(Run { area: Rect::new(at.x, at.y, 1, 1), part }),
        }
    }
    runs
}

fn part_at(at: Point, plate: Plate, is_top: &impl Fn(Point) -> bool) -> Part {
    let depth = |at: Point| (0..=THICKNESS).find(|&up| is_top(at - (0, up)));
    let is_near = |offsets: &[(i32, i32)]| offsets.iter().any(|&it| depth(at + it).is_some());
    let luck = |salt: u32, bound: i32| scatter(plate.number() * 8 + salt, bound);
    let zigzag = |along: i32| ((along + luck(1, 6)).rem_euclid(6) - 3).abs() - 1;
    let gleam = at + (luck(2, 9) - 2, luck(3, 5));
    match depth(at) {
        Some(0) if !is_top(at + (0, 1)) || !is_top(at + (1, 0)) => Part::Seam,
        Some(0) if at.x == zigzag(at.y) + at.y / 2 || at.y == zigzag(at.x / 2) - at.x / 4 => {
            Part::Crack
        }
        Some(0) if !is_top(at - (0, 1)) || !is_top(at - (1, 0)) => Part::Gleam,
        Some(0) if gleam.y.abs() <= 2 && [0, 1, 4].contains(&(gleam.x + gleam.y)) => Part::Gleam,
        Some(0) => Part::Top,
        Some(down) if down > 2 + scatter((at.x / 2) as u32 ^ plate.number(), 4) => {
            Part::SideInShade
        }
        Some(_) => Part::Side,
        None if is_near(&[(1, 0), (-1, 0), (0, 1), (0, -1)]) => Part::Outline,
        None if is_near(&[(3, -1), (-3, -1), (0, -3), (2, -2), (-2, -2), (0, -2)]) => Part::Foam,
        None => Part::Nothing,
    }
}
