//! A phone with no browser, which can also say what no page would.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, Message, WebSocket};

use crate::tv::Tv;
use crate::waiting::eventually;

const PATIENCE: Duration = Duration::from_secs(40);

/// Opens a connection and writes `text` to it.
pub fn connect(address: &str, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

/// All that the console says until it closes the connection.
pub fn answer(mut stream: TcpStream) -> String {
    let mut answer = Vec::new();
    if let Err(error) = stream.read_to_end(&mut answer) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    String::from_utf8_lossy(&answer).into()
}

pub fn json_answer(stream: TcpStream) -> Value {
    let answer = answer(stream);
    serde_json::from_str(answer.split("\r\n\r\n").nth(1).unwrap_or("")).expect(&answer)
}

/// A socket that has said `hello`, and the token or the refusal that it got.
pub fn knock(address: &str, hello: Value) -> (WebSocket<TcpStream>, Value) {
    let mut request = format!("ws://{address}/pad").into_client_request().unwrap();
    request.headers_mut().insert("Origin", format!("http://{address}").parse().unwrap());
    let (mut socket, _) = tungstenite::client(request, connect(address, "")).unwrap();
    socket.get_ref().set_nodelay(true).unwrap();
    socket.send(Message::text(hello.to_string())).unwrap();
    loop {
        let heard: Value = serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap();
        if heard["words"].is_null() {
            return (socket, heard);
        }
    }
}

pub fn scanned(tv: &Tv) -> Value {
    json!({ "secret": tv.url().split_once('#').unwrap().1 })
}

pub fn holding(buttons: &[&str]) -> Value {
    json!({ "hold": { "buttons": buttons, "sticks": [0, 0, 0, 0] } })
}

/// One that has been let in, and keeps up its heartbeat.
pub struct Client {
    pub address: String,
    pub token: String,
    said: Sender<Value>,
    heard: Receiver<Value>,
}

impl Client {
    pub fn scan(tv: &Tv) -> Self {
        let address = tv.address();
        let (socket, welcome) = knock(&address, scanned(tv));
        let (said, to_say) = mpsc::channel();
        let (hears, heard) = mpsc::channel();
        thread::spawn(move || talk(socket, &to_say, &hears));
        Self { address, token: welcome["token"].as_str().unwrap().into(), said, heard }
    }

    /// The same, in `seat`, which must be the next.
    pub fn seated(tv: &Tv, seat: usize) -> Self {
        let client = Self::scan(tv);
        client.tap("l3");
        tv.until_connected(seat, true);
        client
    }

    pub fn say(&self, message: Value) {
        self.said.send(message).ok();
    }

    /// Far more briefly than a tick.
    pub fn tap(&self, button: &str) {
        self.say(holding(&[button]));
        self.say(holding(&[]));
    }

    /// The next message that is as wanted.
    #[track_caller]
    pub fn until_heard(&self, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| self.heard.try_iter().find(&holds).ok_or("a message".into()))
    }

    #[track_caller]
    pub fn until_closed(&self) {
        let is_closed = || {
            self.heard.try_iter().count() == 0
                && self.heard.try_recv() == Err(TryRecvError::Disconnected)
        };
        eventually(|| is_closed().then_some(()).ok_or("the console closes it".into()));
    }

    /// Begins a request whose body has `length` bytes.
    pub fn request(&self, method: &str, path: &str, length: usize) -> TcpStream {
        let Self { address, token, .. } = self;
        let head = format!(
            "{method} {path}?token={token} HTTP/1.1\r\nHost: {address}\r\n\
             Origin: http://{address}\r\nContent-Length: {length}\r\n\r\n"
        );
        connect(address, &head)
    }

    /// Asks to send files of those names and sizes.
    pub fn offer(&self, files: &[(&str, usize)]) -> TcpStream {
        let list = Value::from_iter(
            files.iter().map(|(name, size)| json!({ "name": name, "size": size })),
        );
        let mut stream = self.request("POST", "/batch", list.to_string().len());
        stream.write_all(list.to_string().as_bytes()).unwrap();
        stream
    }
}

/// Runs until either side hangs up.
fn talk(
    mut socket: WebSocket<TcpStream>,
    to_say: &Receiver<Value>,
    hears: &Sender<Value>,
) -> Option<()> {
    socket.get_ref().set_read_timeout(Some(Duration::from_millis(5))).ok()?;
    let mut grip = holding(&[]);
    let mut last_said = Instant::now();
    loop {
        let message = match to_say.try_recv() {
            Ok(message) => message,
            Err(TryRecvError::Disconnected) => return None,
            Err(_) if last_said.elapsed() > Duration::from_millis(100) => grip.clone(),
            Err(_) => {
                match socket.read() {
                    Ok(heard) => {
                        hears.send(serde_json::from_slice(&heard.into_data()).ok()?).ok()?
                    }
                    Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {}
                    Err(_) => return None,
                }
                continue;
            }
        };
        socket.send(Message::text(message.to_string())).ok()?;
        last_said = Instant::now();
        if !message["hold"].is_null() {
            grip = message;
        }
    }
}
