"""From a SPEC to a running job: the catalogue, carving, solving and endless mazes."""
