"""REST routes. Each decodes its request, asks one service and returns the reply."""
