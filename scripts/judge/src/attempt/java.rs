//! Java: compiled under the name that its class needs, and run with the judge's stack.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use plumbing::console::tell;
use plumbing::file;

use super::{Attempt, Built, Job, compile_error};
use crate::process::{Launch, MB};

pub fn build(job: &Job) -> Built {
    let code = file::read(job.source).with_context(|| job.source.display().to_string())?;
    let mut name = "Main".to_owned();
    let mut compiled = compile(job, &name, &code)?;
    // The file may have any name, and javac tells which it wants.
    if let Err(message) = &compiled
        && let Some((_, rest)) = message.split_once("should be declared in a file named ")
        && let Some((public_class, _)) = rest.split_once(".java")
    {
        name = public_class.to_owned();
        compiled = compile(job, &name, &code)?;
    }
    let warnings = match compiled {
        Ok(warnings) => warnings,
        Err(message) => return compile_error(&message),
    };
    let Some(class) = main_class(job, &name)? else {
        return compile_error("no class has a `main(String[])`, or there is a `package` line");
    };
    let (judge, habits) = (job.problem.judge, job.problem.judge.habits());
    if let Some(wanted) = habits.java_class.filter(|wanted| *wanted != class) {
        tell(format!("note: {judge} is likely to need the class {class} named {wanted}"));
    }

    // The JVM ignores the system's stack limit, and lets garbage fill whatever heap it is given.
    let megabytes = job.limits.memory_bytes / MB;
    let sizes = [format!("-Xss{}m", megabytes.clamp(8, 1024)), format!("-Xmx{}m", megabytes + 32)];
    let lean = ["-Xmn16m", "-XX:+UseSerialGC", "-XX:-UsePerfData"].map(String::from);
    let defines = habits.defines.iter().map(|name| format!("-D{name}=true"));
    let mut arguments =
        Vec::from_iter(sizes.into_iter().chain(lean).chain(defines).map(Into::into));
    arguments.extend(["-cp".into(), job.folder.into(), class.into()]);
    Ok(Ok(Attempt { launch: Launch { program: "java".into(), arguments, folder: None }, warnings }))
}

/// What javac says of `code` saved as `NAME.java`, as if of the user's file.
fn compile(job: &Job, name: &str, code: &str) -> Result<Result<String, String>> {
    let copy = job.folder.join(format!("{name}.java"));
    fs::write(&copy, code)?;
    let mut javac = Command::new("javac");
    javac.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-cp"]).arg(job.folder).arg(&copy);
    let said = javac.stdin(Stdio::null()).output().context("cannot run javac; install a JDK")?;
    fs::remove_file(&copy)?;
    let message = String::from_utf8_lossy(&said.stderr)
        .replace(&*copy.to_string_lossy(), &job.source.to_string_lossy());
    Ok(if said.status.success() { Ok(message) } else { Err(message) })
}

/// A class outside any package that has a `main`, and `preferred` if that is one.
fn main_class(job: &Job, preferred: &str) -> Result<Option<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(job.folder)? {
        let path = entry?.path();
        // A class file spells out each method's name, after its length, and its signature.
        let bytes = fs::read(&path).unwrap_or_default();
        let contents = String::from_utf8_lossy(&bytes);
        if contents.contains("\x04main") && contents.contains("([Ljava/lang/String;)V") {
            classes.extend(path.file_stem().map(|stem| stem.to_string_lossy().into_owned()));
        }
    }
    Ok(classes.into_iter().min_by_key(|class| (class != preferred, class.clone())))
}
