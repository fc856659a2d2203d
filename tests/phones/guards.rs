//! Who is kept out, and what happens beyond the limits.

use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};
use tungstenite::Message;

use crate::client::{Client, answer, connect, holding, knock, scanned};
use crate::home::Home;
use crate::tv::Tv;
use crate::waiting::until;

fn status_of(address: &str, head: &str) -> String {
    answer(connect(address, &format!("{head}\r\n\r\n"))).split(' ').nth(1).unwrap_or("").into()
}

#[test]
fn only_the_consoles_own_page_is_answered_and_only_a_guest_gets_more_than_the_page() {
    let tv = Tv::start(&[]);
    tv.home.write("screenshots/shot.png", "picture");
    tv.home.write("private.png", "private");
    std::os::unix::fs::symlink("../private.png", tv.home.path("screenshots/link.png")).unwrap();
    let Client { address, token, .. } = &Client::scan(&tv);
    let own = format!("HTTP/1.1\r\nHost: {address}");
    let socket = "Upgrade: websocket\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    for (status, head) in [
        ("200", format!("GET / {own}")),
        ("403", "GET / HTTP/1.1\r\nHost: elsewhere.example".into()),
        ("403", "GET / HTTP/1.1".into()),
        ("403", format!("GET / {own}\r\nOrigin: http://elsewhere.example")),
        ("403", format!("GET /pad {own}\r\n{socket}\r\nOrigin: http://127.0.0.1:1")),
        ("403", format!("GET /pad {own}\r\n{socket}\r\nOrigin: null")),
        ("403", format!("GET /pad {own}\r\n{socket}")),
        ("403", format!("POST /batch?token={token} {own}")),
        ("403", format!("GET /captures {own}")),
        ("403", format!("GET /captures/shot.png?token=wrong {own}")),
        ("200", format!("GET /captures/shot.png?token={token} {own}")),
        ("404", format!("GET /captures/..%2Fprivate.png?token={token} {own}")),
        ("404", format!("GET /captures/link.png?token={token} {own}")),
        ("404", format!("GET /../config.toml?token={token} {own}")),
        ("431", format!("GET / {own}\r\nCookie: {}", "x".repeat(9000))),
        ("400", "\u{16}\u{3}\u{1}".into()),
    ] {
        assert_eq!(status_of(address, &head), status, "{head:.200}");
    }
    for (hello, refusal) in [
        (json!({}), "stranger"),
        (json!({ "secret": "A".repeat(22), "token": "A".repeat(22) }), "stranger"),
        (json!({ "code": "123456" }), "code-not-shown"),
    ] {
        assert_eq!(knock(address, hello).1["refused"], refusal);
    }
}

#[test]
fn idle_and_noisy_clients_are_closed_while_a_phone_plays_on() {
    let tv = Tv::start(&[]);
    let player = Client::seated(&tv, 1);
    let idle: Vec<TcpStream> = (0..100).map(|_| connect(&player.address, "GET / HT")).collect();
    let noises: [Vec<Value>; 4] = [
        vec![holding(&["a"; 400])],
        vec![holding(&[]); 500],
        vec![json!({ "edit": { "erased": 255, "typed": "x".repeat(900) } }); 20],
        vec![json!("nonsense")],
    ];
    for noise in noises {
        let noisy = Client::scan(&tv);
        noise.into_iter().for_each(|message| noisy.say(message));
        noisy.until_closed();
    }
    let answers: Vec<String> = idle.into_iter().map(answer).collect();
    assert!(answers.iter().all(|it| it.is_empty() || it.starts_with("HTTP/1.1 408")));
    player.say(holding(&["l"]));
    tv.until_held(1, &["l"]);
}

#[test]
fn taps_shorter_than_a_tick_each_count_once() {
    let tv = Tv::start(&[]);
    let player = Client::seated(&tv, 1);
    (0..20).for_each(|_| player.tap("l"));
    player.say(holding(&["r"]));
    tv.until_held(1, &["r"]);
    let mut held =
        Vec::from_iter(tv.history().iter().map(|it| it["seats"][0]["held"] == json!(["l"])));
    held.dedup();
    assert_eq!(held.iter().filter(|&&is_held| is_held).count(), 20);
}

#[test]
fn a_phone_that_falls_silent_lets_go_and_pauses_the_game_until_it_is_back() {
    let tv = Tv::start(&["play", "pong"]);
    let (mut socket, welcome) = knock(&tv.address(), scanned(&tv));
    socket.send(Message::text(holding(&["up"]).to_string())).unwrap();
    let paused = tv.until_screen("pause");
    assert_eq!(
        (&paused["seats"][0]["connected"], &paused["seats"][0]["held"]),
        (&json!(false), &json!([]))
    );
    assert!(tv.history().iter().any(|status| status["seats"][0]["held"] == json!(["up"])));
    let _again = knock(&tv.address(), json!({ "token": welcome["token"] }));
    tv.until_connected(1, true);
    tv.until_screen("game");
}

#[test]
fn a_phone_that_is_sent_away_stays_out_and_switching_off_closes_the_port() {
    let tv = Tv::start(&[]);
    let host = Client::seated(&tv, 1);
    let guest = Client::seated(&tv, 2);
    let (url, mut old) = (tv.url(), scanned(&tv));
    tv.open("Players", |button| host.tap(button));
    tv.go_to("Seat 2", |button| host.tap(button));
    host.tap("y");
    guest.until_heard(|heard| heard["refused"] == "sent-away");
    tv.until("the secret changes", |it| {
        it["seats"][1]["pad"].is_null() && it["phones"]["url"] != url
    });
    old["token"] = guest.token.as_str().into();
    assert_eq!(knock(&host.address, old).1["refused"], "stranger");
    assert!(answer(guest.request("GET", "/captures", 0)).starts_with("HTTP/1.1 403"));
    host.tap("y");
    tv.until_screen("phones");
    let wrong = || knock(&host.address, json!({ "code": "wrong" })).1["refused"].take();
    until("wrong codes are taken no more", || wrong() == "code-rests");
    host.tap("x");
    host.tap("x");
    tv.until("phones are off", |status| status["phones"].is_null());
    until("the port closes", || TcpStream::connect(&host.address).is_err());
}

#[test]
fn a_port_that_is_taken_is_named_before_any_window_opens() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let output = Home::new().command(&["--phones", &address]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains(&format!("{address}: another program")),
        "{said}"
    );
}
