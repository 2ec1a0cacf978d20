"""The window: event loop, scene stack, keys, menus, theme and card art."""
