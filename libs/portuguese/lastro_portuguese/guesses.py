"""What marks a definition as a guess, whether of a word or of a catalog's term."""

from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

GUESS = any_of(load_data(__package__, "guesses.yaml")["guess"])
