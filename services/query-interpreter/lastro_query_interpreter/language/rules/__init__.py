"""The parser's rules, by what they begin with."""
