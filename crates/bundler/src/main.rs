//! Turns what trunk built into the site that ships: one folder per version, a
//! Content-Security-Policy, licence notices and the service worker. `Trunk.toml` runs it after
//! every build. It is Rust so that building the site needs no other language.

mod licences;
mod policy;
mod site;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::site::Site;

fn main() -> Result<()> {
    let from_trunk = |name| env::var_os(name).with_context(|| format!("trunk must set {name}"));
    let staging = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let source = PathBuf::from(from_trunk("TRUNK_SOURCE_DIR")?);
    let is_debug = from_trunk("TRUNK_PROFILE")? == "debug";

    let mut site = Site::read(&staging)?;
    site.add_folder(&source.join("site/public"))?;
    site.add("licences.txt", licences::notices(&source)?);
    let script = |name| fs::read_to_string(source.join(name)).context(name);
    if site.is_served_by_trunk()? {
        site.add(site::SERVICE_WORKER, script("site/retired_worker.js")?);
    } else {
        site.seal(&script("site/service_worker.js")?, is_debug)?;
    }
    site.write(&staging)
}
