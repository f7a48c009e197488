"""Holds a student's program against a right one."""
