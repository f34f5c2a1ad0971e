"""One function a topic, from a rule set's options to paragraphs.

A function has "" for a paragraph that does not apply, so that the rules page can set kindred rule
sets side by side. Where the whole topic does not apply, it returns a sentence in place of a list.
"""

Text = list[str] | str
