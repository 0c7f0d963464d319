use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::adding::{ids, load, payload, refuses, tiny};
use crate::fixture::Fixture;

const JSON: &str = "Content-Type: application/json";

/// A running `cargo xtask import`, whose output nobody reads after the first line.
struct Listening {
    process: Child,
    address: SocketAddr,
    greeting: String,
}

impl Listening {
    fn start(fixture: &Fixture) -> Self {
        Self::on(fixture, 0)
    }

    fn on(fixture: &Fixture, port: u16) -> Self {
        let mut command = fixture.xtask_command(&format!("import --port {port}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(process.stdout.take());
        let greeting = BufReader::new(process.stderr.take().unwrap()).lines().next();
        let greeting = greeting.unwrap().unwrap();
        let address = greeting.split(' ').find_map(|word| word.parse().ok()).expect(&greeting);
        Self { process, address, greeting }
    }

    fn send(&self, bytes: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(600))).unwrap();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    /// The status code of the reply.
    fn request(&self, method: &str, headers: &str, body: &str) -> u16 {
        let length = body.len();
        let head = format!("{method} / HTTP/1.1\r\nHost: localhost\r\nConnection: close");
        let request = format!("{head}\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        let mut reply = String::new();
        self.send(&request).read_to_string(&mut reply).unwrap();
        assert!(!reply.to_lowercase().contains("access-control"), "{reply}");
        reply.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn problem(index: char) -> String {
    let url = format!("https://codeforces.com/contest/7/problem/{index}");
    payload(&format!("{index}. Game"), &url, &[("1\n", "Yes\n")]).to_string()
}

#[test]
fn a_contest_arrives_whole_past_stalled_and_broken_requests() {
    let fixture = tiny();
    let listening = &Listening::start(&fixture);
    assert!(listening.address.ip().is_loopback());
    let half = format!("POST / HTTP/1.1\r\nHost: x\r\n{JSON}\r\nContent-Length: 99\r\n\r\n{{");
    let _stalled = ["", "POST / HT", &half, "\0\r\n\r\n"].map(|start| listening.send(start));
    drop(listening.send(&half));

    thread::scope(|scope| {
        for (index, origin) in [
            ('A', ""),
            ('A', ""),
            ('B', "\r\nOrigin: chrome-extension://abc"),
            ('C', "; charset=utf-8\r\nOrigin: moz-extension://abc"),
        ] {
            let post =
                move || listening.request("POST", &format!("{JSON}{origin}"), &problem(index));
            scope.spawn(move || assert_eq!(post(), 200));
        }
    });
    assert_eq!(ids(&fixture), ["cf7a", "cf7b", "cf7c", "cf1585g"]);
    assert_eq!(load(&fixture, "cf7a").cases().unwrap().len(), 1);
    fixture.cargo("metadata --format-version 1 --locked --offline").passes();
}

#[test]
fn web_pages_and_bad_bodies_are_refused_and_write_nothing() {
    let fixture = tiny();
    let (listening, before) = (Listening::start(&fixture), fixture.files());
    let good = problem('A');
    for (method, headers, body, status) in [
        ("POST", format!("{JSON}\r\nOrigin: https://example.com"), &good, 403),
        ("POST", format!("{JSON}\r\nOrigin: null"), &good, 403),
        ("OPTIONS", "Origin: https://example.com".into(), &String::new(), 403),
        ("POST", "Content-Type: text/plain; application/json".into(), &good, 415),
        ("PUT", JSON.into(), &good, 405),
        ("POST", JSON.into(), &good[..50].to_owned(), 400),
        ("POST", JSON.into(), &(good.clone() + &" ".repeat(16 << 20)), 413),
    ] {
        assert_eq!(listening.request(method, &headers, body), status, "{method} {headers}");
    }
    assert!(fixture.files() == before);
    assert_eq!(listening.request("POST", JSON, &good), 200);
}

#[test]
fn a_busy_port_is_named() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port().to_string();
    refuses(&tiny(), &["import", "--port", &port], &format!("cannot listen on port {port}"));
}

#[test]
fn listens_on_both_loopbacks_or_says_that_one_is_taken() {
    let Ok(held) = TcpListener::bind("[::1]:0") else {
        return eprintln!("skipped: there is no IPv6");
    };
    let (fixture, port) = (tiny(), held.local_addr().unwrap().port());
    assert!(Listening::on(&fixture, port).greeting.contains(&format!("[::1]:{port} is taken")));

    let mut listening = Listening::start(&fixture);
    listening.address.set_ip(held.local_addr().unwrap().ip());
    assert_eq!(listening.request("POST", JSON, &problem('A')), 200);
}
