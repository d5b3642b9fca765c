"""The built-in attributes. A gestor adds others at run time, in the knowledge-store."""

from lastro_contracts.knowledge import Attribute
from lastro_portuguese.data import load_data

BUILTIN_ATTRIBUTES = tuple(
    Attribute(**entry, builtin=True) for entry in load_data(__package__, "data/attributes.yaml")
)
