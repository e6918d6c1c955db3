//! Something to say about a place in a text.

/// A range of bytes in a [`Text`](super::Text).
pub type Span = std::ops::Range<usize>;

/// The reason why a text is refused.
pub type Fault = Box<Diagnostic>;

/// A message about a place. Any input that it quotes has been made safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The place.
    pub span: Span,
    /// The cause.
    pub message: String,
    /// The likely mend.
    pub help: Option<String>,
    /// Another place that bears on it, and how.
    pub related: Option<(Span, String)>,
    /// The text may be sound, but there is too little memory to hold what it describes.
    pub is_lack_of_memory: bool,
}

impl Diagnostic {
    /// A message about `span`.
    #[must_use]
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None, related: None, is_lack_of_memory: false }
    }

    /// Adds the likely mend.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds another place that bears on it.
    #[must_use]
    pub fn related(self, span: Span, label: impl Into<String>) -> Self {
        Self { related: Some((span, label.into())), ..self }
    }

    /// Refuses the text for this reason.
    pub fn refuse<T>(self) -> Result<T, Fault> {
        Err(Box::new(self))
    }
}
