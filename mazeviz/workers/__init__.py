"""The one way to run work in another process.

A job is a generator function and its arguments. Callers use a `Stream` of what one job yields, a
`Task` for one result, or a `Pool` for many jobs. `processes` and `serving` are the two ends of the
pipes behind all three.
"""
