//! Follows `docs/updating.md` in a clone of a repository whose later commit adds a problem.

use std::fs;

use pretty_assertions::assert_eq;

use crate::adding::{ids, import, load, payload, tiny};
use crate::fixture::{Fixture, Outcome, repository};

const LIST: &str = "\n\nOne.\n\nTwo.\n\n<!-- problems:start -->\n<!-- problems:end -->\n";
const PROGRESS: &str = "format = 1\n[verdicts]\ncf1234a = \"AC\" # at last\ncf1234ab = \"WA\"\n";
const COMMIT: &str = "git add --all && git commit --quiet --message Work";
/// The ways in which a user's work may stand in git.
const HABITS: [&str; 3] = ["true", "git add --all", COMMIT];

fn shell(fixture: &Fixture, script: &str) -> Outcome {
    let mut shell = fixture.command("sh", "-ec");
    shell.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
    for role in ["AUTHOR", "COMMITTER"] {
        shell.env(format!("GIT_{role}_NAME"), "A").env(format!("GIT_{role}_EMAIL"), "a@a.test");
    }
    // A git hook that runs the tests sets these to the real repository.
    shell.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
    Outcome::of(shell.arg(script))
}

/// The manual's commands for an update, and for an id that both sides have.
fn manual() -> [String; 2] {
    let page = fs::read_to_string(repository().join("docs/updating.md")).unwrap();
    let blocks = page.split("```sh\n").skip(1).map(|it| it.split("```").next().unwrap().to_owned());
    Vec::from_iter(blocks).try_into().unwrap()
}

/// The project, and a user's clone with a solved problem `cf1234a` and a note in the README.
fn project_and_clone() -> (Fixture, Fixture) {
    let (project, user) = (tiny(), Fixture::temporary());
    for path in [".gitignore", ".gitattributes", "scripts/update.sh", "scripts/rename.sh"] {
        project.copy(path);
    }
    for page in ["README.md", "docs/course.md", "docs/theory/nim.md"] {
        project.write(page, format!("# Title{LIST}"));
    }
    project.xtask("index").passes();
    shell(&project, &format!("git init --quiet && {COMMIT}")).passes();
    shell(&user, &format!("git clone --quiet '{}' .", project.root.display())).passes();

    user.xtask("new cf1234a").passes();
    give_topic(&user, "cf1234a");
    user.write("problems/cf1234a/src/main.rs", "// mine").case("cf1234a", "sample-1", "1", "mine");
    user.write(".progress.toml", PROGRESS).write(".bundles/a.rs", "mine");
    user.write("attempts/a.py", "mine").replace("README.md", "# Title", "# My title");
    (project, user)
}

fn give_topic(fixture: &Fixture, id: &str) {
    let manifest = format!("problems/{id}/Cargo.toml");
    fixture.replace(&manifest, "format = 1", "format = 1\ntopics = ['nim']");
}

fn publish(fixture: &Fixture, id: &str) {
    fixture.replace(&format!("problems/{id}/Cargo.toml"), "personal = true", "");
    fixture.xtask("index --check").fails().says("README.md");
    fixture.xtask("index").passes();
    assert!(fixture.read("README.md").contains(id));
}

fn release(project: &Fixture, id: &str) {
    project.xtask(&format!("new {id}")).passes();
    give_topic(project, id);
    publish(project, id);
    project.case(id, "sample-1", "1", "ours").replace("README.md", "Two.", "Three.");
    shell(project, COMMIT).passes();
}

#[track_caller]
fn assert_updated(user: &Fixture, project: &Fixture, own: &str) {
    assert_eq!(user.read("Cargo.lock"), project.read("Cargo.lock"));
    assert_eq!(user.read("README.md"), project.read("README.md").replace("# Title", "# My title"));
    assert_eq!(user.read("docs/course.md"), project.read("docs/course.md"));
    assert_eq!(user.read(&format!("problems/{own}/src/main.rs")), "// mine");
    assert_eq!(user.read(&format!("testdata/{own}/sample-1.out")), "mine");
    assert_eq!(user.read(".progress.toml"), PROGRESS.replace("cf1234a ", &format!("{own} ")));
    assert_eq!([".bundles/a.rs", "attempts/a.py"].map(|path| user.read(path)), ["mine"; 2]);
    let members = user.cargo("metadata --format-version 1 --offline");
    members.passes().says(&format!(r#""crate_types":["bin"],"name":"{own}""#));
    assert_eq!(shell(user, "git stash list; git ls-files --unmerged").passes().text, "");
}

/// All that a refused update must leave as it was.
fn state(user: &Fixture) -> String {
    let script =
        "git rev-parse HEAD; git status --short; git diff; git diff --cached; git stash list";
    shell(user, script).passes().text.clone()
}

#[test]
#[ignore = "slow, and needs git"]
fn own_problems_change_only_the_lock_file_and_still_show() {
    let (_project, user) = project_and_clone();
    user.replace("README.md", "# My title", "# Title");
    import(
        &user,
        &payload("B. Coins", "https://codeforces.com/contest/7/problem/B", &[("1", "2")]),
    );
    shell(&user, "rm problem.json").passes();
    user.xtask("index --check").passes().says("no topics: cf7b, cf1234a");
    user.xtask("index").passes();
    assert_eq!(
        shell(&user, "git status --short").passes().text,
        " M Cargo.lock\n?? problems/cf1234a/\n?? problems/cf7b/\n?? testdata/\n"
    );
    for verb in ["list", "list --course"] {
        user.xtask(verb).passes().says("cf1234a").says("cf7b");
    }
    user.xtask("show cf7b").passes().says("Coins");
}

#[test]
#[ignore = "slow, and needs git"]
fn an_update_keeps_the_users_work() {
    for habit in HABITS {
        let (project, user) = project_and_clone();
        shell(&user, habit).passes();
        // All three are neighbours in the lock file.
        user.xtask("new cf1234c").passes();
        release(&project, "cf1234b");
        shell(&user, &manual()[0]).passes();
        assert_updated(&user, &project, "cf1234a");
        assert_eq!(ids(&user), ["cf1234a", "cf1234b", "cf1234c", "cf1585g"]);
        user.xtask("index --check").passes();
        shell(&user, &manual()[0]).passes().says("up to date");
    }
}

#[test]
#[ignore = "slow, and needs git"]
fn lists_that_name_the_users_problem_give_way() {
    for habit in HABITS {
        let (project, user) = project_and_clone();
        publish(&user, "cf1234a");
        user.replace("docs/theory/nim.md", "<!-- problems:end", "My note.\n<!-- problems:end");
        shell(&user, habit).passes();
        release(&project, "cf1234b");
        shell(&user, &manual()[0]).passes();
        assert_updated(&user, &project, "cf1234a");
        assert!(user.read("docs/theory/nim.md").contains("My note."));
    }
}

#[test]
#[ignore = "slow, and needs git"]
fn an_id_that_both_have_stops_the_update_until_the_users_is_renamed() {
    let ignore = "echo cf1234a >>.git/info/exclude";
    for habit in HABITS.into_iter().chain([ignore]) {
        let (project, user) = project_and_clone();
        shell(&user, habit).passes();
        release(&project, "cf1234a");
        let ([update, rename], before) = (manual(), state(&user));
        let refusal = shell(&user, &update);
        assert!(refusal.error().contains(rename.lines().next().unwrap()), "{}", refusal.text);
        shell(&user, "scripts/rename.sh cf1234a cf1585g").fails().says("is taken");
        assert_eq!(state(&user), before);

        shell(&user, &rename).passes();
        assert_updated(&user, &project, "my_cf1234a");
        assert_eq!(load(&user, "my_cf1234a").url, load(&user, "cf1234a").url);
        assert_eq!(user.read("testdata/cf1234a/sample-1.out"), "ours");
    }
}

#[test]
#[ignore = "slow, and needs git"]
fn edits_that_clash_are_named_and_nothing_changes() {
    for habit in HABITS {
        let (project, user) = project_and_clone();
        shell(user.replace("README.md", "Two.", "Mine."), habit).passes();
        release(&project, "cf1234b");
        let before = state(&user);
        let refusal = shell(&user, &manual()[0]);
        assert!(refusal.error().ends_with("release's in README.md\n"), "{}", refusal.text);
        assert_eq!(state(&user), before);
    }
}
