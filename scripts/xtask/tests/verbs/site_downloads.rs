//! The samples and the file to submit, as a problem's page gives them.

use std::path::Path;

use percent_encoding::percent_decode_str;
use pretty_assertions::assert_eq;

use crate::book::attributes;
use crate::pages::{add, finished};

/// The name and content of each file on a problem's page. The file to submit is the last.
pub fn downloads(site: &Path, id: &str) -> Vec<(String, Vec<u8>)> {
    let page = site.join(format!("problems/{id}/index.html"));
    let links = attributes(&page, &["href"]);
    let data = links.iter().filter_map(|link| link.strip_prefix("data:application/octet-stream,"));
    let contents = data.map(|data| percent_decode_str(data).collect());
    attributes(&page, &["download"]).into_iter().zip(contents).collect()
}

#[test]
#[ignore = "needs mdBook"]
fn a_page_gives_its_samples_and_its_judges_file_byte_for_byte() {
    let fixture = finished();
    let (odd, long) = (b"\xef\xbb\xbf1 %41\"#\r\n\xff ".to_vec(), "1 2\n".repeat(5000));
    fixture.write("testdata/p10/sample-1.in", &odd).write("testdata/p10/sample-1.out", &long);
    let cpp = "int main() { return 1 < 0; } // ```\n";
    add(&fixture, "hdu1", "hdu", "In C++", "");
    add(&fixture, "cf1a", "codeforces", "Older", "");
    add(&fixture, "unsound", "other", "Unsound", "");
    fixture.write("problems/hdu1/submit.cpp", cpp);
    fixture.write("problems/cf1a/src/main.rs", "fn main() { let gen = 1; print!(\"{gen}\") }\n");
    fixture.write("problems/unsound/src/main.rs", "fn main() { missing() }\n");
    fixture.xtask("book").passes().says("warning: unsound has no file to submit");

    let site = fixture.root.join("target/book");
    let bundle = fixture.xtask("bundle p10 --no-check").passes().stdout.clone();
    let files =
        [("p10-sample-1.in", odd), ("p10-sample-1.out", long.into()), ("p10.rs", bundle.into())];
    assert!(downloads(&site, "p10") == files.map(|(name, content)| (name.to_owned(), content)));
    assert_eq!(downloads(&site, "hdu1"), [("hdu1.cpp".to_owned(), cpp.into())]);
    assert_eq!(downloads(&site, "unsound"), []);

    let box_of = |id: &str| {
        let page = fixture.read(&format!("target/book/problems/{id}/index.html"));
        let (_, folded) = page.split_once("<summary>Solution").unwrap();
        folded.split_once("download=").unwrap().0.to_owned()
    };
    assert!(
        box_of("p10").contains("Rust, with O2 on") && box_of("p10").contains("Luogu sanctions")
    );
    assert!(box_of("hdu1").contains("G++") && !box_of("hdu1").contains("Luogu"));
    assert!(box_of("cf1a").contains("(2021)"), "{}", box_of("cf1a"));
}

#[test]
#[ignore = "needs mdBook"]
fn a_file_follows_its_source_and_is_given_only_if_it_compiles() {
    let fixture = finished();
    let given = || {
        fixture.xtask("book").passes();
        let file = downloads(&fixture.root.join("target/book"), "p10").pop();
        file.map(|(_, content)| String::from_utf8(content).unwrap())
    };
    let first = given();
    assert!(first.is_some() && given() == first);
    fixture.write("problems/p10/src/main.rs", "fn main() { missing() }\n");
    assert_eq!(given(), None);
    fixture.write("problems/p10/src/main.rs", "fn main() { println!() }\n");
    assert!(given().unwrap().contains("println!()"));
}
