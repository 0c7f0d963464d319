//! The real site and its games, in a browser as wide as a small phone.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::browser::inspect;
use crate::fixture::{Fixture, Outcome, repository, xtask_program};
use crate::pages::real_site;

const OPEN: &str = include_str!("probes/table.js");

/// What `script` returns on each page that has a game. It has the names that `probes/table.js` gives.
fn at_the_table(pages: &[String], script: &str) -> Vec<Value> {
    let probe = format!(
        "{{
            const open = {OPEN}, table = await open(page);
            if (!table) return null;
            const {{ box, find, press, text, chooseStart, chooseSample, finish, chooseLast }} = table;
            {script}
        }}"
    );
    inspect(real_site(), pages, &probe)
}

fn page_of(id: &str) -> String {
    format!("problems/{id}/index.html")
}

/// For each page, what is cut off on it and how its game went. Loading them all is slow, so one
/// visit serves both.
fn visit_every_page() -> BTreeMap<String, Value> {
    let files = walkdir::WalkDir::new(real_site()).into_iter().flatten();
    let paths =
        files.filter_map(|it| Some(it.path().strip_prefix(real_site()).ok()?.to_str()?.to_owned()));
    let is_a_page =
        |path: &String| path.ends_with(".html") && !path.starts_with("files") && path != "toc.html";
    let pages = Vec::from_iter(paths.filter(is_a_page));
    let probe = format!(
        "{{
            const cutOff = ({})(page), table = await ({OPEN})(page);
            return {{ cutOff, game: table && ({})(table, {}, {}) }};
        }}",
        include_str!("probes/cut_off.js"),
        include_str!("probes/games.js"),
        include_str!("probes/places.js"),
        include_str!("probes/touches.js"),
    );
    let found = inspect(real_site(), &pages, &probe);
    pages.into_iter().zip(found).collect()
}

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn every_page_fits_a_phone_and_every_game_is_played_out_and_agrees_with_its_solution() {
    let visits = visit_every_page();
    let cut_off = visits.iter().filter_map(|(page, it)| Some((page, it["cutOff"].as_str()?)));
    assert_eq!(Vec::from_iter(cut_off), []);

    let read = |path: String| fs::read_to_string(repository().join(path)).unwrap_or_default();
    let workspace = catalog::Workspace::containing(&repository()).unwrap();
    let mut ids = workspace.ids();
    ids.retain(|id| read(format!("problems/{id}/tests/judge.rs")).contains(".rules("));
    let chapters = book::load(&workspace).topics.into_iter();
    let mut pages = Vec::from_iter(ids.iter().map(|id| page_of(id)));
    pages.extend(
        chapters.map(|name| format!("docs/theory/{name}.html")).chain(["index.html".into()]),
    );

    let (mut faults, mut with_no_sample, mut compared) = (Vec::new(), Vec::new(), 0);
    for (at, page) in pages.iter().enumerate() {
        let game = &visits[page]["game"];
        let starts = game["starts"].as_array().unwrap_or_else(|| panic!("{page} has no game"));
        assert!(starts.len() >= 6 && game["bytes"].as_u64() < Some(420_000), "{page}");
        faults.extend(game["faults"].as_array().unwrap().iter().map(|it| format!("{page}: {it}")));
        starts.iter().for_each(|start| check_endings(page, game, start));

        let Some(id) = ids.get(at) else { continue };
        with_no_sample.extend(starts.iter().all(|it| it["sample"].is_null()).then_some(id));
        let Value::Array(answers) = &game["answers"] else { continue };
        for start in starts {
            let answer = answers[usize::from(start["results"][0] != "win")].as_str();
            assert_eq!(solutions_answer(id, start).as_deref(), answer, "{page}: {start}");
            compared += 1;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(with_no_sample, ["acwing236", "cf494e"], "only these have no small sample");
    assert!(compared > 300, "only {compared} starts were put to a solution");
}

fn check_endings(page: &str, game: &Value, start: &Value) {
    let text = |key: &str| start[key].as_str().unwrap_or_default();
    let sides = [0, 1].map(|side| start["results"][side].as_str().unwrap_or_default());
    let are_opposite = matches!(sides, ["win", "loss"] | ["loss", "win"] | ["draw", "draw"]);
    assert!(are_opposite && !text("opening").contains("Grundy"), "{page}: {start}");
    assert!(game["escaper"].is_null() || sides[0] != "draw", "{page}: {start}");
    let has_lost = text("careless").contains("The computer wins");
    assert!(!has_lost || text("careless").contains("threw the"), "{page}: {start}");
    assert!(
        game["isScored"] == false || text("careful").ends_with("perfectly."),
        "{page}: {start}"
    );
}

fn solutions_answer(id: &str, start: &Value) -> Option<String> {
    let fixture = Fixture::temporary();
    let input = fixture.write("in", start["input"].as_str()?).root.join("in");
    let mut solution = Command::new(xtask_program().with_file_name(id));
    // An interactive solution names the winner, and then misses its opponent.
    let solved = Outcome::of(solution.stdin(fs::File::open(input).unwrap()));
    solved.stdout.lines().nth(start["index"].as_u64()? as usize).map(String::from)
}

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn a_touch_selects_the_move_at_that_place_and_another_narrows_it() {
    // A sample, the keys to touch in turn, and the moves that are then offered.
    let cases = [
        ("cf138d", "Sample 2", json!(["2"]), json!(["pick row 2, column 1"])),
        ("agc017_d", "Sample 1", json!(["e0"]), json!(["cut 1-2"])),
        ("cf1972b", "Sample, game 1", json!(["2"]), json!([])),
        ("cf1972b", "Sample, game 1", json!(["2", "3"]), json!(["take coin 4"])),
        ("hdu2509", "Sample, game 2", json!(["0", "2"]), json!(["take apples 1 to 3"])),
        ("cf1373b", "Sample, game 3", json!(["2"]), json!(["erase digits 2 and 3"])),
        ("cf1373b", "Sample, game 3", json!(["2", "2"]), json!([])),
        ("hdu1846", "Sample, game 2", json!(["0:1", "0:3"]), json!(["take 3"])),
    ];
    let script = format!(
        r#"const [, sample, keys] = {}[(globalThis.done = (globalThis.done ?? -1) + 1)];
        chooseSample(sample);
        press('again', 'first');
        for (const key of keys) {{
            box.querySelector(`.stage [data-key="${{key}}"]`).dispatchEvent(new Event('click', {{ bubbles: true }}));
        }}
        return find('all') ? [...box.querySelectorAll('[data-act^=move]')].map((it) => it.textContent) : [];"#,
        json!(cases),
    );
    let offered = at_the_table(&cases.each_ref().map(|case| page_of(case.0)), &script);
    assert_eq!(offered, cases.map(|case| case.3));
}

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn no_key_or_second_tap_or_reload_loses_a_game() {
    let script = r#"
        const seen = {}, frame = page.defaultView.frameElement;
        const hit = (target, key) => target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
        const heap = ({ text }) => text('.stage .base');
        // 23 stones, of which a move takes at most 2.
        chooseSample('Sample, game 1');
        press('first', 'move 0', 'play', 'play');
        seen.afterDoubleTap = [heap(table), box.querySelectorAll('.stage .ghost').length];
        press('another');
        chooseSample('Sample, game 1');
        seen.afterAnotherStart = heap(table);

        page.addEventListener('keydown', () => (seen.turnedThePage = true));
        [page.body, find('hint'), box.querySelector('select')].forEach((it) => hit(it, 'ArrowRight'));
        find('move 0').focus();
        finish(() => press('hint'));
        seen.focusAtTheEnd = page.activeElement.className;
        press('undo');
        const before = heap(table);

        await new Promise((loaded) => { frame.onload = loaded; frame.contentWindow.location.reload(); });
        const again = await open(frame.contentDocument);
        seen.isKept = heap(again) === before && again.box.querySelector('select').value;
        seen.command = again.text('.elsewhere code');
        return seen;"#;
    // 22 stones are won for the computer, which takes 1 and never lets go.
    let expected = json!({
        "afterDoubleTap": ["21", 1],
        "afterAnotherStart": "21",
        "focusAtTheEnd": "ending loss",
        "isKept": "Sample, game 1: n = 23, m = 2",
        "command": "cargo xtask play hdu1846 FILE",
    });
    assert_eq!(at_the_table(&[page_of("hdu1846")], script), [expected]);
}

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn a_scored_game_ends_with_the_best_lead() {
    // From 10 80 90 30, the statement's best lead is 10. Taking the 10 first gives 100 against 110.
    let script = "chooseSample('Sample 1');
        press('first', 'move 0', 'play');
        return finish(() => press('hint')).textContent;";
    let ending = "Your lead is −10. The best possible was +10. Your move 1 (take 10 from the left) \
        threw the best lead away; “take 30 from the right” would have kept it.";
    assert_eq!(at_the_table(&[page_of("dp_l")], script), [ending]);
}

#[test]
#[ignore = "needs mdBook and Chromium, and builds every problem"]
fn a_game_that_fails_to_load_says_so_and_can_be_tried_again() {
    let probe = format!(
        "{{
            const box = page.querySelector('.game'), file = box.dataset.game;
            const opener = box.querySelector('button'), message = box.querySelector('[role=status]');
            box.dataset.game = 'missing.js';
            opener.click();
            const seen = [message.textContent];
            while (message.textContent === seen[0]) await new Promise((later) => setTimeout(later, 10));
            seen.push(message.textContent, opener.textContent);
            box.dataset.game = file;
            return [...seen, (await ({OPEN})(page)).text('[data-act=first]')];
        }}"
    );
    let seen =
        json!(["Loading the game…", "The game could not be loaded.", "Try again", "I start"]);
    assert_eq!(inspect(real_site(), &[page_of("p2197")], &probe), [seen]);
}
