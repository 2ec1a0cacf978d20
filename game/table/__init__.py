"""Seats people and bots round a match, and decides who may know what and when each moves."""
