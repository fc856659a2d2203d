//! What each path answers. Only the page itself is open to a phone that has not joined.

use std::net::TcpStream;
use std::sync::LazyLock;

use serde_json::json;
use tungstenite::http::StatusCode;

use super::http::{Request, Response};
use super::hub::Hub;
use super::socket::Socket;
use super::upload::Upload;
use super::wire::Wire;
use super::{captures, font, pictures};

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Each file's path, media type and text.
const FILES: [(&str, &str, &str); 6] = [
    ("/page.css", "text/css; charset=utf-8", include_str!("../../assets/phones/page.css")),
    ("/page.js", SCRIPT, include_str!("../../assets/phones/page.js")),
    ("/dom.js", SCRIPT, include_str!("../../assets/phones/dom.js")),
    ("/link.js", SCRIPT, include_str!("../../assets/phones/link.js")),
    ("/pad.js", SCRIPT, include_str!("../../assets/phones/pad.js")),
    ("/files.js", SCRIPT, include_str!("../../assets/phones/files.js")),
];

static PAGE: LazyLock<String> = LazyLock::new(|| {
    include_str!("../../assets/phones/page.html").replace("<!-- sprites -->", &pictures::symbols())
});
static FONT: LazyLock<Vec<u8>> = LazyLock::new(font::true_type);

/// Answers the one request of a connection.
pub fn serve(hub: &Hub, stream: TcpStream, connection: u64) {
    let Ok(mut wire) = Wire::new(stream) else { return };
    let response = match Request::read(&mut wire) {
        Ok(Request { path, socket_key: Some(key), rest, .. }) if path == "/pad" => {
            if let Some(socket) = Socket::accept(hub, &mut wire, &key, rest) {
                socket.serve(connection);
            }
            return wire.close();
        }
        Ok(request) => part_of_page(&request)
            .unwrap_or_else(|| for_guest(hub, &request, &mut wire, connection)),
        Err(status) => Response::refusal(status),
    };
    if response.send(&mut wire).is_ok() {
        wire.close();
    }
}

fn part_of_page(request: &Request) -> Option<Response> {
    match (request.method.as_str(), request.path.as_str()) {
        ("GET", "/") => Some(Response::of("text/html; charset=utf-8", PAGE.as_str())),
        ("GET", "/font.ttf") => Some(Response::of("font/ttf", FONT.as_slice())),
        ("GET", "/icon.svg") => {
            Some(Response::of("image/svg+xml", include_str!("../../packaging/couchcade.svg")))
        }
        ("GET", path) => FILES
            .iter()
            .find(|file| file.0 == path)
            .map(|&(_, kind, text)| Response::of(kind, text)),
        _ => None,
    }
}

fn for_guest(hub: &Hub, request: &Request, wire: &mut Wire, connection: u64) -> Response {
    let Some(phone) = hub.guests().with_token(&request.token).map(|guest| guest.number) else {
        return Response::refusal(StatusCode::FORBIDDEN);
    };
    let upload = Upload { hub, phone, connection };
    let folder = &hub.folders.captures;
    let response = match (request.method.as_str(), request.path.as_str()) {
        ("POST", "/batch") => Some(upload.offer(request, wire)),
        ("PUT", "/batch") => Some(upload.receive(request, wire)),
        ("GET", "/batch") => Some(upload.failure()),
        ("GET", "/captures") => Some(Response::json(json!(captures::list(folder)))),
        ("GET", path) => path.strip_prefix("/captures/").and_then(|it| captures::fetch(folder, it)),
        _ => None,
    };
    response.unwrap_or_else(|| Response::refusal(StatusCode::NOT_FOUND))
}
