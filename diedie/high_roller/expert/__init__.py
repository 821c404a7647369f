"""The expert of High Roller builds by sampled cascades, and judges a purchase by trying it on practice towers."""
