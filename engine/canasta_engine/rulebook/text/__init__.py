"""One function a topic, from a rule set's options to paragraphs.

A function returns the same number of paragraphs for every rule set, with "" for one that does not
apply, so that the rules page can set the rule sets side by side.
"""
