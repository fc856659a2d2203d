//! The names that gilrs's database, or else the system, gives to a pad's parts.

use std::time::Duration;

use gilrs::{Axis, Button, Gamepad, Gilrs, GilrsBuilder, MappingSource};

use super::description::Description;
use super::line::{Fit, Line, ROLES};
use super::naming::{Naming, dpad_axis};
use crate::cartridge::Direction;

/// In the order of [`ROLES`].
const BUTTONS: [Button; 17] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::LeftThumb,
    Button::RightThumb,
    Button::Select,
    Button::Start,
    Button::Mode,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];
const AXES: [Axis; 6] = [
    Axis::LeftStickX,
    Axis::LeftStickY,
    Axis::RightStickX,
    Axis::RightStickY,
    Axis::DPadX,
    Axis::DPadY,
];

/// gilrs drops the signs from the axes in its database. These are the pads on Linux that need them.
const SIGNS: &str = "\
05000000503200000210000047010000,Atari VCS Modern,lefttrigger:+a5,righttrigger:-a4
03000000260900008888000000010000,Cyber Gadget GameCube,righty:a3~
03000000a306000022f6000011010000,Cyborg V3,lefttrigger:+a3,righttrigger:-a3
030000000d0f00006d00000020010000,Hori EDGE 301,lefttrigger:+a2,righttrigger:+a5
03000000314100001935000000010000,LeadJoy Xeno Plus,lefttrigger:+a2,righttrigger:+a5
030000008f0e00001330000010010000,Mayflash adapter,rightx:a3~
030000005e0400002800000000010000,Dual Strike,righty:a1~
03000000790000004618000010010000,GameCube adapter,rightx:a5~,righty:a2~
030000007e0500006920000011010000,Switch 2 Pro,lefty:a1~,righty:a3~
050000007e0500000620000001800000,Left Joy-Con,lefty:a0~
050000007e0500000720000001800000,Right Joy-Con,leftx:a1~
030000007e0500007320000011010000,NSO GameCube,lefty:a1~,righty:a3~
03000000250900000017000010010000,PS and N64 adapter,rightx:a2~
03000000401700007f05000001010000,Raphnet adapter,lefttrigger:-a4,righttrigger:-a5";

/// Elsewhere than on Linux, a new gilrs hears of the pads that are there only after a moment.
const PATIENCE: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 500 });

/// gilrs shows its database only through the pads that it holds, so one is started for the question.
/// With force feedback it would leave a thread behind for good. Nothing if the pad has gone.
pub fn naming(pad: &Description) -> Option<Naming> {
    let builder = GilrsBuilder::new().with_force_feedback(false).add_env_mappings(false);
    let mut gilrs = builder.build().ok()?;
    let ask = |gilrs: &Gilrs| {
        let is_alike = |twin: &Gamepad| twin.uuid() == pad.guid && twin.os_name() == pad.name;
        gilrs.gamepads().map(|(_, twin)| twin).find(is_alike).map(|twin| read(&twin, pad))
    };
    loop {
        let naming = ask(&gilrs);
        if naming.is_some() || PATIENCE.is_zero() {
            return naming;
        }
        gilrs.next_event_blocking(Some(PATIENCE))?;
    }
}

fn read(twin: &Gamepad, pad: &Description) -> Naming {
    let codes = BUTTONS.map(|button| twin.button_code(button));
    let codes = codes.into_iter().chain(AXES.map(|axis| twin.axis_code(axis)));
    let hat = [Direction::Left, Direction::Up].map(dpad_axis);
    let roles = ROLES.into_iter().map(|(_, role)| role).chain(hat);
    let roles =
        codes.zip(roles).filter_map(|(code, role)| Some((pad.part(code?.into_u32())?, role)));
    // Linux and Windows number the buttons of any pad as if they knew them. Windows does know those
    // that gilrs gives no GUID, which are the Xbox's.
    let is_named_by_system = pad.guid == [0; 16] && cfg!(windows)
        || cfg!(target_os = "macos") && twin.button_code(Button::South).is_some();
    let is_known = twin.mapping_source() == MappingSource::SdlMappings || is_named_by_system;
    let mut naming = Naming::of_parts(twin.name(), is_known, roles.collect());
    let mut signs = SIGNS.lines().filter_map(|line| Line::parse(line).ok());
    if let Some(line) = signs.find(|line| line.fit(pad) == Some(Fit::Model))
        && cfg!(target_os = "linux")
    {
        naming.correct(&line, pad);
    }
    naming
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_of_signs_can_be_read() {
        for line in SIGNS.lines() {
            assert_eq!(Line::parse(line).map(|line| line.unknown.len()), Ok(0), "{line}");
        }
    }
}
