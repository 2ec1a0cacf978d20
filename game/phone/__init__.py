"""Seats in the browsers of phones on the home network. docs/phones.md describes them."""
