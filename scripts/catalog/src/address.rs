//! A problem's URL, and what it says about which problem that is.
//!
//! Ids are spelled as `cf1234a`, `gym102058f`, `p1290`, `luogu_b3637`, `abc297_g`, `hdu1850`, `cses1730`,
//! `lc_aplusb`, `poj2234` and `spoj_cot3`. Luogu's copy of another judge's problem gets the original's.
//! AcWing's number is the one in the title, or else a guess: the address's less 2.

use anyhow::{Result, ensure};
use plumbing::markdown::escape_url;

use crate::{Judge, id};

const LONGEST: usize = 2000;
/// Codeforces numbers gyms and groups' contests from here.
const FIRST_GYM: u32 = 100_000;

/// An `http` or `https` address, with nothing in it that needs escaping.
#[derive(Clone, Debug)]
pub struct Address {
    url: String,
}

impl Address {
    /// The scheme may be left out.
    pub fn parse(url: &str) -> Result<Self> {
        let mut encoded = escape_url(url.trim());
        if encoded.split(['/', ':']).next().is_some_and(|host| host.contains('.')) {
            encoded.insert_str(0, "https://");
        }
        let scheme = encoded.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        let host = Parts::of(&encoded).host;
        let is_web = matches!(scheme.as_deref(), Some("http" | "https"))
            && host.contains(char::is_alphanumeric)
            && !host.contains('%');
        ensure!(is_web && encoded.len() <= LONGEST, "\"{encoded:.200}\" is no web address");
        Ok(Self { url: encoded })
    }

    /// The address of a judge's own id, such as `cf1194d`, where the id is enough to tell it.
    pub fn of_id(id: &str) -> Option<Self> {
        let address = Self::parse(&(Judge::from_id(id)?.row().address_of)(id)?).ok()?;
        (address.id()? == id).then_some(address)
    }

    pub fn as_str(&self) -> &str {
        &self.url
    }

    pub fn judge(&self) -> Option<Judge> {
        Judge::from_url(&self.url)
    }

    /// Whether both lead to one page, or to one problem of a known judge.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self.id(), other.id()) {
            (None, None) => self.page() == other.page(),
            (id, other_id) => id == other_id,
        }
    }

    /// The fragment counts, since some sites tell a contest's problems apart by it alone.
    fn page(&self) -> &str {
        let page = self.url.split_once("://").map_or(self.as_str(), |(_, page)| page);
        page.trim_start_matches("www.").trim_end_matches('/')
    }

    /// The problem's id, where the address has a form that its judge is known to use.
    pub fn id(&self) -> Option<String> {
        let path = Parts::of(&self.url).path.to_ascii_lowercase();
        let path: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let id = (self.judge()?.row().id_at)(&path, self)?;
        id::check(&id).is_ok().then_some(id)
    }

    pub(crate) fn parameter(&self, name: &str) -> Option<u32> {
        let mut pairs =
            Parts::of(&self.url).query.split('&').filter_map(|pair| pair.split_once('='));
        number(pairs.find(|(key, _)| *key == name)?.1)
    }
}

struct Parts<'a> {
    host: &'a str,
    path: &'a str,
    query: &'a str,
}

impl<'a> Parts<'a> {
    fn of(url: &'a str) -> Self {
        let before = |text: &'a str, mark| text.split_once(mark).unwrap_or((text, ""));
        let (page, _fragment) = before(url.split_once("://").map_or(url, |(_, page)| page), '#');
        let (page, query) = before(page, '?');
        let (site, path) = before(page, '/');
        Self { host: before(site, ':').0, path, query }
    }
}

impl Judge {
    /// The judge whose site `url` is on.
    pub fn from_url(url: &str) -> Option<Self> {
        let host = Parts::of(url.trim()).host.to_ascii_lowercase();
        let serves = |domain: &&str| host == *domain || host.ends_with(&format!(".{domain}"));
        Self::ALL.iter().copied().find(|judge| judge.row().domains.iter().any(serves))
    }
}

pub(crate) fn number(text: &str) -> Option<u32> {
    text.parse().ok()
}

pub(crate) fn codeforces(contest: &str, index: &str) -> Option<String> {
    let contest = number(contest)?;
    let prefix = if contest < FIRST_GYM { "cf" } else { "gym" };
    let gap = if index.starts_with(char::is_numeric) { "_" } else { "" };
    Some(format!("{prefix}{contest}{gap}{index}"))
}

pub(crate) fn of_codeforces(id: &str) -> Option<String> {
    let rest = id.trim_start_matches(char::is_alphabetic);
    let (contest, index) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    let index = index.trim_start_matches('_').to_uppercase();
    let kind = if number(contest)? < FIRST_GYM { "contest" } else { "gym" };
    // A longer ending, as in `cf1234a_slow`, is the user's own.
    (index.len() <= 2).then(|| format!("https://codeforces.com/{kind}/{contest}/problem/{index}"))
}

/// Luogu also mirrors Codeforces and AtCoder, whose problems keep their own ids.
pub(crate) fn luogu(name: &str) -> Option<String> {
    if let Some(rest) = name.strip_prefix("cf") {
        let (contest, index) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        return codeforces(contest, index);
    }
    Some(match (name.strip_prefix("at_"), name.strip_prefix('p').and_then(number)) {
        (Some(task), _) => task.to_owned(),
        (_, Some(number)) => format!("p{number}"),
        _ => format!("luogu_{name}"),
    })
}

#[cfg(test)]
mod tests {
    use super::Address;

    fn address(url: &str) -> Address {
        Address::parse(url).unwrap()
    }

    #[test]
    fn each_judges_forms_give_the_id() {
        for (url, id) in [
            ("https://codeforces.com/problemset/problem/1234/A", "cf1234a"),
            ("http://m1.codeforces.com/contest/1234/problem/b2?locale=ru#x", "cf1234b2"),
            ("https://codeforc.es/contest/1585/problem/G", "cf1585g"),
            ("https://mirror.codeforces.ml/contest/1234/problem/A", "cf1234a"),
            ("codeforces.com/contest/921/problem/01", "cf921_01"),
            ("https://codeforces.com/gym/102058/problem/F", "gym102058f"),
            ("https://codeforces.com/problemset/gymProblem/102058/F", "gym102058f"),
            ("https://codeforces.com/group/aB3/contest/219158/problem/C", "gym219158c"),
            ("https://www.luogu.com.cn/problem/P1000?contestId=7", "p1000"),
            ("https://www.luogu.com.cn/problem/B3637", "luogu_b3637"),
            ("https://www.luogu.com.cn/problem/CF1234A", "cf1234a"),
            ("https://www.luogu.com.cn/problem/AT_abc297_g", "abc297_g"),
            ("https://atcoder.jp/contests/abc297/tasks/abc297_g?lang=en", "abc297_g"),
            ("https://acm.hdu.edu.cn/showproblem.php?pid=1850", "hdu1850"),
            ("https://acm.hdu.edu.cn/contest/problem?cid=9&pid=1001", "hdu_contest9_1001"),
            ("https://www.acwing.com/problem/content/902/", "acwing900"),
            ("https://www.acwing.com/problem/content/description/902/", "acwing900"),
            ("https://cses.fi/problemset/task/1730/", "cses1730"),
            ("https://judge.yosupo.jp/problem/aplusb", "lc_aplusb"),
            ("http://poj.org/problem?id=2234", "poj2234"),
        ] {
            assert_eq!(address(url).id().as_deref(), Some(id), "{url}");
        }
    }

    #[test]
    fn an_id_gives_its_address_only_where_that_is_certain() {
        let url = |id| Address::of_id(id).map(|it| it.url);
        for (id, address) in [
            ("cf1194d", "https://codeforces.com/contest/1194/problem/D"),
            ("gym102058f", "https://codeforces.com/gym/102058/problem/F"),
            ("abc297_g", "https://atcoder.jp/contests/abc297/tasks/abc297_g"),
            ("p1290", "https://www.luogu.com.cn/problem/P1290"),
            ("hdu1850", "https://acm.hdu.edu.cn/showproblem.php?pid=1850"),
            ("cses1730", "https://cses.fi/problemset/task/1730"),
            ("poj2234", "http://poj.org/problem?id=2234"),
            ("lc_aplusb", "https://judge.yosupo.jp/problem/aplusb"),
        ] {
            assert_eq!(url(id).as_deref(), Some(address));
        }
        for id in
            ["acwing900", "cf1194", "cf1194d_slow", "hdu1850_v2", "abc297_g_v2", "p1_game", "nim"]
        {
            assert_eq!(url(id), None, "{id}");
        }
    }

    #[test]
    fn other_pages_give_none() {
        for url in [
            "https://codeforces.com/contest/1234",
            "https://example.com/contest/1234/problem/A",
            "https://atcoder.jp/contests/x/tasks/..",
            "https://judge.yosupo.jp/problem/..%2f..",
            "https://www.acwing.com/problem/content/1/",
        ] {
            assert_eq!(address(url).id(), None, "{url}");
        }
    }

    #[test]
    fn pages_are_told_apart() {
        let same = |a, b| address(a).is_same(&address(b));
        assert!(same("http://www.example.com/a/", "https://example.com/a"));
        assert!(!same("https://example.com/c#problem/A", "https://example.com/c#problem/B"));
        assert!(!same("https://example.com/p?id=1", "https://example.com/p?id=2"));
    }

    #[test]
    fn an_address_is_a_web_address_and_holds_no_markup() {
        assert_eq!(address("https://a.b/\"<x>\n(y)").as_str(), "https://a.b/%22%3Cx%3E%0A%28y%29");
        for url in ["", "nim", "javascript:alert(1)", "file:///a.html", "https://", "../a"] {
            assert!(Address::parse(url).is_err(), "{url}");
        }
    }
}
