//! The QR code, as it stands on a real screen.

use rqrr::PreparedImage;
use serde_json::json;

use crate::client::{Client, knock};
use crate::desk::{Desk, Pixels};
use crate::home::Home;
use crate::tv::Tv;
use crate::waiting::eventually;

fn decoded(screen: &Pixels) -> Option<String> {
    let green = |x, y| screen.at(x, y).to_be_bytes()[2];
    let height = screen.colors.len() / screen.width;
    let mut picture = PreparedImage::prepare_from_greyscale(screen.width, height, green);
    Some(picture.detect_grids().first()?.decode().ok()?.1)
}

#[test]
fn the_code_in_a_screenshot_is_the_url_that_lets_a_phone_in() {
    let desk = Desk::bare();
    let display = desk.run("printenv DISPLAY");
    let shell = format!("export SDL_VIDEODRIVER=x11 DISPLAY={}", display.trim());
    let tv = Tv::start_in(Home::new(), &shell, &["--windowed"]);
    let host = Client::seated(&tv, 1);
    tv.open("Players", |button| host.tap(button));
    tv.go_to("Seat 2", |button| host.tap(button));
    host.tap("y");
    let url = eventually(|| decoded(&desk.pixels()).ok_or("a QR code shows".into()));
    assert_eq!(url, tv.url());
    let (address, secret) = url.strip_prefix("http://").unwrap().split_once("/#").unwrap();
    assert!(knock(address, json!({ "secret": secret })).1["token"].is_string());
}
