"""The rules by which release 1.0 read a maze that is typed into a lesson's page.

A lesson has no version number and must keep its mazes, so these rules come first and never change.
Text that they refuse is read as a file is, and that reader says what is wrong with it.
"""
