"""What release 1.1.0 answered, recorded from it. Nothing in this folder may be edited to pass.

A setup is the list of `Setup`'s arguments. In notebooks, hands and purchases, holes and rows count
from 0.
"""
