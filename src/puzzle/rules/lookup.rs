//! Finds a kind's row.

use super::table::rule_table;
use super::{Form, RuleKind};

macro_rules! lookup {
    ($($kind:ident => $family:ident::$form:ident,)*) => {
        impl RuleKind {
            /// The kind's row of the rule table.
            #[doc(hidden)]
            pub fn form(self) -> &'static Form {
                match self {
                    $(Self::$kind => &super::$family::$form,)*
                }
            }
        }
    };
}
rule_table!(lookup);
