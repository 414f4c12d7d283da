//! How the player has done at each shape and level.

use crate::model::SharedHost;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) host: SharedHost,
}

#[component]
pub(super) fn Statistics(_: &Props) -> Html {
    Html::default()
}
