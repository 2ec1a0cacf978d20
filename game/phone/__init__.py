"""Lets people play from the browsers of phones on the home network. See docs/phones.md."""
