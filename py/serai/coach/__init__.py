"""The coach: reviews, hints, practice and lessons."""
