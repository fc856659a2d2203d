//! Batches of files that go wrong.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use crate::client::{Client, answer, json_answer};
use crate::fat::on_fat;
use crate::home::Home;
use crate::tv::{Tv, names};
use crate::waiting::until;

const FILES: [(&str, usize); 2] = [("First.nes", 100), ("Second.nes", 3 << 20)];
const SIZE: usize = FILES[0].1 + FILES[1].1;

/// Has [`FILES`] accepted, and sends the first and a little of the second.
fn begin(tv: &Tv, phone: &Client) -> TcpStream {
    let offer = phone.offer(&FILES);
    tv.until_screen("delivery");
    phone.tap("a");
    assert_eq!(json_answer(offer), json!({ "refused": null, "files": [null, null] }));
    let mut stream = phone.request("PUT", "/batch", SIZE);
    stream.write_all(&[7; 1000]).unwrap();
    until("both files are begun", || tv.files("roms").len() == 2);
    stream
}

#[test]
fn nothing_is_written_unless_the_tv_accepts() {
    let tv = Tv::start(&[]);
    let phone = Client::seated(&tv, 1);
    let is_forbidden = || answer(phone.request("PUT", "/batch", SIZE)).starts_with("HTTP/1.1 403");
    let flaws = json_answer(phone.offer(&[("../Out.nes", 1), ("core.so", 1), ("config.toml", 1)]));
    assert_eq!(flaws["files"], json!(["bad-name", "unknown-kind", "unknown-kind"]));
    assert!(is_forbidden());
    let offer = phone.offer(&FILES);
    tv.until_screen("delivery");
    assert!(is_forbidden());
    assert_eq!(json_answer(phone.offer(&FILES))["refused"], "busy");
    phone.tap("b");
    assert_eq!(json_answer(offer)["refused"], "declined");
    assert!(is_forbidden());
    tv.until_screen("shelf");
    let withdrawn = phone.offer(&FILES);
    tv.until_screen("delivery");
    drop(withdrawn);
    tv.until_screen("shelf");
    assert_eq!(tv.files("roms"), [""; 0]);
}

#[test]
fn child_mode_takes_no_files_and_does_not_ask() {
    let home = Home::new();
    home.write("config.toml", "[family]\nchild_mode = true");
    let tv = Tv::start_in(home, "", &[]);
    let phone = Client::scan(&tv);
    assert_eq!(json_answer(phone.offer(&FILES))["refused"], "child-mode");
    phone.until_heard(|heard| heard["face"]["takes_files"] == false);
    assert!(tv.history().iter().all(|status| status["screen"] != "delivery"));
}

#[test]
fn a_batch_that_is_cut_off_by_either_side_leaves_nothing() {
    let tv = Tv::start(&[]);
    let phone = Client::seated(&tv, 1);
    let stream = begin(&tv, &phone);
    stream.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(json_answer(stream)["refused"], "cut-off");
    assert_eq!(tv.files("roms"), [""; 0]);
    let _stream = begin(&tv, &phone);
    assert_eq!(names(&tv.quit(), "roms"), [""; 0]);
}

#[test]
fn a_batch_that_the_disk_has_no_room_for_leaves_nothing_and_says_so() {
    // No file may grow beyond a megabyte or two, as the shell counts blocks.
    let tv = Tv::start_in(Home::new(), "trap '' XFSZ; ulimit -f 2048", &[]);
    let phone = Client::seated(&tv, 1);
    begin(&tv, &phone).write_all(&vec![7; SIZE - 1000]).ok();
    until("it says why", || {
        json_answer(phone.request("GET", "/batch", 0))["refused"] == "disk-full"
    });
    assert_eq!(tv.files("roms"), [""; 0]);
}

#[test]
fn a_fat_stick_takes_a_batch_and_refuses_a_name_that_it_cannot_hold_before_it_is_sent() {
    let home = Home::new();
    let exports = on_fat(&home).map(|(name, path)| format!("export {name}='{}'", path.display()));
    let tv = Tv::start_in(home, &exports.join("\n"), &[]);
    let phone = Client::seated(&tv, 1);
    assert_eq!(json_answer(phone.offer(&[("Why?.nes", 1)]))["files"], json!(["bad-name"]));
    let mut stream = begin(&tv, &phone);
    stream.write_all(&vec![7; SIZE - 1000]).unwrap();
    assert!(json_answer(stream)["refused"].is_null());
    assert_eq!(tv.files("roms"), FILES.map(|(name, _)| name));
}
