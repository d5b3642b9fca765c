"""From a WhatsApp export to its questions and answers."""
