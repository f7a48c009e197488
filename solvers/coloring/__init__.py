"""Colour the nodes of a graph so that no edge joins two of one colour."""
