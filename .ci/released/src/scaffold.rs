use std::fmt::{Debug, Display};
use std::io::Read;
use std::net::SocketAddr;
use std::path::Path;

use scaffold::{Created, DEFAULT_PORT, Imported, Listener, Payload, import, new_problem};

use crate::Auto;

const _: fn(&judge::Workspace, &str, Option<&str>) -> anyhow::Result<Created> = new_problem;
const _: fn(&judge::Workspace, &Payload) -> anyhow::Result<Imported> = import;

fn created_fields(it: Created) {
    let _: String = it.id;
    let _: judge::Judge = it.judge;
}
fn created_traits(it: Created) -> impl Clone + Debug + Display + Auto {
    it
}

fn imported_fields(it: Imported) {
    let _: String = it.id;
    let _: bool = it.is_new;
    let _: Vec<String> = it.added;
    let _: Vec<String> = it.notes;
}
fn imported_traits(it: Imported) -> impl Clone + Debug + Display + Auto {
    it
}

const _: u16 = DEFAULT_PORT;

fn listener_start(
    port: u16,
    accept: impl FnMut(Payload) -> anyhow::Result<String> + Send + 'static,
    refused: impl Fn(&anyhow::Error) + Send + Sync + 'static,
) -> anyhow::Result<Listener> {
    Listener::start(port, accept, refused)
}
const _: fn(&Listener) -> SocketAddr = Listener::address;
const _: fn(Listener) -> anyhow::Result<()> = Listener::wait;
fn listener_traits(it: Listener) -> impl Send + Sync + Unpin {
    it
}

const _: fn(&Path) -> anyhow::Result<Payload> = Payload::from_file;
fn payload_read(source: impl Read) -> anyhow::Result<Payload> {
    Payload::read(source)
}
fn payload_traits(it: Payload) -> impl Clone + Debug + Auto {
    it
}

const _: fn(Payload, &str) -> anyhow::Result<Payload> = Payload::with_id;
fn listener_traits_2(it: Listener) -> impl Display {
    it
}
