//! Solutions as AtCoder's users write them: `#[fastout]`, its crates and its edition.

use crate::adding::{full, lift_time_limit};

const FASTOUT: &str = r#"use proconio::{derive_readable, fastout, input, marker::Usize1};
#[derive_readable]
struct Heap(Usize1);
#[derive_readable]
#[derive(Debug)]
pub struct Game { pub low: Heap, high: usize }
impl std::fmt::Debug for Heap {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { self.0.fmt(f) }
}
#[fastout]
fn main() {
    input! { game: Game }
    let gap = |low: usize| game.high - low;
    if game.high > 0 || game.high | 1 == 1 {
        println!("{}", gap(game.low.0 + 1));
        return first();
    }
}
fn first() { println!("first") }
"#;

#[test]
#[ignore = "builds problems"]
fn fastout_works_in_a_new_problem() {
    let (fixture, main) = (full(), "problems/abc900_a/src/main.rs");
    fixture.xtask("new abc900_a").passes();
    lift_time_limit(&fixture, "abc900_a");
    fixture.write(main, FASTOUT).case("abc900_a", "a", "4 6\n", "first\n2\n");
    fixture.cargo("test -p abc900_a").passes();
    assert!(fixture.xtask("bundle abc900_a").passes().stdout.ends_with(FASTOUT));
    fixture.xtask(&format!("try abc900_a {main}")).passes();

    // AtCoder's macro refuses a closure that prints, wherever it stands.
    fixture.replace(main, "return first();", "Some(0).map(&mut |x| print!(\"{x}\"));");
    for verb in [format!("try abc900_a {main}"), format!("bundle abc900_a --source {main}")] {
        fixture.xtask(&verb).fails().says("Closures in a #[fastout] function");
    }
}

#[test]
#[ignore = "builds problems"]
fn atcoders_crates_are_left_there_and_inlined_or_named_elsewhere() {
    let fixture = full();
    fixture.xtask("new abc900_b").passes();
    lift_time_limit(&fixture, "abc900_b");
    fixture.case("abc900_b", "a", "4 6\n", "2\n");
    let solution = |answer: &str| {
        format!(
            "// use nalgebra::DMatrix;\nfn main() {{\nproconio::input! {{ a: usize, b: usize }}\n{answer}\n}}\n"
        )
    };
    let bound = solution("use superslice::Ext; println!(\"{}\", [1, a, b].lower_bound(&b));");
    let sets = solution("println!(\"{}\", ac_library::Dsu::new(b - a).groups().len());");
    let power = solution("println!(\"{}\", libm::sqrt((a * b - 20) as f64));");
    for code in [bound, sets, power] {
        fixture.write("mine.rs", &code).xtask("try abc900_b mine.rs").passes();
        assert!(fixture.xtask("bundle abc900_b --source mine.rs").passes().stdout.ends_with(&code));
        let elsewhere = fixture.xtask("bundle abc900_b --source mine.rs --judge cses");
        if code.contains("libm") {
            elsewhere.fails().says("no file for CSES: cannot inline libm").error();
        } else {
            elsewhere.passes().says("passes 1 case");
        }
    }
}

#[test]
#[ignore = "builds problems"]
fn the_tests_and_the_bundle_agree_on_the_edition() {
    let fixture = full();
    let only_2021 =
        "fn main() { println!(\"{}\", [(0, &2)].iter().map(|(_, &it)| it).sum::<u8>()) }";
    for id in ["cf9001a", "abc900_c"] {
        fixture.xtask(&format!("new {id}")).passes();
        lift_time_limit(&fixture, id);
        fixture.cargo(&format!("clippy -p {id} --all-targets -- -D warnings")).passes();
        fixture.write(&format!("problems/{id}/src/main.rs"), only_2021).case(id, "a", "", "2\n");
    }
    fixture.cargo("test -p cf9001a").passes();
    fixture.xtask("bundle cf9001a").passes().says("on Codeforces: Rust 1.89.0 (2021)");
    fixture.cargo("test -p abc900_c").fails();
    fixture.xtask("bundle abc900_c").fails().says("it needs edition 2021");
}
