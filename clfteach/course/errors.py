"""The one error that copying a course, or building its site, raises."""


class CourseError(Exception):
    """What went wrong, in one line that says what to do."""
