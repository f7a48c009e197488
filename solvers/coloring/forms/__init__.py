"""The ways in which a graph is written. Each form adds what it finds to one `Sketch`."""
