//! Seeded fuzzing of the JSON input. `FUZZ_ROUNDS` makes it run longer.

use catalog::id;
use fastrand::Rng;
use serde_json::{Value, json};
use toml_edit::DocumentMut;

use crate::Payload;
use crate::import::Wanted;

const URLS: &[&str] = &[
    "https://codeforces.com/contest/1234/problem/A",
    "https://www.luogu.com.cn/problem/CF1A",
    "https://atcoder.jp/contests/abc1/tasks/abc1_a",
    "https://www.acwing.com/problem/content/893/",
    "http://acm.hdu.edu.cn/showproblem.php?pid=1",
    "https://judge.yosupo.jp/problem/x",
    "https://example.com/a#b",
];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\"", "'''", "\\", "\n", "\r", "\0", "\x1b", "\u{a0}", "\u{202e}", "\u{feff}", "石", "İ", "🎲",
    "<script>", "*/", "{{#include x}}", "](", "../", "/", "%", "?", "#", ":", ". ", " - ", "fn",
    "0", "-1", "1e999", "99999999999", "null", "[", "]", "{", "}", ",", "\\ud800",
];

fn mutate(rng: &mut Rng, text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(0..4) {
        let start = rng.usize(0..=bytes.len());
        let end = bytes.len().min(start + rng.usize(0..3).pow(4));
        let piece = match rng.u8(0..8) {
            0 => vec![rng.u8(..)],
            1 => PIECES[rng.usize(..PIECES.len())].repeat(rng.usize(0..300)).into_bytes(),
            _ => PIECES[rng.usize(..PIECES.len())].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

/// Damage inside the strings reaches the template, and damage to the whole text tries the parser.
fn generate(rng: &mut Rng) -> Vec<u8> {
    let url = URLS[rng.usize(..URLS.len())];
    let mut string = |text| Value::from(String::from_utf8_lossy(&mutate(rng, text)));
    let text = json!({
        "name": string("891. Nim"), "group": string("Round 1"), "url": string(url),
        "interactive": false, "timeLimit": 1000, "memoryLimit": 256,
        "tests": [{"input": string("1 2\n"), "output": string("Yes\n")}],
    })
    .to_string();
    if rng.bool() { mutate(rng, &text) } else { text.into_bytes() }
}

fn check_problem(payload: &Payload) {
    let Wanted { facts, id, .. } = Wanted::new(payload);
    id::check(&id).unwrap();
    let [manifest, page, source, _] = facts.files(&id).map(|(_, text)| text);

    let manifest: DocumentMut = manifest.parse().unwrap();
    let title = manifest["package"]["metadata"]["problem"]["title"].as_str().unwrap();
    assert!(!title.is_empty() && payload.facts.title.ends_with(title));

    let (comment, code) = source.split_once('\n').unwrap();
    assert!(comment.starts_with("// ") && !comment.contains(['\r', '\0', '\u{202e}']));
    assert_eq!(code, include_str!("../template/main.rs"));

    let top = page.strip_suffix(&include_str!("../template/page.md").replace("{id}", &id)).unwrap();
    let links = usize::from(facts.address.is_some());
    assert_eq!(top.lines().count(), 2 + 2 * links);
    let markup = top
        .replace(r"\\", "")
        .replace(r"<span>\$</span>", "")
        .replace(r"\<", "")
        .replace(r"\>", "");
    assert_eq!((markup.matches('<').count(), markup.matches('>').count()), (links, links));
    assert!(!top.contains("{{"));
}

#[test]
fn any_json_gives_a_sound_problem_or_a_one_line_refusal() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..rounds {
        let bytes = generate(&mut Rng::with_seed(seed));
        let outcome = std::panic::catch_unwind(|| match Payload::read(&bytes[..]) {
            Ok(payload) => {
                check_problem(&payload);
                1
            }
            Err(error) => {
                let message = format!("{error:#}");
                assert!(message.len() < 1000 && !message.contains(char::is_control), "{message}");
                0
            }
        });
        accepted += outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", bytes.escape_ascii()));
    }
    assert!((rounds / 10..rounds * 9 / 10).contains(&accepted), "{accepted} of {rounds} accepted");
}
