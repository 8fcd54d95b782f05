//! A shape to be filled.

use stomakhion_exact::Shape;

/// A named shape for the pieces to fill.
#[derive(Clone, Debug)]
pub struct Target {
    name: String,
    title: Option<String>,
    puzzle: Option<String>,
    shape: Shape,
    is_home: bool,
}

impl PartialEq for Target {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.title, &self.puzzle, &self.shape)
            == (&other.name, &other.title, &other.puzzle, &other.shape)
    }
}

impl Eq for Target {}

impl Target {
    /// The target with this name and shape.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self { name: name.into(), title: None, puzzle: None, shape, is_home: false }
    }

    pub(crate) fn home(shape: Shape) -> Self {
        Self { is_home: true, ..Self::new("home", shape) }
    }

    /// The same target with a caption for pictures.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), is_home: false, ..self }
    }

    /// Its name, which is empty if its file gave none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its caption, or failing that its name.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }

    /// The name or file of the puzzle that it is meant for.
    pub fn puzzle(&self) -> Option<&str> {
        self.puzzle.as_deref()
    }

    /// The area to be filled.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}

#[doc(hidden)]
impl Target {
    /// The same target under another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), is_home: false, ..self }
    }

    /// The same target, marked as meant for the puzzle of this name or file.
    #[must_use]
    pub fn with_puzzle(self, puzzle: impl Into<String>) -> Self {
        Self { puzzle: Some(puzzle.into()), ..self }
    }

    /// Whether it is called `home` only because [`Puzzle::home`](crate::Puzzle::home) made it, and nobody has named or
    /// titled it since. Equality ignores this.
    pub fn is_home(&self) -> bool {
        self.is_home
    }
}
