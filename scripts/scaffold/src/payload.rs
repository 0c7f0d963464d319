//! The JSON that Competitive Companion sends for one problem.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use catalog::Address;
use plumbing::text::{decode, tidy};
use serde::Deserialize;

use crate::samples::Sample;
use crate::template::Facts;
use crate::text;

const MOST_BYTES: u64 = 16 << 20;
const MOST_SAMPLES: usize = 1000;

/// One problem as Competitive Companion describes it, checked and tidied.
#[derive(Clone, Debug)]
pub struct Payload {
    /// Its title is the whole name, with any label such as `A.` in front.
    pub(crate) facts: Facts,
    pub(crate) group: String,
    pub(crate) samples: Vec<Sample>,
    pub(crate) chosen_id: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Json {
    name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

impl Stream {
    fn file(self) -> Result<Option<String>> {
        let name = self.file_name.filter(|_| self.r#type == "file");
        name.map(|name| plumbing::file::check_name(&name).map(|()| name)).transpose()
    }
}

#[derive(Debug)]
pub(crate) struct TooLarge;

impl std::fmt::Display for TooLarge {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "the JSON is over the limit of {} MB", MOST_BYTES >> 20)
    }
}

pub(crate) fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MOST_BYTES, TooLarge);
    Ok(())
}

impl Payload {
    /// As [`Payload::read`], with the file's name in any error.
    pub fn from_file(path: &Path) -> Result<Self> {
        let read = || Self::read(File::open(path)?);
        read().with_context(|| format!("cannot import {}", path.display()))
    }

    /// Refuses more than 16 MB, and anything but the JSON of one problem, in one line.
    pub fn read(source: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES + 1).read_to_end(&mut bytes).context("cannot read the JSON")?;
        check_size(bytes.len() as u64)?;
        let json = parse(&tidy(&decode(&bytes).context("cannot read the JSON")?))?;

        let title = text::one_line(&json.name);
        ensure!(!title.is_empty(), "`name` is empty");
        ensure!(json.tests.len() <= MOST_SAMPLES, "`tests` has over {MOST_SAMPLES} samples");
        let is_interactive = json.interactive.unwrap_or(false);
        let (input, output) = (json.input.unwrap_or_default(), json.output.unwrap_or_default());
        // A pattern names a download, which the contestant feeds to the program as they like.
        let has_files = input.r#type != "regex" && !is_interactive;
        let facts = Facts {
            title,
            // A saved page's `file:` address is no link to keep, and no reason to refuse.
            address: json.url.and_then(|url| Address::parse(&url).ok()),
            time_limit_ms: limit("timeLimit", json.time_limit)?,
            memory_limit_mb: limit("memoryLimit", json.memory_limit)?,
            is_interactive,
            input_file: input.file()?.filter(|_| has_files),
            output_file: output.file()?.filter(|_| has_files),
        };
        let group = text::one_line(&json.group.unwrap_or_default());
        let samples = json.tests.iter().map(Sample::tidied).collect();
        Ok(Self { facts, group, samples, chosen_id: None })
    }

    /// Gives the problem this id, in any usual spelling, in place of the one from its address.
    pub fn with_id(self, spelling: &str) -> Result<Self> {
        Ok(Self { chosen_id: Some(catalog::id::from_spelling(spelling)?), ..self })
    }
}

fn parse(text: &str) -> Result<Json> {
    ensure!(text.trim_start().starts_with('{'), "malformed JSON: expected one problem, in braces");
    let malformed = |cause: String| anyhow!("malformed JSON: {}", text::one_line(&cause));
    let mut reader = serde_json::Deserializer::from_str(text);
    let json = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        malformed(if error.inner().is_data() {
            error.to_string()
        } else {
            error.inner().to_string()
        })
    })?;
    reader.end().map_err(|error| malformed(error.to_string()))?;
    Ok(json)
}

/// Where a page states no limit, the extension sends 0 or null.
fn limit(field: &str, value: Option<f64>) -> Result<Option<u32>> {
    let value = value.unwrap_or(0.0);
    let most = u32::MAX;
    ensure!((0.0..=most.into()).contains(&value), "`{field}` is {value:?}, not from 0 to {most}");
    Ok((value > 0.0).then(|| value.round().max(1.0) as u32))
}
