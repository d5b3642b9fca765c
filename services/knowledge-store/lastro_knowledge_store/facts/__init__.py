"""Claims, and the one current fact that is derived from them."""
