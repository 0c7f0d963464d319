//! Ids for problems that their judge gives none.

use catalog::id::check;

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

#[cfg(test)]
mod tests {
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
