//! A reader's visits to the site, in a real browser: ticks, the progress file, keys and addresses.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::browser::inspect;
use crate::fixture::Fixture;
use crate::pages::finished;

/// Readers have this in their browsers and files, so every release must read it.
const FORMAT_1: &str = r#"{
  "site": "combinatorial-games",
  "format": 1,
  "done": ["problems/gone", "docs/theory/bash"]
}"#;

/// What a visit may call. `note` keeps something for the test to compare.
const HELPERS: &str = r#"
    const notes = {}, note = (name, value) => (notes[name] = value);
    const root = frame.src.replace(/index.html$/, ''), KEY = 'combinatorial-games-progress';
    const visit = (address, tab = frame) => new Promise((loaded) => { tab.onload = loaded; tab.src = new URL(address, root); });
    const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
    const one = (selector) => all(selector)[0];
    const texts = (selector) => all(selector).map((it) => it.textContent.trim());
    // A request holds the browser's virtual clock, so no slow machine runs out of time.
    const until = async (isReady) => {
        while (!isReady()) await new Promise((loaded) => {
            const request = Object.assign(new XMLHttpRequest(), { onloadend: () => setTimeout(loaded, 1) });
            request.open('GET', root + 'page.js');
            request.send();
        });
    };
    const load = async (text) => {
        const files = new DataTransfer(), news = one('.progress-file [role=status]');
        files.items.add(new File([text], 'a.json'));
        news.textContent = '';
        Object.assign(one('input[type=file]'), { files: files.files }).dispatchEvent(new Event('change'));
        await until(() => news.textContent);
        return news.textContent.trim();
    };
"#;

/// The course is Wythoff, Bash, Nim, p10, the mixed set with cf9a, and its last page.
fn site() -> Fixture {
    let fixture = finished();
    fixture.write("docs/theory/order.txt", "# One\nwythoff\nbash\nnim\n");
    fixture.write("docs/what-next.md", format!("# The end\n\n$${}1$$", "1 + ".repeat(40)));
    fixture.xtask("book").passes();
    fixture
}

fn notes(fixture: &Fixture, visit: &str) -> Value {
    let probe =
        format!("{{ {HELPERS} const FORMAT_1 = {}; {visit}; return notes; }}", json!(FORMAT_1));
    inspect(&fixture.root.join("target/book"), &["index.html".into()], &probe).remove(0)
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn ticks_are_kept_shown_saved_and_loaded() {
    let visit = r#"
        note('at first', texts('.go-on'));
        localStorage.setItem(KEY, FORMAT_1);
        await visit('docs/course.html');
        note('stored', [texts('main .done'), texts('.sidebar .done'), texts('.go-on a')]);

        const tab = document.body.appendChild(document.createElement('iframe'));
        await visit('problems/p10/index.html', tab);
        tab.contentDocument.querySelector('.mark-done button').click();
        note('chapter is open', tab.contentDocument.querySelector('.sidebar .active').closest('ol').closest('li').matches('.expanded'));
        await until(() => all('main .done').length === 2);
        note('from another tab', texts('.go-on a'));

        await visit('index.html');
        frame.contentWindow.HTMLAnchorElement.prototype.click = function () {
            note('saved', JSON.parse(decodeURIComponent(this.href.replace(/^.*?,/, ''))));
        };
        one('.progress-file button').click();
        const before = localStorage.getItem(KEY), newer = FORMAT_1.replace('1', '2');
        const refusals = [];
        for (const text of ['', 'null', '{"format": 1, "done": []}', FORMAT_1.replace('[', '[7, '), newer]) refusals.push(await load(text));
        note('refused', [refusals, localStorage.getItem(KEY) === before]);
        note('merged', [await load('\ufeff' + FORMAT_1.replace('bash', 'nim').replaceAll('\n', '\r\n')), texts('.sidebar .done')]);

        await visit('docs/theory/nim.html');
        one('.mark-done button').click();
        note('unmarked', texts('.sidebar .done'));
        localStorage.setItem(KEY, newer);
        one('.mark-done button').click();
        note('newer is kept', [localStorage.getItem(KEY) === newer, texts('.mark-done [role=status]')]);
        localStorage.setItem(KEY, '{');
        one('.mark-done button').click();
        note('damaged is kept', [localStorage.getItem(KEY + '-damaged'), texts('.sidebar .done')]);
    "#;
    let refusal = |cause| format!("Nothing was changed: a.json {cause}.");
    let (foreign, newer) =
        ("is no progress file of this site", "has format 2, and this site knows only format 1");
    let refusals = ["is damaged, or is no progress file", foreign, foreign, "is damaged", newer];
    let done = ["problems/gone", "docs/theory/bash", "problems/p10"];
    let expected = json!({
        "at first": [""],
        "stored": [["Bash"], ["Bash"], ["Nim"]],
        "chapter is open": false,
        "from another tab": ["Mixed set 1"],
        "saved": { "site": "combinatorial-games", "format": 1, "done": done },
        "refused": [refusals.map(refusal), true],
        "merged": ["Loaded 1 new tick.", ["Bash", "Nim", "p10: Easy one"]],
        "unmarked": ["Bash", "p10: Easy one"],
        "newer is kept": [true, [format!("Nothing was changed: the progress in this browser {newer}.")]],
        "damaged is kept": ["{", ["Nim"]],
    });
    assert_eq!(notes(&site(), visit), expected);
}

#[test]
#[ignore = "needs mdBook and Chromium"]
fn pages_work_at_any_address_by_keyboard_and_without_storage_or_clipboard() {
    let fixture = site();
    let copy = |page: &str, to: &str, edit: (&str, &str)| {
        let html = fixture.read(&format!("target/book/{page}.html"));
        assert!(html.contains(edit.0), "{page} lacks {}", edit.0);
        fixture.write(&format!("target/book/{to}.html"), html.replace(edit.0, edit.1));
    };
    // As on a host with clean addresses, this one is not the one in the sidebar.
    copy("docs/theory/nim", "docs/theory/clean", ("<head>", "<head>"));
    copy("problems/p10/index", "problems/p10/loading", ("sidebar.js", "never.js"));
    let refusals = "<head><script>
        errors = [];
        onerror = (message) => errors.push(message);
        for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new Error('refused'); } });
        Object.defineProperty(navigator, 'clipboard', {});
        document.execCommand = () => (copied = document.querySelector('textarea').value);
    </script>";
    copy("problems/cf9a/index", "problems/cf9a/refusing", ("<head>", refusals));

    let visit = r#"
        await visit('docs/theory/clean.html');
        note('clean address', [texts('.sidebar .active'), texts('.on-this-page a')]);
        await visit('problems/p10/index.html');
        note('its chapter was read', one('.sidebar .active').closest('ol').closest('li').matches('.expanded'));
        one('.skip-link').click();
        await until(() => frame.contentDocument.activeElement.id === 'mdbook-content');
        await visit('problems/p10/loading.html');
        one('.sidebar .section a[href*=p10]').classList.add('active');
        note('sidebar while loading', getComputedStyle(one('.sidebar .active')).visibility);

        await visit('docs/what-next.html');
        note('pages after the end', all('a[rel~=next]').length);
        await until(() => one('math.scrolls'));

        await visit('problems/cf9a/refusing.html');
        ['.mark-done button', '.submission button', '#mdbook-theme-default_theme'].forEach((it) => one(it).click());
        const { errors, copied } = frame.contentWindow;
        note('refusing', [errors, texts('.sidebar .done'), copied === one('.submission code').textContent]);

        await visit('index.html');
        one('body').dispatchEvent(new KeyboardEvent('keydown', { key: '/', shiftKey: true, bubbles: true }));
        note('search is open', one('#mdbook-searchbar').checkVisibility());
        Object.assign(one('#mdbook-searchbar'), { value: 'n % 3 = C++ & #威' }).dispatchEvent(new Event('input'));
        const address = frame.contentWindow.location.href;
        await visit('workspace.html');
        await visit(address);
        note('query', one('#mdbook-searchbar').value);
    "#;
    let expected = json!({
        "clean address": [["Nim"], ["Proof"]],
        "its chapter was read": true,
        "sidebar while loading": "hidden",
        "pages after the end": 0,
        "refusing": [[], ["cf9a: Hard one"], true],
        "search is open": true,
        "query": "n % 3 = C++ & #威",
    });
    assert_eq!(notes(&fixture, visit), expected);
}
