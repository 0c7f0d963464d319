//! Puts the playable games into the staged pages, each with a script of its own that holds its data.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use super::Fault;
use crate::links;
use crate::markdown::escape_html;

/// The files of `theme/game` in one block, so that they share their names with nobody else.
pub(super) const SCRIPT: &str = concat!(
    "\"use strict\";\n{\n",
    include_str!("../../theme/game/elements.js"),
    include_str!("../../theme/game/match.js"),
    include_str!("../../theme/game/words.js"),
    include_str!("../../theme/game/touch.js"),
    include_str!("../../theme/game/cells.js"),
    include_str!("../../theme/game/graphs.js"),
    include_str!("../../theme/game/board.js"),
    include_str!("../../theme/game/memory.js"),
    include_str!("../../theme/game/keyboard.js"),
    include_str!("../../theme/game/table.js"),
    include_str!("../../theme/game/open.js"),
    "}\n",
);

/// `<!-- game NAME: THE RULES -->` on a line of its own stands for a game.
const MARKER: &str = "\n<!-- game ";
const BEFORE_A_PROBLEMS_GAME: &str = "\n## Try it\n";

/// `games` has the JSON of each by its name, which for a problem's own game is its id.
pub(super) fn add(
    games: &BTreeMap<String, String>,
    folder: &Path,
    faults: &mut Vec<Fault>,
) -> Result<()> {
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let place = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if !place.ends_with(".md") || place.starts_with("files/") {
            continue;
        }
        let widget = |name: &str, rules: &str| {
            let data = links::relative(&place, &format!("games/{name}.js"));
            let rules = escape_html(rules);
            let html = format!(
                "\n<div class=\"game\" data-game=\"{data}\" data-rules=\"{rules}\"></div>\n"
            );
            games.contains_key(name).then_some(html)
        };
        let mut text = fs::read_to_string(entry.path())?;
        let id = place.strip_prefix("problems/").and_then(|it| it.strip_suffix("/index.md"));
        let own = id.and_then(|id| text.find(BEFORE_A_PROBLEMS_GAME).zip(widget(id, "")));
        let marked = || {
            let at = text.find(MARKER)?;
            let (name, rules) = text[at + MARKER.len()..].split_once("-->")?.0.split_once(':')?;
            if !games.contains_key(name) {
                faults.push(Fault::unfinished(format!("{place}: there is no game {name}")));
            }
            Some((at, widget(name, rules)?))
        };
        if let Some((at, html)) = own.or_else(marked) {
            text.insert_str(at, &html);
            fs::write(entry.path(), text)?;
        }
    }
    // A page from `file://` may load a script, but may fetch no JSON.
    for (name, json) in games {
        let script = format!("document.currentScript.game = {json};\n");
        plumbing::file::replace(&folder.join(format!("games/{name}.js")), &script)?;
    }
    Ok(())
}
