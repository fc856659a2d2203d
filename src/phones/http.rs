//! One request and its answer. A request counts only if it comes from the console's own page.

use std::io::{self, Cursor, Read, Write};
use std::net::SocketAddr;

use percent_encoding::percent_decode_str;
use tungstenite::http::StatusCode;

use super::limits;
use super::wire::Wire;

const MOST_HEADERS: usize = 64;
/// They keep other sites from framing, embedding or reading an answer.
const GUARDS: &str = "Cache-Control: no-store\r\n\
    Connection: close\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    Referrer-Policy: same-origin\r\n\
    X-Content-Type-Options: nosniff\r\n";

pub struct Request {
    pub method: String,
    /// Decoded, and without the query.
    pub path: String,
    /// The phone's, from the query.
    pub token: String,
    /// Of the body.
    pub length: u64,
    /// The key with which it asks for a WebSocket.
    pub socket_key: Option<String>,
    /// What was read beyond the head.
    pub rest: Vec<u8>,
}

impl Request {
    pub fn read(wire: &mut Wire) -> Result<Self, StatusCode> {
        let own = wire.address().map_err(|_| StatusCode::BAD_REQUEST)?;
        let mut bytes = vec![0; limits::HEAD_BYTES];
        let mut filled = 0;
        while filled < bytes.len() {
            match wire.read(&mut bytes[filled..]) {
                Ok(0) | Err(_) => return Err(StatusCode::REQUEST_TIMEOUT),
                Ok(count) => filled += count,
            }
            let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
            let mut head = httparse::Request::new(&mut headers);
            let parsed = head.parse(&bytes[..filled]).map_err(|_| StatusCode::BAD_REQUEST)?;
            if let httparse::Status::Complete(end) = parsed {
                return Self::of(&head, &bytes[end..filled], own);
            }
        }
        Err(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE)
    }

    pub fn body<'a>(&'a self, wire: &'a mut Wire) -> impl Read {
        Cursor::new(&self.rest).chain(wire).take(self.length)
    }

    fn of(head: &httparse::Request, rest: &[u8], own: SocketAddr) -> Result<Self, StatusCode> {
        let header = |name: &str| {
            let found = head.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
            found.map(|header| String::from_utf8_lossy(header.value).into_owned())
        };
        let method = head.method.unwrap_or_default();
        let socket_key = header("Sec-WebSocket-Key");
        let host = header("Host").filter(|host| names_of(own).contains(host));
        let host = host.ok_or(StatusCode::FORBIDDEN)?;
        let is_own_page = match header("Origin") {
            Some(origin) => origin.strip_prefix("http://") == Some(&host),
            None => method == "GET" && socket_key.is_none(),
        };
        if !is_own_page {
            return Err(StatusCode::FORBIDDEN);
        }
        let target = head.path.unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let length = header("Content-Length").map_or(Ok(0), |length| length.parse());
        Ok(Self {
            method: method.into(),
            path: percent_decode_str(path).decode_utf8_lossy().into(),
            token: query.strip_prefix("token=").unwrap_or_default().into(),
            length: length.map_err(|_| StatusCode::BAD_REQUEST)?,
            socket_key,
            rest: rest.into(),
        })
    }
}

/// What a browser writes as the host. Any other name may be a stranger's that resolves to here.
fn names_of(own: SocketAddr) -> Vec<String> {
    let mut names = vec![own.to_string()];
    if own.ip().is_loopback() {
        names.push(format!("localhost:{}", own.port()));
    }
    names.iter().map(|name| name.strip_suffix(":80").unwrap_or(name).into()).collect()
}

pub struct Response {
    status: StatusCode,
    kind: &'static str,
    length: u64,
    body: Box<dyn Read>,
}

impl Response {
    pub fn of(kind: &'static str, bytes: impl AsRef<[u8]> + 'static) -> Self {
        Self::streamed(kind, bytes.as_ref().len() as u64, Cursor::new(bytes))
    }

    pub fn streamed(kind: &'static str, length: u64, body: impl Read + 'static) -> Self {
        Self { status: StatusCode::OK, kind, length, body: Box::new(body.take(length)) }
    }

    pub fn json(value: serde_json::Value) -> Self {
        Self::of("application/json", value.to_string())
    }

    pub fn refusal(status: StatusCode) -> Self {
        Self { status, ..Self::of("text/plain", format!("{status}\n")) }
    }

    pub fn send(mut self, wire: &mut Wire) -> io::Result<()> {
        let Self { status, kind, length, .. } = self;
        // Older Safari does not count a page's own socket as 'self'.
        let sockets = names_of(wire.address()?).join(" ws://").replace(['[', ']'], "");
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{GUARDS}\
             Content-Security-Policy: default-src 'self'; connect-src 'self' ws://{sockets}; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n\r\n"
        );
        wire.allow(limits::ANSWER_TIME);
        wire.write_all(head.as_bytes())?;
        io::copy(&mut self.body, wire).map(drop)
    }
}
