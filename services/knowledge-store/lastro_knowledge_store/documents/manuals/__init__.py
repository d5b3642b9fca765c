"""From a PDF, Word or text file to its passages."""
