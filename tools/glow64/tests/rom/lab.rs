//! The flare lab.
