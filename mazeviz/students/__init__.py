"""Loading, validating and watching other people's code."""
