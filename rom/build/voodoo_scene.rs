//! Build-time data.

pub fn build(_out: &std::path::Path) -> anyhow::Result<()> {
    Ok(())
}
