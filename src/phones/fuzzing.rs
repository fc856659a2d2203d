//! Mutated requests, messages and lists of files, sent to a server of the test's own on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Instant;
use std::{fs, io};

use super::batch::{self, Listed};
use super::guests::{Guests, Hello};
use super::hub::{Folders, Hub, News, Settings};
use super::line::Keyboard;
use super::site;
use super::slot::Slot;
use super::waker::Waker;
use crate::console::PhoneWishes;
use crate::controls::PadId;
use crate::fuzzing::Fuzzer;
use crate::language::Language;
use crate::libretro::Cores;

const OWN_PAGE: &str = "HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\n";
const LIST: &str = r#"[{"name":"a.nes","size":4},{"name":"Bär.txt","size":9}]"#;
const MESSAGES: &str = r#"{"secret":"SECRET","token":"","spare":"TOKEN","code":"123456"}
{"hold":{"buttons":["a","up","l2","menu"],"sticks":[0,-100,50,100]}}
{"edit":{"erased":2,"typed":"Bär"}}
"enter""#;

fn cores() -> Arc<Cores> {
    Cores::find(None, Default::default()).into()
}

/// Each line as a masked text frame. The mask is zero, and a longer line is cut.
fn framed(lines: &[u8]) -> Vec<u8> {
    let frame = |line: &[u8]| {
        let line = &line[..line.len().min(2000)];
        [&[0x81, 0xFE], &(line.len() as u16).to_be_bytes()[..], &[0; 4], line].concat()
    };
    lines.split(|&byte| byte == b'\n').flat_map(frame).collect()
}

fn replaced(mut bytes: Vec<u8>, blanks: &[(&str, String)]) -> Vec<u8> {
    for (blank, value) in blanks {
        while let Some(at) = bytes.windows(blank.len()).position(|it| it == blank.as_bytes()) {
            bytes.splice(at..at + blank.len(), value.bytes());
        }
    }
    bytes
}

/// What a new server answers, to which one phone has leave to send a file.
fn answer(listener: &TcpListener, cores: &Arc<Cores>, kind: &str, bytes: &[u8]) -> Vec<u8> {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.png"), "picture").unwrap();
    let folders = Folders { roms: home.path().into(), captures: home.path().into() };
    let wishes = PhoneWishes { takes_files: true, shows_code: true };
    let settings = Settings { language: Language::english(), cores: cores.clone(), wishes };
    let (teller, news) = mpsc::channel();
    let hub = Hub::new(folders, settings, Guests::new(0), teller, Waker::new(|| ()).into());
    let hello = Hello { secret: hub.guests().secret().into(), ..Hello::default() };
    let guest = hub.guests().admit(&hello, 0, Instant::now()).unwrap();
    let files = vec![Listed { name: "a.nes".into(), size: 4 }];
    *hub.slot() = Slot::Accepted { phone: guest.number, files, at: Instant::now() };

    let address = listener.local_addr().unwrap();
    let blanks = [("HOST", address.to_string()), ("TOKEN", guest.token), ("SECRET", hello.secret)];
    let filled = |bytes: &[u8]| replaced(bytes.into(), &blanks);
    let upgrade = filled(format!("GET /pad {OWN_PAGE}Sec-WebSocket-Key: a\r\n\r\n").as_bytes());
    let request = match kind {
        "messages" => [upgrade, framed(&filled(bytes))].concat(),
        "frames" => [&upgrade, bytes].concat(),
        _ => filled(bytes),
    };
    let mut client = TcpStream::connect(address).unwrap();
    let (connection, _) = listener.accept().unwrap();
    client.write_all(&request).and_then(|()| client.shutdown(Shutdown::Write)).unwrap();
    site::serve(&hub, connection, 1);
    for news in news.try_iter() {
        if let News::Arrived(mut line) = news {
            while !line.events(PadId::of_phone(0), Keyboard::On { erases: true }).is_empty() {}
        }
    }
    let mut answer = Vec::new();
    client.read_to_end(&mut answer).ok();
    answer
}

#[test]
fn requests_and_messages() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let cores = cores();
    let request = |line: &str, body: &str| {
        let length = body.len();
        ("request", format!("{line} {OWN_PAGE}Content-Length: {length}\r\n\r\n{body}").into_bytes())
    };
    let seeds = [
        request("GET /pad.js", ""),
        request("GET /captures?token=TOKEN", ""),
        request("GET /captures/a%2Epng?token=TOKEN", ""),
        request("POST /batch?token=TOKEN", LIST),
        request("PUT /batch?token=TOKEN", "NES!"),
        ("messages", MESSAGES.into()),
        ("frames", [&b"\x89\x80\0\0\0\0"[..], &framed(br#"{"code":"1"}"#)].concat()),
    ];
    Fuzzer::new("phone-requests", 60, seeds).words(b"%00|%ff|\r\n").effort(2).run(
        move |kind, bytes| {
            let answer = answer(&listener, &cores, kind, bytes);
            answer.starts_with(b"HTTP/1.1 200") || answer.starts_with(b"HTTP/1.1 101")
        },
    );
}

#[test]
fn lists_of_files() {
    let cores = cores();
    Fuzzer::new("phone-uploads", 60, [("list", LIST)]).run(move |_, json| {
        let Ok(list) = serde_json::from_slice::<Vec<Listed>>(json) else { return false };
        let roms = tempfile::tempdir().unwrap();
        let Ok(flaws) = batch::sift(&list, roms.path(), &cores) else { return false };
        let good = list.into_iter().zip(flaws).filter(|(_, flaw)| flaw.is_none());
        let good = Vec::from_iter(good.map(|(file, _)| file));
        assert!(good.iter().all(|it| Path::new(&it.name).file_name() == Some(it.name.as_ref())));
        let outcome = batch::receive(&good, io::repeat(1).take(100), roms.path(), || Ok(()));
        let arrived = fs::read_dir(roms.path()).unwrap().count();
        assert_eq!(arrived, if outcome.is_ok() { good.len() } else { 0 });
        arrived > 0
    });
}
