//! The messages of the Debug Adapter Protocol: a header with a length, an empty line, and JSON.

use std::io::{self, BufRead, Read, Write};
use std::sync::Mutex;

use serde_json::{Value, json};

const MOST_BYTES: u64 = 16 << 20;
const LONGEST_HEADER: u64 = 1 << 10;
const LENGTH: &str = "content-length:";

#[derive(Clone)]
pub struct Request {
    pub seq: Value,
    pub command: String,
    pub arguments: Value,
}

/// The body of a response, or what is wrong.
pub type Answer = Result<Value, String>;

/// `None` at the end of the input. A malformed request comes with what is known of it, and the cause.
pub fn read(input: &mut impl BufRead) -> Option<Result<Request, (Request, String)>> {
    let unknown = Request { seq: 0.into(), command: String::new(), arguments: Value::Null };
    let (mut length, mut has_header) = (None, false);
    loop {
        let mut line = Vec::new();
        input.take(LONGEST_HEADER).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&line).trim().to_ascii_lowercase();
        if line.is_empty() && has_header {
            break;
        }
        // The body of a message that had no length runs into the next header.
        has_header |= !line.is_empty();
        length = line
            .rsplit_once(LENGTH)
            .map_or(length, |(_, number)| number.trim().parse::<u64>().ok());
    }
    let Some(length) = length.filter(|&length| length <= MOST_BYTES) else {
        return Some(Err((
            unknown,
            format!("a message needs a `Content-Length` of at most {MOST_BYTES}"),
        )));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok()?;
    let message: Value = match serde_json::from_slice(&body) {
        Ok(message) => message,
        Err(error) => return Some(Err((unknown, format!("the message is no JSON: {error}")))),
    };
    let (seq, command) = (
        message["seq"].as_u64().unwrap_or(0).into(),
        message["command"].as_str().unwrap_or_default().to_owned(),
    );
    let request = Request { seq, command, arguments: message["arguments"].clone() };
    Some(match message["type"] == "request" && !request.command.is_empty() {
        true => Ok(request),
        false => Err((request, "the message is no request with a `command`".to_owned())),
    })
}

/// The number of the last message. Holding it keeps each message whole.
static SENT: Mutex<u64> = Mutex::new(0);

fn send(mut message: Value) {
    let mut sent = SENT.lock().expect("no sender panics");
    *sent += 1;
    message["seq"] = (*sent).into();
    let (text, mut out) = (message.to_string(), io::stdout().lock());
    // A client that has gone closes the input too, which ends the server.
    _ = write!(out, "Content-Length: {}\r\n\r\n{text}", text.len()).and_then(|()| out.flush());
}

pub fn respond(request: &Request, answer: Answer) {
    let mut message = json!({"type": "response", "request_seq": request.seq, "command": request.command, "success": answer.is_ok()});
    match answer {
        Ok(body) => message["body"] = body,
        Err(cause) => (message["message"], message["body"]) = (cause.into(), json!({})),
    }
    send(message);
}

pub fn announce(event: &str, body: Value) {
    send(json!({"type": "event", "event": event, "body": body}));
}

/// Text for the editor's console, of this category.
pub struct Output(pub &'static str);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        announce("output", json!({"category": self.0, "output": String::from_utf8_lossy(bytes)}));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn reading_goes_on_after_each_kind_of_bad_message() {
    let framed = |body: &str| format!("Content-Length: {}\r\n\r\n{body}", body.len());
    let good = framed(r#"{"seq":4,"type":"request","command":"threads"}"#);
    let text = [
        framed("{nope"),
        framed("[]"),
        "Length: x\r\n\r\n{}".to_owned(),
        good.clone(),
        "Content-Length: 99999999999\r\n\r\n".to_owned(),
        good,
    ]
    .concat();
    let mut input = text.as_bytes();
    let verdicts: Vec<_> =
        std::iter::from_fn(|| read(&mut input)).map(|message| message.is_ok()).collect();
    assert_eq!(verdicts, [false, false, false, true, false, true]);
}
