//! What each online judge accepts. Gathered from public pages; nothing was submitted to find out.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;

/// An online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Judge {
    AcWing,
    AtCoder,
    Codeforces,
    Cses,
    Hdu,
    LibraryChecker,
    Luogu,
    Poj,
    /// Any judge not listed, assumed to have a bare, oldish rustc.
    Other,
}

/// Something known about a judge, and how well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact<T> {
    pub value: T,
    /// Stated by the judge itself, rather than reported by users or assumed.
    pub confirmed: bool,
}

/// How a judge compiles Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rust {
    pub version: &'static str,
    pub edition: &'static str,
    /// The value of `-C opt-level`.
    pub opt_level: u8,
    pub lto: bool,
    /// Whether it passes `--cfg ONLINE_JUDGE`.
    pub online_judge_cfg: bool,
}

/// A crate that a judge has installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProvidedCrate {
    pub name: &'static str,
    pub version: &'static str,
}

const fn confirmed<T>(value: T) -> Fact<T> {
    Fact { value, confirmed: true }
}

const fn unconfirmed<T>(value: T) -> Fact<T> {
    Fact { value, confirmed: false }
}

impl Judge {
    pub const ALL: &[Self] = &[
        Self::AcWing,
        Self::AtCoder,
        Self::Codeforces,
        Self::Cses,
        Self::Hdu,
        Self::LibraryChecker,
        Self::Luogu,
        Self::Poj,
        Self::Other,
    ];

    /// The spelling in metadata and flags, such as `library-checker`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::AcWing => "acwing",
            Self::AtCoder => "atcoder",
            Self::Codeforces => "codeforces",
            Self::Cses => "cses",
            Self::Hdu => "hdu",
            Self::LibraryChecker => "library-checker",
            Self::Luogu => "luogu",
            Self::Poj => "poj",
            Self::Other => "other",
        }
    }

    /// The name for people, such as `Library Checker`. `Display` prints it too.
    pub fn name(self) -> &'static str {
        match self {
            Self::AcWing => "AcWing",
            Self::AtCoder => "AtCoder",
            Self::Codeforces => "Codeforces",
            Self::Cses => "CSES",
            Self::Hdu => "HDU",
            Self::LibraryChecker => "Library Checker",
            Self::Luogu => "Luogu",
            Self::Poj => "POJ",
            Self::Other => "Other",
        }
    }

    /// How the judge compiles Rust, or `None` where it takes no Rust.
    pub fn rust(self) -> Fact<Option<Rust>> {
        let rust = |version, edition, opt_level| Rust {
            version,
            edition,
            opt_level,
            lto: self == Self::AtCoder,
            online_judge_cfg: self == Self::Codeforces,
        };
        match self {
            Self::AcWing => unconfirmed(None),
            Self::Hdu | Self::Poj => confirmed(None),
            Self::AtCoder | Self::Codeforces => unconfirmed(Some(rust("1.89.0", "2024", 3))),
            Self::Cses => confirmed(Some(rust("1.75.0", "2021", 3))),
            Self::LibraryChecker => confirmed(Some(rust("1.94.1", "2024", 3))),
            Self::Luogu => confirmed(Some(rust("1.88.0", "2024", 2))),
            Self::Other => unconfirmed(Some(rust("1.75.0", "2021", 2))),
        }
    }

    pub fn takes_rust(self) -> bool {
        self.rust().value.is_some()
    }

    /// What to choose in the submit form: Rust where there is one, and C++ elsewhere.
    pub fn language_entry(self) -> &'static str {
        match self {
            Self::AcWing => "C++",
            Self::AtCoder => "Rust (rustc 1.89.0)",
            Self::Codeforces => "Rust 1.89.0 (2024)",
            Self::Cses => "Rust, edition 2021",
            Self::Hdu | Self::Poj => "G++",
            Self::LibraryChecker => "Rust",
            Self::Luogu => "Rust, with O2 on",
            Self::Other => "Rust, edition 2021 or later",
        }
    }

    /// The largest source file, in bytes. Where nothing is known, it is the usual 64 KiB.
    pub fn source_limit(self) -> Fact<usize> {
        match self {
            Self::AtCoder => unconfirmed(512 << 10),
            Self::Cses => unconfirmed(128_000),
            Self::LibraryChecker => confirmed(1 << 20),
            Self::Luogu => unconfirmed(50_000),
            Self::AcWing | Self::Codeforces | Self::Hdu | Self::Poj | Self::Other => {
                unconfirmed(64 << 10)
            }
        }
    }

    /// The crates a submission may use as they are. Of AtCoder's many, only those used here.
    pub fn provided_crates(self) -> Fact<&'static [ProvidedCrate]> {
        match self {
            Self::AtCoder => unconfirmed(&[
                ProvidedCrate { name: "either", version: "1.15.0" },
                ProvidedCrate { name: "itertools", version: "0.14.0" },
                ProvidedCrate { name: "proconio", version: "0.5.0" },
                ProvidedCrate { name: "rustc-hash", version: "2.1.1" },
            ]),
            Self::Cses => confirmed(&[ProvidedCrate { name: "rand", version: "0.8.4" }]),
            Self::Hdu | Self::LibraryChecker | Self::Luogu | Self::Poj => confirmed(&[]),
            Self::AcWing | Self::Codeforces | Self::Other => unconfirmed(&[]),
        }
    }

    /// A rule to know before submitting one of this workspace's solutions, in one line.
    pub fn warning(self) -> Option<&'static str> {
        (self == Self::Luogu).then_some(
            "Luogu sanctions submitting copied or AI-generated code, even in practice, \
             and that covers this workspace's solutions.",
        )
    }

    /// The judge that an id such as `cf1585g`, `P2197` or `abc297_g` belongs to.
    pub fn from_id(id: &str) -> Option<Self> {
        let id = id.to_ascii_lowercase();
        let (prefix, rest) = id.split_at(id.find(|c: char| !c.is_ascii_alphabetic())?);
        let numbered = rest.trim_start_matches(['_', '-', ' ']).starts_with(char::is_numeric);
        match prefix {
            "cf" | "gym" if numbered => Some(Self::Codeforces),
            "p" if numbered => Some(Self::Luogu),
            "abc" | "arc" | "agc" if numbered => Some(Self::AtCoder),
            "lc" if !numbered => Some(Self::LibraryChecker),
            _ => prefix.parse().ok().filter(|&judge| judge != Self::Other),
        }
    }

    /// The judge whose site `url` is on.
    pub fn from_url(url: &str) -> Option<Self> {
        let address = url.trim().split_once("://").map_or(url.trim(), |(_, address)| address);
        let host = address.split(['/', ':', '?', '#']).next()?.to_ascii_lowercase();
        let serves = |domain: &&str| host == *domain || host.ends_with(&format!(".{domain}"));
        Self::ALL.iter().copied().find(|judge| judge.domains().iter().any(serves))
    }

    fn domains(self) -> &'static [&'static str] {
        match self {
            Self::AcWing => &["acwing.com"],
            Self::AtCoder => &["atcoder.jp"],
            Self::Codeforces => &["codeforces.com"],
            Self::Cses => &["cses.fi"],
            Self::Hdu => &["hdu.edu.cn"],
            Self::LibraryChecker => &["yosupo.jp"],
            Self::Luogu => &["luogu.com.cn", "luogu.com", "luogu.org"],
            Self::Poj => &["poj.org"],
            Self::Other => &[],
        }
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Accepts a slug or a name, in any letter case, and `cf`.
impl FromStr for Judge {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let letters = crate::lookup::simplify(text);
        let is_meant = |judge: &Self| {
            judge.slug().replace('-', "") == letters
                || (*judge == Self::Codeforces && letters == "cf")
        };
        Self::ALL.iter().copied().find(is_meant).with_context(|| {
            let slugs: Vec<_> = Self::ALL.iter().map(|judge| judge.slug()).collect();
            format!("unknown judge {text:?}; the judges are {}", slugs.join(", "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Judge::{self, *};

    #[test]
    fn slugs_and_names_parse() {
        for &judge in Judge::ALL {
            assert_eq!(judge.slug().parse::<Judge>().unwrap(), judge);
            assert_eq!(judge.name().parse::<Judge>().unwrap(), judge);
        }
        assert!("spoj".parse::<Judge>().unwrap_err().to_string().contains("library-checker"));
    }

    #[test]
    fn ids_name_their_judge() {
        let ids = ["CF1585G", "p2197", "abc297_g", "lc_nim", "hdu_1846", "poj2234", "acwing891"];
        let judges = [Codeforces, Luogu, AtCoder, LibraryChecker, Hdu, Poj, AcWing];
        assert_eq!(ids.map(Judge::from_id), judges.map(Some));
        assert_eq!(["pawns", "p_game", "lc292", "arc_game", ""].map(Judge::from_id), [None; 5]);
    }

    #[test]
    fn only_the_host_of_a_url_counts() {
        assert_eq!(Judge::from_url("https://m1.Codeforces.com/contest/1"), Some(Codeforces));
        assert_eq!(Judge::from_url("acm.hdu.edu.cn/showproblem.php?pid=1846"), Some(Hdu));
        assert_eq!(Judge::from_url("https://example.com/codeforces.com"), None);
        assert_eq!(Judge::from_url("https://notpoj.org/"), None);
    }
}
