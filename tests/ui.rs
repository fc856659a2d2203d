//! One picture of everything that `ui` offers.

#[path = "support/golden.rs"]
mod golden;

use couchcade::ui::{self, Effects, Ramp, Text, palette, shapes};
use couchcade::{Button, Context, Control, Frame, Glyph, Hue, Player, Rect, Seat, Ticks};

#[test]
fn the_fonts_and_widgets_look_as_they_should() {
    let frame = &mut Frame::new();
    shapes::gradient(frame, Frame::AREA, &[palette::NIGHT, palette::DUSK, palette::PLUM]);
    Text::title(Ramp::GOLD).draw(frame, (6, 6), "Couchcade 1234 Öl ΩЖ Pong");
    ui::panel(frame, Rect::new(4, 28, 310, 66));
    let sample = "The quick brown fox jumps over the lazy dog, twice (or 0123456789 times)! \
        SPHINX OF BLACK QUARTZ, JUDGE MY VOW? Brücke Straße café naïve Ørsted Łódź ÄÉÑÅ \
        Καλημέρα Здравствуй ЙЁ ←↑→↓ ◀▶ ✓ ♥ ★ 50% \"a/b\" 猫";
    Text::new(palette::CLOUD).paragraph(frame, Rect::new(10, 35, 298, 56), sample);
    ui::button(frame, Rect::new(6, 102, 60, 16), "Play", true);
    ui::button(frame, Rect::new(70, 102, 60, 16), "Options", false);
    ui::slider(frame, Rect::new(136, 105, 60, 9), 2, 3, Ramp::GOLD);
    let context = Context::default();
    let controls = [Button::A.into(), Button::B.into(), Control::UpDown, Button::Start.into()];
    let mut x = 200;
    for control in controls {
        x += 3 + ui::glyph(frame, (x, 104), context.glyph(Seat::ONE, control));
    }
    ui::glyph(frame, (x, 104), &Glyph::Keys(vec!["W".into(), "Esc".into()]));
    for (index, hue) in (0..).zip(Hue::ALL) {
        let mut player = Player::guest(Seat::ONE);
        (player.hue, player.emblem) = (*hue, index as u8);
        ui::name_tag(frame, (6 + index % 4 * 70, 126 + index / 4 * 12), &player);
    }
    let icons = "trophy heart person robot pad keys folder page battery pointer".split(' ');
    for (index, name) in (0..).zip(icons) {
        ui::icon(name).draw(frame, (6 + index * 18, 156));
    }
    shapes::ring(frame, (220, 162), 9, 2, palette::SKY);
    shapes::disc(frame, (220, 162), 4, palette::CORAL);
    let mut effects = Effects::default();
    effects.burst((270, 162), Hue::Gold, 16);
    (0..7).for_each(|_| effects.tick());
    effects.draw(frame);
    ui::banner(frame, 205, "Player 1 wins!", "10 to 7", Ramp::of(Hue::Blue), Ticks(60));
    golden::assert_looks_like(frame, "ui");
}
