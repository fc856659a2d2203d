//! Between a running server and the console: phones become pads, and get their faces and rumble.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread::JoinHandle;

use serde_json::json;

use super::hub::{Door, Folders, News, Order, Settings};
use super::line::{Keyboard, Line};
use super::listeners::Listeners;
use super::server::Server;
use super::waker::Waker;
use crate::cartridge::{Rumble, Vibration};
use crate::console::{Console, PhoneFace, PhoneNews, Request};
use crate::controls::{Event, PadId};
use crate::screens::{Delivery, Invitation};

/// How long a phone buzzes for motors that run until they are stopped, in milliseconds.
const STEADY_BUZZ: u32 = 3000;

struct Phone {
    line: Line,
    /// What its page shows.
    face: Option<PhoneFace>,
}

pub struct Relay {
    server: Server,
    settings: Settings,
    phones: BTreeMap<PadId, Phone>,
    /// Takes the TV's answer about a batch of files.
    answer: Option<SyncSender<bool>>,
}

impl Relay {
    pub fn start(
        settings: Settings,
        listeners: Listeners,
        folders: Folders,
        waker: Arc<Waker>,
    ) -> Self {
        let server = Server::start(listeners, folders, settings.clone(), waker);
        Self { server, settings, phones: BTreeMap::new(), answer: None }
    }

    pub fn stop(self) -> JoinHandle<()> {
        self.server.stop()
    }

    pub fn unplug_all(&mut self, console: &mut Console) {
        for pad in std::mem::take(&mut self.phones).into_keys() {
            console.handle(Event::PadDisconnected(pad));
        }
    }

    pub fn deliver(&mut self, console: &mut Console) {
        while let Some(news) = self.server.news() {
            let news = self.take_in(news, console);
            console.hear_phones(news);
        }
        for (pad, _) in self.phones.extract_if(.., |_, phone| !phone.line.is_open()) {
            console.handle(Event::PadDisconnected(pad));
        }
        // A tick takes one letter, and a second would hold up everything behind it.
        let mut is_typed = false;
        for (&pad, phone) in &mut self.phones {
            let keyboard = match phone.face.as_ref().and_then(PhoneFace::typing) {
                None => Keyboard::Off,
                Some(_) if is_typed => Keyboard::Waits,
                Some(typing) => Keyboard::On { erases: typing.erases },
            };
            for event in phone.line.events(pad, keyboard) {
                is_typed |= matches!(event, Event::Text(_));
                console.handle(event);
            }
        }
    }

    pub fn follow(&mut self, console: &Console, settings: Settings, requests: &[Request]) {
        if settings != self.settings {
            self.settings = settings.clone();
            self.server.order(Order::Follow(settings));
        }
        for &request in requests {
            self.carry_out(request);
        }
        for (&pad, phone) in &mut self.phones {
            let face = console.face(pad);
            if phone.face.as_ref() != Some(&face) && phone.line.send(&json!({ "face": face })) {
                phone.face = Some(face);
            }
        }
    }

    fn take_in(&mut self, news: News, console: &mut Console) -> PhoneNews {
        match news {
            News::Open(Door { addresses, secret, code }) => PhoneNews::Open(Invitation {
                is_loopback: addresses.iter().all(|address| address.ip().is_loopback()),
                addresses: addresses.iter().map(ToString::to_string).collect(),
                secret,
                code,
            }),
            News::Shut(cause) => PhoneNews::Failed(cause),
            News::Arrived(line) => {
                let pad = PadId::of_phone(line.number);
                if self.phones.insert(pad, Phone { line, face: None }).is_some() {
                    console.handle(Event::PadDisconnected(pad));
                }
                console.handle(Event::phone_connected(pad));
                PhoneNews::Arrived
            }
            News::Asks { phone, files, answer } => {
                self.answer = Some(answer);
                let files = files.into_iter().map(|file| (file.name, file.size)).collect();
                PhoneNews::Asks(Delivery { sender: PadId::of_phone(phone), files })
            }
            News::Withdrawn => PhoneNews::Withdrawn,
            News::Received(count) => PhoneNews::Received(count),
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Rumble(pad, Rumble::Tap) => self.buzz(pad, 25),
            Request::Rumble(pad, Rumble::Hit) => self.buzz(pad, 80),
            Request::Rumble(pad, Rumble::Blast) => self.buzz(pad, 300),
            Request::Vibrate(pad, vibration) => {
                self.buzz(pad, if vibration == Vibration::default() { 0 } else { STEADY_BUZZ });
            }
            Request::SendAway(pad) => {
                if let Some(number) = pad.phone_number() {
                    self.phones.remove(&pad);
                    self.server.order(Order::SendAway(number));
                }
            }
            Request::AnswerDelivery(accepts) => {
                if let Some(answer) = self.answer.take() {
                    answer.try_send(accepts).ok();
                }
            }
            _ => {}
        }
    }

    fn buzz(&self, pad: PadId, milliseconds: u32) {
        if let Some(phone) = self.phones.get(&pad) {
            phone.line.send(&json!({ "buzz": milliseconds }));
        }
    }
}
