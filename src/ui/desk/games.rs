//! Every game that was kept.

use crate::model::SharedHost;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) host: SharedHost,
    pub(super) current: AttrValue,
    pub(super) on_open: Callback<String>,
}

#[component]
pub(super) fn Games(_: &Props) -> Html {
    Html::default()
}
