//! Codeforces 142D, Help Shrek and Donkey 2: up to k soldiers attack or retreat along their rows.
//!
//! A soldier with room and no enemy can pace for ever, so his side cannot lose. Otherwise a
//! retreat is undone by following it, and the gaps between enemies are Moore's Nim-k. O(nm).

use common::io::{Row, ensure, refuse};
use common::{input, moore};

enum Lane {
    /// Nobody here can ever move.
    Still,
    /// Only this colour is here, with room to pace.
    Pacing(u8),
    /// Two enemies with this many cells between them.
    Duel(u64),
}

fn lane(row: &[u8]) -> Lane {
    let soldiers = Vec::from_iter((0..row.len()).filter(|&at| row[at] != b'-'));
    match soldiers[..] {
        [_, _, _, ..] => refuse("a row holds more than two soldiers"),
        [left, right] if row[left] != row[right] => Lane::Duel((right - left - 1) as u64),
        [soldier, ..] if soldiers.len() < row.len() => Lane::Pacing(row[soldier]),
        _ => Lane::Still,
    }
}

fn outcome(lanes: &[Lane], k: usize) -> &'static str {
    let can_pace = |side| lanes.iter().any(|lane| matches!(*lane, Lane::Pacing(c) if c == side));
    let gaps = lanes.iter().map(|lane| if let Lane::Duel(gap) = *lane { gap } else { 0 });
    match (can_pace(b'G'), can_pace(b'R')) {
        (true, true) => "Draw",
        (true, false) => "First",
        (false, false) if moore::is_win(gaps, k) => "First",
        (false, _) => "Second",
    }
}

fn main() {
    input! { n: usize, m: usize, k: usize }
    ensure(k > 0, "k must be positive");
    let mut lanes = Vec::new();
    for _ in 0..n {
        input! { row: with Row { width: m, letters: "-GR" } }
        lanes.push(lane(&row));
    }
    println!("{}", outcome(&lanes, k));
}
