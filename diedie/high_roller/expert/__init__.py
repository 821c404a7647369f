"""The expert of High Roller builds as the expert for points does, and judges a purchase by trying it."""
