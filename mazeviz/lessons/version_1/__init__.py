"""The rules for a maze that is typed into a lesson of version 1.

Such a lesson must keep its mazes, so these rules come first and never change. Text that they refuse
is read as a file is, and that reader says what is wrong with it.
"""
