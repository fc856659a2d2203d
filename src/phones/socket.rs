//! A phone's WebSocket: letting it in, then its buttons and letters one way and its face the other.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;
use tungstenite::handshake::derive_accept_key;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

use super::guests::{Guest, Hello};
use super::hub::{Hub, News};
use super::limits;
use super::line::{FarEnd, Grip, Input, Line};
use super::refusal::Refusal;
use super::wire::{self, Wire};
use crate::cartridge::{Button, Extra};
use crate::config::PadControl;

/// How long a message for the phone may lie while its own are awaited. Those are never kept waiting.
const POLL: Duration = Duration::from_millis(15);
/// How often the page hears that the console is still there. It also keeps its Wi-Fi awake.
const HEARTBEAT: Duration = Duration::from_millis(250);

/// What a page says after its [`Hello`].
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Said {
    /// All that is down now, by the names that scripts use.
    Hold {
        buttons: Vec<String>,
        sticks: [i8; 4],
    },
    /// So many letters were taken back, and then these were typed.
    Edit {
        erased: u8,
        typed: String,
    },
    Enter,
}

/// Why a connection ends.
enum End {
    Refused(Refusal),
    /// It has closed, gone silent, gone over a limit or talked nonsense.
    Broken,
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub struct Socket<'a> {
    hub: &'a Hub,
    socket: WebSocket<&'a mut Wire>,
    /// Those that the page has.
    words: Arc<str>,
    last_sent: Instant,
    last_heard: Instant,
    /// When the present second began, and how many messages it has had.
    second: (Instant, u32),
}

impl<'a> Socket<'a> {
    /// Agrees to the request that came with `key`. `rest` is what was read beyond it.
    pub fn accept(hub: &'a Hub, wire: &'a mut Wire, key: &str, rest: Vec<u8>) -> Option<Self> {
        let answer = format!(
            "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Accept: {}\r\n\r\n",
            derive_accept_key(key.as_bytes())
        );
        wire.write_all(answer.as_bytes()).ok()?;
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::MESSAGE_BYTES)
            .max_frame_size(Some(limits::MESSAGE_BYTES))
            .max_message_size(Some(limits::MESSAGE_BYTES));
        let socket = WebSocket::from_partially_read(wire, rest, Role::Server, Some(config));
        let now = Instant::now();
        Some(Self {
            hub,
            socket,
            words: Arc::default(),
            last_sent: now,
            last_heard: now,
            second: (now, 0),
        })
    }

    /// Returns when the phone has gone.
    pub fn serve(mut self, connection: u64) {
        let end = self.admit(connection).and_then(|guest| {
            self.hub.crowd().keep(connection);
            let end = self.play(&guest);
            self.hub.guests().leave(&guest);
            self.hub.waker.wake();
            end
        });
        if let Err(End::Refused(refusal)) = end {
            self.send(json!({ "refused": refusal }).to_string()).ok();
        }
        self.socket.close(None).ok();
    }

    fn admit(&mut self, connection: u64) -> Result<Guest, End> {
        self.send_words()?;
        loop {
            if let Some(text) = self.read()? {
                let hello: Hello = serde_json::from_str(&text).map_err(|_| End::Broken)?;
                return Ok(self.hub.guests().admit(&hello, connection, Instant::now())?);
            }
        }
    }

    fn play(&mut self, guest: &Guest) -> Result<(), End> {
        self.send(json!({ "token": guest.token }).to_string())?;
        // Nothing while the phone counts as lost.
        let mut plugged = Some(self.plug_in(guest));
        loop {
            let text = self.read()?;
            self.hub.guests().check(guest)?;
            if let Some(text) = text {
                let said = serde_json::from_str(&text).map_err(|_| End::Broken)?;
                let (grip, far_end) = plugged.get_or_insert_with(|| self.plug_in(guest));
                self.pass_on(said, grip, far_end)?;
            } else if self.last_heard.elapsed() >= limits::SILENCE {
                plugged = None;
            }
            self.send_words()?;
            for message in plugged.iter().flat_map(|(_, far_end)| far_end.outgoing.try_iter()) {
                self.send(message)?;
            }
            if self.last_sent.elapsed() >= HEARTBEAT {
                self.send("{}".into())?;
            }
        }
    }

    /// Gives the console a pad that holds nothing.
    fn plug_in(&self, guest: &Guest) -> (Grip, FarEnd) {
        let (line, far_end) = Line::new(guest.number);
        self.hub.tell(News::Arrived(line));
        (Grip::default(), far_end)
    }

    fn pass_on(&self, said: Said, grip: &mut Grip, far_end: &FarEnd) -> Result<(), End> {
        let mut is_press = true;
        let inputs = match said {
            Said::Hold { buttons, sticks } => {
                let controls = buttons.iter().filter_map(|name| control_named(name)).collect();
                let before = std::mem::replace(grip, Grip { controls, sticks });
                is_press = !grip.controls.is_subset(&before.controls);
                Vec::from_iter((*grip != before).then(|| Input::Hold(grip.clone())))
            }
            Said::Edit { erased, typed } => {
                let letters = typed.chars().filter(|letter| !letter.is_control()).map(Input::Type);
                std::iter::repeat_n(Input::Erase, erased.into()).chain(letters).collect()
            }
            Said::Enter => vec![Input::Enter],
        };
        let ends_a_sleep = !inputs.is_empty() && self.hub.waker.is_asleep();
        for input in inputs {
            far_end.inputs.try_send(input).map_err(|_| End::Broken)?;
        }
        if is_press || ends_a_sleep {
            self.hub.waker.wake();
        }
        Ok(())
    }

    /// The next message, if one comes soon.
    fn read(&mut self) -> Result<Option<String>, End> {
        // What has come is always read, so a busy console does not blame the phone for its own delay.
        self.socket.get_mut().allow(limits::SILENCE);
        let patience = if self.hub.waker.is_asleep() { HEARTBEAT } else { POLL };
        self.socket.get_mut().set_patience(patience);
        let message = self.socket.read();
        let is_idle = self.last_heard.elapsed() >= limits::IDLE_TIME;
        let message = match message {
            Ok(message) => message,
            Err(tungstenite::Error::Io(error)) if wire::is_silence(&error) && !is_idle => {
                return Ok(None);
            }
            Err(_) => return Err(End::Broken),
        };
        if self.second.0.elapsed() >= Duration::from_secs(1) {
            self.second = (Instant::now(), 0);
        }
        self.second.1 += 1;
        match message {
            _ if self.second.1 > limits::MESSAGES_A_SECOND => Err(End::Broken),
            Message::Text(text) => {
                self.last_heard = Instant::now();
                Ok(Some(text.as_str().into()))
            }
            Message::Ping(_) | Message::Pong(_) if !is_idle => Ok(None),
            _ => Err(End::Broken),
        }
    }

    fn send_words(&mut self) -> Result<(), End> {
        let words = self.hub.words();
        if !Arc::ptr_eq(&words, &self.words) {
            self.send(words.to_string())?;
            self.words = words;
        }
        Ok(())
    }

    fn send(&mut self, message: String) -> Result<(), End> {
        self.last_sent = Instant::now();
        self.socket.get_mut().allow(limits::IDLE_TIME);
        self.socket.send(Message::text(message)).map_err(|_| End::Broken)
    }
}

fn control_named(name: &str) -> Option<PadControl> {
    let extra = Extra::BUTTONS.into_iter().find(|extra| extra.name() == name);
    let menu = (name == "menu").then_some(PadControl::Mode);
    Button::named(name).map(PadControl::standard).or(extra.map(PadControl::of_extra)).or(menu)
}
