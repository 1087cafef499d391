//! The Voodoo scene.
