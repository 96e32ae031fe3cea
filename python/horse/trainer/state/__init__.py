"""What the trainer knows and does, with no drawing."""
