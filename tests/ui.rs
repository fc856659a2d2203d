//! One picture of everything that `ui` offers.

#[path = "support/golden.rs"]
mod golden;

use couchcade::flow::{ResultCard, Verdict};
use couchcade::ui::{self, Effects, Ramp, Text, palette, shapes};
use couchcade::{
    Brand, Button, Context, Control, Direction, Frame, Glyph, Hue, Player, Rect, Seat, Ticks,
};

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
        player.hue = *hue;
        player.emblem = index as u8;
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
    for _ in 0..7 {
        effects.tick();
    }
    effects.draw(frame);
    ui::banner(frame, 205, "Player 1 wins!", "10 to 7", Ramp::of(Hue::Blue), Ticks(60));
    golden::assert_looks_like(frame, "ui");
}

#[test]
fn result_cards_fit_long_names_and_long_words_into_any_room() {
    let context = couchcade::Context::default();
    let mut winner = Player::guest(Seat::FOUR);
    winner.name = "Özgür-Jürgen".into();
    let mut frame = Frame::new();
    frame.clear(palette::FOREST);
    let shared = ResultCard::of(Verdict::Shared).headings(&["Punkte"]);
    let points = |seat: Seat| vec![[4, 12, 7, 12][seat.index()].to_string()];
    for (card, room) in [
        (
            ResultCard::of(Verdict::Winner(&winner)).detail("Die Zeit ist um"),
            Rect::new(0, 0, 320, 42),
        ),
        (shared.standings(&context, &[4, 1, 3, 1], points), Rect::new(0, 42, 220, 100)),
        (ResultCard::of(Verdict::Winner(&winner)), Rect::new(226, 42, 86, 84)),
        (ResultCard::of(Verdict::Draw), Rect::new(0, 142, 220, 42)),
        (ResultCard::lost("Keine Versuche mehr"), Rect::new(0, 182, 220, 46)),
        (ResultCard::won("Geschafft!").figure("Zeit", "12 s"), Rect::new(226, 130, 86, 96)),
    ] {
        assert_eq!(card.bounds(room).overlap(room), card.bounds(room));
        card.draw(&mut frame, &context, room, Ticks::from_seconds(6));
    }
    golden::assert_looks_like(&frame, "result-cards");
}

#[test]
fn every_alphabet_looks_as_it_should() {
    let frame = &mut Frame::new();
    frame.clear(palette::NIGHT);
    let sample = "„Größe“ ‚ẞ‘ «Œuvre» ÄÖÜ äëïöüÿ ÀÉÎÕÅ åãîíì Ærø Þórður Ħaż ġ\n\
        Zażółć gęślą jaźń ĄĘŁ Příliš žluťoučký kůň ďľĽ Őrült tűz ŐŰ\n\
        Ķēniņš ģērbj Ģ ļ Ąžuolų ėį Științe ȘȚ Çağrı İş ə Đak ŋŧǥʒǯ ŵ Việt\n\
        Съешь же ещё этих мягких французских булок, да выпей чаю\n\
        АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ С́с́\n\
        Ґґ Єє Її Ўў Ђђ Љљ Њњ Ћћ Џџ Ѓѓ Ќќ Әә Ғғ Ққ Ңң Өө Ұұ Үү Ҙҙ\n\
        Ξεσκεπάζω την ψυχοφθόρα βδελυγμία ΆΈΏ\n\
        ゼルダの伝説、「夢をみる島」ドラゴンクエストⅢ ｶﾞﾝﾀﾞﾑ ＲＰＧ！\n\
        塞尔达传说 仙剑奇侠传 薩爾達傳說 젤다의 전설 포켓몬스터 2";
    Text::new(palette::CLOUD).paragraph(frame, Rect::new(4, 6, 314, 110), sample);
    Text::title(Ramp::GOLD).draw(frame, (4, 112), "Ёжик Ő 夢をみる島 传说 전설");
    Text::new(palette::CLOUD).narrow().paragraph(
        frame,
        Rect::new(4, 140, 314, 22),
        "The quick brown fox jumps over the lazy dog 0123456789 Größe Zurück\n\
        SPHINX OF BLACK QUARTZ, JUDGE MY VOW Съешь же ещё этих мягких булок",
    );
    let names = "Wilhelminche WWWWWWWWWWWW Konstantinos Hannah-Marie MAXIMILIANUS Александрина \
        Mohammed-Ali Özgür-Jürgen";
    for (index, name) in (0..).zip(names.split(' ')) {
        let mut player = Player::guest(Seat::ONE);
        player.name = name.into();
        ui::name_tag(frame, (4 + index % 4 * 70, 166 + index / 4 * 12), &player);
    }
    golden::assert_looks_like(frame, "alphabets");
}

#[test]
fn the_buttons_of_each_brand_look_as_they_should() {
    let frame = &mut Frame::new();
    frame.clear(palette::INK);
    frame.fill(Rect::new(160, 0, 160, 240), palette::DUSK);
    let brands = [Some(Brand::Xbox), Some(Brand::PlayStation), Some(Brand::Nintendo), None];
    let chords = [["⧉", "☰"], ["SHARE", "L1"], ["⊖", "⊕"], ["SELECT", "START"]];
    for left in [4, 164] {
        for (y, (brand, chord)) in (4..).step_by(16).zip(brands.into_iter().zip(chords)) {
            let mut x = left;
            for side in [Direction::Down, Direction::Right, Direction::Left, Direction::Up] {
                let glyph = brand.map_or(Glyph::Face(side), |brand| Glyph::Branded(brand, side));
                ui::glyph(frame, (x, y), &glyph);
                x += 18;
            }
            ui::glyph(frame, (x, y), &Glyph::Chord(chord.map(String::from).into()));
        }
    }
    golden::assert_looks_like(frame, "buttons");
}
