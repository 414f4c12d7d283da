//! Hands the data sets to the browser's tests, which cannot read files. A set that is missing is
//! left empty, so that they still compile.

use std::{env, fs, path::PathBuf};

include!("src/set_names.rs");

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-env-changed=SUDOKU_DATA");
    let data = PathBuf::from(env::var_os("SUDOKU_DATA").unwrap_or_default()).join("data");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for name in SETS {
        let text = fs::read(data.join(format!("{name}.txt"))).unwrap_or_default();
        fs::write(out.join(name), text)?;
    }
    Ok(())
}
