"""Señas: true signs to a partner, which a rival may catch."""
