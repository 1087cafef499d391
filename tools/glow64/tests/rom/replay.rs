//! Voodoo traces played on the console.
