"""Turns a student's text into a program that can run."""
