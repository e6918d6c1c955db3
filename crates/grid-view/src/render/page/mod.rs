//! A page that steps through the route: one file, which asks the network for nothing.
//!
//! Each case is a [`Replay`], which the script reads only when that case is chosen.

pub mod assets;
mod background;
mod layers;
mod replay;

use std::io::{self, Write};

use grid_core::text::counted;
use html_escape::encode_text as text;

use crate::View;
use crate::walkthrough::Walkthrough;
pub use background::{Background, Cell};
pub use replay::Replay;

/// Writes the page of `walkthroughs`, each of which is drawable, under a `heading`. Their file has
/// `left_out` more cases.
pub fn write<P: View>(
    heading: &str,
    walkthroughs: &[Walkthrough<'_, P>],
    left_out: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut choices = String::new();
    let mut outcomes = String::new();
    for Walkthrough { title, summary, .. } in walkthroughs {
        choices += &format!("<option>{}</option>\n", text(title));
        outcomes += &format!("<h2>{}</h2>\n<p>{}</p>\n", text(title), text(summary));
    }
    write!(
        out,
        include_str!("../../../web/page.html"),
        heading = text(heading),
        style = assets::style(),
        import_map = assets::import_map(assets::MODULES.into_iter().chain([assets::PAGE_MODULE])),
        choices = choices,
        notice = notice(walkthroughs.len(), left_out),
        outcomes = outcomes,
    )?;
    for walkthrough in walkthroughs {
        write!(out, "<script type=\"application/json\">")?;
        serde_json::to_writer(InScript(out), &Replay::of(walkthrough))?;
        writeln!(out, "</script>")?;
    }
    writeln!(out, "<script type=\"module\">import \"view/page.js\";</script>\n</body>\n</html>")
}

fn notice(shown: usize, left_out: usize) -> String {
    if left_out == 0 {
        return String::new();
    }
    format!(
        "<p class=\"notice\">This page holds the first {} of {}. \
         For another, run <code>explain</code> with <code>--case</code>.</p>",
        counted(shown, "case"),
        shown + left_out
    )
}

/// Writes JSON so that nothing in it can end the element that holds it.
struct InScript<'o>(&'o mut dyn Write);

impl Write for InScript<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for (index, part) in bytes.split(|&byte| byte == b'<').enumerate() {
            if index > 0 {
                self.0.write_all(b"\\u003c")?;
            }
            self.0.write_all(part)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
