"""One module for each command or group of commands.

Every service process imports them all, so each imports what it needs inside its functions.
"""
