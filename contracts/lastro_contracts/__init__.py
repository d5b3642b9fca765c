"""Every message that Lastro's services exchange, and the subjects they travel on."""
