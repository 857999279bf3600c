//! The words in which a message points to an option. They name no flag: the command puts its own
//! in their place, and the page makes buttons of them.

/// Stands before the name of a format to read.
pub(crate) const READ_AS: &str = "choose the format ";
/// Stands before the name of a format to write.
pub(crate) const WRITE_AS: &str = "write it as ";
/// Stands before the name of a layout.
pub(crate) const LAYOUT: &str = "choose the layout ";
pub(crate) const MIXED: &str = "allow mixed sizes";
pub(crate) const RULES: &str = "add it as an option";
pub(crate) const LOSSY: &str = "accept the loss";
pub(crate) const WITH_ENTRIES: &str = "ask for the entries";
pub(crate) const WITHOUT_SCRIPTS: &str = "ask to go on without scripts";
