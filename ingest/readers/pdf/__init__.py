"""From the glyphs and lines drawn on PDF pages to headings, paragraphs and table rows."""
