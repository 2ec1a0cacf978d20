"""A table across the computers of a home. docs/network.md describes the protocol."""
