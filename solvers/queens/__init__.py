"""Place n queens on an n x n board so that none attacks another."""
