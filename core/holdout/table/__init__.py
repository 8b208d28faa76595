"""Seats and devices: who holds which seat, and what each device is sent."""
