"""Exercises, quizzes, progress and worksheets, with no widgets in them."""
