//! Mutated mapping lines.

use super::description::{Description, Part};
use super::line::Line;
use super::naming::Naming;
use crate::fuzzing::Fuzzer;

const LINES: [&str; 2] = [
    "03000000341200007856000010010000,Toy Pad,a:b0,b:b1,dpup:h0.1,dpleft:h0.8,leftx:a0,lefty:a1~,\
     lefttrigger:+a2,righttrigger:a3,crc:12ab,",
    "0500aabb546f7920506164000000000f,*,+leftx:b2,-leftx:b3,dpdown:+a1,dpup:-a1,start:b9,misc1:b4,\
     hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1",
];

#[test]
fn mapping_lines() {
    let pad = Description {
        name: "Toy Pad".into(),
        buttons: (0..10).map(Part::Button).collect(),
        axes: (10..14).map(Part::Axis).collect(),
        hat_axes: (16..18).map(Part::Axis).collect(),
        ..Description::default()
    };
    let seeds = LINES.map(|line| ("line", line));
    let fuzzer =
        Fuzzer::new("pad-mappings", 500, seeds).words(b"platform:|Linux|~|+|h1.|:a|:b|sdk>=:");
    fuzzer.run(move |_, bytes| {
        let Ok(line) = Line::parse(&String::from_utf8_lossy(bytes)) else { return false };
        line.fit(&pad);
        let mut naming = Naming::of_line(&line, &pad);
        for &part in pad.buttons.iter().chain(&pad.axes).chain(&pad.hat_axes) {
            for value in [1.0, -1.0, naming.neutral(part)] {
                naming.follow(part, value);
            }
        }
        true
    });
}
