"""`make bench`: the product beside a bare relay, in one run."""
