use std::path::PathBuf;
use std::process::ExitCode;

use catalog::Workspace;
use plumbing::console::tell;
use scaffold::{Listener, Payload};

#[derive(clap::Args)]
pub struct Args {
    /// The JSON of one problem. Without it, listen for the browser extension until Ctrl-C
    file: Option<PathBuf>,
    /// The loopback port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = scaffold::DEFAULT_PORT, conflicts_with = "file")]
    port: u16,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let workspace = Workspace::find()?;
    let import = move |payload: Payload| {
        let imported = scaffold::import(&workspace, &payload)?;
        super::new::refresh_and_report(&workspace, &imported);
        Ok(imported.to_string())
    };
    if let Some(file) = args.file {
        import(Payload::from_file(&file)?)?;
    } else {
        let refused = |error: &anyhow::Error| tell(format!("refused: {error:#}"));
        let listener = Listener::start(args.port, import, refused)?;
        let address = listener.address();
        tell(format!("listening on {address} for Competitive Companion; Ctrl-C stops"));
        listener.wait()?;
    }
    Ok(ExitCode::SUCCESS)
}
