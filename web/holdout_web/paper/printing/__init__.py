"""The printed kit. It needs no device, so `holdout print` draws the same sheets."""
