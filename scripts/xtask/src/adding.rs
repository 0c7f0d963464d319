//! The verbs that start a problem.

use std::path::PathBuf;

use anyhow::Result;
use catalog::Workspace;
use plumbing::console::{print, tell};
use scaffold::{Listener, Payload};

pub fn new(workspace: &Workspace, id: &str, url: Option<&str>) -> Result<()> {
    let created = scaffold::new_problem(workspace, id, url)?;
    report(&created);
    Ok(())
}

/// The problem is made by now, so a closed pipe is no failure.
fn report(news: &impl std::fmt::Display) {
    _ = print(&format!("{news}\n"));
}

pub fn import(
    workspace: Workspace,
    file: Option<PathBuf>,
    port: u16,
    id: Option<&str>,
) -> Result<()> {
    let mut id = id.map(catalog::id::from_spelling).transpose()?;
    let mut import = move |mut payload: Payload| {
        if let Some(id) = &id {
            payload = payload.with_id(id)?;
        }
        let imported = scaffold::import(&workspace, &payload)?;
        id = None;
        report(&imported);
        Ok(imported.to_string())
    };
    if let Some(file) = file {
        import(Payload::from_file(&file)?)?;
    } else {
        let refused = |error: &anyhow::Error| tell(format!("refused: {error:#}"));
        let listener = Listener::start(port, import, refused)?;
        tell(format!("{listener}; Ctrl-C stops"));
        listener.wait()?;
    }
    Ok(())
}
