"""The first pages. They import little, since the launch waits for them."""
