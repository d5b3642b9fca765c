"""From a conversation's messages to the doctor's phone."""
