"""Reads games as people write them. What could be read two ways is refused, or noted as a doubt.

`words` and `documents` find the turns in a text, `lines` reads each with `labels`, `spellings` and
`replies`, and `history` settles what only all of them together can show.
"""
