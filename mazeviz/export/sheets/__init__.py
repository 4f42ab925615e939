"""Sheets to print for a class."""
