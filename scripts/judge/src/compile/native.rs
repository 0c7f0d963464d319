//! C and C++: built in the first standard that takes the file, as judges offer several.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalog::Gcc;
use plumbing::file;

use super::cpp::{C, CPP, Compiler, Family};
use super::{Attempt, Built, Job, compile_error, dialect, refused};
use crate::run::{Launch, MB};
use crate::verdict::report::{Report, Verdict};

/// The warnings that point to bugs, without those that every contest template draws.
const WARNINGS: [&str; 4] = ["-Wall", "-Wno-sign-compare", "-Wno-unused", "-Wno-unused-result"];

/// Before GCC 10, other alphabets were no part of a name, and so any prose could stand in `#if 0`.
const AS_OLD_GCC: &str = "-fno-extended-identifiers";

/// What stands in for `bits/stdc++.h` where the library is not GCC's, as on macOS.
const EVERYDAY_HEADERS: &str = "\
    algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex \
    cstdarg cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream \
    iterator limits list map memory numeric optional queue random ranges regex set span sstream \
    stack string string_view tuple unordered_map unordered_set utility valarray variant vector";

pub fn c(job: &Job) -> Built {
    match job.problem.judge.habits().gcc {
        // C99 still declares `gets`.
        Gcc::Old => build(job, &C, &["99", "11", "23", "89"]),
        _ => build(job, &C, &["11", "23", "89"]),
    }
}

pub fn cpp(job: &Job) -> Built {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let header: String = EVERYDAY_HEADERS.split_whitespace().map(include).collect();
    file::replace(&job.folder.join("bits/stdc++.h"), &header)?;
    build(job, &CPP, job.problem.judge.habits().cpp_standards)
}

fn build(job: &Job, family: &Family, standards: &[&str]) -> Built {
    let compiler = Compiler::find(family)?.with_users_flags(family)?;
    let (judge, language) = (job.problem.judge, family.name.to_lowercase());
    let mut flags = Vec::from(["-x", &language, "-O2"].map(String::from));
    flags.extend(["-idirafter".to_owned(), job.folder.display().to_string()]);
    flags.extend(WARNINGS.map(String::from));
    flags.extend(judge.habits().defines.iter().map(|name| format!("-D{name}")));
    flags.retain(|flag| !compiler.overrides(flag));
    let source = &in_this_machines_dialect(job, &mut flags)?;
    let text = String::from_utf8_lossy(&fs::read(job.source)?).into_owned();
    let can_be_old = !text.is_ascii() && compiler.knows(&language, AS_OLD_GCC);

    let mut refusals: Vec<(&str, String)> = Vec::new();
    for standard in standards {
        let choice = family.flag_for(standard);
        let is_users_choice = compiler.overrides(&choice);
        if !is_users_choice && !compiler.knows(&language, &choice) {
            continue;
        }
        let flags = flags.iter().chain((!is_users_choice).then_some(&choice)).map(String::as_str);
        let flags = Vec::from_iter(flags);
        let compile =
            |extra: &[&str]| compiler.compile(&[&flags, extra].concat(), source, &job.binary());
        let compiled = match judge.habits().gcc {
            Gcc::Old if can_be_old => compile(&[AS_OLD_GCC]),
            Gcc::Either if can_be_old => compile(&[]).or_else(|error| {
                ensure!(error.to_string().contains("extended character"), error);
                compile(&[AS_OLD_GCC]).inspect(|_| {
                    job.note(format!(
                        "choose GCC 9 or older on {judge}, as a newer one refuses its prose"
                    ))
                })
            }),
            _ => compile(&[]),
        };
        match compiled {
            Ok(warnings) => {
                let code = compiler.preprocess(&flags, &text, job.folder)?;
                if job.is_submitted
                    && judge.habits().refuses_optimize
                    && let Some(line) = dialect::optimize_request(&code)
                {
                    return refused(format!(
                        "{judge}'s compiler makes an error of this: {line:.100}"
                    ));
                }
                if !judge.habits().runs_on_windows
                    && dialect::with_standard_formats(code.as_bytes()) != code.as_bytes()
                {
                    job.note(format!("only Windows knows `%I64d`; for {judge}, write `%lld`"));
                }
                let usual = refusals.first().map(|(usual, _)| *usual);
                if !is_users_choice {
                    remark_on_standard(job, family, standard, usual, &warnings)?;
                }
                let attempt = Attempt { code, ..Attempt::new(Launch::of(&job.binary()), warnings) };
                return Ok(too_large_to_load(job).map_or(Ok(attempt), Err));
            }
            Err(message) => refusals.push((standard, message.to_string())),
        }
        if is_users_choice {
            break;
        }
    }
    // The standard that it was written for is likely the one with the least to say.
    let closest = refusals.iter().min_by_key(|(_, message)| message.matches("error").count());
    let Family { variable, flags_variable, .. } = family;
    let unusable = || format!("the compiler refuses the flags in {variable} or {flags_variable}");
    compile_error(&closest.with_context(unusable)?.1)
}

/// The file to compile, and the flags that it needs, if it was written for a judge on Windows.
fn in_this_machines_dialect(job: &Job, flags: &mut Vec<String>) -> Result<PathBuf> {
    let (judge, code) = (job.problem.judge, fs::read(job.source)?);
    if cfg!(windows) || !judge.habits().runs_on_windows {
        return Ok(job.source.to_owned());
    }
    let text = String::from_utf8_lossy(&code);
    if text.contains("__int64") && !text.contains("long __int64") {
        flags.push("-D__int64=long long".to_owned());
    }
    let translated = dialect::with_standard_formats(&code);
    if translated == code {
        return Ok(job.source.to_owned());
    }
    // Messages and `#include "..."` must still lead to the user's file and its folder.
    flags.extend(["-iquote".to_owned(), job.source.with_file_name("").display().to_string()]);
    let name = job.source.display().to_string().replace('\\', r"\\").replace('"', "\\\"");
    let body = plumbing::text::without_mark(&translated);
    let copy = job.folder.join("translated");
    fs::write(&copy, [format!("#line 1 \"{name}\"\n").as_bytes(), body].concat())?;
    Ok(copy)
}

/// `usual` is given if the file failed in it.
fn remark_on_standard(
    job: &Job,
    Family { name, .. }: &Family,
    standard: &str,
    usual: Option<&str>,
    warnings: &str,
) -> Result<()> {
    let judge = job.problem.judge;
    if usual.unwrap_or(standard) == "98" {
        let code = fs::read(job.source)?;
        let is_modern = usual.is_some() || warnings.contains("-extensions]");
        if is_modern || String::from_utf8_lossy(&code).contains("bits/stdc++.h") {
            let what = if is_modern { "it is not plain C++98" } else { "it has bits/stdc++.h" };
            job.note(format!(
                "{judge}'s old compiler may refuse it, as {what}; it is judged as C++{standard}"
            ));
        }
    } else if let Some(usual) = usual {
        job.note(format!("it compiles as {name}{standard}, but not as the usual {name}{usual}"));
    }
    Ok(())
}

/// Global arrays cost nothing until they are touched, unless the system will not even promise them.
/// Then the program crashes before `main`.
fn too_large_to_load(job: &Job) -> Option<Report> {
    let bytes = largest_segment(&job.binary())?;
    Vec::<u8>::new().try_reserve(usize::try_from(bytes).ok()?).err()?;
    let (size, limit) = (bytes / MB, job.limits.memory_bytes / MB);
    let cause =
        format!("its global arrays take {size} MB, too much to load; the limit is {limit} MB");
    Some(Report::unjudged(Verdict::MemoryLimit, cause))
}

/// The greatest `p_memsz` in the program headers of a 64-bit ELF file. Other formats give `None`.
fn largest_segment(binary: &Path) -> Option<u64> {
    let file = fs::read(binary).ok().filter(|file| file.starts_with(b"\x7fELF\x02\x01"))?;
    let word = |at: usize| Some(u64::from_le_bytes(*file.get(at..)?.first_chunk()?));
    let (headers, count) = (word(32)? as usize, word(56)? as u16);
    (0..usize::from(count)).filter_map(|index| word(headers + 56 * index + 40)).max()
}
