"""Holds what differs between a local match, a hosted one, a guest's and a lesson."""
