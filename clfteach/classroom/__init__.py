"""What an instructor hands out and takes in: worksheets, homework and the class report."""
