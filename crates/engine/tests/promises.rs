//! What programs may rely on, beyond the names of items. A broken promise fails to compile here.

use sudoku_chart_engine::{
    generate::{Symmetry, UnknownSymmetry},
    logic::{Level, Role, UnknownName},
};

#[test]
fn a_program_can_tell_the_errors_of_names_apart() {
    #[derive(Debug, thiserror::Error)]
    enum Usage {
        #[error("--level: {0}")]
        Level(#[from] UnknownName),
        #[error("--symmetry: {0}")]
        Symmetry(#[from] UnknownSymmetry),
    }
    let level = Usage::from("round".parse::<Level>().unwrap_err());
    let symmetry = Usage::from("round".parse::<Symmetry>().unwrap_err());
    assert!(level.to_string().starts_with("--level: there is no level"));
    assert!(symmetry.to_string().starts_with("--symmetry: there is no symmetry"));
}

#[test]
fn a_match_on_a_role_needs_no_wildcard() {
    for name in ["pattern", "contrast", "extra"] {
        let matched = match serde_json::from_value(name.into()).unwrap() {
            Role::Pattern => "pattern",
            Role::Contrast => "contrast",
            Role::Extra => "extra",
        };
        assert_eq!(matched, name);
    }
}
