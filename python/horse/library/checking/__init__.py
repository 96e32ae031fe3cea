"""What there is to say about a legal path beyond its verdict."""
