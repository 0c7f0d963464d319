//! Java: compiled under the name that its class needs, and run with the judge's stack.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use catalog::Judge;
use plumbing::file;

use super::{Attempt, Built, Job, compile_error, refused};
use crate::run::{Launch, MB};

/// Whatever the user's system says, numbers and text are written as on a judge.
const AS_ON_A_JUDGE: [&str; 4] =
    ["-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];

pub fn build(job: &Job) -> Built {
    let code = file::read(job.source).with_context(|| job.source.display().to_string())?;
    let mut public_class = None;
    let mut compiled = compile(job, "Main", &code)?;
    // The file may have any name, and javac tells which it wants.
    if let Err(message) = &compiled
        && let Some((_, rest)) = message.split_once("should be declared in a file named ")
        && let Some((name, _)) = rest.split_once(".java")
    {
        let name = public_class.insert(name.to_owned());
        compiled = compile(job, name, &code)?;
    }
    let warnings = match compiled {
        Ok(warnings) => warnings,
        Err(message) => return compile_error(&message),
    };
    let class = match main_class(job, public_class.as_deref())? {
        Ok(class) => class,
        Err(cause) => return refused(cause),
    };
    let (judge, habits) = (job.problem.judge, job.problem.judge.habits());
    if let Some(wanted) =
        habits.java_class.filter(|wanted| *wanted != class && judge != Judge::Other)
    {
        job.note(format!("{judge} is likely to need the class {class} named {wanted}"));
    }

    // The JVM ignores the system's stack limit, and lets garbage fill whatever heap it is given.
    let megabytes = job.limits.memory_bytes / MB;
    let sizes = [format!("-Xss{}m", megabytes.clamp(8, 1024)), format!("-Xmx{}m", megabytes + 32)];
    let lean = ["-Xmn16m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
    let fixed = lean.into_iter().chain(AS_ON_A_JUDGE).map(String::from);
    let defines = habits.defines.iter().map(|name| format!("-D{name}=true"));
    let mut arguments =
        Vec::from_iter(sizes.into_iter().chain(fixed).chain(defines).map(Into::into));
    arguments.extend(["-cp".into(), job.folder.into(), class.into()]);
    Ok(Ok(Attempt::new(Launch { arguments, ..Launch::of(Path::new("java")) }, warnings)))
}

/// What javac says of `code` saved as `NAME.java`, as if of the user's file.
fn compile(job: &Job, name: &str, code: &str) -> Result<Result<String, String>> {
    let copy = job.folder.join(format!("{name}.java"));
    let finder = job.folder.join("judge/MainClasses.java");
    fs::write(&copy, code)?;
    file::replace(&finder, include_str!("MainClasses.java"))?;
    let mut javac = Command::new("javac");
    // javac ends before Java's slower optimiser could pay off.
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8"]);
    javac.arg("-cp").arg(job.folder).arg("-d").arg(job.folder).args([&copy, &finder]);
    let said = javac.stdin(Stdio::null()).output().context("cannot run javac; install a JDK")?;
    fs::remove_file(&copy)?;
    let message = String::from_utf8_lossy(&said.stderr)
        .replace(&*copy.to_string_lossy(), &job.source.to_string_lossy());
    Ok(if said.status.success() { Ok(message) } else { Err(message) })
}

/// The class that a judge would start, or why it would start none.
fn main_class(job: &Job, public_class: Option<&str>) -> Result<Result<String, String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(job.folder)? {
        let name = entry?.file_name();
        classes.extend(name.to_string_lossy().strip_suffix(".class").map(String::from));
    }
    // The classes of a package land in a folder.
    if classes.is_empty() {
        return Ok(Err("it has no class outside a package; delete its `package` line".into()));
    }
    classes.sort();
    let mut java = Command::new("java");
    java.args(AS_ON_A_JUDGE).arg("-cp").arg(job.folder).arg("judge.MainClasses").args(classes);
    let said = java.stdin(Stdio::null()).output().context("cannot run java; install a JDK")?;
    ensure!(said.status.success(), "java cannot load what javac built; are they of one JDK?");
    let said = String::from_utf8_lossy(&said.stdout);
    let with_main = |form: &str| {
        let mut classes = Vec::from_iter(said.lines().filter_map(|it| it.strip_prefix(form)));
        classes.dedup();
        classes
    };

    let (judge, mut classes) = (job.problem.judge, with_main("usual "));
    if classes.is_empty() {
        let usual = "`public static void main(String[] args)`";
        classes = with_main("new ");
        if classes.is_empty() {
            let is_too_new = !with_main("too-new ").is_empty();
            let other = if is_too_new { ", and any other form needs Java 25" } else { "" };
            return Ok(Err(format!("no class has a {usual}{other}")));
        }
        job.note(format!("{judge}'s Java may be too old for any main but {usual}"));
    }
    let file_name = job.source.file_stem().and_then(|stem| stem.to_str());
    let by_name = [judge.habits().java_class, public_class, Some("Main"), file_name];
    if let Some(class) = by_name.into_iter().flatten().find(|name| classes.contains(name)) {
        return Ok(Ok(class.to_owned()));
    }
    let is_nested = |class: &&str| class.contains('$');
    if !classes.iter().all(is_nested) {
        classes.retain(|class| !is_nested(class));
    }
    Ok(match classes[..] {
        [only] => Ok(only.to_owned()),
        _ => Err(format!("{} each have a main; name the one to start Main", classes.join(" and "))),
    })
}
