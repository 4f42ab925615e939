"""The generators and solvers, and the small types that they keep their books in."""
