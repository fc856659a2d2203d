//! From a touch in Chromium to the tick that has it, on loopback: `cargo bench --bench phones`.
//!
//! The clock starts at the touch event's own time stamp, and stops when `--trace` shows the button.
#![allow(dead_code, reason = "the tests use the rest of their helpers")]

#[cfg(target_os = "linux")]
#[path = "../tests/phones/browser.rs"]
mod browser;
#[path = "../tests/support/home.rs"]
mod home;
#[path = "../tests/phones/tv.rs"]
mod tv;
#[path = "../tests/support/waiting.rs"]
mod waiting;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::thread::{self, sleep};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tv::Tv;

const TOUCHES: usize = 101;
/// Notes when each touch happened, and when the page's own listener had sent it on.
const STAMPS: &str = "addEventListener('pointerdown', (event) => {
    const zero = Date.now() - performance.now();
    const origin = Math.abs(zero - performance.timeOrigin) < 2 ? performance.timeOrigin : zero;
    window.stamps = [origin + event.timeStamp, origin + performance.now()];
})";

/// When the trace next shows that `button` is held, in milliseconds since 1970.
fn when_held(mut trace: File, button: &str) -> f64 {
    let wanted = format!("\"held\":[\"{button}\"]");
    let mut lines = Vec::new();
    for _ in 0..100_000 {
        trace.read_to_end(&mut lines).unwrap();
        if String::from_utf8_lossy(&lines).contains(&wanted) {
            return SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64() * 1000.0;
        }
        sleep(Duration::from_micros(100));
    }
    panic!("the touch did not arrive");
}

fn summary(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!("median {:.1} ms, 90% within {:.1} ms", at(50), at(90))
}

#[cfg(target_os = "linux")]
fn main() {
    let browser = browser::Browser::start();
    // In a game, the time includes the wait for the next tick, as it does for any pad.
    for (scene, arguments, button) in
        [("a still menu", &[][..], "l"), ("a running game", &["play", "pong"][..], "up")]
    {
        let tv = Tv::start(arguments);
        let phone = browser.phone(&tv.url(), browser::SMALL_PHONE);
        phone.tap(button);
        tv.until_connected(1, true);
        if arguments.is_empty() {
            tv.open("Settings", |button| phone.tap(button));
        } else {
            phone.tap("a");
            tv.until("the ball flies", |status| status["game"]["state"] == "running");
        }
        phone.ask(STAMPS);
        let point = phone.button(button);
        let (mut from_touch, mut from_page) = (Vec::new(), Vec::new());
        for round in 0..TOUCHES {
            // Each touch falls elsewhere between two ticks.
            sleep(Duration::from_micros(100_000 + 1_700 * round as u64 % 16_667));
            let mut trace = File::open(tv.home.path("trace")).unwrap();
            trace.seek(SeekFrom::End(0)).unwrap();
            let watcher = thread::spawn(move || when_held(trace, button));
            phone.touch("touchStart", &[point]);
            let held = watcher.join().unwrap();
            let [touched, sent]: [f64; 2] = serde_json::from_value(phone.ask("stamps")).unwrap();
            from_touch.push(held - touched);
            from_page.push(held - sent);
            phone.lift();
            tv.until_held(1, &[]);
        }
        println!("{scene}, from the touch: {}", summary(from_touch));
        println!("{scene}, from the page's script: {}", summary(from_page));
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("this benchmark runs on Linux only");
}
