//! Gives the Windows program its icon and its version.

fn main() -> std::io::Result<()> {
    // Whole folders are compiled in, and cargo would not notice a new file in one.
    println!("cargo::rerun-if-changed=assets");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon.ico").set("ProductName", "Carom").set("FileDescription", "Carom");
        resource.compile()?;
    }
    Ok(())
}
