//! The two root components, which join a model to the browser and to its picture.
//!
//! A visit starts with `page`, whose binary is small because it reaches only `model::play`. On the
//! first wish for anything more it loads `desk`, which draws the same screen and takes its place.

mod desk;
mod page;

pub use self::{
    desk::{DeskApp, start_desk},
    page::start_page,
};
