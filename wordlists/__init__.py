"""The bundled word list. README.md here says how it is made, and whose work it is."""

import os

ENGLISH = os.path.join(os.path.dirname(__file__), "english.tsv.gz")
