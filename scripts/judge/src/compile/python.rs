//! Python: checked for its syntax, then run by the interpreter itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

use super::{Attempt, Built, Job, compile_error};
use crate::run::Launch;

/// On Windows, `python` may be the Store's stub, and `py` the way to the real one.
const INTERPRETERS: &[&[&str]] =
    if cfg!(windows) { &[&["python"], &["py", "-3"]] } else { &[&["python3"]] };

/// The exit code of [`CHECK`] that blames the file, and not the interpreter.
const BAD_SOURCE: i32 = 65;

/// Prints the interpreter's own path, since `python3` is often a wrapper that is slow to start.
/// `compile` alone would let a comment in the wrong encoding pass, which running does not.
const CHECK: &str = "\
import importlib.util, sys, traceback
def refuse(message):
    print(message, file=sys.stderr)
    sys.exit(int(sys.argv[2]))
source = open(sys.argv[1], 'rb').read()
try:
    compile(source, sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    refuse(''.join(traceback.format_exception_only(type(error), error)))
try:
    importlib.util.decode_source(source)
except (SyntaxError, ValueError):
    refuse(sys.argv[1] + ' is not text in UTF-8; save it as UTF-8')
sys.stdout.buffer.write(sys.executable.encode())";

pub fn build(job: &Job) -> Built {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for words in INTERPRETERS {
        let mut check = Command::new(words[0]);
        // `-I` keeps the files of the current folder from hiding the modules that the check imports.
        check
            .args(&words[1..])
            .args(["-I", "-c", CHECK])
            .arg(job.source)
            .arg(BAD_SOURCE.to_string());
        let Ok(said) = check.stdin(Stdio::null()).output() else { continue };
        if said.status.code() == Some(BAD_SOURCE) {
            return compile_error(&text(&said.stderr));
        } else if said.status.success() {
            let copy = lone_copy(job.source, job.folder)?;
            let interpreter = Launch::of(Path::new(&text(&said.stdout)));
            let launch = Launch { arguments: vec![copy.clone().into()], ..interpreter };
            return Ok(Ok(Attempt {
                copy: Some(copy),
                ..Attempt::new(launch, text(&said.stderr))
            }));
        }
    }
    let tried = Vec::from_iter(INTERPRETERS.iter().map(|words| words.join(" "))).join(" or ");
    bail!("cannot run {tried}; install Python 3, or name an interpreter with --command")
}

/// Python looks for modules beside the file first, where a judge has no `random.py` of the user's.
pub fn lone_copy(source: &Path, folder: &Path) -> Result<PathBuf> {
    let copy = folder.join("main.py");
    fs::copy(source, &copy).with_context(|| format!("cannot read {}", source.display()))?;
    Ok(copy)
}
