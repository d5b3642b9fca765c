"""`make drill`: answers go through two replicas of everything while things break."""
