//! Reading what the player offers, on the way to opening it.
