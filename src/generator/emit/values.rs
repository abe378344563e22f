//! Small values as tokens.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::{
    compiler::source::{list, number, numbers},
    kernel::NEVER,
    model::{Aim, Form, Forms, OpenGroups, Partners, Shape, Variant},
};

pub fn bits(set: u64) -> Literal {
    format!("{set:#x}").parse().expect("a hexadecimal number")
}

/// Bytes, with `NO` for `NEVER`.
pub fn costs(costs: &[u8]) -> TokenStream {
    list(costs.iter().map(|&cost| if cost == NEVER { quote!(NO) } else { number(cost).into_token_stream() }))
}

pub fn slice<T: Into<usize> + Copy>(values: &[T]) -> TokenStream {
    let values = numbers(values);
    quote!(&#values)
}

impl ToTokens for Form {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(if let Form::Own(own, name) = *self {
            let own = number(own);
            quote!(Form::Own(#own, #name))
        } else {
            let variant = format_ident!("{self:?}");
            quote!(Form::#variant)
        });
    }
}

impl ToTokens for Forms {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let forms = bits(self.0.into());
        tokens.extend(quote!(Forms(#forms)));
    }
}

impl ToTokens for Variant {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let shape = |shape: &Shape| {
            let (offsets, firsts) = (slice(shape.offsets), bits(shape.firsts));
            quote!(Shape { offsets: #offsets, firsts: #firsts })
        };
        let parts = self.parts.iter().map(|shapes| list(shapes.iter().map(shape)));
        let (written, takes_unnamed) = (slice(self.written), self.takes_unnamed);
        let [form, copies, apart] = [self.form, self.copies, self.apart].map(number);
        tokens
            .extend(quote!(Variant { form: #form, parts: &[#(&#parts),*], written: #written, copies: #copies, apart: #apart, takes_unnamed: #takes_unnamed }));
    }
}

impl ToTokens for OpenGroups {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let small = list(self.small.iter().map(|Partners { kinds, steps }| {
            let (kinds, steps) = (numbers(kinds), list(steps.map(Literal::i8_unsuffixed)));
            quote!(Partners { kinds: #kinds, steps: #steps })
        }));
        let large = list(self.large.iter().map(|tiles| slice(tiles)));
        tokens.extend(quote!(OpenGroups { small: &#small, large: &#large }));
    }
}

/// The expression for an aim of the tables with or without the fifth copy.
pub fn aim(aim: &Aim, has_fifth_copy: bool) -> TokenStream {
    let starts = aim.starts.map(|start| format_ident!("{start:?}"));
    let ([void, kinds], tallied) = ([aim.void, aim.kinds].map(bits), list(aim.tallied));
    let fifth_copy = if has_fifth_copy { quote!(WIDE_WITH_FIFTH_COPY) } else { quote!(None) };
    quote!(Aim { void: #void, kinds: #kinds, starts: [#(Start::#starts),*], tallied: #tallied, fifth_copy: #fifth_copy })
}
