"""What the client commands draw, and the sockets that they hold."""
