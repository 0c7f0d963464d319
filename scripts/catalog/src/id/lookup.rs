//! Finds the id that a person means.

use anyhow::{Result, bail};
use plumbing::text::simplify;

use crate::Judge;

/// Other simplified spellings of `id`: `cf1585g` is also `1585g` and `codeforces1585g`.
fn aliases(id: &str) -> Vec<String> {
    let bare = simplify(id.trim_start_matches(|c: char| c.is_ascii_alphabetic()));
    let Some(judge) = Judge::from_id(id) else { return Vec::new() };
    let judge = simplify(judge.slug());
    vec![format!("{judge}{bare}"), format!("{judge}{}", simplify(id)), bare]
}

pub(crate) fn find<'a>(spelling: &str, ids: &'a [String]) -> Result<&'a str> {
    // A shell completes an id to `problems/ID/`.
    let folder = spelling.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or("");
    let simple = simplify(spelling);
    let from_strict_to_loose: [&dyn Fn(&str) -> bool; 3] =
        [&|id| id == folder, &|id| simplify(id) == simple, &|id| aliases(id).contains(&simple)];
    for is_meant in from_strict_to_loose {
        let meant: Vec<&str> = ids.iter().map(String::as_str).filter(|id| is_meant(id)).collect();
        match meant[..] {
            [] => {}
            [id] => return Ok(id),
            _ => bail!("{spelling:?} could be {}", meant.join(" or ")),
        }
    }
    match near(&simple, ids)[..] {
        [] => bail!("no problem is called {spelling:?}; `cargo xtask list` shows them all"),
        ref near => bail!("no problem is called {spelling:?}; did you mean {}?", near.join(" or ")),
    }
}

/// Up to three ids that are a typo or two away, or that contain `simple`; the nearest first.
fn near<'a>(simple: &str, ids: &'a [String]) -> Vec<&'a str> {
    let distance = |name: String| {
        if simple.len() >= 3 && name.contains(simple) {
            1
        } else {
            strsim::damerau_levenshtein(simple, &name)
        }
    };
    let mut ranked: Vec<(usize, &str)> = ids
        .iter()
        .filter_map(|id| {
            let nearest = aliases(id).into_iter().chain([simplify(id)]).map(distance).min()?;
            (nearest <= 2 && nearest < simple.len()).then_some((nearest, id.as_str()))
        })
        .collect();
    ranked.sort();
    ranked.into_iter().take(3).map(|(_, id)| id).collect()
}

#[cfg(test)]
mod tests {
    fn find(spelling: &str) -> String {
        let ids = ["acwing891", "cf1585g", "hdu2197", "lc_nim_product_64", "p2197", "pawns"];
        super::find(spelling, &ids.map(String::from)).map_or_else(|e| e.to_string(), String::from)
    }

    #[test]
    fn usual_spellings_are_understood() {
        for spelling in ["CF1585G", "1585G", "Codeforces 1585 G", "1585/G", "problems/cf1585g/"] {
            assert_eq!(find(spelling), "cf1585g");
        }
        assert_eq!(["AcWing 891", "Acwing_891", "891"].map(find), ["acwing891"; 3]);
        assert_eq!(["Luogu P2197", "luogu2197"].map(find), ["p2197"; 2]);
        assert_eq!(find("nim_product_64"), "lc_nim_product_64");
    }

    #[test]
    fn doubt_is_an_error_with_suggestions() {
        assert_eq!(find("2197"), "\"2197\" could be hdu2197 or p2197");
        assert!(find("cf1558g").ends_with("did you mean cf1585g?"));
        assert!(find("product").ends_with("did you mean lc_nim_product_64?"));
        assert!(find("").ends_with("shows them all"));
    }
}
