//! The menu and its screens.
