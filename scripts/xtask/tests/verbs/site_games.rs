//! The games of the real site, played to their ends in a browser.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::browser::inspect;
use crate::fixture::{Fixture, Outcome, repository, xtask_program};
use crate::pages::real_site;

/// Plays each start from both sides by the hints, and once by always taking the last move offered.
const PLAY: &str = r#"{
    const box = page.querySelector('main > .game');
    if (!box) return null;
    const find = (act) => box.querySelector(`[data-act="${act}"]`);
    const press = (...acts) => acts.forEach((act) => find(act).click());
    const finish = (choose) => {
        for (let moves = 0; !box.querySelector('.ending') && moves < 100; moves++) {
            choose();
            press('play');
        }
        return box.querySelector('.ending');
    };
    press('open');
    while (!box.game) await new Promise((later) => setTimeout(later, 10));
    const starts = box.game.starts.map(({ input, index }) => {
        const fits = box.scrollWidth <= box.clientWidth, opening = box.innerText;
        const [first, second] = ['first', 'second'].map((side) => {
            press(side);
            const result = finish(() => press('hint'))?.dataset.result;
            press('again');
            return result;
        });
        press(first === 'win' ? 'first' : 'second');
        const careless = finish(() => [...box.querySelectorAll('[data-act^=move]')].at(-1).click());
        press('another');
        return { input, index, fits, first, second, opening, careless: careless?.textContent ?? '' };
    });
    const { answers, escaper } = box.game;
    return { answers, escaper, bytes: JSON.stringify(box.game).length, starts };
}"#;

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn every_game_is_played_out_and_agrees_with_its_solution() {
    let read = |path: String| fs::read_to_string(repository().join(path)).unwrap_or_default();
    let workspace = catalog::Workspace::containing(&repository()).unwrap();
    let mut ids = workspace.ids();
    ids.retain(|id| read(format!("problems/{id}/tests/judge.rs")).contains(".rules("));
    let chapters = book::load(&workspace).topics.into_iter();
    let mut pages = Vec::from_iter(ids.iter().map(|id| format!("problems/{id}/index.html")));
    pages.extend(
        chapters.map(|name| format!("docs/theory/{name}.html")).chain(["index.html".into()]),
    );

    let (fixture, mut compared) = (Fixture::temporary(), 0);
    for (at, game) in inspect(real_site(), &pages, PLAY).iter().enumerate() {
        let page = &pages[at];
        let starts = game["starts"].as_array().unwrap_or_else(|| panic!("{page} has no game"));
        assert!(starts.len() >= 6 && game["bytes"].as_u64() < Some(220_000), "{page}");
        for start in starts {
            let text = |key: &str| start[key].as_str().unwrap_or_default();
            let sides = [text("first"), text("second")];
            assert!(
                matches!(sides, ["win", "loss"] | ["loss", "win"] | ["draw", "draw"]),
                "{page}: {start}"
            );
            assert!(game["escaper"].is_null() || sides[0] != "draw", "{page}: {start}");
            assert!(
                start["fits"] == true && !text("opening").contains("Grundy"),
                "{page}: {start}"
            );
            let has_lost = text("careless").contains("The computer wins");
            assert!(!has_lost || text("careless").contains("threw the"), "{page}: {start}");

            let (Some(id), Value::Array(answers)) = (ids.get(at), &game["answers"]) else {
                continue;
            };
            let input = fs::File::open(fixture.write("in", text("input")).root.join("in")).unwrap();
            // An interactive solution names the winner, and then misses its opponent.
            let solved = Outcome::of(Command::new(xtask_program().with_file_name(id)).stdin(input));
            let answer = solved.stdout.lines().nth(start["index"].as_u64().unwrap() as usize);
            assert_eq!(answer, answers[usize::from(sides[0] != "win")].as_str(), "{page}: {start}");
            compared += 1;
        }
    }
    assert!(compared > 300, "only {compared} starts were put to a solution");
}

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn touching_a_stone_shows_its_move_and_undo_takes_it_back() {
    let probe = r#"{
        const box = page.querySelector('.game'), seen = [];
        const press = (selector) => box.querySelector(selector).click();
        const stones = (where) => box.querySelectorAll(where + ' > .board .stone').length;
        press('[data-act=open]');
        while (!box.game) await new Promise((later) => setTimeout(later, 10));
        press('[data-act=first]');
        const [all, moves] = [stones('.table'), box.querySelectorAll('[data-act^=move]').length];
        press('.part:first-child .stone:last-child');
        seen.push(box.querySelectorAll('[data-act^=move]').length < moves, all - stones('.preview > div'));
        seen.push(box.querySelector('[data-act=play]').textContent);
        press('[data-act=play]');
        press('[data-act=undo]');
        return [...seen, all - stones('.table')];
    }"#;
    let seen = inspect(real_site(), &["problems/p2197/index.html".into()], probe);
    assert_eq!(seen[0], serde_json::json!([true, 1, "Play: pile 1: take 1", 0]));
}
