//! The page in Chromium, with real touches.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::browser::{Browser, Phone, SMALL_PHONE, Size};
use crate::machines;
use crate::tv::Tv;
use crate::waiting::{eventually, until};

/// A round takes about a minute, and many times that where the console cannot keep its pace.
const LONGEST_ROUND: Duration = Duration::from_secs(900);
const SIZES: [Size; 5] = [SMALL_PHONE, (568, 280), (430, 820), (932, 380), (1366, 700)];
/// The buttons that are too small for a thumb, off the screen or under something else, and the
/// words that are cut off. A thumb near a button in a zone presses it too.
const FLAWS: &str = "[
    ...[...document.querySelectorAll('button, input')].filter((it) => {
        const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
        const hit = document.elementFromPoint(left + width / 2, top + height / 2);
        const least = it.closest('.zone') ? 30 : 40;
        return it.checkVisibility() && (Math.min(width, height) < least || !it.contains(hit)
            || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
    }),
    ...[...document.querySelectorAll('.plate, .brand, h1, p')].filter((it) =>
        it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1),
].map((it) => it.outerHTML)";

/// Runs `test` with the program and a browser, and no other browser beside them.
///
/// On a machine so busy that a page stalls for a second, the console rightly pauses for a lost phone.
/// A run that fails after that proves nothing, so it is repeated, twice at most.
fn with_browser(arguments: &[&str], test: impl Fn(&Tv, &Browser)) {
    static ALONE: Mutex<()> = Mutex::new(());
    let _alone = ALONE.lock().unwrap_or_else(PoisonError::into_inner);
    for repeats_left in [2, 1, 0] {
        let (browser, tv) = (Browser::start(), Tv::start(arguments));
        match panic::catch_unwind(AssertUnwindSafe(|| test(&tv, &browser))) {
            Ok(()) => return assert_eq!(browser.complaints(), [""; 0]),
            Err(_) if repeats_left > 0 && tv.has_lost_a_phone() => {}
            Err(failure) => panic::resume_unwind(failure),
        }
    }
}

fn shown_buttons(phone: &Phone) -> Value {
    let all = "[...document.querySelectorAll('[data-button]')]";
    phone.ask(&format!(
        "{all}.filter((it) => it.checkVisibility()).map((it) => it.dataset.button).sort().join(' ')"
    ))
}

#[track_caller]
fn assert_fits(phone: &Phone, view: &str) {
    phone.until("[...document.fonts].some((font) => font.status == 'loaded')");
    for size in SIZES {
        phone.resize(size);
        assert_eq!(phone.ask(FLAWS), json!([]), "{view} at {size:?}");
    }
    phone.resize(SMALL_PHONE);
    // Touches land in the picture that was drawn last.
    phone.ask("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
}

#[test]
fn four_phones_play_a_cup_round() {
    let games = couchcade::built_in();
    let others = games.iter().map(|game| game.id()).filter(|&id| id != "floe");
    let options = others.map(|id| format!("--option={id}=off")).collect::<Vec<_>>();
    let mut arguments =
        vec!["play", "party", "--seed=1", "--option=players=4", "--option=rounds=1"];
    arguments.extend(options.iter().map(String::as_str));
    with_browser(&arguments, |tv, browser| {
        let phones = [0; 4].map(|_| browser.phone(&tv.url(), SMALL_PHONE));
        for (seat, phone) in (1..).zip(&phones) {
            phone.until_it_says("Press a button to join");
            phone.tap("down");
            tv.until_connected(seat, true);
            phone.until_it_says(&format!("Player {seat}"));
        }
        let has_scored =
            |status: &Value| status["game"]["points"].as_array().unwrap().iter().any(|it| it != 0);
        eventually(|| {
            phones.iter().for_each(|phone| phone.tap("a"));
            let status = tv.status();
            (status["game"]["state"] == "round").then_some(()).ok_or(format!("a round: {status}"))
        });
        // Each lets go now and then, as a pause would wait for a press.
        let ways = ["left", "right", "up", "down"];
        let began = Instant::now();
        while !has_scored(&tv.status()) {
            assert!(began.elapsed() < LONGEST_ROUND, "{}", tv.status());
            for (phone, way) in phones.iter().zip(ways) {
                phone.touch("touchStart", &[phone.button(way)]);
            }
            thread::sleep(Duration::from_secs(2));
            phones.iter().for_each(Phone::lift);
        }
        let all_steer = |status: &Value| {
            let steers = |seat: usize| status["seats"][seat]["held"] == json!([ways[seat]]);
            status["game"]["state"] == "round" && (0..4).all(steers)
        };
        assert!(tv.history().iter().any(all_steer));
        assert_eq!(tv.status()["game"]["away"], json!([]));
    });
}

#[test]
fn two_thumbs_slide_and_press_and_a_second_phone_comes_to_the_door() {
    with_browser(&["--lang", "de"], |tv, browser| {
        let first = browser.phone(&tv.url(), SMALL_PHONE);
        first.until_it_says("Drück eine Taste");
        assert_fits(&first, "shelf");
        let [up, right, left] = ["up", "right", "left"].map(|name| first.button(name));
        let shoulder = first.button("l");
        first.touch("touchStart", &[up]);
        tv.until_held(1, &["up"]);
        first.touch("touchMove", &[(right.0, up.1)]);
        tv.until_held(1, &["up", "right"]);
        first.touch("touchMove", &[left]);
        first.touch("touchStart", &[left, shoulder]);
        tv.until_held(1, &["left", "l"]);
        first.touch("touchMove", &[(left.0, left.1 + 2.0), (300.0, 20.0)]);
        assert_eq!(
            first.ask("[visualViewport.scale, scrollY, String(getSelection())]"),
            json!([1, 0, ""])
        );
        first.call("Page.reload", json!({}));
        tv.until_held(1, &[]);
        first.lift();
        first.until_it_says("Spieler 1");

        tv.open("Players", |button| first.tap(button));
        tv.go_to("Seat 2", |button| first.tap(button));
        first.tap("y");
        tv.until_screen("phones");
        let chord = [first.button("select"), first.button("r")];
        first.touch("touchStart", &chord[..1]);
        first.touch("touchStart", &chord);
        first.lift();
        let shot = eventually(|| {
            tv.files("screenshots").pop().filter(|it| it.ends_with(".png")).ok_or("a shot".into())
        });
        first.tap_on("#to-files");
        first.until("document.querySelector('#captures img')");
        let fetch = "fetch(document.querySelector('#captures a').href).then((it) => it.bytes()).then((it) => [...it])";
        let png: Vec<u8> = serde_json::from_value(first.ask(fetch)).unwrap();
        assert_eq!(png, fs::read(tv.home.path("screenshots").join(shot)).unwrap());

        let url = tv.url();
        let second = browser.phone(url.split('#').next().unwrap(), SMALL_PHONE);
        second.type_into("#code", "12345");
        second.tap_on("#joining button");
        second.until_it_says("nicht der Code");
        assert_fits(&second, "door");
        second.call("Page.navigate", json!({ "url": url }));
        second.tap("a");
        tv.until_connected(2, true);
        let foreign = "performance.getEntriesByType('resource').filter((it) => !it.name.startsWith(origin)).length";
        assert_eq!(first.ask(foreign), 0);
    });
}

#[test]
fn a_name_stays_text_and_a_secret_word_is_typed_on_the_setters_phone() {
    with_browser(
        &["play", "hangman", "--option=mode=secret", "--option=players=2"],
        |tv, browser| {
            let phones = [1, 2].map(|seat| {
                let phone = browser.phone(&tv.url(), SMALL_PHONE);
                phone.tap("left");
                tv.until_connected(seat, true);
                phone
            });
            let [setter, guesser] = &phones;
            let has_field = "document.querySelector('#text').checkVisibility()";
            guesser.until(&format!("!{has_field}"));
            setter.type_into("#text", "Sofx");
            setter.call(
                "Input.dispatchKeyEvent",
                json!({ "type": "keyDown", "key": "Backspace", "windowsVirtualKeyCode": 8 }),
            );
            setter.call("Input.insertText", json!({ "text": "a" }));
            assert_fits(setter, "typing");
            setter.tap_on("#enter");
            setter.until(&format!("!{has_field}"));
            guesser.until_it_says("Your turn!");
            guesser.type_into("#text", "afos");
            assert_eq!(
                tv.until("it is guessed", |it| it["game"]["word"].is_string())["game"]["word"],
                "Sofa"
            );

            setter.tap("select");
            tv.until_screen("pause");
            for (row, next) in [
                ("More", "pause"),
                ("Players", "seats"),
                ("Seat 1", "sign_in"),
                ("New player…", "name"),
            ] {
                tv.go_to(row, |button| setter.tap(button));
                setter.tap("a");
                tv.until(next, |status| status["screen"] == next && status["cursor"] != row);
            }
            setter.type_into("#text", "<i>WWWWW</i>");
            setter.tap_on("#enter");
            setter.until("document.querySelector('#name').textContent == '<i>WWWWW</i>'");
            assert_fits(setter, "name");
        },
    );
}

#[test]
fn a_rom_is_sent_accepted_and_played() {
    with_browser(&[], |tv, browser| {
        let rom = machines::rom("nes");
        let name = "<img src=x> & Co.nes";
        tv.home.write(&format!("phone/{name}"), &rom);
        tv.home.write("phone/toy_libretro.so", "a core");
        let phone = browser.phone(&tv.url(), SMALL_PHONE);
        phone.tap("left");
        tv.until_connected(1, true);
        phone.tap_on("#to-files");
        phone.choose_files(&[name, "toy_libretro.so"].map(|it| tv.home.path("phone").join(it)));
        assert_eq!(tv.until_screen("delivery")["message"], "Player 1 would like to add a file.");
        phone.until_it_says("Accept the files on the TV");
        assert_eq!(tv.files("roms"), [""; 0]);
        phone.tap_on("#to-pad");
        phone.tap("a");
        phone.until_it_says("Now in the library");
        assert_eq!(phone.ask("document.querySelector('progress').position"), 1);
        let listed = phone.ask("document.querySelector('#batch').textContent");
        assert_eq!(
            listed,
            format!("{name}toy_libretro.soThis is no ROM, word list, patch or save.")
        );
        assert_eq!(tv.files("roms"), [name]);
        assert_eq!(fs::read(tv.home.path("roms").join(name)).unwrap(), rom);
        phone.tap_on("#transfer");
        until("it is on the shelf", || {
            let cursor = tv.status()["cursor"].take();
            if cursor != name {
                phone.tap("right");
                tv.until("the cursor moves", |status| status["cursor"] != cursor);
            }
            cursor == name
        });
        phone.tap("start");
        assert_eq!(tv.until_screen("game")["cartridge"], name);
        phone.until("document.querySelector('[data-button=menu]').checkVisibility()");
        assert_eq!(shown_buttons(&phone), "a b down left menu right select start up");
        assert_fits(&phone, "rom");
        let (a, b) = (phone.button("a"), phone.button("b"));
        phone.touch("touchStart", &[((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)]);
        tv.until_held(1, &["a", "b"]);
        phone.lift();
        phone.tap("menu");
        tv.until_screen("pause");
    });
}
