r"""Which topic a question is about.

`spelling` mends typos, `concepts` turns slang (words.txt) and `idioms` into concepts, `cues` spots
the ways in which players put each topic, `ranking` weighs all that with weights that `training`
learns from model-labelled questions, and `relevance` decides whether to answer at all.

A topic that only some forms have is left out of the ranking under the others, unless the question
uses its own word. So such a training question also names the topic that answers it elsewhere.

After changing any of them, train again:

    python -m canasta_engine.rulebook.matching.training tests/data/questions-training.tsv \
        > /tmp/weights.tsv && mv /tmp/weights.tsv engine/canasta_engine/rulebook/matching/
"""
