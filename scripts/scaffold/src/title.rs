//! Titles as judges send them, and ids for problems that their judge gives none.

use catalog::id::check;
use plumbing::text::simplify;

const LONGEST_FROM_TITLE: usize = 40;

/// A valid id made of a title's words. Other scripts are spelled in Latin letters.
pub fn to_id(title: &str) -> String {
    let latin = deunicode::deunicode_with_tofu(title, " ").to_ascii_lowercase().replace('\'', "");
    let words = latin.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut id = words.collect::<Vec<_>>().join("_");
    if id.len() > LONGEST_FROM_TITLE {
        id.truncate(id[..=LONGEST_FROM_TITLE].rfind('_').unwrap_or(LONGEST_FROM_TITLE));
    }
    match check(&id) {
        Ok(()) => id,
        Err(_) => format!("problem_{id}").trim_end_matches('_').to_owned(),
    }
}

/// `A. Stones`, `P1000 Stones` and `AT_abc1_a [ABC1A] Stones` repeat the id. `A Game` does not.
pub fn without_number<'a>(title: &'a str, id: &str) -> &'a str {
    let Some((label, rest)) = title.split_once(' ') else { return title };
    let is_marked = label.ends_with('.') || rest.starts_with("- ");
    let (label, own) =
        (simplify(label.trim_start_matches("AT_")), simplify(id.trim_start_matches("luogu_")));
    if !label.is_empty() && (own == label || (is_marked && own.ends_with(&label))) {
        let rest = rest.strip_prefix("- ").unwrap_or(rest);
        return if rest.starts_with('[') { without_number(rest, id) } else { rest };
    }
    title
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_number_leaves_the_title() {
        for (title, id, bare) in [
            ("B3637 一列数", "luogu_b3637", "一列数"),
            ("AT_abc297_g [ABC297G] Piles", "abc297_g", "Piles"),
            ("CF1585G Poachers", "cf1585g", "Poachers"),
            ("P2148 [SDOI2009] E&D", "p2148", "[SDOI2009] E&D"),
            ("G - Piles", "abc297_g", "Piles"),
            ("A. A. Milne", "cf1a", "A. Milne"),
            ("A Game", "cf1a", "A Game"),
        ] {
            assert_eq!(super::without_number(title, id), bare);
        }
    }

    #[test]
    fn any_title_gives_an_id() {
        for (title, id) in [
            ("Grundy's Game (easy)", "grundys_game_easy"),
            ("取石子游戏", "qu_shi_zi_you_xi"),
            ("Ещё игра", "eshchio_igra"),
            ("2048", "problem_2048"),
            ("Match", "problem_match"),
            ("../..", "problem"),
            (&"stones ".repeat(20), "stones_stones_stones_stones_stones"),
        ] {
            assert_eq!(super::to_id(title), id);
        }
    }
}
