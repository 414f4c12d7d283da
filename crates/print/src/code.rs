//! The link to a puzzle, and a link as a QR code.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use sudoku_chart_engine::{Chart, format};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

/// The link that opens `givens` in the page at `address`.
pub fn link(address: &str, givens: &Chart) -> String {
    let mut fragment = format::link(givens);
    // A chart too large for one character a cell is too large for a QR code, unless it is packed.
    if fragment.contains(',') {
        fragment = format::progress_link(&givens.clone().into());
    }
    let link = format!("{address}{fragment}");
    // Chat apps take a final full stop for the end of a sentence. A zero is a blank too.
    link.strip_suffix('.').map(|rest| format!("{rest}0")).unwrap_or(link)
}

/// A QR code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    modules: usize,
    /// The dark modules as one path, so that no seams show between them.
    path: String,
}

impl Code {
    /// The code of `text`, unless that is too long for one.
    pub fn new(text: &str) -> Option<Self> {
        // On clean paper or a screen, larger modules help a camera more than error correction.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let modules = code.width();
        let mut path = String::new();
        for (y, row) in code.into_colors().chunks(modules).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|left, right| left == right) {
                if run[0] == Color::Dark {
                    _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { modules, path })
    }

    /// The width in modules, with the quiet zone.
    pub fn width(&self) -> usize {
        self.modules + 2 * QUIET_ZONE
    }

    /// A picture of the code, black on white, with its quiet zone.
    pub fn svg(&self) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {width}\" \
             shape-rendering=\"crispEdges\">\
             <rect width=\"{width}\" height=\"{width}\" fill=\"#fff\"/>\
             <path transform=\"translate({QUIET_ZONE} {QUIET_ZONE})\" fill=\"#000\" d=\"{}\"/></svg>",
            self.path,
            width = self.width(),
        )
    }

    /// The side of a module when the code, without its quiet zone, has this side.
    pub(crate) fn module(&self, side: f32) -> f32 {
        side / self.modules as f32
    }

    /// The code alone. The caller leaves the paper round it blank.
    pub(crate) fn draw(&self, x: f32, y: f32, side: f32) -> String {
        format!(
            "<path class=\"code\" transform=\"translate({x:.2} {y:.2}) scale({:.4})\" d=\"{}\"/>",
            self.module(side),
            self.path,
        )
    }
}
