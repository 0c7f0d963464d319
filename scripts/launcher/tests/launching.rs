//! The launcher, in a workspace whose `xtask` only prints its arguments and fails.

use std::fs;
use std::path::Path;
use std::process::Command;

const MANIFEST: &str = "workspace = {}\npackage = { name = 'xtask', edition = '2024' }\n\
    features.judging = []\nbin = [{ name = 'xtask-judging', path = 'main.rs' }]";
const MAIN: &str = r#"fn main() { print!("{:?}", &Vec::from_iter(std::env::args())[1..]); std::process::exit(3) }"#;

#[test]
fn only_a_real_build_is_announced() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("launching");
    _ = fs::remove_dir_all(&root);
    fs::create_dir_all(root.join("debug")).unwrap();
    fs::write(root.join("Cargo.toml"), MANIFEST).unwrap();
    fs::write(root.join("main.rs"), MAIN).unwrap();
    let launcher = root.join("debug/launcher").with_extension(std::env::consts::EXE_EXTENSION);
    fs::copy(env!("CARGO_BIN_EXE_launcher"), &launcher).unwrap();

    let mut command = Command::new(launcher);
    command.args(["try", "a b"]).current_dir(&root).env("CARGO_TARGET_DIR", &root);
    command.env_remove("CARGO_TERM_QUIET").env("CARGO_TERM_COLOR", "always");
    let [cold, warm] = [(); 2].map(|()| {
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(3), &br#"["try", "a b"]"#[..]));
        String::from_utf8(output.stderr).unwrap()
    });
    assert!(cold.contains("Compiling"), "{cold}");
    assert_eq!(warm, "");
}
