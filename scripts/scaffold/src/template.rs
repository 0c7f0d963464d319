//! The files of a new problem, made from those in `template/`.

use catalog::{Address, Judge, Unconfirmed};
use plumbing::markdown;
use toml_edit::{Array, DocumentMut, Item, Value, value};

/// Each limit's key, its mark while it is a guess, and that guess.
const LIMITS: [(&str, Unconfirmed, i64); 2] = [
    ("time-limit-ms", Unconfirmed::TimeLimit, 2000),
    ("memory-limit-mb", Unconfirmed::MemoryLimit, 256),
];

const OLDEST_JUDGE_OF_2024: &str = "1.88";

/// What is known of a problem before it has a folder.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub address: Option<Address>,
    /// One line.
    pub title: String,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub is_interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

impl Facts {
    /// The address decides where there is one: a problem `p1` elsewhere is not Luogu's.
    pub fn judge(&self, id: &str) -> Judge {
        self.address.as_ref().map_or(Judge::from_id(id), Address::judge).unwrap_or(Judge::Other)
    }

    /// Each file's path in the problem's folder, and its text.
    pub fn files(&self, id: &str) -> [(&'static str, String); 4] {
        let (solution, tests) = if self.is_interactive {
            (
                include_str!("../template/interactive_main.rs"),
                include_str!("../template/interactive_judge.rs"),
            )
        } else {
            (include_str!("../template/main.rs"), include_str!("../template/judge.rs"))
        };
        let heading = self.heading(id);
        let link = self.address.as_ref().map(|address| format!("<{}>\n\n", address.as_str()));
        let (link, sections) = (link.unwrap_or_default(), include_str!("../template/page.md"));
        let sections = sections.replace("{id}", id);
        [
            ("Cargo.toml", self.manifest(id)),
            ("README.md", format!("# {}\n\n{link}{sections}", markdown::escape(&heading))),
            // Not a doc comment, where a title would be read as Markdown and HTML.
            ("src/main.rs", format!("// {heading}\n{}", self.with_files(solution))),
            ("tests/judge.rs", tests.to_owned()),
        ]
    }

    /// The template's solution, on the judge's files in place of the standard streams.
    fn with_files(&self, solution: &str) -> String {
        if self.input_file.is_none() && self.output_file.is_none() {
            return solution.to_owned();
        }
        let input = self.input_file.as_ref().map_or("Input::stdin()".to_owned(), |name| {
            format!("Input::new(std::io::BufReader::new(std::fs::File::open({name:?}).unwrap()))")
        });
        let output = self.output_file.as_ref().map_or("Output::stdout()".to_owned(), |name| {
            format!("Output::new(std::fs::File::create({name:?}).unwrap())")
        });
        let handles = format!("let mut input = {input};\n    let mut output = {output};");
        include_str!("../template/files_main.rs").replace("HANDLES", &handles)
    }

    /// Such as `Codeforces 1234A: Stones`.
    fn heading(&self, id: &str) -> String {
        let judge = self.judge(id);
        let number = id.trim_start_matches(char::is_alphabetic).trim_start_matches(['_', '-']);
        let name = match judge {
            Judge::Other => return self.title.clone(),
            Judge::AtCoder | Judge::Luogu => {
                format!("{judge} {}", id.trim_start_matches("luogu_").to_uppercase())
            }
            _ if number.starts_with(char::is_numeric) => {
                format!("{judge} {}", number.to_uppercase())
            }
            _ => return format!("{judge}: {}", self.title),
        };
        if self.title == id { name } else { format!("{name}: {}", self.title) }
    }

    fn manifest(&self, id: &str) -> String {
        let template = include_str!("../template/manifest.toml");
        let mut manifest: DocumentMut = template.parse().expect("the template is TOML");
        manifest["package"]["name"] = value(id);
        manifest["bin"][0]["name"] = value(id);
        // Where the judge leaves no choice, the tests compile the code as it will.
        let judge = self.judge(id);
        if let Some(rust) =
            judge.rust().value.filter(|it| it.edition == "2024" && judge.entry_for_2021().is_none())
        {
            manifest["package"]["edition"] = value(rust.edition);
            manifest["package"]["rust-version"] = value(OLDEST_JUDGE_OF_2024);
        }
        let problem = &mut manifest["package"]["metadata"]["problem"];
        for (key, _, guess) in LIMITS {
            problem[key] = value(guess);
        }
        problem["unconfirmed"] = value(Array::from_iter(LIMITS.map(|(_, mark, _)| mark.slug())));
        problem["url"] = Item::None;
        if self.is_interactive {
            problem["compare"] = value("interactor");
        }
        self.fill_in(problem, id);
        manifest.to_string()
    }

    /// Writes the facts into `[package.metadata.problem]`. A judge, an address or a limit that the
    /// user has set stays, and so does every comment.
    pub fn fill_in(&self, problem: &mut Item, id: &str) {
        if problem["judge"].as_str() == Some(Judge::Other.slug()) {
            set(&mut problem["judge"], self.judge(id).slug());
        }
        set(&mut problem["title"], &self.title);
        if let Some(address) = &self.address {
            problem["url"].or_insert(value(address.as_str()));
        }
        for (key, name) in [("input-file", &self.input_file), ("output-file", &self.output_file)] {
            if let Some(name) = name {
                problem[key].or_insert(value(name));
            }
        }
        let limits = [self.time_limit_ms, self.memory_limit_mb];
        for ((key, mark, guess), limit) in LIMITS.into_iter().zip(limits) {
            let is_guess = problem[key].as_integer() == Some(guess);
            let (Some(limit), true) = (limit, is_guess) else { continue };
            let Some(marks) = problem["unconfirmed"].as_array_mut() else { continue };
            let Some(place) = marks.iter().position(|it| it.as_str() == Some(mark.slug())) else {
                continue;
            };
            marks.remove(place);
            if !marks.to_string().contains('#') {
                marks.fmt();
            }
            set(&mut problem[key], i64::from(limit));
        }
        let is_empty = problem["unconfirmed"].as_array().is_some_and(Array::is_empty);
        if is_empty && !has_comment(problem, "unconfirmed") {
            problem["unconfirmed"] = Item::None;
        }
    }
}

/// Keeps the comment that follows the old value.
fn set(item: &mut Item, new: impl Into<Value>) {
    let mut new = new.into();
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = new.into();
}

/// Above the key, or beside its value.
fn has_comment(table: &Item, key: &str) -> bool {
    let above = table.as_table().and_then(|it| it.key(key)?.leaf_decor().prefix()?.as_str());
    above.is_some_and(|it| it.contains('#')) || table[key].to_string().contains('#')
}
