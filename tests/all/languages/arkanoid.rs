//! Arkanoid's own screens.
