//! One row for each judge. Gathered from public pages; nothing was submitted to find out.

use super::{Fact, Gcc, Habits, ProvidedCrate, Rust, crates};
use crate::Comparison;
use crate::address::{self, Address};

pub(crate) struct Row {
    pub slug: &'static str,
    pub name: &'static str,
    /// What its own users call it, where that differs.
    pub local_name: Option<&'static str>,
    /// Another spelling of the slug.
    pub short_name: Option<&'static str>,
    pub domains: &'static [&'static str],
    pub ids: Ids,
    /// The id of the problem at an address, whose path is given in lower case and in parts.
    pub id_at: fn(&[&str], &Address) -> Option<String>,
    /// The way back, where an id tells the address. Only an address that gives the id again counts.
    pub address_of: fn(&str) -> Option<String>,
    pub rust: Fact<Option<Rust>>,
    pub language_entry: &'static str,
    pub entry_for_2021: Option<&'static str>,
    pub source_limit: Fact<usize>,
    pub crates: Fact<&'static [ProvidedCrate]>,
    pub warning: Option<&'static str>,
    pub habits: Habits,
}

/// How a judge's ids start. Its slug will do as well.
pub(crate) enum Ids {
    /// One of these, the usual one first, and a number with nothing between: `cf1585g`.
    Joined(&'static [&'static str]),
    /// One of these and a number, in the judge's own punctuation: `abc297_g`.
    Numbered(&'static [&'static str]),
    /// This and a name: `lc_nim_product_64`.
    Named(&'static str),
}

/// What is assumed where a row is silent.
const UNKNOWN: Row = Row {
    slug: "other",
    name: "Other",
    local_name: None,
    short_name: None,
    domains: &[],
    ids: Ids::Numbered(&[]),
    id_at: |_, _| None,
    address_of: |_| None,
    rust: unconfirmed(Some(rust("1.75.0", "2021", 2))),
    language_entry: "Rust, edition 2021 or later",
    entry_for_2021: None,
    source_limit: unconfirmed(64 << 10),
    crates: unconfirmed(&[]),
    warning: None,
    habits: USUAL,
};

const USUAL: Habits = Habits {
    compare: Comparison::Lines,
    minds_blanks: false,
    defines: &["ONLINE_JUDGE"],
    cpp_standards: &["20", "17", "23", "14", "11", "98"],
    java_class: Some("Main"),
    variables: &[],
    lacks_other_edition: false,
    runs_on_windows: false,
    gcc: Gcc::Either,
    refuses_optimize: false,
};

/// Of a judge that keeps its compilers up to date.
const NEW: Habits = Habits { lacks_other_edition: true, gcc: Gcc::New, ..USUAL };

/// Their compilers are old, and only C++98 is sure to pass.
const OLD: Habits = Habits {
    cpp_standards: &["98", "11", "14", "17", "20", "23"],
    runs_on_windows: true,
    gcc: Gcc::Old,
    ..USUAL
};

const fn confirmed<T>(value: T) -> Fact<T> {
    Fact { value, confirmed: true }
}

const fn unconfirmed<T>(value: T) -> Fact<T> {
    Fact { value, confirmed: false }
}

const fn rust(version: &'static str, edition: &'static str, opt_level: u8) -> Rust {
    Rust { version, edition, opt_level, lto: false, online_judge_cfg: false, own_cfg: None }
}

macro_rules! judges {
    ($($(#[$doc:meta])* $judge:ident { $($field:ident: $value:expr,)* })*) => {
        /// An online judge.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Judge { $($(#[$doc])* $judge),* }

        impl Judge {
            pub const ALL: &[Self] = &[$(Self::$judge),*];

            pub(crate) fn row(self) -> &'static Row {
                match self { $(Self::$judge => const { &Row { $($field: $value,)* ..UNKNOWN } }),* }
            }
        }
    };
}

judges! {
    AcWing {
        slug: "acwing", name: "AcWing", domains: &["acwing.com"], ids: Ids::Joined(&["acwing"]),
        id_at: |path, _| match path {
            ["problem", "content", page] | ["problem", "content", _, page] => {
                Some(format!("acwing{}", address::number(page)?.checked_sub(2).filter(|&n| n > 0)?))
            }
            _ => None,
        },
        rust: unconfirmed(None), language_entry: "C++",
    }
    AtCoder {
        slug: "atcoder", name: "AtCoder", domains: &["atcoder.jp"],
        ids: Ids::Numbered(&["abc", "arc", "agc"]),
        id_at: |path, _| if let [.., "tasks", task] = path { Some(task.to_string()) } else { None },
        rust: unconfirmed(Some(Rust { lto: true, own_cfg: Some("atcoder"), ..rust("1.89.0", "2024", 3) })),
        language_entry: "Rust (rustc 1.89.0)", source_limit: unconfirmed(512 << 10),
        crates: unconfirmed(crates::ATCODER),
        habits: Habits {
            defines: &["ONLINE_JUDGE", "ATCODER"], cpp_standards: &["23", "20", "17", "14", "11", "98"],
            variables: &["ATCODER"], ..NEW
        },
        address_of: |id| {
            let (contest, _) = id.split_once('_').filter(|(_, task)| task.len() == 1)?;
            Some(format!("https://atcoder.jp/contests/{contest}/tasks/{id}"))
        },
    }
    Codeforces {
        slug: "codeforces", name: "Codeforces", short_name: Some("cf"),
        domains: &["codeforces.com", "codeforces.ru", "codeforces.net", "codeforces.ml", "codeforc.es"],
        address_of: address::of_codeforces, ids: Ids::Joined(&["cf", "gym"]),
        id_at: |path, _| match path {
            ["problemset", "problem" | "gymproblem", contest, index]
            | [.., "contest" | "gym", contest, "problem", index] => address::codeforces(contest, index),
            _ => None,
        },
        rust: unconfirmed(Some(Rust { online_judge_cfg: true, ..rust("1.89.0", "2024", 3) })),
        language_entry: "Rust 1.89.0 (2024)", entry_for_2021: Some("Rust 1.89.0 (2021)"),
        habits: Habits { compare: Comparison::Tokens, java_class: None, runs_on_windows: true, ..USUAL },
    }
    Cses {
        slug: "cses", name: "CSES", domains: &["cses.fi"], ids: Ids::Joined(&["cses"]),
        id_at: |path, _| match path {
            ["problemset", "task" | "view", task] => Some(format!("cses{}", address::number(task)?)),
            _ => None,
        },
        address_of: |id| Some(format!("https://cses.fi/problemset/task/{}", id.strip_prefix("cses")?)),
        rust: confirmed(Some(rust("1.75.0", "2021", 3))), language_entry: "Rust, edition 2021",
        source_limit: unconfirmed(128_000),
        crates: confirmed(&[ProvidedCrate { name: "rand", version: "0.8.4" }]),
        habits: Habits { defines: &[], java_class: None, ..NEW },
    }
    Hdu {
        slug: "hdu", name: "HDU", local_name: Some("杭电"),
        domains: &["hdu.edu.cn"], ids: Ids::Joined(&["hdu"]),
        id_at: |_, address| Some(match (address.parameter("cid"), address.parameter("pid")?) {
            (Some(contest), problem) => format!("hdu_contest{contest}_{problem}"),
            (None, problem) => format!("hdu{problem}"),
        }),
        address_of: |id| Some(format!("https://acm.hdu.edu.cn/showproblem.php?pid={}", id.strip_prefix("hdu")?)),
        rust: confirmed(None), language_entry: "G++", crates: confirmed(&[]),
        habits: Habits { minds_blanks: true, ..OLD },
    }
    LibraryChecker {
        slug: "library-checker", name: "Library Checker", domains: &["yosupo.jp"],
        ids: Ids::Named("lc"),
        id_at: |path, _| if let ["problem", name] = path { Some(format!("lc_{name}")) } else { None },
        address_of: |id| Some(format!("https://judge.yosupo.jp/problem/{}", id.strip_prefix("lc_")?)),
        rust: confirmed(Some(rust("1.94.1", "2024", 3))), language_entry: "Rust",
        source_limit: confirmed(1 << 20), crates: confirmed(&[]), habits: NEW,
    }
    Luogu {
        slug: "luogu", name: "Luogu", local_name: Some("洛谷"),
        domains: &["luogu.com.cn", "luogu.com", "luogu.org"],
        ids: Ids::Joined(&["p"]),
        id_at: |path, _| match path {
            ["problem", name] | ["problemnew", "show", name] => address::luogu(name),
            _ => None,
        },
        address_of: |id| {
            Some(format!("https://www.luogu.com.cn/problem/{}", id.trim_start_matches("luogu_").to_uppercase()))
        },
        rust: confirmed(Some(rust("1.88.0", "2024", 2))), language_entry: "Rust, with O2 on",
        source_limit: unconfirmed(50_000), crates: confirmed(&[]),
        habits: Habits { lacks_other_edition: true, refuses_optimize: true, ..USUAL },
        warning: Some(
            "Luogu sanctions submitting copied or AI-generated code, even in practice, \
             and that covers this workspace's solutions.",
        ),
    }
    Poj {
        slug: "poj", name: "POJ", domains: &["poj.org"], ids: Ids::Joined(&["poj"]),
        id_at: |path, address| {
            address.parameter("id").filter(|_| path == ["problem"]).map(|id| format!("poj{id}"))
        },
        address_of: |id| Some(format!("http://poj.org/problem?id={}", id.strip_prefix("poj")?)),
        rust: confirmed(None), language_entry: "G++", crates: confirmed(&[]), habits: OLD,
    }
    Spoj {
        slug: "spoj", name: "SPOJ", domains: &["spoj.com"], ids: Ids::Named("spoj"),
        id_at: |path, _| if let [.., "problems", code] = path { Some(format!("spoj_{code}")) } else { None },
        address_of: |id| Some(format!("https://www.spoj.com/problems/{}/", id.strip_prefix("spoj_")?.to_uppercase())),
        source_limit: unconfirmed(50_000),
        warning: Some("Nothing about SPOJ's Rust is confirmed. It may be too old for this file."),
    }
    /// Any judge not listed, assumed to have a bare, oldish rustc.
    Other {}
}
