//! `cargo xtask bench`: what it reports, not how fast anything is.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::fixture::{Fixture, LIMITS, WORKSPACE, repository};

/// Touches as many megabytes as its first line says, up to 100.
const EATER: &str = r#"
    let wanted: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    if wanted > 100 {
        eprintln!("error: too many");
        std::process::exit(1);
    }
    std::hint::black_box(vec![1_u8; wanted << 20]);"#;

const WORST_CASES: &str = r#"
    .worst_case("long input", |_, scale| "0\n".repeat(scale * 500_000))
    .worst_case("hungry", |_, scale| format!("{}\n", 64 * scale))"#;

/// The real root manifest, from which `common` inherits, with only the members needed here.
fn workspace_with_common() -> String {
    let manifest = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
    let inherited = manifest.split_once("[workspace.package]").unwrap().1;
    let inherited = inherited.split("\n[profile").next().unwrap();
    format!("{WORKSPACE}[workspace.package]{inherited}")
        .replace("['problems", "['common', 'problems")
}

#[test]
#[ignore = "slow"]
fn figures_refusals_and_failures_are_reported() {
    let fixture = Fixture::new("bench");
    fixture.problem("m_eater", LIMITS, EATER).suite("m_eater", WORST_CASES);
    fixture.problem("m_glutton", LIMITS, EATER);
    fixture.suite("m_glutton", r#".worst_case("legal", |_, _| "101".into())"#);
    fixture.write("Cargo.toml", workspace_with_common()).copy("common");

    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let report = json(&fixture.xtask("bench m_eater --json").passes().stdout);
    let [long, hungry] = [0, 1].map(|row| &report["results"][row]);
    let figure = |row: &Value, name: &str| row[name].as_f64().unwrap();
    assert_eq!((&long["case"], &long["opt_level"]), (&"long input".into(), &2.into()));
    assert_eq!(long["input_bytes"], 1_000_000);
    assert!((0.25..0.35).contains(&figure(hungry, "memory_limit_share")));
    assert_eq!(
        figure(hungry, "memory_bytes"),
        figure(hungry, "memory_limit_share") * 256.0 * 1048576.0
    );
    assert_eq!((&report["scale"], hungry.get("refusal")), (&1.into(), Some(&Value::Null)));
    let cpu_ms = figure(hungry, "cpu_ms");
    assert!((figure(hungry, "time_limit_share") * 20_000.0 - cpu_ms).abs() < 1e-6);
    // A coarse clock may give the baseline no time at all, and then there is no ratio.
    let ratio = hungry["baseline_ratio"].as_f64().unwrap_or(0.0);
    let baseline_ms = figure(hungry, "baseline_ms");
    assert!(baseline_ms == 0.0 || (ratio * baseline_ms - cpu_ms).abs() < 1e-6);

    let table = fixture.xtask("bench m_eater --scale 2");
    table.passes().says("| m_eater | long input |      1.9 |").says("| refused: too many |");
    assert!(table.stdout.lines().all(|line| line.matches('|').count() == 10));

    // Only a bundle for Codeforces has this `cfg`.
    fixture
        .problem("m_bundled", LIMITS, "assert!(cfg!(ONLINE_JUDGE));")
        .suite("m_bundled", WORST_CASES);
    fixture.replace("problems/m_bundled/Cargo.toml", "luogu", "codeforces");
    fixture.xtask("bench m_bundled").passes().says("| m_bundled | hungry");

    // HDU gets the C++, which alone runs here.
    fixture.replace("problems/m_bundled/Cargo.toml", "codeforces", "hdu");
    fixture.write("problems/m_bundled/submit.cpp", "int main() {}");
    fixture.xtask("bench m_bundled").passes().says("| m_bundled | hungry");
    fixture.xtask("bench m_bundled --bundle").fails().says("RE");

    let report = json(&fixture.xtask("bench m_glutton --json").fails().stdout);
    assert_eq!(report["results"][0]["status"], "RE");
    assert_eq!(report["failures"][0]["id"], "m_glutton");
    assert!(report["failures"][0]["message"].as_str().unwrap().contains("too many"));
}
