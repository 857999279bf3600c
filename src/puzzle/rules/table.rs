//! The rule table: every kind of rule, with the path of its row.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base::Error;

/// Hands the table to another macro. The rows use the kinds, so `lookup` joins the two.
macro_rules! rule_table {
    ($reader:ident) => {
        $reader! {
            Diagonal => regions::DIAGONAL,
            DiagonalDown => regions::DIAGONAL_DOWN,
            DiagonalUp => regions::DIAGONAL_UP,
            Windoku => regions::WINDOKU,
            DisjointGroups => regions::DISJOINT_GROUPS,
            ExtraRegion => regions::EXTRA_REGION,
            AntiKnight => chess::ANTI_KNIGHT,
            AntiKing => chess::ANTI_KING,
            Cage => cage::CAGE,
            GreaterThan => order::GREATER_THAN,
            Thermometer => order::THERMOMETER,
            Minimum => order::MINIMUM,
            Maximum => order::MAXIMUM,
            Consecutive => dots::CONSECUTIVE,
            Difference => dots::DIFFERENCE,
            Ratio => dots::RATIO,
            Xv => dots::XV,
            NonConsecutive => negative::NON_CONSECUTIVE,
            AntiConsecutive => negative::ANTI_CONSECUTIVE,
            NegativeRatio => negative::NEGATIVE_RATIO,
            NegativeXv => negative::NEGATIVE_XV,
            Odd => restricted::ODD,
            Even => restricted::EVEN,
            Candidates => restricted::CANDIDATES,
            Arrow => arrow::ARROW,
            LittleKiller => little_killer::LITTLE_KILLER,
            Sandwich => sandwich::SANDWICH,
            Palindrome => equal::PALINDROME,
            Clone => equal::CLONE,
            Renban => renban::RENBAN,
            Whisper => whisper::WHISPER,
            Quadruple => quadruple::QUADRUPLE,
            Between => between::BETWEEN,
            RegionSum => region_sum::REGION_SUM,
            SlowThermometer => order::SLOW_THERMOMETER,
            Modular => classes::MODULAR,
            Entropic => classes::ENTROPIC,
            ParityLine => classes::PARITY_LINE,
            GlobalEntropy => classes::GLOBAL_ENTROPY,
            GlobalMod => classes::GLOBAL_MOD,
            Lockout => between::LOCKOUT,
            Nabner => renban::NABNER,
            Sum => sums::SUM,
            EqualSums => sums::EQUAL_SUMS,
            Zipper => sums::ZIPPER,
            DoubleArrow => sums::DOUBLE_ARROW,
            SumLine => sums::SUM_LINE,
            Sequence => sums::SEQUENCE,
            Rellik => cage::RELLIK,
            EqualityCage => cage::EQUALITY_CAGE,
            Lunchbox => sandwich::LUNCHBOX,
            Contain => counts::CONTAIN,
            ContainExactly => counts::CONTAIN_EXACTLY,
            LookAndSay => counts::LOOK_AND_SAY,
            CountingCircles => counts::COUNTING_CIRCLES,
            CountDistinct => counts::COUNT_DISTINCT,
            SameDigits => counts::SAME_DIGITS,
            SameRegionDigits => counts::SAME_REGION_DIGITS,
            RowIndex => indexing::ROW_INDEX,
            ColumnIndex => indexing::COLUMN_INDEX,
            BoxIndex => indexing::BOX_INDEX,
            ValueIndex => indexing::VALUE_INDEX,
            NumberedRoom => indexing::NUMBERED_ROOM,
            XSum => outside::X_SUM,
            Skyscraper => outside::SKYSCRAPER,
            HiddenSkyscraper => outside::HIDDEN_SKYSCRAPER,
            FullRank => rank::FULL_RANK,
            NoRankTies => rank::NO_RANK_TIES,
            AnyRankTies => rank::ANY_RANK_TIES,
            AntiTaxicab => chess::ANTI_TAXICAB,
            DutchFlatmates => chess::DUTCH_FLATMATES,
            Doppelganger => doppelganger::DOPPELGANGER,
            Connected => connected::CONNECTED,
            Chaos => chaos::CHAOS,
            ChaosArrow => chaos::CHAOS_ARROW,
            ChaosCount => chaos::CHAOS_COUNT,
            Formula => formula::FORMULA,
            AllPairs => formula::ALL_PAIRS,
            Pattern => pattern::PATTERN,
            Automaton => pattern::AUTOMATON,
            Either => nested::EITHER,
            AllOf => nested::ALL_OF,
            ClassLine => classes::CLASS_LINE,
            ClassSquares => classes::CLASS_SQUARES,
            PooledRegionSum => region_sum::POOLED_REGION_SUM,
            NoDifference => negative::NO_DIFFERENCE,
            NoRatio => negative::NO_RATIO,
            NoSum => negative::NO_SUM,
            Row => implied::ROW,
            Column => implied::COLUMN,
            Box => implied::BOX,
        }
    };
}
pub(super) use rule_table;

macro_rules! kinds {
    ($($kind:ident => $family:ident::$form:ident,)*) => {
        /// The kinds of rule. [`RuleKind::form`] says what each means and which data it takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each kind's form holds its description")]
        pub enum RuleKind {
            $($kind,)*
        }

        impl RuleKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];
        }
    };
}
rule_table!(kinds);

impl RuleKind {
    /// Its name in files and JSON, such as `anti-knight`.
    pub fn id(self) -> &'static str {
        self.form().id
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for RuleKind {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let is_meant = |kind: &Self| kind.id() == id || kind.form().aliases.contains(&id);
        let known = Self::ALL.iter().copied().find(is_meant);
        known.ok_or_else(|| {
            let mut stated = Self::ALL.iter().filter(|kind| !kind.form().implied);
            let all = stated.join(", ");
            Error::new(format!("unknown rule {id:?}; the rules are {all}"))
        })
    }
}

impl Serialize for RuleKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for RuleKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
