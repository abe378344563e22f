//! The names of the winning forms. `generator/forms.rs` says what each one is made of.

use core::fmt;

macro_rules! forms {
    ($($own:ident)*) => {
        /// A shape that a winning hand can take.
        ///
        /// A rule file's form is the variant of the same name, if there is one, and otherwise a hidden variant. Get those
        /// from [`Rules::forms`](crate::Rules::forms), and their names from [`Rules::form_name`](crate::Rules::form_name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Form {
            /// Melds (triplets or runs) and one pair.
            Standard,
            /// Seven pairs, where four of a kind count as two.
            SevenPairs,
            /// Seven pairs of seven different kinds.
            SevenDistinctPairs,
            /// Each terminal and honour, one of them twice.
            ThirteenOrphans,
            /// 147, 258 and 369 in three different suits, one meld and a pair.
            KnittedStraight,
            /// Fourteen different tiles out of one knitted nine and the seven honours.
            HonoursAndKnitted,
            $(#[doc(hidden)] $own,)*
        }

        impl Form {
            /// The variants for the forms that a rule file names for itself.
            pub(crate) const OWN: &[Form] = &[$(Form::$own),*];
        }
    };
}

forms!(Own1 Own2 Own3 Own4 Own5 Own6 Own7 Own8 Own9 Own10 Own11 Own12 Own13 Own14 Own15 Own16 Own17 Own18 Own19
    Own20 Own21 Own22 Own23 Own24);

impl Form {
    pub(crate) const BUILT_IN: [Form; 6] = [
        Form::Standard,
        Form::SevenPairs,
        Form::SevenDistinctPairs,
        Form::ThirteenOrphans,
        Form::KnittedStraight,
        Form::HonoursAndKnitted,
    ];

    /// The form whose `as u8` is `number`.
    pub(crate) fn numbered(number: u8) -> Form {
        let own = || Form::OWN[usize::from(number) - Form::BUILT_IN.len()];
        Form::BUILT_IN.get(usize::from(number)).copied().unwrap_or_else(own)
    }

    pub(crate) const COUNT: usize = Form::BUILT_IN.len() + Form::OWN.len();

    /// The name that the command line and JSON use, such as `seven-pairs`. A rule file's own forms are `other`.
    pub const fn name(self) -> &'static str {
        match self {
            Form::Standard => "standard",
            Form::SevenPairs => "seven-pairs",
            Form::SevenDistinctPairs => "seven-distinct-pairs",
            Form::ThirteenOrphans => "thirteen-orphans",
            Form::KnittedStraight => "knitted-straight",
            Form::HonoursAndKnitted => "honours-and-knitted",
            _ => "other",
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of forms: bit `form as u8` stands for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Forms(pub u32);

impl Forms {
    pub const NONE: Forms = Forms(0);
    pub const ALL: Forms = Forms(u32::MAX);

    pub const fn only(form: Form) -> Forms {
        Forms(1 << form as u8)
    }

    #[inline]
    pub const fn contains(self, form: Form) -> bool {
        self.meets(Forms::only(form))
    }

    #[inline]
    pub const fn meets(self, other: Forms) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn are_several(self) -> bool {
        self.0.count_ones() > 1
    }
}

impl FromIterator<Form> for Forms {
    fn from_iter<I: IntoIterator<Item = Form>>(forms: I) -> Forms {
        Forms(forms.into_iter().fold(0, |bits, form| bits | Forms::only(form).0))
    }
}
