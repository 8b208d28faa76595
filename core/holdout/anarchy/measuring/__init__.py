"""What only the simulator needs. The app's download leaves this package out."""
