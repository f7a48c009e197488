"""`wrongturn mark`: the moves that students made by hand, made again on the teacher's task."""
