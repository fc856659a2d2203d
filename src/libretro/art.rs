//! How a system's games look: their case, and for a picture its pad or handheld, over a sunset of its own.

use super::system::SystemId;
use crate::cartridge::{Color, Frame, Label, Rect, Shape};
use crate::ui::palette::*;
use crate::ui::{Sheet, shapes};

/// The row at which the sky meets the floor.
const HORIZON: i32 = 30;
/// Skies from top to bottom. A title picks one, so that neighbours on the shelf differ.
const SKIES: [[Color; 4]; 6] = [
    [PLUM, MAROON, RED, ORANGE],
    [NAVY, BLUE, SKY, ICE],
    [NIGHT, PLUM, VIOLET, PINK],
    [PINE, FOREST, GREEN, LIME],
    [MAROON, RED, ORANGE, GOLD],
    [NIGHT, NAVY, TEAL, ICE],
];
const STARS: [(i32, i32); 6] = [(4, 3), (13, 8), (22, 2), (44, 3), (53, 7), (60, 2)];

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/libretro/systems.sprites"));

/// How a system's cartridges look.
pub struct Look {
    pub shell: Color,
    pub shape: Shape,
    sprite: &'static str,
}

impl Look {
    pub fn of(system: &SystemId) -> Self {
        let look = |shell, shape, sprite| Self { shell, shape, sprite };
        match system.as_str() {
            "nes" | "fds" => look(STEEL, Shape::Cartridge, "nes"),
            "gb" => look(MIST, Shape::Cartridge, "gb"),
            "gbc" => look(TEAL, Shape::Cartridge, "gbc"),
            "gba" => look(PLUM, Shape::Cartridge, "gba"),
            "snes" => look(CLOUD, Shape::Cartridge, "snes"),
            "pcengine" | "supergrafx" => look(ORANGE, Shape::Cartridge, "pce"),
            "megadrive" => look(SLATE, Shape::MegaDrive, "megadrive"),
            "sega32x" => look(MAROON, Shape::MegaDrive, "megadrive"),
            "mastersystem" => look(SLATE, Shape::MasterSystem, "mastersystem"),
            "sg1000" => look(NAVY, Shape::MasterSystem, "mastersystem"),
            "gamegear" => look(SLATE, Shape::GameGear, "gamegear"),
            "segacd" => look(BLUE, Shape::JewelCase, "megadrive"),
            "saturn" => look(CLOUD, Shape::JewelCase, "saturn"),
            "dreamcast" => look(ORANGE, Shape::JewelCase, "dreamcast"),
            "atari2600" => look(SLATE, Shape::Atari, "atari2600"),
            "psx" => look(DUSK, Shape::JewelCase, "psx"),
            "pcenginecd" => look(RED, Shape::JewelCase, "pce"),
            "3do" | "amigacd32" | "cdi" | "neogeocd" | "pcfx" => {
                look(STEEL, Shape::JewelCase, "other")
            }
            "nds" => look(STEEL, Shape::DsCard, "nds"),
            "wswan" => look(SLATE, Shape::WonderSwan, "wswan"),
            "wswanc" => look(TEAL, Shape::WonderSwan, "wswanc"),
            "arcade" => look(BLUE, Shape::Cabinet, "arcade"),
            "neogeo" => look(RED, Shape::Cabinet, "arcade"),
            "naomi" | "atomiswave" => look(CLOUD, Shape::Cabinet, "arcade"),
            _ => look(DUSK, Shape::Cartridge, "other"),
        }
    }
}

/// Paints the picture of a game that has none of its own into [`Label::ART`].
pub fn paint_label(frame: &mut Frame, system: &SystemId, title: &str) {
    let sky = SKIES[crc32fast::hash(title.as_bytes()) as usize % SKIES.len()];
    frame.clipped(Label::ART, |frame| backdrop(frame, sky));
    let sprite = SPRITES.get(Look::of(system).sprite);
    let at = Rect::around(Label::ART.center(), sprite.bounds().w, sprite.bounds().h).corner();
    sprite.draw_silhouette(frame, at + (1, 2), INK);
    sprite.draw(frame, at);
}

fn backdrop(frame: &mut Frame, sky: [Color; 4]) {
    let Rect { w: width, h: height, .. } = Label::ART;
    let [dark, _, lines, glow] = sky;
    shapes::gradient(frame, Rect::new(0, 0, width, HORIZON), &sky);
    for star in STARS {
        frame.set(star, WHITE);
    }
    frame.fill(Rect::new(0, HORIZON, width, height - HORIZON), dark.mix(INK, 90));
    for lane in -4..=4 {
        let far = width / 2 + lane * 8;
        let near = width / 2 + lane * 20;
        shapes::line(frame, (far, HORIZON), (near, height), lines);
    }
    for depth in [3, 8, 15] {
        frame.fill(Rect::new(0, HORIZON + depth, width, 1), lines);
    }
    frame.fill(Rect::new(0, HORIZON, width, 1), glow.mix(WHITE, 128));
}

#[cfg(test)]
mod tests {
    use super::super::system::System;
    use super::*;

    #[test]
    fn every_system_s_pad_fits_on_the_label() {
        for system in System::all() {
            let pad = SPRITES.get(Look::of(&system.id).sprite).bounds();
            assert_eq!(pad.overlap(Label::ART), pad, "{}", system.name);
        }
    }
}
