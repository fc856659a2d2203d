//! What Linux tells of a device and gilrs does not. Other systems tell nothing.

use std::collections::BTreeMap;
use std::path::Path;

use crate::controls::UsbId;

#[derive(Default)]
pub struct Probe {
    pub name: String,
    pub usb: Option<UsbId>,
    /// A serial number or a Bluetooth address.
    pub serial: Option<String>,
    /// Where it is plugged in.
    pub port: Option<String>,
    /// Where each axis stands, by its number.
    pub axes: BTreeMap<u32, i32>,
    pub has_buttons: bool,
}

#[cfg(target_os = "linux")]
pub fn probe(node: &Path) -> Option<Probe> {
    use std::os::unix::fs::OpenOptionsExt;

    let file = std::fs::File::options().read(true).custom_flags(libc::O_NONBLOCK).open(node);
    let device = input_linux::EvdevHandle::new(file.ok()?);
    let id = device.device_id().ok()?;
    let text = |answer: std::io::Result<Vec<u8>>| {
        let text = String::from_utf8_lossy(&answer.ok()?).replace('\0', "");
        // Many cheap pads give only noughts for their serial number.
        let says_something = text.chars().any(|c| c.is_alphanumeric() && c != '0');
        says_something.then(|| crate::cartridge::text::printable(text.trim()))
    };
    let axes = device.absolute_bits().ok()?;
    let stand = |axis| Some((axis as u32, device.absolute_info(axis).ok()?.value));
    Some(Probe {
        name: text(device.device_name()).unwrap_or_else(|| node.display().to_string()),
        usb: Some((id.vendor, id.product)),
        serial: text(device.unique_id()),
        port: text(device.physical_location()),
        axes: axes.iter().filter_map(stand).collect(),
        has_buttons: device.key_bits().ok()?.iter().next().is_some(),
    })
}

#[cfg(not(target_os = "linux"))]
pub fn probe(_: &Path) -> Option<Probe> {
    None
}
