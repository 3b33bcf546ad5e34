//! Pong's, Duel's and Survival's own screens.
