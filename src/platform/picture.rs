//! A drawing in SVG as a PNG file.
