"""The games of the family, one file each, and their catalogue."""
