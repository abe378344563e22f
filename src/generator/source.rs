//! Lays tokens out as source that people can read: `quote` alone prints one long line.

use proc_macro2::{Delimiter, Literal, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};

const COMMENT_WIDTH: usize = 106;

/// One generated file.
pub struct File {
    /// The module's name.
    pub name: String,
    pub text: String,
}

impl File {
    pub fn new(name: &str, about: &str) -> File {
        let mut file = File { name: name.replace('-', "_"), text: String::new() };
        file.comment(about);
        file
    }

    /// Starts a paragraph with a comment.
    pub fn section(&mut self, about: &str) {
        self.text.push('\n');
        self.comment(about);
    }

    pub fn line(&mut self, tokens: TokenStream) {
        write_tokens(&mut self.text, tokens);
        self.text.push('\n');
    }

    /// An array item with one element a line, each with a remark unless that is empty.
    pub fn array(&mut self, head: TokenStream, rows: impl IntoIterator<Item = (TokenStream, String)>) {
        write_tokens(&mut self.text, quote!(pub(crate) #head));
        self.text += " = [\n";
        for (row, remark) in rows {
            let mut element = String::new();
            write_tokens(&mut element, quote!(#row,));
            self.text += &match remark.as_str() {
                "" => format!("    {element}\n"),
                _ => format!("    {element:<31} // {remark}\n"),
            };
        }
        self.text += "];\n";
    }

    /// An array item with one element a line.
    pub fn rows(&mut self, head: TokenStream, rows: impl IntoIterator<Item = TokenStream>) {
        self.array(head, rows.into_iter().map(|row| (row, String::new())));
    }

    /// The same for long lists of numbers, which go without spaces.
    #[allow(dead_code, reason = "only build.rs uses it")]
    pub fn dense_rows(&mut self, head: TokenStream, rows: impl IntoIterator<Item = TokenStream>) {
        let start = self.text.len();
        self.rows(head, rows);
        let item = self.text.split_off(start);
        self.text += &item.replace(", ", ",");
    }

    /// A `static` array of these rows, whose type is `of`.
    pub fn table(&mut self, name: &str, of: TokenStream, rows: impl ExactSizeIterator<Item: ToTokens>) {
        let (name, count) = (format_ident!("{name}"), number(rows.len()));
        self.rows(quote!(static #name: [#of; #count]), rows.map(ToTokens::into_token_stream));
    }

    /// An item whose value is a struct, with one field a line.
    pub fn fields(&mut self, head: TokenStream, fields: impl IntoIterator<Item = TokenStream>) {
        write_tokens(&mut self.text, quote!(pub(crate) #head));
        self.text += " {\n";
        for field in fields {
            self.text += "    ";
            self.line(quote!(#field,));
        }
        self.text += "};\n";
    }

    /// An array of very many rows of numbers, one a line and with no spaces. Tokens would take a build script too long.
    pub fn grid(&mut self, head: TokenStream, rows: &[[u16; 5]]) {
        write_tokens(&mut self.text, head);
        self.text += " = [\n";
        rows.iter().for_each(|[a, b, c, d, e]| self.text += &format!("\t[{a},{b},{c},{d},{e}],\n"));
        self.text += "];\n";
    }

    /// The same for a flat array.
    pub fn lines<'a>(&mut self, head: TokenStream, lines: impl Iterator<Item = &'a [u16]>) {
        write_tokens(&mut self.text, head);
        self.text += " = [\n";
        for line in lines {
            self.text += &format!("    {},\n", Vec::from_iter(line.iter().map(u16::to_string)).join(","));
        }
        self.text += "];\n";
    }

    fn comment(&mut self, text: &str) {
        let mut line = String::from("//");
        for word in text.split_whitespace() {
            if line.len() + word.len() > COMMENT_WIDTH {
                self.text += &(std::mem::replace(&mut line, String::from("//")) + "\n");
            }
            line = line + " " + word;
        }
        self.text += &(line + "\n");
    }
}

/// An integer without a type suffix.
pub fn number(value: impl Into<usize>) -> Literal {
    Literal::usize_unsuffixed(value.into())
}

pub fn list<T: ToTokens>(items: impl IntoIterator<Item = T>) -> TokenStream {
    let items = items.into_iter();
    quote!([#(#items),*])
}

pub fn numbers<T: Into<usize> + Copy>(values: &[T]) -> TokenStream {
    list(values.iter().map(|&value| number(value)))
}

fn write_tokens(text: &mut String, tokens: TokenStream) {
    let mut spaced = false;
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ("(", ")"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Brace => ("{ ", " }"),
                    Delimiter::None => ("", ""),
                };
                let is_call = open == "(" && text.ends_with(|c: char| c.is_alphanumeric() || c == '!');
                if spaced && !is_call {
                    text.push(' ');
                }
                text.push_str(open);
                write_tokens(text, group.stream());
                text.push_str(close);
                spaced = true;
            }
            TokenTree::Punct(punct) => {
                let mark = punct.as_char();
                if spaced && matches!(mark, '=' | '&' | '*' | '#' | '.') && !text.ends_with("::") {
                    text.push(' ');
                }
                text.push(mark);
                spaced = matches!(mark, ',' | ';' | '=' | ':' | '>') && !text.ends_with("::");
            }
            word => {
                if spaced {
                    text.push(' ');
                }
                text.push_str(&word.to_string());
                spaced = true;
            }
        }
    }
}
