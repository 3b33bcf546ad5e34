//! Tanks' own screens.
