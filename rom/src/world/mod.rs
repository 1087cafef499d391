//! The 3D world that the Voodoo draws.
