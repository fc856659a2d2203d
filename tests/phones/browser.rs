//! Chromium, steered through its DevTools protocol, with a tab of its own for each phone.

use std::cell::{Cell, RefCell};
use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::waiting::{Process, eventually};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --no-proxy-server \
    --disable-background-networking --disable-component-update --disable-sync \
    --disable-extensions --disable-dev-shm-usage --remote-debugging-port=0";

/// The width and height of a page.
pub type Size = (u32, u32);
pub const SMALL_PHONE: Size = (320, 480);
pub type Point = (f64, f64);

pub struct Browser {
    socket: RefCell<WebSocket<TcpStream>>,
    calls: Cell<u64>,
    /// What its pages have thrown, and what they were refused to load.
    complaints: RefCell<Vec<String>>,
    _process: Process,
    _profile: TempDir,
}

impl Browser {
    pub fn start() -> Self {
        let profile = TempDir::new().unwrap();
        let mut command = Command::new(std::env::var("CHROMIUM").unwrap_or("chromium".into()));
        command.args(FLAGS.split_whitespace());
        command.arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        // As root it does not start otherwise.
        if profile.path().metadata().unwrap().uid() == 0 {
            command.arg("--no-sandbox");
        }
        command.arg("about:blank").stdout(Stdio::null()).stderr(Stdio::null());
        let process = Process::start(&mut command);
        let (port, path) = eventually(|| {
            let text = fs::read_to_string(profile.path().join("DevToolsActivePort"));
            let lines = text
                .ok()
                .and_then(|it| it.split_once('\n').map(|(a, b)| (a.to_owned(), b.to_owned())));
            lines.ok_or("Chromium starts".into())
        });
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, _) =
            tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream).unwrap();
        Self {
            socket: socket.into(),
            calls: Cell::new(0),
            complaints: RefCell::default(),
            _process: process,
            _profile: profile,
        }
    }

    /// A phone that shares nothing with the others, once its page has heard from the console.
    pub fn phone(&self, url: &str, size: Size) -> Phone<'_> {
        let context =
            self.call(None, "Target.createBrowserContext", json!({}))["browserContextId"].take();
        let blank = json!({ "url": "about:blank", "browserContextId": context });
        let target = self.call(None, "Target.createTarget", blank)["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        let session = self.call(None, "Target.attachToTarget", attach)["sessionId"].take();
        let phone = Phone { browser: self, session };
        phone.call("Runtime.enable", json!({}));
        phone.call("Log.enable", json!({}));
        phone.call(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": true, "maxTouchPoints": 5 }),
        );
        phone.resize(size);
        phone.call("Page.navigate", json!({ "url": url }));
        phone.until(
            "document.querySelector('#name')?.textContent || document.body?.dataset.view == 'door'",
        );
        phone
    }

    pub fn complaints(&self) -> Vec<String> {
        self.complaints.take()
    }

    fn call(&self, session: Option<&Value>, method: &str, params: Value) -> Value {
        let id = self.calls.replace(self.calls.get() + 1);
        let mut call = json!({ "id": id, "method": method, "params": params });
        if let Some(session) = session {
            call["sessionId"] = session.clone();
        }
        let mut socket = self.socket.borrow_mut();
        socket.send(Message::text(call.to_string())).unwrap();
        loop {
            let mut heard: Value =
                serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap();
            if heard["id"] == id {
                assert!(heard["error"].is_null(), "{call}: {heard}");
                return heard["result"].take();
            }
            let is_refused = heard["params"]["entry"]["source"] == "security";
            if heard["method"] == "Runtime.exceptionThrown" || is_refused {
                self.complaints.borrow_mut().push(heard.to_string());
            }
        }
    }
}

pub struct Phone<'a> {
    browser: &'a Browser,
    session: Value,
}

impl Phone<'_> {
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.browser.call(Some(&self.session), method, params)
    }

    pub fn resize(&self, (width, height): Size) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// The value of a script.
    pub fn ask(&self, script: &str) -> Value {
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut answer = self.call("Runtime.evaluate", params);
        assert!(answer["exceptionDetails"].is_null(), "{script}: {answer}");
        answer["result"]["value"].take()
    }

    #[track_caller]
    pub fn until(&self, condition: &str) {
        eventually(|| {
            let holds = self.ask(&format!("Boolean({condition})")) == true;
            holds
                .then_some(())
                .ok_or_else(|| format!("{condition}: {}", self.ask("document.body?.innerText")))
        });
    }

    #[track_caller]
    pub fn until_it_says(&self, words: &str) {
        self.until(&format!("document.body?.innerText.includes({})", json!(words)));
    }

    /// The middle of an element, once it shows.
    #[track_caller]
    pub fn middle(&self, selector: &str) -> Point {
        let element = format!("document.querySelector({})", json!(selector));
        self.until(&format!("{element}?.checkVisibility()"));
        let rect = self.ask(&format!("{element}.getBoundingClientRect().toJSON()"));
        let between =
            |a: &str, b: &str| (rect[a].as_f64().unwrap() + rect[b].as_f64().unwrap()) / 2.0;
        (between("left", "right"), between("top", "bottom"))
    }

    #[track_caller]
    pub fn button(&self, name: &str) -> Point {
        self.middle(&format!("[data-button={name}]"))
    }

    /// Puts fingers down at `points`, or moves those that are down.
    pub fn touch(&self, kind: &str, points: &[Point]) {
        let points = Vec::from_iter(
            (0..).zip(points).map(|(id, (x, y))| json!({ "id": id, "x": x, "y": y })),
        );
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    pub fn lift(&self) {
        self.touch("touchEnd", &[]);
    }

    #[track_caller]
    pub fn tap_on(&self, selector: &str) {
        self.touch("touchStart", &[self.middle(selector)]);
        self.lift();
    }

    #[track_caller]
    pub fn tap(&self, button: &str) {
        self.tap_on(&format!("[data-button={button}]"));
    }

    /// Types into a field, as a phone's keyboard does.
    #[track_caller]
    pub fn type_into(&self, selector: &str, text: &str) {
        self.tap_on(selector);
        self.until(&format!("document.activeElement.matches({})", json!(selector)));
        self.call("Input.insertText", json!({ "text": text }));
    }

    pub fn choose_files(&self, files: &[PathBuf]) {
        let chooser = json!({ "expression": "document.querySelector('input[type=file]')" });
        let chooser = self.call("Runtime.evaluate", chooser)["result"]["objectId"].take();
        self.call("DOM.setFileInputFiles", json!({ "objectId": chooser, "files": files }));
    }
}
