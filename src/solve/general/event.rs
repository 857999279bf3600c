//! What each of the two searches reports.

/// Why a search handed back control.
pub(super) enum Event {
    Solution,
    Exhausted,
    Paused,
}
