"""The `holdout` command."""
