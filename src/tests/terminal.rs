//! When colour is used.

use crate::terminal::takes_colour;

#[test]
fn on_windows_a_terminal_has_to_announce_itself() {
    for (variables, elsewhere, on_windows) in [
        (&[][..], true, false),
        (&[("WT_SESSION", "1")], true, true),
        (&[("TERM", "xterm")], true, true),
        (&[("ConEmuANSI", "ON")], true, true),
        (&[("ConEmuANSI", "OFF")], true, false),
        (&[("TERM", "dumb")], false, false),
        (&[("WT_SESSION", "1"), ("NO_COLOR", "1")], false, false),
    ] {
        let variable = |name: &str| {
            variables
                .iter()
                .find(|pair| pair.0 == name)
                .map_or("", |pair| pair.1)
                .into()
        };
        assert_eq!(
            [false, true].map(|windows| takes_colour(windows, variable)),
            [elsewhere, on_windows],
            "{variables:?}"
        );
    }
}
