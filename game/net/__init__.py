"""Play between the computers of a home network. docs/network.md describes the protocol."""
