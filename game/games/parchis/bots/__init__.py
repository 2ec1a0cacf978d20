"""The computer players of Parchís."""
